//! The findings on a buffer that is on root constants.

use super::target::Target;
use super::{Checker, message};
use crate::bindings::{Resource, Stage};
use crate::check::findings::Finding;
use crate::check::findings::about::label;
use crate::check::rules::Rule;
use crate::direct3d::constants::{self, Reads};
use crate::direct3d::{Violation, ViolationKind};
use crate::hlsl::compare::Note;
use crate::hlsl::resources::{
    BufferUsage, Gap, MemberRead, Unchecked, UsedResource, tightest_order,
};
use crate::signature::RangeKind;
use crate::support::text::counted;

impl<'a> Checker<'a, '_> {
    /// Returns why some buffer's reads could not be compared.
    pub fn check_constants(&mut self, stage: Stage) -> Option<Unchecked> {
        let (usage, mut gap) = (self.usage, None);
        for resource in usage.resources.iter().filter(|it| it.registers.class == RangeKind::Cbv) {
            let holder = |it: &'a Target<'a>| {
                Some((it, constants::holder(&it.signature, stage, &resource.registers)?))
            };
            let Some((target, (parameter, count))) =
                [self.global].into_iter().chain(self.local).find_map(holder)
            else {
                continue;
            };
            let buffer = resource.source.as_ref().and_then(|it| it.buffer.as_deref());
            let reads = reads(resource);
            for violation in constants::check(&target.signature, stage, &resource.registers, reads)
            {
                let finding = self.of_violation(&violation, resource, buffer, count);
                self.sink.fault(finding, resource.name.as_deref(), |finding| {
                    finding.notes.push(target.note(
                        violation.site,
                        format!("this holds {} bytes", 4 * u64::from(count)),
                    ));
                    let is_overrun = violation.kind == ViolationKind::RootConstantsOverrun;
                    finding.help = target
                        .repair_constants(parameter, resource, is_overrun)
                        .or(finding.help.take());
                    let furthest = target.needs.reads.get(&resource.registers);
                    if is_overrun
                        && furthest.is_some_and(|it| it.div_ceil(4) > reads.end.div_ceil(4))
                    {
                        finding.add_help("Another entry point reads further than this one.");
                    } else if is_overrun
                        && let Some(order) = buffer.and_then(|it| reordering(it, count))
                    {
                        finding.add_help(&order);
                    }
                });
            }
            if buffer.is_none() {
                let why = match resource.source.as_ref().map(|it| &it.unsized_member) {
                    Some(Some(member)) => format!("the type or the size of `{member}` is unknown"),
                    Some(None) => "its layout is unknown".into(),
                    None => "a compiled shader does not list its reads".into(),
                };
                let reason = format!("{} is on root constants, and {why}", label(resource));
                let finding = self.about(
                    Rule::UncheckedConstants,
                    reason.clone(),
                    resource,
                    message::USED_HERE,
                );
                gap = Some(Unchecked::new(Gap::UnknownLayout, reason, &finding.location));
                self.sink.filed.add(finding, self.sink.shaders, |_| {});
            }
        }
        gap
    }

    fn of_violation(
        &self,
        violation: &Violation,
        resource: &UsedResource,
        buffer: Option<&BufferUsage>,
        count: u32,
    ) -> Finding {
        let (subject, is_overrun) =
            (label(resource), violation.kind == ViolationKind::RootConstantsOverrun);
        let (title, read) = match buffer {
            Some(BufferUsage {
                furthest: Some((read @ MemberRead { name, offset, padding, .. }, end)),
                ..
            }) if is_overrun => {
                let padding = if *padding > 0 {
                    format!(", after {} of padding", counted(*padding as usize, "byte"))
                } else {
                    String::new()
                };
                // The elements of an array and the vectors of a matrix each start a row.
                let rows = if end - offset > 16 {
                    format!(", and is read as far as offset {end}, in rows of 16 bytes")
                } else {
                    String::new()
                };
                let needed = counted(end.div_ceil(4) as usize, "root constant");
                (
                    format!(
                        "{subject} needs {needed} and has {count}: `{name}` is at offset {offset}{padding}{rows}"
                    ),
                    Some(read),
                )
            }
            Some(BufferUsage { indexed: Some(read), .. }) => (
                format!(
                    "{subject} is on root constants, and the index into `{}` is not a constant",
                    read.name
                ),
                Some(read),
            ),
            _ => {
                (format!("{subject} is an array of buffers, and cannot be on root constants"), None)
            }
        };
        let mut finding =
            self.about(Rule::of_violation(violation.kind), title, resource, message::USED_HERE);
        if let Some(MemberRead { declaration, at, .. }) = read.cloned() {
            let message = if is_overrun {
                "read here, unless this code is optimised away"
            } else {
                "indexed here, unless the optimiser finds the index"
            };
            (finding.location, finding.notes) =
                (declaration, vec![Note { location: at, message: message.into() }]);
        }
        finding
    }
}

pub fn reads(resource: &UsedResource) -> Reads {
    let buffer = resource.source.as_ref().and_then(|it| it.buffer.as_deref());
    Reads {
        end: buffer.and_then(|it| it.furthest.as_ref()).map_or(0, |(_, end)| *end),
        is_indexed: buffer.is_some_and(|it| it.indexed.is_some()),
    }
}

/// Whether these registers would put the buffer on root constants that do not suit it.
pub fn would_fail(
    target: &Target<'_>,
    stage: Stage,
    buffer: &UsedResource,
    registers: &Resource,
) -> bool {
    !constants::check(&target.signature, stage, registers, reads(buffer)).is_empty()
}

/// An order of the members in which the whole buffer fits.
fn reordering(BufferUsage { members, .. }: &BufferUsage, count: u32) -> Option<String> {
    let (order, size) = tightest_order(&Vec::from_iter(members.iter().map(|(_, extent)| *extent)))?;
    let names = Vec::from_iter(order.iter().map(|it| members[*it].0.as_str())).join(", ");
    (!order.is_empty() && size.div_ceil(4) <= count).then(|| {
        format!("Or declare the members in the order `{names}`, which takes {size} bytes. The application must write them in the same layout.")
    })
}
