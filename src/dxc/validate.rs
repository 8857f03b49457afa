//! DXC's checks on a signature that has parsed. Overlaps between registers are left to `overlap`.

use super::error::Kind as Problem;
use super::overlap::{self, Claim};
use crate::signature::{
    Comparison, DescriptorRange, DescriptorTable, FIRST_RESERVED_SPACE, MAX_ANISOTROPY,
    MIP_LOD_BIAS, Parameter, RangeFlags, RangeKind, Register, Signature, StaticSampler, Visibility,
};

/// A part of a signature, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Site {
    Parameter(usize),
    Range { parameter: usize, slot: usize },
    Sampler(usize),
}

type Checked = Result<(), (Problem, Site)>;

/// The first problem in DXC's order: parameter by parameter, then the static samplers.
pub(super) fn validate(signature: &Signature) -> Checked {
    let mut claims = Claims(Vec::with_capacity(signature.binding_count()));
    let checked = claims.check_all(signature);
    // Only what comes before the first other problem has been claimed, so an overlap wins.
    match overlap::first(&mut claims.0) {
        Some((new, old)) => Err((Problem::Overlap(Box::new([new, old])), new.site)),
        None => checked,
    }
}

struct Claims(Vec<Claim>);

impl Claims {
    fn check_all(&mut self, signature: &Signature) -> Checked {
        for (index, parameter) in signature.parameters.iter().enumerate() {
            let site = Site::Parameter(index);
            match parameter {
                Parameter::Constants(it) => {
                    self.claim(site, RangeKind::Cbv, it.space, [it.register; 2], it.visibility)?;
                }
                Parameter::Descriptor(it) => {
                    let count = it.flags.bits().count_ones();
                    if count > 1 {
                        return Err((Problem::DescriptorDataFlags { count }, site));
                    }
                    self.claim(site, it.kind.into(), it.space, [it.register; 2], it.visibility)?;
                }
                Parameter::Table(table) => self.check_table(table, index)?,
            }
        }
        for (index, it) in signature.static_samplers.iter().enumerate() {
            let site = Site::Sampler(index);
            check_sampler(it).map_err(|problem| (problem, site))?;
            self.claim(site, RangeKind::Sampler, it.space, [it.register; 2], it.visibility)?;
        }
        Ok(())
    }

    fn check_table(&mut self, table: &DescriptorTable, parameter: usize) -> Checked {
        check_layout(&table.ranges, parameter)?;
        for (slot, range) in table.ranges.iter().enumerate() {
            let site = Site::Range { parameter, slot };
            check_flags(range).map_err(|problem| (problem, site))?;
            let last = last_of(range, range.register).unwrap_or(u32::MAX);
            self.claim(site, range.kind, range.space, [range.register, last], table.visibility)?;
        }
        Ok(())
    }

    #[inline]
    fn claim(
        &mut self,
        site: Site,
        class: RangeKind,
        space: u32,
        [low, high]: [u32; 2],
        visibility: Visibility,
    ) -> Checked {
        if space >= FIRST_RESERVED_SPACE {
            return Err((Problem::ReservedSpace { site, space }, site));
        }
        let (low, high) = (Register::new(class, space, low), Register::new(class, space, high));
        self.0.push(Claim { low, high, visibility, order: self.0.len(), site });
        Ok(())
    }
}

/// The last register or offset of a range that starts at `first`, unless that overflows.
fn last_of(range: &DescriptorRange, first: u32) -> Option<u32> {
    if range.is_unbounded() { Some(u32::MAX) } else { first.checked_add(range.num_descriptors - 1) }
}

fn check_layout(ranges: &[DescriptorRange], parameter: usize) -> Checked {
    let is_sampler = |range: &DescriptorRange| range.kind == RangeKind::Sampler;
    let mut next_offset = Some(0);
    for (slot, range) in ranges.iter().enumerate() {
        let fail = |problem| (problem, Site::Range { parameter, slot });
        if is_sampler(range) != is_sampler(&ranges[0]) {
            return Err(fail(Problem::MixedTable { parameter }));
        }
        if range.num_descriptors == 0 {
            return Err(fail(Problem::ZeroDescriptors { parameter, slot }));
        }
        let offset = if range.appends() { next_offset } else { Some(range.offset) };
        let Some(offset) = offset else {
            return Err(fail(Problem::AppendAfterEnd { parameter, slot }));
        };
        if last_of(range, range.register).is_none() {
            let (register, count) = (range.register, range.num_descriptors);
            return Err(fail(Problem::RegisterOverflow { register, count, parameter, slot }));
        }
        let Some(last_offset) = last_of(range, offset) else {
            return Err(fail(Problem::OffsetOverflow { parameter, slot }));
        };
        next_offset = last_offset.checked_add(1);
    }
    Ok(())
}

fn check_flags(range: &DescriptorRange) -> Result<(), Problem> {
    let flags = range.flags;
    match flags.data_flags() {
        0 => Ok(()),
        _ if range.kind == RangeKind::Sampler => Err(Problem::SamplerDataFlags(flags)),
        2.. => Err(Problem::RangeDataFlags(flags)),
        1 if flags.contains(RangeFlags::DATA_STATIC.union(RangeFlags::DESCRIPTORS_VOLATILE)) => {
            Err(Problem::VolatileWithStatic(flags))
        }
        1 => Ok(()),
    }
}

fn check_sampler(sampler: &StaticSampler) -> Result<(), Problem> {
    if !MIP_LOD_BIAS.contains(&sampler.mip_lod_bias) {
        Err(Problem::MipLodBias(sampler.mip_lod_bias))
    } else if sampler.max_anisotropy > MAX_ANISOTROPY {
        Err(Problem::MaxAnisotropy(sampler.max_anisotropy))
    } else if sampler.comparison_func == Comparison::None && sampler.filter.compares() {
        Err(Problem::NoComparison)
    } else {
        Ok(())
    }
}
