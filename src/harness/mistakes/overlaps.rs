//! Each pair of entries that bind one register for one stage.

use super::entry::Entry;
use super::mistake::Mistake;
use super::semantics::in_entry;
use crate::diagnostics::{Fact, MistakeKind};
use crate::signature::{Site, Visibility};

/// About 141 entries on one register make this many pairs. A message about a later pair is judged
/// untrue.
const MAX_PAIRS: usize = 10_000;

/// Two mistakes for each pair, since a message may blame either entry.
pub fn find(entries: &[Entry]) -> Vec<Mistake> {
    let mut sorted: Vec<_> = entries
        .iter()
        .filter(|entry| entry.has_register && entry.range.num_descriptors > 0)
        .collect();
    let bank = |entry: &Entry| (entry.range.kind, entry.range.space);
    sorted.sort_by_key(|entry| (bank(entry), entry.range.register));
    let mut mistakes = Vec::new();
    for (index, first) in sorted.iter().enumerate() {
        for second in &sorted[index + 1..] {
            if bank(second) != bank(first) || second.range.register > last_register(first) {
                break;
            }
            if stage(first, second).is_some() {
                mistakes.extend([overlap(first, second), overlap(second, first)]);
                if mistakes.len() == 2 * MAX_PAIRS {
                    return mistakes;
                }
            }
        }
    }
    mistakes
}

fn last_register(Entry { range, .. }: &Entry) -> u32 {
    let extent = if range.is_unbounded() { u32::MAX } else { range.num_descriptors - 1 };
    range.register.saturating_add(extent)
}

/// The stages that see both.
fn stage(a: &Entry, b: &Entry) -> Option<Visibility> {
    match (a.visibility, b.visibility) {
        (Visibility::All, stage) | (stage, Visibility::All) => Some(stage),
        (a, b) => Some(a).filter(|_| a == b),
    }
}

fn overlap(blamed: &Entry, other: &Entry) -> Mistake {
    use Fact::*;
    let stage = Vec::from_iter(stage(blamed, other).map(|it| it.stage()));
    let mut mistake = in_entry(blamed, MistakeKind::Overlap)
        .with_all(Stage, &stage)
        .with(OtherClass, other.range.kind)
        .with(OtherClass, other.range.kind.letter());
    mistake.partner = Some(other.span);
    mistake = describe(mistake, blamed, [First, Last, Site, TableSlot, Visibility]);
    describe(mistake, other, [OtherFirst, OtherLast, OtherSite, OtherTableSlot, OtherVisibility])
}

/// Adds the entry's first and last register, site, slot and visibility, as these five facts.
fn describe(mut mistake: Mistake, entry: &Entry, facts: [Fact; 5]) -> Mistake {
    let (site, slot) = match entry.site {
        Site::Parameter(index) => (format!("root parameter [{index}]"), String::new()),
        Site::Sampler(index) => (format!("static sampler [{index}]"), String::new()),
        Site::Range { parameter, slot } => {
            (format!("root parameter [{parameter}]"), format!("descriptor table slot [{slot}]"))
        }
    };
    let (first, last) = (entry.range.register, last_register(entry));
    let values = [first.to_string(), last.to_string(), site, slot, entry.visibility.stage().into()];
    for (fact, value) in facts.into_iter().zip(values) {
        mistake = mistake.with(fact, value);
    }
    let [_, last_fact, ..] = facts;
    if last == u32::MAX { mistake.with(last_fact, "unbounded") } else { mistake }
}
