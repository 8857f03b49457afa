//! The findings on a buffer that is on root constants.

use super::compared_signature::ComparedSignature;
use super::{Checker, message};
use crate::Severity;
use crate::bindings::{Resource, Stage};
use crate::check::findings::Finding;
use crate::check::findings::identity::label;
use crate::check::rules::Rule;
use crate::direct3d::ViolationKind;
use crate::direct3d::constants::{self, Reads};
use crate::hlsl::compare::Note;
use crate::hlsl::resources::{
    BufferUsage, Certainty, MemberRead, Unchecked, UncheckedReason, UsedResource, tightest_order,
};
use crate::signature::RangeKind;
use crate::support::text::counted;

impl<'a> Checker<'a, '_> {
    /// Returns why some buffer's reads could not be compared.
    pub fn check_constants(&mut self, stage: Stage) -> Option<Unchecked> {
        let usage = self.usage;
        let mut unchecked = None;
        for resource in usage.resources.iter().filter(|it| it.registers.class == RangeKind::Cbv) {
            let holder = |compared: &'a ComparedSignature<'a>| {
                Some((
                    compared,
                    constants::holder(&compared.signature, stage, &resource.registers)?,
                ))
            };
            let Some((compared, (parameter, count))) =
                [self.global].into_iter().chain(self.local).find_map(holder)
            else {
                continue;
            };
            self.check_reads(resource, stage, compared, parameter, count);
            if buffer_of(resource).is_none() {
                unchecked = Some(self.unknown_reads(resource));
            }
        }
        unchecked
    }

    /// Reports the reads that do not suit the `count` root constants at index `parameter`.
    fn check_reads(
        &mut self,
        resource: &UsedResource,
        stage: Stage,
        compared: &ComparedSignature<'_>,
        parameter: usize,
        count: u32,
    ) {
        let buffer = buffer_of(resource);
        let reads = reads(resource);
        for violation in constants::check(&compared.signature, stage, &resource.registers, reads) {
            let is_overrun = violation.kind == ViolationKind::RootConstantsOverrun;
            let overrun = buffer.filter(|_| is_overrun).and_then(|it| Overrun::of(it, count));
            let finding = match &overrun {
                Some(overrun) => self.of_overrun(resource, overrun, count),
                None => self.of_index(resource, buffer),
            };
            self.sink.fault(finding, resource.name.as_deref(), |finding| {
                finding.notes.push(
                    compared
                        .note(violation.site, format!("this holds {} bytes", 4 * u64::from(count))),
                );
                finding.help = compared
                    .repair_constants(parameter, resource, is_overrun)
                    .or(finding.help.take());
                if let Some((read, end)) = buffer.and_then(|it| it.furthest.as_ref())
                    && overrun.is_some_and(|it| it.end.div_ceil(4) < end.div_ceil(4))
                {
                    finding
                        .add_help(&format!("`{}` may be read as far as offset {end}.", read.name));
                }
                let furthest = compared.needs.reads.get(&resource.registers);
                if is_overrun && furthest.is_some_and(|it| it.div_ceil(4) > reads.end.div_ceil(4)) {
                    finding.add_help("Another entry point reads further than this one.");
                } else if is_overrun
                    && let Some(order) = buffer.and_then(|it| reordering(it, count))
                {
                    finding.add_help(&order);
                }
            });
        }
    }

    /// Reports a buffer on root constants whose reads are not known, and returns why they are not.
    fn unknown_reads(&mut self, resource: &UsedResource) -> Unchecked {
        let why = if let Certainty::CompiledOr(other) = resource.certainty() {
            format!("may be `{other}` instead; give each a `register(...)`")
        } else if let Some(source) = &resource.source {
            match &source.unsized_member {
                Some(member) => format!("the type or the size of `{member}` is unknown"),
                None => "its layout is unknown".into(),
            }
        } else {
            "a compiled shader does not list its reads".into()
        };
        let reason = format!("{} is on root constants, and {why}", label(resource));
        let finding =
            self.about(Rule::UncheckedConstants, reason.clone(), resource, message::USED_HERE);
        let unchecked = Unchecked::new(UncheckedReason::UnknownLayout, reason, &finding.location);
        self.sink.reported.add(finding, self.sink.shaders, |_| {});
        unchecked
    }

    fn of_overrun(&self, resource: &UsedResource, overrun: &Overrun<'_>, count: u32) -> Finding {
        let &Overrun { read, end, is_direct } = overrun;
        let MemberRead { name, offset, padding, .. } = read;
        let padding = if *padding > 0 {
            format!(", after {} of padding", counted(*padding as usize, "byte"))
        } else {
            String::new()
        };
        let (needs, is, note) = if is_direct {
            (
                "needs",
                "is",
                "read here, unless this read is optimised away; `dxc -Fc` lists the reads",
            )
        } else {
            ("may need", "may be", "this may read that far")
        };
        // The elements of an array and the vectors of a matrix each start a row.
        let rows = if end - offset > 16 {
            format!(", and {is} read as far as offset {end}, in rows of 16 bytes")
        } else {
            String::new()
        };
        let subject = label(resource);
        let needed = counted(end.div_ceil(4) as usize, "root constant");
        let title = format!(
            "{subject} {needs} {needed} and has {count}: `{name}` is at offset {offset}{padding}{rows}"
        );
        let mut finding = self.at_read(Rule::RootConstantsOverrun, title, resource, read, note);
        if !is_direct {
            finding.severity = Severity::Warning;
        }
        finding
    }

    fn of_index(&self, resource: &UsedResource, buffer: Option<&BufferUsage>) -> Finding {
        let rule = Rule::RootConstantsIndexed;
        let subject = label(resource);
        let Some(read) = buffer.and_then(|it| it.indexed.as_ref()) else {
            let title =
                format!("{subject} is an array of buffers, and cannot be on root constants");
            let mut finding = self.about(rule, title, resource, message::USED_HERE);
            // Unlike an index, an array of buffers cannot be optimised into a constant.
            if !resource.is_doubtful() {
                finding.severity = Severity::Error;
            }
            return finding;
        };
        let title = format!(
            "{subject} is on root constants, and the index into `{}` may not be a constant",
            read.name
        );
        self.at_read(
            rule,
            title,
            resource,
            read,
            "indexed here, unless the optimiser finds the index",
        )
    }

    /// A finding at the member's declaration, with a note where it is read.
    fn at_read(
        &self,
        rule: Rule,
        title: String,
        resource: &UsedResource,
        read: &MemberRead,
        note: &str,
    ) -> Finding {
        Finding {
            location: read.declaration.clone(),
            notes: vec![Note { location: read.at.clone(), message: note.into() }],
            ..self.about(rule, title, resource, message::USED_HERE)
        }
    }
}

