//! The rules for a local signature, whose arguments are in a ray tracing shader record.

use super::{Violation, ViolationKind};
use crate::signature::text::flag_names;
use crate::signature::{Parameter, RootFlags, Signature, Site, Visibility};

/// The largest record is 4,096 bytes, and starts with a shader identifier of 32.
const MAX_BYTES: u64 = 4096 - 32;
/// The flags from 0x1 to 0x40. The specification predates the later ones, and says nothing of them.
const GRAPHICS_FLAGS: RootFlags = RootFlags::from_bits_truncate(0x7f);

pub fn root_flags(flags: RootFlags) -> Option<Violation> {
    let names = flag_names(flags & GRAPHICS_FLAGS)?;
    Some(Violation {
        kind: ViolationKind::LocalRootFlags,
        site: None,
        message: format!("a local signature cannot have {names}"),
        fix: format!("Remove `{names}`."),
    })
}

/// Checks that the parameters fit in a shader record.
/// The violation is at the first parameter that ends past the limit.
pub fn size(parameters: &[Parameter]) -> Option<Violation> {
    let mut end = 0u64;
    let mut padding = 0;
    let mut first_over = None;
    for (index, parameter) in parameters.iter().enumerate() {
        match parameter {
            Parameter::Constants(constants) => end += 4 * u64::from(constants.num_32bit_constants),
            Parameter::Descriptor(_) | Parameter::Table(_) => {
                padding += end % 8;
                end = end.next_multiple_of(8) + 8;
            }
        }
        if end > MAX_BYTES && first_over.is_none() {
            first_over = Some(index);
        }
    }
    let site = Some(Site::Parameter(first_over?));
    let excess = end - MAX_BYTES;
    let fix = if excess <= padding {
        format!("Put the root constants last, which saves {padding} bytes of padding.")
    } else {
        format!("Save {excess} bytes: a constant takes 4, and a root descriptor or a table 8.")
    };
    Some(Violation {
        kind: ViolationKind::LocalTooLarge,
        site,
        message: format!(
            "the local signature takes {end} bytes of a shader record, and Direct3D allows {MAX_BYTES}"
        ),
        fix,
    })
}

pub fn visibility(signature: &Signature) -> impl Iterator<Item = Violation> {
    let parameters = signature
        .parameters
        .iter()
        .enumerate()
        .map(|(index, parameter)| (Site::Parameter(index), parameter.visibility()));
    let samplers = signature
        .static_samplers
        .iter()
        .enumerate()
        .map(|(index, sampler)| (Site::Sampler(index), sampler.visibility));
    let restricted =
        parameters.chain(samplers).filter(|(_, visibility)| *visibility != Visibility::All);
    restricted.map(|(site, visibility)| Violation {
        kind: ViolationKind::LocalVisibility,
        site: Some(site),
        message: format!("a local signature cannot have {visibility}"),
        fix: format!("Leave `visibility` out, or write `{}`.", Visibility::All),
    })
}
