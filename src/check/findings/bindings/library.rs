//! The findings that only a ray tracing shader can have.

use super::reason::overlaps;
use super::{Checker, message};
use crate::Severity;
use crate::bindings::{self, Entry, EntryKind, Resource};
use crate::check::findings::identity::label;
use crate::check::findings::{Finding, FindingIdentity};
use crate::check::inputs::pairing::{AssociationConflict, PairedEntryPoint};
use crate::check::rules::Rule;
use crate::direct3d::raytracing;
use crate::hlsl::compare::Note;
use crate::hlsl::resources::UsedResource;

/// Which ray tracing shader a finding came from, and which signatures it has.
pub fn signatures_note(
    PairedEntryPoint { entry, global, local, .. }: &PairedEntryPoint,
) -> Option<Note> {
    entry.library_stage?;
    let [global, local] = [(global, "global"), (local, "local")].map(|(given, kind)| {
        let name = given.as_ref().and_then(|signature| signature.name.as_ref());
        name.map_or(format!("no {kind} signature"), |name| format!("the {kind} signature `{name}`"))
    });
    let message = format!("`{}` gets {global} and {local}", entry.shown_name());
    Some(Note { location: entry.location.clone(), message })
}

pub fn of_conflict(conflict: &AssociationConflict, paired: &PairedEntryPoint) -> Finding {
    let AssociationConflict { message, location, name, note, is_certain, .. } = conflict.clone();
    let entry = &paired.entry;
    let gets = if is_certain { "gets both" } else { "may get either" };
    // Only a conflict between two signatures has a note at the other one.
    let at_shader = match note {
        Some(_) => Some(Note {
            location: entry.location.clone(),
            message: format!("`{}` {gets}", entry.shown_name()),
        }),
        None => signatures_note(paired),
    };
    Finding {
        severity: if is_certain { Severity::Error } else { Severity::Warning },
        about: FindingIdentity::Name(name),
        notes: Vec::from_iter(
            note.filter(|it| it.location != location).into_iter().chain(at_shader),
        ),
        ..Finding::with_remedy(Rule::ConflictingAssociation, message, location)
    }
}

impl Checker<'_, '_> {
    pub fn check_overlap(&mut self) {
        let (global, Some(local)) = (self.global, self.local) else { return };
        let Some(violation) = raytracing::check_overlap(&global.signature, &local.signature) else {
            return;
        };
        let name = self.paired.local.as_ref().and_then(|it| it.name.clone()).unwrap_or_default();
        let finding = Finding::with_remedy(
            Rule::of_violation(violation.kind),
            violation.message,
            local.locate(violation.site),
        );
        self.sink.fault(
            Finding { about: FindingIdentity::Name(name), ..finding },
            None,
            |finding| {
                let Some([other, own]) = raytracing::overlap(&global.signature, &local.signature)
                else {
                    return;
                };
                finding.notes.push(
                    global.note(Some(other.kind.site()), "the global signature binds it here"),
                );
                let removal = local
                    .repair_by_removal(&own, "local")
                    .or_else(|| global.repair_by_removal(&other, "global"));
                finding.help = removal.or(finding.help.take());
            },
        );
    }

    pub fn unassigned(&mut self, resource: &UsedResource) {
        let title =
            format!("{} has no register, and in a library DXC gives it none", label(resource));
        let mut finding = self.about(Rule::UnassignedRegister, title, resource, message::USED_HERE);
        if self.usage.lacks_library_flags {
            finding.cast_doubt("the build's own -T and -auto-binding-space may change that");
        }
        // A spare register does not suit an array, and a container does not say whether this is one.
        let is_single = resource.source.as_ref().is_some_and(|it| !it.is_array);
        let compared_signatures = [self.global].into_iter().chain(self.local).filter(|_| is_single);
        self.sink.fault(finding, resource.name.as_deref(), |finding| {
            let Resource { class, is_typed, has_counter, .. } = resource.registers;
            for compared in compared_signatures {
                let is_spare = |entry: &&Entry| {
                    !compared.needs.resources().any(|resource| overlaps(entry, resource))
                };
                let suits = |entry: &&Entry| {
                    entry.class == class
                        && !(matches!(entry.kind, EntryKind::Descriptor(_))
                            && (is_typed || has_counter))
                };
                if let Some(entry) = bindings::entries(&compared.signature)
                    .iter()
                    .filter(suits)
                    .take(16)
                    .find(is_spare)
                {
                    let register = format!(
                        "register({}{}, space{})",
                        class.letter(),
                        entry.lower,
                        entry.space
                    );
                    finding
                        .notes
                        .push(compared.note(Some(entry.kind.site()), "nothing uses this entry"));
                    finding.add_help(&format!("`{register}` is bound, and nothing uses it."));
                    return;
                }
            }
        });
    }
}