/// The read to report, of those that end past the root constants.
struct Overrun<'a> {
    read: &'a MemberRead,
    end: u32,
    is_direct: bool,
}

impl<'a> Overrun<'a> {
    fn of(buffer: &'a BufferUsage, count: u32) -> Option<Self> {
        let direct = buffer.furthest_direct.as_ref().filter(|(_, end)| end.div_ceil(4) > count);
        let (read, end) = direct.or(buffer.furthest.as_ref())?;
        Some(Self { read, end: *end, is_direct: direct.is_some() })
    }
}

fn buffer_of(resource: &UsedResource) -> Option<&BufferUsage> {
    resource.source.as_ref()?.buffer.as_deref()
}

pub fn reads(resource: &UsedResource) -> Reads {
    let buffer = buffer_of(resource);
    Reads {
        end: buffer.and_then(|it| it.furthest.as_ref()).map_or(0, |(_, end)| *end),
        is_indexed: buffer.is_some_and(|it| it.indexed.is_some()),
    }
}

/// Whether these registers would put the buffer on root constants that do not suit it.
pub fn would_fail(
    compared: &ComparedSignature<'_>,
    stage: Stage,
    buffer: &UsedResource,
    registers: &Resource,
) -> bool {
    !constants::check(&compared.signature, stage, registers, reads(buffer)).is_empty()
}

/// An order of the members in which the whole buffer fits.
fn reordering(BufferUsage { members, .. }: &BufferUsage, count: u32) -> Option<String> {
    let (order, size) = tightest_order(&Vec::from_iter(members.iter().map(|(_, extent)| *extent)))?;
    let names = Vec::from_iter(order.iter().map(|it| members[*it].0.as_str())).join(", ");
    (!order.is_empty() && size.div_ceil(4) <= count).then(|| {
        format!("Or declare the members in the order `{names}`, which takes {size} bytes. The application must write them in the same layout.")
    })
}
