//! DXC is to decode the escapes in a signature's macro as it does in an attribute.
//!
//! Each compiler has escapes that the other lacks, so clang's reading does not always show the result.

use crate::divergence::Cause;
use crate::hlsl::invocation::Flags;
use crate::hlsl::shader::Shader;
use crate::signature::Signature;
use crate::{Family, Request};

/// What DXC makes of the same macro in an attribute.
pub enum InAttribute {
    /// The macro has an escape that DXC lacks, such as `\u0020`.
    Undecodable,
    Rejected,
    Accepted(Signature),
}

/// `None` unless the signature is in a macro that has an escape.
pub fn in_attribute(shader: &Shader) -> Option<InAttribute> {
    let dxc = Family::Dxc.newest();
    let declaration = shader.parse(dxc).ok()?.signatures.into_iter().find(|declaration| {
        declaration.reading.is_used
            && declaration.quirks.iter().any(|quirk| quirk.cause == Cause::MacroEscape)
    })?;
    let name = &declaration.owner.name;
    let request = declaration.reading.request()?;
    let with_attribute = Shader {
        text: format!("{}\n\n[RootSignature({name})] void with_attribute() {{}}\n", shader.text),
        flags: Flags {
            target: "vs_6_0".parse().ok(),
            entry: Some("with_attribute".into()),
            signature_macro: None,
            ..shader.flags.clone()
        },
        ..shader.clone()
    };
    let mut readings = with_attribute.parse(dxc).ok()?.signatures.into_iter().map(|it| it.reading);
    let reading = readings.find(|reading| reading.is_used)?;
    let Some(text) = reading.text.filter(|_| reading.errors.is_empty()) else {
        return Some(InAttribute::Undecodable);
    };
    let signature = dxc.run(&Request { source: text.value, ..request }).signature;
    Some(signature.map_or(InAttribute::Rejected, InAttribute::Accepted))
}
