//! DXC's semantic checks. The search for overlapping registers is in `overlap`.

use super::error::ErrorKind;
use super::overlap::{self, Binding};
use crate::signature::{
    Comparison, DescriptorRange, DescriptorTable, FIRST_RESERVED_SPACE, MAX_ANISOTROPY,
    MIP_LOD_BIAS, Parameter, RangeFlags, RangeKind, Register, Signature, Site, StaticSampler,
    Visibility,
};

type Checked = Result<(), (ErrorKind, Site)>;

/// Returns the first error in DXC's order: parameter by parameter, then the static samplers.
pub(super) fn validate(signature: &Signature) -> Checked {
    let mut bindings = Bindings(Vec::with_capacity(signature.binding_count()));
    let checked = bindings.check_all(signature);
    // Bindings are collected only up to the first other error, so any overlap precedes it.
    match overlap::first(&mut bindings.0) {
        Some(overlap) => Err((ErrorKind::Overlap(Box::new(overlap)), overlap.new.site)),
        None => checked,
    }
}

struct Bindings(Vec<Binding>);

impl Bindings {
    fn check_all(&mut self, signature: &Signature) -> Checked {
        for (index, parameter) in signature.parameters.iter().enumerate() {
            let site = Site::Parameter(index);
            match parameter {
                Parameter::Constants(constants) => {
                    self.bind(
                        site,
                        RangeKind::Cbv,
                        constants.space,
                        [constants.register; 2],
                        constants.visibility,
                    )?;
                }
                Parameter::Descriptor(descriptor) => {
                    let count = descriptor.flags.bits().count_ones();
                    if count > 1 {
                        return Err((ErrorKind::DescriptorDataFlags { count }, site));
                    }
                    self.bind(
                        site,
                        descriptor.kind.into(),
                        descriptor.space,
                        [descriptor.register; 2],
                        descriptor.visibility,
                    )?;
                }
                Parameter::Table(table) => self.check_table(table, index)?,
            }
        }
        for (index, sampler) in signature.static_samplers.iter().enumerate() {
            let site = Site::Sampler(index);
            check_sampler(sampler).map_err(|kind| (kind, site))?;
            self.bind(
                site,
                RangeKind::Sampler,
                sampler.space,
                [sampler.register; 2],
                sampler.visibility,
            )?;
        }
        Ok(())
    }

    fn check_table(&mut self, table: &DescriptorTable, parameter: usize) -> Checked {
        check_layout(&table.ranges, parameter)?;
        for (slot, range) in table.ranges.iter().enumerate() {
            let site = Site::Range { parameter, slot };
            check_flags(range).map_err(|kind| (kind, site))?;
            let last = range_end(range, range.register).unwrap_or(u32::MAX);
            self.bind(site, range.kind, range.space, [range.register, last], table.visibility)?;
        }
        Ok(())
    }

    #[inline]
    fn bind(
        &mut self,
        site: Site,
        class: RangeKind,
        space: u32,
        [low, high]: [u32; 2],
        visibility: Visibility,
    ) -> Checked {
        if space >= FIRST_RESERVED_SPACE {
            return Err((ErrorKind::ReservedSpace { site, space }, site));
        }
        let (low, high) = (Register::new(class, space, low), Register::new(class, space, high));
        self.0.push(Binding { low, high, visibility, order: self.0.len(), site });
        Ok(())
    }
}

/// The last register or offset of a range that starts at `first`, unless that overflows.
fn range_end(range: &DescriptorRange, first: u32) -> Option<u32> {
    if range.is_unbounded() { Some(u32::MAX) } else { first.checked_add(range.num_descriptors - 1) }
}

fn check_layout(ranges: &[DescriptorRange], parameter: usize) -> Checked {
    let is_sampler = |range: &DescriptorRange| range.kind == RangeKind::Sampler;
    let mut next_offset = Some(0);
    for (slot, range) in ranges.iter().enumerate() {
        let fail = |kind| (kind, Site::Range { parameter, slot });
        if is_sampler(range) != is_sampler(&ranges[0]) {
            return Err(fail(ErrorKind::MixedTable { parameter }));
        }
        if range.num_descriptors == 0 {
            return Err(fail(ErrorKind::ZeroDescriptors { parameter, slot }));
        }
        let offset = if range.appends() { next_offset } else { Some(range.offset) };
        let Some(offset) = offset else {
            return Err(fail(ErrorKind::AppendAfterEnd { parameter, slot }));
        };
        if range_end(range, range.register).is_none() {
            let (register, count) = (range.register, range.num_descriptors);
            return Err(fail(ErrorKind::RegisterOverflow { register, count, parameter, slot }));
        }
        let Some(last_offset) = range_end(range, offset) else {
            return Err(fail(ErrorKind::OffsetOverflow { parameter, slot }));
        };
        next_offset = last_offset.checked_add(1);
    }
    Ok(())
}

fn check_flags(range: &DescriptorRange) -> Result<(), ErrorKind> {
    let flags = range.flags;
    match flags.data_flag_count() {
        0 => Ok(()),
        _ if range.kind == RangeKind::Sampler => Err(ErrorKind::SamplerDataFlags(flags)),
        2.. => Err(ErrorKind::RangeDataFlags(flags)),
        1 if flags.contains(RangeFlags::DATA_STATIC.union(RangeFlags::DESCRIPTORS_VOLATILE)) => {
            Err(ErrorKind::VolatileWithStatic(flags))
        }
        1 => Ok(()),
    }
}

fn check_sampler(sampler: &StaticSampler) -> Result<(), ErrorKind> {
    if !MIP_LOD_BIAS.contains(&sampler.mip_lod_bias) {
        Err(ErrorKind::MipLodBias(sampler.mip_lod_bias))
    } else if sampler.max_anisotropy > MAX_ANISOTROPY {
        Err(ErrorKind::MaxAnisotropy(sampler.max_anisotropy))
    } else if sampler.comparison_func == Comparison::None && sampler.filter.is_comparison() {
        Err(ErrorKind::NoComparison)
    } else {
        Ok(())
    }
}
