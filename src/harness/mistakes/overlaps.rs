//! Each pair of entries that bind one register for one stage.

use super::entry::Entry;
use super::mistake::Mistake;
use super::semantics::in_entry;
use crate::diagnostics::{Fact, MistakeKind};
use crate::signature::{Site, Visibility};

/// 141 entries on one register make this many. A message about a later pair is not believed.
const MAX_PAIRS: usize = 10_000;

/// Two mistakes for each pair, since a message may blame either entry.
pub fn find(entries: &[Entry]) -> Vec<Mistake> {
    let mut sorted: Vec<_> =
        entries.iter().filter(|it| it.has_register && it.range.num_descriptors > 0).collect();
    let bank = |entry: &Entry| (entry.range.kind, entry.range.space);
    sorted.sort_by_key(|entry| (bank(entry), entry.range.register));
    let pairs = sorted.iter().enumerate().flat_map(|(index, first)| {
        let later = sorted[index + 1..].iter();
        later
            .take_while(|it| bank(it) == bank(first) && it.range.register <= last_register(first))
            .filter(|second| stage(first, second).is_some())
            .map(move |second| [overlap(first, second), overlap(second, first)])
    });
    pairs.take(MAX_PAIRS).flatten().collect()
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

fn describe(mistake: Mistake, entry: &Entry, facts: [Fact; 5]) -> Mistake {
    let (site, slot) = match entry.site {
        Site::Parameter(index) => (format!("root parameter [{index}]"), String::new()),
        Site::Sampler(index) => (format!("static sampler [{index}]"), String::new()),
        Site::Range { parameter, slot } => {
            (format!("root parameter [{parameter}]"), format!("descriptor table slot [{slot}]"))
        }
    };
    let (first, last) = (entry.range.register, last_register(entry));
    let values = [first.to_string(), last.to_string(), site, slot, entry.visibility.stage().into()];
    let mistake =
        facts.into_iter().zip(values).fold(mistake, |it, (fact, value)| it.with(fact, value));
    let [_, last_fact, ..] = facts;
    if last == u32::MAX { mistake.with(last_fact, "unbounded") } else { mistake }
}
