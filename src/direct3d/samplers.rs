//! The rules for a static sampler. The application creates the samplers in a table, so those cannot be checked.
//!
//! ```
//! use rootsig::bindings::{Resource, Stage};
//! use rootsig::direct3d::samplers;
//! use rootsig::{dxc, signature::RangeKind};
//!
//! let signature = dxc::parse("StaticSampler(s0)", Default::default())?;
//! let sampler = Resource::new(RangeKind::Sampler, 0, 0..=0);
//! let is_comparison = true;
//! assert!(samplers::check_kind(&signature, Stage::Pixel, &sampler, is_comparison).is_some());
//! # Ok::<(), dxc::Error>(())
//! ```

use std::collections::HashMap;

use super::{Violation, ViolationKind};
use crate::bindings::{Resource, Stage};
use crate::signature::text::flag_names;
use crate::signature::{
    AddressMode, BorderColor, Filter, RangeKind, SamplerFlags, Signature, Site, StaticSampler,
    Visibility,
};

/// What the flags of a sampler require of its other parameters.
pub(super) fn conflict(index: usize, sampler: &StaticSampler) -> Option<Violation> {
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
    let mut flags = SamplerFlags::empty();
    let mut names = Vec::new();
    let mut fixes = Vec::new();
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

/// Checks that a static sampler has a comparison filter exactly when the shader declares `sampler` as a
/// `SamplerComparisonState`, which `is_comparison` says. `None` also if no static sampler binds it.
pub fn check_kind(
    signature: &Signature,
    stage: Stage,
    sampler: &Resource,
    is_comparison: bool,
) -> Option<Violation> {
    let wanted = (sampler.class, sampler.space, sampler.required_registers());
    let index = signature.static_samplers.iter().position(|candidate| {
        (RangeKind::Sampler, candidate.space, candidate.register..=candidate.register) == wanted
            && [Visibility::All, stage.visibility()].contains(&candidate.visibility)
    })?;
    let filter = signature.static_samplers[index].filter;
    if filter.is_comparison() == is_comparison {
        return None;
    }
    let (behaviour, other_type) = if is_comparison {
        ("does not compare", "SamplerState")
    } else {
        ("compares", "SamplerComparisonState")
    };
    let message = format!("the static sampler has {filter}, which {behaviour}");
    Some(Violation {
        kind: ViolationKind::SamplerKindMismatch,
        site: Some(Site::Sampler(index)),
        message,
        fix: format!(
            "Write `filter={}`, or make the shader use a `{other_type}`.",
            with_comparison(filter, is_comparison)
        ),
    })
}

/// The filter that samples alike, and compares or does not.
fn with_comparison(filter: Filter, compares: bool) -> Filter {
    const REDUCTION_BITS: u32 = 0x180;
    const COMPARISON: u32 = 0x80;
    let plain = filter.value() & !REDUCTION_BITS;
    Filter::from_value(if compares { plain | COMPARISON } else { plain }).unwrap_or(filter)
}

/// A static sampler that an earlier local signature defines differently.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Redefinition {
    /// The index of the signature that has it.
    pub signature: usize,
    /// What is wrong. The violation's site is in that signature.
    pub violation: Violation,
    /// The index of the first signature with a sampler on that register, and of that sampler.
    pub first: (usize, usize),
}

/// Finds the static samplers that are defined in two ways. `locals` are the local signatures of one pipeline.
pub fn redefinitions(locals: &[&Signature]) -> Vec<Redefinition> {
    let mut definitions = HashMap::new();
    let mut found = Vec::new();
    for (signature, local) in locals.iter().enumerate() {
        for (index, sampler) in local.static_samplers.iter().enumerate() {
            let StaticSampler { register, space, .. } = sampler;
            let (first, definition) =
                *definitions.entry((register, space)).or_insert(((signature, index), sampler));
            let names = differences(definition, sampler).join(", ");
            if first.0 == signature || names.is_empty() {
                continue;
            }
            let violation = Violation {
                kind: ViolationKind::LocalSamplerConflict,
                site: Some(Site::Sampler(index)),
                message: format!(
                    "two local signatures have a static sampler on s{register} in space {space}, and they differ in {names}"
                ),
                fix: "Define the two alike, or move one to another register or space.".into(),
            };
            found.push(Redefinition { signature, violation, first });
        }
    }
    found
}

/// The names of the parameters that differ. A local signature's visibility has a rule of its own.
fn differences(a: &StaticSampler, b: &StaticSampler) -> Vec<&'static str> {
    let parameters = [
        ("filter", a.filter != b.filter),
        ("addressU", a.address_u != b.address_u),
        ("addressV", a.address_v != b.address_v),
        ("addressW", a.address_w != b.address_w),
        ("mipLODBias", a.mip_lod_bias != b.mip_lod_bias),
        ("maxAnisotropy", a.max_anisotropy != b.max_anisotropy),
        ("comparisonFunc", a.comparison_func != b.comparison_func),
        ("borderColor", a.border_color != b.border_color),
        ("minLOD", a.min_lod != b.min_lod),
        ("maxLOD", a.max_lod != b.max_lod),
        ("flags", a.flags != b.flags),
    ];
    parameters.into_iter().filter(|(_, differs)| *differs).map(|(name, _)| name).collect()
}
