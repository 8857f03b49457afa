//! Each pair of entries that bind one register for one stage.

use super::entry::Entry;
use super::mistake::Mistake;
use super::semantics::in_entry;
use crate::diagnostics::{Fact, MistakeKind};
use crate::signature::{RangeKind, Site, Visibility};

/// About 141 entries on one register make this many pairs. A message about a later pair is judged
/// untrue.
const MAX_PAIRS: usize = 10_000;

/// An entry that binds at least one register.
struct Binding<'a> {
    entry: &'a Entry,
    first: u32,
    last: u32,
}

impl<'a> Binding<'a> {
    fn of(entry: &'a Entry) -> Option<Self> {
        let (first, last) = entry.registers()?.into_inner();
        Some(Self { entry, first, last })
    }

    fn class_and_space(&self) -> (RangeKind, u32) {
        (self.entry.class(), self.entry.space)
    }
}

/// Two mistakes for each pair, since a message may blame either entry.
pub fn find(entries: &[Entry]) -> Vec<Mistake> {
    let mut sorted: Vec<_> = entries.iter().filter_map(Binding::of).collect();
    sorted.sort_by_key(|binding| (binding.class_and_space(), binding.first));
    let mut mistakes = Vec::new();
    for (index, lower) in sorted.iter().enumerate() {
        for higher in &sorted[index + 1..] {
            if higher.class_and_space() != lower.class_and_space() || higher.first > lower.last {
                break;
            }
            if stage(lower.entry, higher.entry).is_some() {
                mistakes.extend([overlap(lower, higher), overlap(higher, lower)]);
                if mistakes.len() == 2 * MAX_PAIRS {
                    return mistakes;
                }
            }
        }
    }
    mistakes
}

/// The stages that see both.
fn stage(a: &Entry, b: &Entry) -> Option<Visibility> {
    match (a.visibility, b.visibility) {
        (Visibility::All, stage) | (stage, Visibility::All) => Some(stage),
        (a, b) => Some(a).filter(|_| a == b),
    }
}

fn overlap(blamed: &Binding<'_>, other: &Binding<'_>) -> Mistake {
    use Fact::*;
    let stage = Vec::from_iter(stage(blamed.entry, other.entry).map(|it| it.stage()));
    let mut mistake = in_entry(blamed.entry, MistakeKind::Overlap)
        .with_all(Stage, &stage)
        .with(OtherClass, other.entry.class())
        .with(OtherClass, other.entry.class().letter());
    mistake.partner = Some(other.entry.span);
    mistake = describe(mistake, blamed, [First, Last, Site, TableSlot, Visibility]);
    describe(mistake, other, [OtherFirst, OtherLast, OtherSite, OtherTableSlot, OtherVisibility])
}

/// Adds the entry's first and last register, site, slot and visibility, as these five facts.
fn describe(mut mistake: Mistake, binding: &Binding<'_>, facts: [Fact; 5]) -> Mistake {
    let Binding { entry, first, last } = *binding;
    let (site, slot) = match entry.site {
        Site::Parameter(index) => (format!("root parameter [{index}]"), String::new()),
        Site::Sampler(index) => (format!("static sampler [{index}]"), String::new()),
        Site::Range { parameter, slot } => {
            (format!("root parameter [{parameter}]"), format!("descriptor table slot [{slot}]"))
        }
    };
    let values = [first.to_string(), last.to_string(), site, slot, entry.visibility.stage().into()];
    for (fact, value) in facts.into_iter().zip(values) {
        mistake = mistake.with(fact, value);
    }
    let [_, last_fact, ..] = facts;
    if last == u32::MAX { mistake.with(last_fact, "unbounded") } else { mistake }
}
