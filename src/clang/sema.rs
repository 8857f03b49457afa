//! clang's semantic checks: values, then tables, then overlaps.

use std::ops::ControlFlow;

use super::binding::Binding;
use super::diagnostic::{DiagnosticKind, Failure, Limit};
use super::overlap;
use super::parser::SiteSpan;
use crate::Span;
use crate::signature::{
    DescriptorFlags, DescriptorRange, FIRST_RESERVED_SPACE, MAX_ANISOTROPY, MIP_LOD_BIAS,
    Parameter, RangeFlags, RangeKind, Register, RootConstants, RootDescriptor, Signature, Site,
    StaticSampler, Version, Visibility,
};

pub(super) fn check(signature: &Signature, sites: &[SiteSpan]) -> Result<(), Failure> {
    let mut checker = Checker {
        version: signature.version,
        failure: Failure::default(),
        bindings: Vec::with_capacity(sites.len()),
        keyword: Span::default(),
    };
    checker.check_values(signature, sites);
    if checker.check_tables(signature, sites).is_continue() {
        overlap::report(&mut checker.bindings, &mut checker.failure);
    }
    if checker.failure.is_empty() { Ok(()) } else { Err(checker.failure) }
}

struct Checker {
    version: Version,
    failure: Failure,
    bindings: Vec<Binding>,
    /// The keyword of the element or clause being checked, where errors are reported.
    keyword: Span,
}

/// The state of a table after the clauses checked so far.
#[derive(Default)]
struct TableState {
    has_sampler: bool,
    has_other: bool,
    ends_unbounded: bool,
    next_offset: u64,
}

impl Checker {
    fn check_values(&mut self, signature: &Signature, sites: &[SiteSpan]) {
        for &SiteSpan { site, keyword } in sites {
            self.keyword = keyword;
            match site {
                Site::Parameter(index) => self.check_parameter(&signature.parameters[index]),
                Site::Range { parameter, slot } => {
                    if let Parameter::Table(table) = &signature.parameters[parameter] {
                        self.check_range(&table.ranges[slot], table.visibility);
                    }
                }
                Site::Sampler(index) => self.check_sampler(&signature.static_samplers[index]),
            }
        }
    }

    fn check_parameter(&mut self, parameter: &Parameter) {
        match *parameter {
            Parameter::Constants(RootConstants { register, space, visibility, .. }) => {
                self.bind(RangeKind::Cbv, space, [register; 2], visibility);
            }
            Parameter::Descriptor(ref descriptor) => {
                let RootDescriptor { kind, register, space, visibility, .. } = *descriptor;
                self.bind(kind.into(), space, [register; 2], visibility);
                self.require_flags(descriptor_flags_are_legal(descriptor, self.version));
            }
            // Each of a table's clauses is a site of its own.
            Parameter::Table(_) => {}
        }
    }

    fn check_range(&mut self, range: &DescriptorRange, visibility: Visibility) {
        self.bind(range.kind, range.space, [range.register, last_register(range)], visibility);
        self.require(range.num_descriptors != 0, Limit::Count);
        self.require_flags(range_flags_are_legal(range, self.version));
    }

    fn check_sampler(&mut self, sampler: &StaticSampler) {
        self.bind(RangeKind::Sampler, sampler.space, [sampler.register; 2], sampler.visibility);
        self.require(sampler.max_anisotropy <= MAX_ANISOTROPY, Limit::Anisotropy);
        self.require(MIP_LOD_BIAS.contains(&sampler.mip_lod_bias), Limit::Bias);
    }

    /// Breaks at a count of zero, where clang skips all remaining checks.
    fn check_tables(&mut self, signature: &Signature, sites: &[SiteSpan]) -> ControlFlow<()> {
        let mut state = TableState::default();
        for &SiteSpan { site, keyword } in sites {
            if let Site::Range { parameter, slot } = site
                && let Parameter::Table(table) = &signature.parameters[parameter]
            {
                if slot == 0 {
                    state = TableState::default();
                }
                self.keyword = keyword;
                self.check_clause(&table.ranges[slot], &mut state)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn check_clause(&mut self, range: &DescriptorRange, table: &mut TableState) -> ControlFlow<()> {
        table.has_sampler |= range.kind == RangeKind::Sampler;
        table.has_other |= range.kind != RangeKind::Sampler;
        if table.has_sampler && table.has_other {
            self.report(DiagnosticKind::MixedTable);
        }
        let Some(extent) = range.num_descriptors.checked_sub(1) else {
            return ControlFlow::Break(());
        };
        let start = if range.appends() { table.next_offset } else { range.offset.into() };
        let end = if range.is_unbounded() { u32::MAX.into() } else { start + u64::from(extent) };
        if range.appends() && table.ends_unbounded {
            self.report(DiagnosticKind::AppendToUnbounded);
        } else if end > u32::MAX.into() {
            self.report(DiagnosticKind::OffsetOverflow { start, end });
        }
        table.ends_unbounded = range.is_unbounded();
        table.next_offset = end + 1;
        ControlFlow::Continue(())
    }

    #[inline]
    fn bind(
        &mut self,
        class: RangeKind,
        space: u32,
        [low, high]: [u32; 2],
        visibility: Visibility,
    ) {
        self.require(low != u32::MAX, Limit::Register);
        self.require(space < FIRST_RESERVED_SPACE, Limit::Space);
        let low = Register::new(class, space, low);
        self.bindings.push(Binding { low, high, visibility, keyword: self.keyword });
    }

    fn require(&mut self, holds: bool, limit: Limit) {
        if !holds {
            self.report(DiagnosticKind::OutOfRange(limit));
        }
    }

    fn require_flags(&mut self, are_legal: bool) {
        if !are_legal {
            self.report(DiagnosticKind::InvalidFlags(self.version));
        }
    }

    #[cold]
    fn report(&mut self, diagnostic: DiagnosticKind) {
        self.failure.report(diagnostic, self.keyword);
    }
}

/// clang lets this wrap around, without a diagnostic.
fn last_register(range: &DescriptorRange) -> u32 {
    if range.is_unbounded() {
        u32::MAX
    } else {
        range.register.wrapping_add(range.num_descriptors).wrapping_sub(1)
    }
}

fn descriptor_flags_are_legal(descriptor: &RootDescriptor, version: Version) -> bool {
    if version == Version::V1_0 {
        return descriptor.flags == DescriptorFlags::implied(descriptor.kind, version);
    }
    descriptor.flags.bits().count_ones() <= 1
}

fn range_flags_are_legal(range: &DescriptorRange, version: Version) -> bool {
    let flags = range.flags;
    if version == Version::V1_0 {
        return flags == RangeFlags::implied(range.kind, version);
    }
    let count = flags.data_flag_count();
    let data_flags_are_legal =
        if range.kind == RangeKind::Sampler { count == 0 } else { count <= 1 };
    data_flags_are_legal
        && !flags.has_both_descriptor_flags()
        && !flags.contains(RangeFlags::DESCRIPTORS_VOLATILE.union(RangeFlags::DATA_STATIC))
}
