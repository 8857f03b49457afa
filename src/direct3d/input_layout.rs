//! The root flag that a vertex shader needs in order to read vertex buffers.

use super::{Violation, ViolationKind};
use crate::signature::{RootFlags, Signature};

/// Whether an input with this semantic comes from a vertex buffer. `SV_Position` does, and the
/// values that the pipeline generates do not.
pub fn is_supplied(semantic: &str) -> bool {
    const GENERATED: [&str; 5] = [
        "SV_VertexID",
        "SV_InstanceID",
        "SV_ViewID",
        "SV_StartVertexLocation",
        "SV_StartInstanceLocation",
    ];
    let name = semantic.trim_end_matches(|it: char| it.is_ascii_digit());
    !GENERATED.iter().any(|it| it.eq_ignore_ascii_case(name))
}

/// Checks that the signature allows an input layout, if a vertex shader needs one. `semantics` are those
/// of the shader's inputs.
pub fn check<'a>(
    signature: &Signature,
    semantics: impl IntoIterator<Item = &'a str>,
) -> Option<Violation> {
    let input = semantics.into_iter().find(|it| is_supplied(it))?;
    if signature.flags.contains(RootFlags::ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT) {
        return None;
    }
    Some(Violation {
        kind: ViolationKind::InputLayoutWithoutFlag,
        site: None,
        message: format!(
            "the vertex input `{input}` needs the root flag ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT"
        ),
        fix: "Add the flag to `RootFlags`.".into(),
    })
}
