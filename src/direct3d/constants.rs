//! The rules for a constant buffer that is on root constants. DXC checks only its register.
//!
//! ```
//! use rootsig::bindings::{Resource, Stage};
//! use rootsig::direct3d::constants::{self, Reads};
//! use rootsig::{dxc, signature::RangeKind};
//!
//! let signature = dxc::parse("RootConstants(b0, num32BitConstants=6)", Default::default())?;
//! let buffer = Resource::new(RangeKind::Cbv, 0, 0..=0);
//! let found = constants::check(&signature, Stage::Pixel, &buffer, Reads::up_to(32));
//! assert_eq!(found[0].message, "the shader reads 32 bytes, and the root constants hold 24");
//! # Ok::<(), dxc::Error>(())
//! ```

use super::{Violation, ViolationKind};
use crate::bindings::{Resource, Stage};
use crate::signature::{Parameter, RangeKind, Signature, Site, Visibility};

/// What a shader reads of a constant buffer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reads {
    /// The end of the furthest read at a fixed offset, in bytes from the start of the buffer.
    pub end: u32,
    /// Whether any read's offset is not known at compile time.
    pub is_indexed: bool,
}

impl Reads {
    /// Reads at fixed offsets, the furthest of which ends here.
    pub fn up_to(end: u32) -> Self {
        Self { end, is_indexed: false }
    }
}

/// The index of the root constants that hold the buffer, and how many there are.
pub fn holder(signature: &Signature, stage: Stage, buffer: &Resource) -> Option<(usize, u32)> {
    signature.parameters.iter().enumerate().find_map(|(index, parameter)| {
        let Parameter::Constants(constants) = parameter else { return None };
        let holds = (RangeKind::Cbv, constants.space, constants.register..=constants.register)
            == (buffer.class, buffer.space, buffer.required_registers());
        let is_visible = [Visibility::All, stage.visibility()].contains(&constants.visibility);
        (holds && is_visible).then_some((index, constants.num_32bit_constants))
    })
}

/// Checks a shader's reads of a buffer against the root constants that hold it. The result is empty
/// if the buffer is not on root constants.
pub fn check(
    signature: &Signature,
    stage: Stage,
    buffer: &Resource,
    reads: Reads,
) -> Vec<Violation> {
    let Some((index, count)) = holder(signature, stage, buffer) else { return Vec::new() };
    let Reads { end, is_indexed } = reads;
    let site = Some(Site::Parameter(index));
    let held = 4 * u64::from(count);
    let mut violations = Vec::new();
    if u64::from(end) > held {
        violations.push(Violation {
            kind: ViolationKind::RootConstantsOverrun,
            site,
            message: format!("the shader reads {end} bytes, and the root constants hold {held}"),
            fix: format!("Write `num32BitConstants={}`.", end.div_ceil(4)),
        });
    }
    let is_array = buffer.upper != buffer.lower;
    if is_indexed || is_array {
        let message = if is_array {
            "an array of constant buffers cannot be on root constants"
        } else {
            "root constants take only indices that are known at compile time"
        };
        violations.push(Violation {
            kind: ViolationKind::RootConstantsIndexed,
            site,
            message: message.into(),
            fix: "Bind it with a CBV.".into(),
        });
    }
    violations
}
