//! Works out why two outcomes disagree, and groups disagreements by that reason.

use std::collections::BTreeMap;

use crate::harness::judge::comparison::judge;
use crate::harness::rulings::printed;
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{Level, Omissions, Subject};
use crate::{Compiler, Outcome, Request, Status, divergence};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Disagreement {
    Catalogued(divergence::Cause),
    /// A description of the difference that leaves out anything specific to one input.
    Uncatalogued(String),
}

impl Disagreement {
    pub fn is_catalogued(&self) -> bool {
        matches!(self, Self::Catalogued(_))
    }

    pub fn label(&self) -> &str {
        match self {
            Self::Catalogued(cause) => cause.name(),
            Self::Uncatalogued(description) => description,
        }
    }
}

/// The disagreements that have one reason.
pub struct Group {
    pub count: usize,
    pub shortest: Request,
}

#[derive(Default)]
pub struct Groups(pub BTreeMap<Disagreement, Group>);

impl Groups {
    pub fn add(&mut self, reason: Disagreement, count: usize, request: &Request) {
        let new_group = || Group { count: 0, shortest: request.clone() };
        let group = self.0.entry(reason).or_insert_with(new_group);
        group.count += count;
        if request.source.len() < group.shortest.source.len() {
            group.shortest.clone_from(request);
        }
    }
}

/// Empty if the outcomes agree. Two builds of one compiler must match exactly, while DXC and clang
/// need only agree on the meaning.
pub fn reasons(
    request: &Request,
    releases: [Compiler; 2],
    records: [Record; 2],
) -> Vec<Disagreement> {
    if releases[0].family() == releases[1].family() {
        return of_one_compiler(records, Level::Exact);
    }
    let [left, right] = records.map(|record| record.outcome);
    if !divergence::disagree(&left, &right) {
        return Vec::new();
    }
    let dxc = releases.iter().find_map(|release| release.dxc_release()).unwrap_or_default();
    let divergences = divergence::compare(request, dxc).divergences;
    let mut reasons: Vec<_> =
        divergences.iter().map(|it| Disagreement::Catalogued(it.cause)).collect();
    reasons.sort();
    reasons.dedup();
    if reasons.is_empty() {
        reasons.push(describe(&left, &right, "the meanings differ"));
    }
    reasons
}

/// The first of a real compiler's messages that is neither in the table nor in the `--messages` file.
pub fn unrecognised(subject: &Subject, record: &Record) -> Option<Disagreement> {
    let printed = if subject.is_real_compiler { printed(&record.outcome) } else { Vec::new() };
    let family = subject.release().family();
    let first = printed.iter().find(|it| subject.wording.claims_of(family, it).is_empty())?;
    Some(Disagreement::Uncatalogued(format!(
        "a message is not recognised: {}",
        generalise(&first.message)
    )))
}

/// Empty if two implementations of the same behaviour match at this level.
pub fn of_one_compiler([left, right]: [Record; 2], level: Level) -> Vec<Disagreement> {
    let judgement = judge(&left, right, level, Omissions::Allowed);

    match judgement.difference {
        Some(how) => vec![describe(&judgement.expected.outcome, &judgement.actual.outcome, &how)],
        None => Vec::new(),
    }
}

/// Describes a difference by the first message that differs, or by `fallback` if none does.
fn describe(left: &Outcome, right: &Outcome, fallback: &str) -> Disagreement {
    if (left.status == Status::Unsupported) != (right.status == Status::Unsupported) {
        return Disagreement::Uncatalogued("only one answers `unsupported`".into());
    }
    let same = left.diagnostics.iter().zip(&right.diagnostics).take_while(|(a, b)| a == b).count();
    let differing = [left, right].into_iter().filter_map(|outcome| outcome.diagnostics.get(same));
    let first = differing.min_by_key(|it| it.offset);
    let detail = first.map_or(fallback.to_owned(), |it| generalise(&it.message));
    Disagreement::Uncatalogued(if left.status == right.status {
        format!("both {}, but {detail}", left.status)
    } else {
        format!("{} against {}, {detail}", left.status, right.status)
    })
}

/// The first words of a message, without numbers or text quoted from the input.
fn generalise(message: &str) -> String {
    let ends: &[_] =
        if message.starts_with("Unexpected") { &['[', ':', '\''] } else { &['[', ':'] };
    let start = message.split(ends).next().unwrap_or_default();
    let is_word = |word: &&str| word.len() > 1 && !word.bytes().any(|byte| byte.is_ascii_digit());
    start.split(' ').filter(is_word).take(8).collect::<Vec<_>>().join(" ")
}
