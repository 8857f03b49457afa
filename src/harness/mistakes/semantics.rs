//! The mistakes in values that are well formed: each entry's own, and those in a table's layout.

use std::ops::RangeInclusive;

use super::entry::{Entry, EntryKind, Range, Shape};
use super::mistake::Mistake;
use crate::Span;
use crate::diagnostics::Fact;
use crate::diagnostics::MistakeKind::{self, *};
use crate::direct3d::{self, ViolationKind};
use crate::signature::{
    BorderColor, Comparison, FIRST_RESERVED_SPACE, MAX_ANISOTROPY, MIP_LOD_BIAS, RangeFlags,
    RangeKind, Signature, Site, StaticSampler, Version,
};

pub fn check(entries: &[Entry], version: Version) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    for entry in entries {
        mistakes.extend(in_values(entry));
        mistakes.extend(in_flags(entry, version));
    }
    let table_of = |entry: &Entry| match entry.site {
        Site::Range { parameter, .. } => Some(parameter),
        Site::Parameter(_) | Site::Sampler(_) => None,
    };
    let tables = entries.chunk_by(|a, b| table_of(a) == table_of(b));
    for ranges in tables.filter(|ranges| table_of(&ranges[0]).is_some()) {
        mistakes.extend(mixed_table(ranges));
        mistakes.extend(in_offsets(ranges));
    }
    mistakes
}

/// A mistake with the facts that say which entry it is in.
pub fn in_entry(entry: &Entry, kind: MistakeKind) -> Mistake {
    let class = entry.class();
    let mistake = entry
        .shape()
        .name_in(Mistake::new(kind, entry.span))
        .with(Fact::Class, class)
        .with(Fact::Class, class.letter())
        .with(Fact::Space, entry.space);
    match entry.site {
        Site::Parameter(index) => mistake.with(Fact::Index, index),
        Site::Range { parameter, slot } => {
            mistake.with(Fact::Index, parameter).with(Fact::Slot, slot)
        }
        Site::Sampler(_) => mistake,
    }
}

fn in_values(entry: &Entry) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    if let Some(register) = entry.register {
        let mistake = out_of_range(entry, ReservedRegister, register, 0..=u32::MAX - 1);
        // DXC accepts the last register on purpose.
        mistakes.extend(mistake.map(|mistake| mistake.disputed_if(true)));
    }
    mistakes.extend(out_of_range(entry, ReservedSpace, entry.space, 0..=FIRST_RESERVED_SPACE - 1));
    match &entry.kind {
        EntryKind::Constants | EntryKind::Descriptor { .. } => {}
        EntryKind::Range(range) => mistakes.extend(in_count(entry, range)),
        EntryKind::StaticSampler(sampler) => mistakes.extend(in_sampler(entry, sampler)),
    }
    mistakes
}

fn in_count(entry: &Entry, range: &Range) -> Option<Mistake> {
    if range.is_unbounded() {
        return None;
    }
    let Some(extent) = range.count.checked_sub(1) else {
        // The largest count is `unbounded`, which a message need not offer as a number.
        return out_of_range(entry, ZeroDescriptors, range.count, 1..=u32::MAX - 1);
    };
    let first = entry.register?;
    first.checked_add(extent).is_none().then(|| {
        in_entry(entry, TooManyRegisters).with(Fact::First, first).with(Fact::Count, range.count)
    })
}

fn in_sampler(entry: &Entry, sampler: &StaticSampler) -> impl Iterator<Item = Mistake> {
    let lacks_comparison =
        sampler.comparison_func == Comparison::None && sampler.filter.is_comparison();
    let mistakes = [
        out_of_range(entry, AnisotropyOutOfRange, sampler.max_anisotropy, 0..=MAX_ANISOTROPY),
        out_of_range(entry, BiasOutOfRange, sampler.mip_lod_bias, MIP_LOD_BIAS),
        lacks_comparison.then(|| in_entry(entry, NoComparison)),
    ];
    mistakes.into_iter().flatten()
}

fn out_of_range<T: PartialOrd + Into<f64>>(
    entry: &Entry,
    kind: MistakeKind,
    value: T,
    allowed: RangeInclusive<T>,
) -> Option<Mistake> {
    if allowed.contains(&value) {
        return None;
    }
    let (minimum, maximum) = allowed.into_inner();
    let [value, minimum, maximum]: [f64; 3] = [value, minimum, maximum].map(Into::into);
    let mistake = in_entry(entry, kind).with(Fact::Value, value);
    Some(mistake.with(Fact::Minimum, minimum).with(Fact::Maximum, maximum))
}

