//! The words of a finding about a resource.

use super::reason::Mismatch;
use crate::bindings::{Entry, Stage};
use crate::check::findings::identity::{label, registers};
use crate::hlsl::compare::Note;
use crate::hlsl::host::Text;
use crate::hlsl::resources::{Certainty, InSource, ResourceUsage, UsedResource};
use crate::signature::outline::Outline;
use crate::signature::text::flag_names;

pub fn title(used: &UsedResource, reason: &Mismatch, stage: Stage) -> String {
    let subject = label(used);
    let why = match reason {
        Mismatch::NoEntry(_) => "has no entry in the root signature".into(),
        Mismatch::OtherSpace(_) => "has an entry only in another space".into(),
        Mismatch::OtherStage(entry) => {
            format!(
                "is used by the {stage} shader, and its entry is visible only to another stage: {}",
                entry.visibility
            )
        }
        Mismatch::TooShort(entry) => {
            format!("has a range that is too short: it holds only {}", of_entry(entry))
        }
        Mismatch::Split(entries) => {
            format!("is split across {} entries, and one must hold it all", entries.len())
        }
        Mismatch::Typed(_) => {
            "is a texture or a typed buffer, and cannot be on a root descriptor".into()
        }
        Mismatch::Counter(_) => "uses its counter, and so cannot be on a root descriptor".into(),
        Mismatch::Denied => {
            let flag = flag_names(stage.deny_flag()).unwrap_or_default();
            format!("is used by the {stage} shader, which is denied access by {flag}")
        }
        Mismatch::Unexplained => "does not suit the root signature".into(),
    };
    format!("{subject} {why}")
}

fn of_entry(entry: &Entry) -> String {
    registers(entry.class, entry.lower, entry.upper)
}

pub const USED_HERE: &str = "used here";

pub fn at_use(reason: &Mismatch) -> &'static str {
    match reason {
        Mismatch::Counter(_) => "its counter is used here",
        _ => USED_HERE,
    }
}

/// Adds to the label of a use how sure we are of it, and how to make sure if that is still to try.
pub fn with_certainty(label: &str, certainty: &Certainty, has_tried_dxc: bool) -> String {
    let hint = if has_tried_dxc { "" } else { "; --dxc settles that" };
    match certainty {
        Certainty::Doubtful => format!("{label}, if this code is reached{hint}"),
        Certainty::Reached => format!("{label}, unless this code is optimised away{hint}"),
        Certainty::Compiled => format!("{label}, and dxc keeps it"),
        Certainty::CompiledOr(other) => {
            format!("{label}; dxc keeps this or `{other}`, and its container has no names")
        }
    }
}

pub fn advice_for_implicit(resource: &UsedResource) -> &'static str {
    match resource.source.as_ref().and_then(|source| source.loose_global.as_ref()) {
        Some(_) => "If the global is meant as a constant, declare it `static const` instead.",
        None => {
            "Give it a `register(...)`, or its register changes with the resources that survive optimisation."
        }
    }
}

/// `$Globals` takes its register first, which moves every constant buffer that has none.
pub fn displaced_by_globals(resource: &UsedResource, usage: &ResourceUsage) -> Option<Note> {
    let globals = usage.resources.first().filter(|it| *it != resource)?;
    let InSource { loose_global, declaration, .. } = globals.source.as_ref()?;
    let name = loose_global.as_ref()?;
    let register = globals.registers.lower;
    let place = |it: &UsedResource| (it.registers.class, it.registers.space);
    (place(globals) == place(resource)).then(|| Note {
        location: declaration.clone(),
        message: format!("the loose global `{name}` makes `$Globals` take b{register} first"),
    })
}

/// The notes that point into the signature.
pub fn in_signature(reason: &Mismatch, text: &Text, outline: &Outline) -> Vec<Note> {
    let at = |entry: &Entry, message: String| {
        Some(Note { location: text.locate(outline.span(entry.kind.site())?), message })
    };
    let holds = |entry: &Entry| at(entry, format!("this holds {}", of_entry(entry)));
    let note = match reason {
        Mismatch::NoEntry(Some(entry)) => at(entry, "the nearest entry".into()),
        Mismatch::NoEntry(None) => Some(Note {
            location: text.start(),
            message: "this signature has no entry of that class".into(),
        }),
        Mismatch::OtherSpace(entry) => at(entry, format!("this is in space {}", entry.space)),
        Mismatch::OtherStage(entry) => at(entry, format!("this has {}", entry.visibility)),
        Mismatch::TooShort(entry) => holds(entry),
        Mismatch::Split(entries) => return entries.iter().take(4).filter_map(holds).collect(),
        Mismatch::Typed(entry) | Mismatch::Counter(entry) => {
            at(entry, "this is a root descriptor".into())
        }
        Mismatch::Denied => outline
            .root_flags
            .map(|span| Note { location: text.locate(span), message: "denied here".into() }),
        Mismatch::Unexplained => None,
    };
    note.into_iter().collect()
}
