//! What the flags of a static sampler require of its other parameters.

use super::{Violation, ViolationKind};
use crate::signature::text::flag_names;
use crate::signature::{AddressMode, BorderColor, Filter, SamplerFlags, Site, StaticSampler};

pub fn conflict(index: usize, sampler: &StaticSampler) -> Option<Violation> {
    const UNNORMALIZED: SamplerFlags = SamplerFlags::NON_NORMALIZED_COORDINATES;
    let clamps = |mode| matches!(mode, AddressMode::Clamp | AddressMode::Border);
    let has_plain_filter = matches!(
        sampler.filter,
        Filter::MinMagMipPoint
            | Filter::MinMagLinearMipPoint
            | Filter::MinimumMinMagMipPoint
            | Filter::MinimumMinMagLinearMipPoint
            | Filter::MaximumMinMagMipPoint
            | Filter::MaximumMinMagLinearMipPoint
    );
    let integer_border = match sampler.border_color {
        BorderColor::OpaqueWhite => BorderColor::OpaqueWhiteUint,
        _ => BorderColor::OpaqueBlackUint,
    };
    // All zeros mean the same as floats and as integers.
    let suits_integers =
        sampler.border_color.is_uint() || sampler.border_color == BorderColor::TransparentBlack;
    // The flag, whether the parameter suits it, the parameter, and a value that would.
    let requirements = [
        (UNNORMALIZED, has_plain_filter, "filter", Filter::MinMagLinearMipPoint.name()),
        (UNNORMALIZED, clamps(sampler.address_u), "addressU", AddressMode::Clamp.name()),
        (UNNORMALIZED, clamps(sampler.address_v), "addressV", AddressMode::Clamp.name()),
        (UNNORMALIZED, sampler.min_lod == 0.0, "minLOD", "0"),
        (UNNORMALIZED, sampler.max_lod == 0.0, "maxLOD", "0"),
        (SamplerFlags::UINT_BORDER_COLOR, suits_integers, "borderColor", integer_border.name()),
    ];
    let (mut flags, mut names, mut fixes) = (SamplerFlags::empty(), Vec::new(), Vec::new());
    for (flag, is_met, name, value) in requirements {
        if sampler.flags.contains(flag) && !is_met {
            flags |= flag;
            names.push(name);
            fixes.push(format!("{name}={value}"));
        }
    }
    Some(Violation {
        kind: ViolationKind::SamplerFlagsConflict,
        site: Some(Site::Sampler(index)),
        message: format!(
            "{} conflicts with this sampler's {}",
            flag_names(flags)?,
            names.join(", ")
        ),
        fix: format!("Write `{}`, or leave the flag out.", fixes.join(", ")),
    })
}