fn in_flags(entry: &Entry, version: Version) -> Vec<Mistake> {
    let flags = entry.descriptor_flags();
    let data_flags = flags.data_flag_count();
    let volatile_with_static = RangeFlags::DESCRIPTORS_VOLATILE | RangeFlags::DATA_STATIC;
    let checks = [
        (SeveralDataFlags, data_flags > 1),
        (DataFlagOnSampler, data_flags > 0 && entry.shape() == Shape::Range(RangeKind::Sampler)),
        (VolatileWithStaticData, flags.contains(volatile_with_static)),
        (SeveralDescriptorFlags, flags.has_both_descriptor_flags()),
    ];
    let mistake =
        |kind| in_entry(entry, kind).with(Fact::Flags, flags.bits()).with(Fact::Version, version);
    let mut mistakes = Vec::new();
    for (kind, is_there) in checks {
        if is_there {
            mistakes.push(mistake(kind));
        }
    }
    if let EntryKind::StaticSampler(sampler) = &entry.kind
        && let Some(conflict) = conflict_with_flags(sampler)
    {
        let mistake = in_entry(entry, ContradictedSamplerFlag)
            .with(Fact::Flags, sampler.flags.bits())
            .with(Fact::Version, version);
        mistakes.push(Mistake { detail: Some(conflict), ..mistake });
    }
    mistakes
}

pub fn contradicts_its_flags(sampler: &StaticSampler) -> bool {
    conflict_with_flags(sampler).is_some()
}

/// A sentence for each flag, with the parameters that contradict it.
fn conflict_with_flags(sampler: &StaticSampler) -> Option<String> {
    // Proposal 0002 allows a transparent border with `UINT_BORDER_COLOR`, unlike Direct3D.
    let mut sampler = *sampler;
    if sampler.border_color == BorderColor::TransparentBlack {
        sampler.border_color = BorderColor::OpaqueBlackUint;
    }
    let conflict_with = |flag| {
        let static_samplers = vec![StaticSampler { flags: flag, ..sampler }];
        let violations = direct3d::check(&Signature { static_samplers, ..Signature::default() });
        let conflict = violations
            .iter()
            .find(|violation| violation.kind == ViolationKind::SamplerFlagsConflict)?;
        Some(format!("{}.", conflict.message))
    };
    let conflicts: Vec<_> = sampler.flags.iter().filter_map(conflict_with).collect();
    (!conflicts.is_empty()).then(|| conflicts.join(" "))
}

/// A table with both samplers and other ranges. The mistake spans them all, since a message may
/// blame any.
fn mixed_table(ranges: &[Entry]) -> Option<Mistake> {
    let is_sampler = |entry: &Entry| entry.class() == RangeKind::Sampler;
    let odd = ranges.iter().find(|entry| is_sampler(entry) != is_sampler(&ranges[0]))?;
    let element = Span::new(ranges[0].span.start, ranges.last()?.span.end);
    Some(Mistake { element, ..in_entry(odd, MixedTable) })
}

fn in_offsets(ranges: &[Entry]) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    let mut next_offset = 0;
    let mut follows_unbounded = false;
    for (entry, range) in ranges.iter().filter_map(|entry| Some((entry, entry.range()?))) {
        let first = if range.appends() { next_offset } else { u64::from(range.offset) };
        let last = if range.is_unbounded() {
            first.max(u32::MAX.into())
        } else {
            first + u64::from(range.count.saturating_sub(1))
        };
        if range.appends() && follows_unbounded {
            mistakes.push(in_entry(entry, AppendAfterUnbounded));
        } else if last > u32::MAX.into() {
            let mistake = in_entry(entry, OffsetOverflow);
            mistakes.push(mistake.with(Fact::First, first).with(Fact::Last, last));
        }
        // An unbounded range ends with the table, wherever it starts.
        next_offset = if range.is_unbounded() { u64::from(u32::MAX) + 1 } else { last + 1 };
        follows_unbounded = range.is_unbounded();
    }
    mistakes
}
