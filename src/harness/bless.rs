//! Rewrites expectations from an implementation's outcomes, within what each case's verdict allows.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::case::{Case, Expectation, as_stored};
use super::corpus::{Corpus, Entry};
use super::judge::{Level, judge};
use super::run::{BLOCK_SIZE, ask_all};
use crate::harness::subjects::{Response, Subject};
use crate::support::{files, limits, yaml_writer};
use crate::{Compiler, Outcome, Status};

/// What bless did about one entry, or under `--check` would do.
#[derive(Debug, PartialEq)]
pub enum Action {
    Unchanged,
    Wrote,
    Removed,
    /// An orphan stays until a whole run goes through cleanly.
    KeptOrphan,
    Skipped(&'static str),
    /// The outcome contradicts the verdict, or there is none.
    Refused(String),
    /// A file could not be read or written.
    Broken(String),
}

pub struct BlessReport {
    pub check_only: bool,
    /// Each expectation's path, with what became of it.
    pub actions: Vec<(String, Action)>,
}

impl BlessReport {
    /// Fails if bless could not do its job, and otherwise says whether all is well.
    pub fn verdict(&self) -> Result<bool> {
        let mut is_well = true;
        for (_, action) in &self.actions {
            match action {
                Action::Broken(error) => anyhow::bail!("{error}"),
                Action::Refused(_) => is_well = false,
                Action::Wrote | Action::Removed => is_well &= !self.check_only,
                Action::Unchanged | Action::KeptOrphan | Action::Skipped(_) => {}
            }
        }
        Ok(is_well)
    }
}

pub fn bless(
    corpus: &Corpus,
    filter: Option<&str>,
    subject: &Subject,
    check_only: bool,
) -> Result<BlessReport> {
    let entries = corpus.select(filter)?;
    let progress = subject.progress_bar(entries.len());
    let broken = |error| Action::Broken(format!("{error:#}"));
    let mut actions = Vec::new();
    for block in entries.chunks(BLOCK_SIZE) {
        let cases: Vec<_> = block.par_iter().map(|entry| entry.load_case()).collect();
        let answers = ask_all(subject, block.len(), &progress, |index, release| {
            cases[index].as_ref().ok()?.as_ref()?.job(release)
        })?;
        actions.par_extend((block, cases, answers).into_par_iter().map(
            |(entry, case, answers)| {
                let act = || match case? {
                    Some(case) => {
                        Blesser { corpus, entry, case: &case, subject }.bless(answers, check_only)
                    }
                    None => Ok(Action::KeptOrphan),
                };
                act().unwrap_or_else(broken)
            },
        ));
    }

    // A case that failed to load, or that the filter hid, might be an orphan's owner after all.
    let is_clean = !actions.iter().any(|it| matches!(it, Action::Refused(_) | Action::Broken(_)));
    let mut blessing = BlessReport { check_only, actions: Vec::new() };
    for (entry, mut action) in entries.into_iter().zip(actions) {
        let path = corpus.expectation_path(entry);
        if action == Action::KeptOrphan && is_clean && filter.is_none() {
            let removed = if check_only { Ok(()) } else { std::fs::remove_file(&path) };
            let removed = removed.with_context(|| format!("cannot remove {}", files::shown(&path)));
            action = removed.map_or_else(broken, |()| Action::Removed);
        }
        blessing.actions.push((files::shown(&path), action));
    }
    Ok(blessing)
}

struct Blesser<'a> {
    corpus: &'a Corpus,
    entry: &'a Entry,
    case: &'a Case,
    subject: &'a Subject,
}

impl Blesser<'_> {
    fn bless(&self, answers: BTreeMap<Compiler, Response>, check_only: bool) -> Result<Action> {
        if answers.is_empty() {
            return Ok(Action::Skipped("the case has no verdict for this compiler"));
        }
        // With nothing to keep, even a file that no longer parses can be restored.
        let replaces_all = self.subject.releases == Compiler::ALL;
        let mut expectation =
            if replaces_all { None } else { self.entry.load_expectation()? }.unwrap_or_default();
        for (release, answer) in answers {
            let refused = |why| {
                let path = self
                    .entry
                    .case
                    .as_ref()
                    .map(|file| files::shown(&file.path))
                    .unwrap_or_default();
                Ok(Action::Refused(format!("{path}: {release} {why}")))
            };
            if self.keeps_undefined(&expectation, release) {
                continue;
            }
            let outcome = match answer {
                Response::Outcome(outcome) => as_stored(outcome),
                Response::Skipped(reason) => return Ok(Action::Skipped(reason)),
                Response::Fault(fault) => return refused(fault.to_string()),
            };
            // An expectation without one would be met by any meaning at all.
            if outcome.status == Status::Accepted && outcome.signature.is_none() {
                return refused("accepts, but shows no signature".into());
            }
            if let Err(how) = self.allows(release, &outcome) {
                return refused(format!("contradicts `expect`: {how}"));
            }
            self.record(&mut expectation, release, outcome);
        }

        let (path, text) =
            (self.corpus.expectation_path(self.entry), yaml_writer::render(&expectation));
        let old = self.entry.expected.as_ref().and_then(|file| file.text().ok());
        if old.is_some_and(|old| old.replace("\r\n", "\n") == text) {
            return Ok(Action::Unchanged);
        }
        limits::CASE_FILE.check(text.len()).with_context(|| files::shown(&path))?;
        if !check_only {
            files::write(&path, text)?;
        }
        Ok(Action::Wrote)
    }

    fn allows(&self, release: Compiler, outcome: &Outcome) -> Result<(), String> {
        let verdict = self.case.expect.get(release).ok_or("the case does not name it")?;
        verdict.check(outcome, !self.subject.is_external)
    }

    /// One run of a real compiler says nothing of undefined behaviour, unless the verdict changed.
    fn keeps_undefined(&self, expectation: &Expectation, release: Compiler) -> bool {
        let still_holds = |old: &Outcome| old.undefined && self.allows(release, old).is_ok();
        self.subject.is_external && expectation.get(release).is_some_and(still_holds)
    }

    fn record(&self, expectation: &mut Expectation, release: Compiler, outcome: Outcome) {
        if self.subject.is_external {
            // An entry that agrees is kept, along with the codes and ids that were not observed.
            let agrees = |old| judge(old, outcome.clone(), Level::Exact, true).difference.is_none();
            if expectation.get(release).is_some_and(agrees) {
                return;
            }
            // A new case gets the outcome for the whole compiler, as far as its verdicts allow.
            for sibling in
                release.family().releases().filter(|it| self.allows(*it, &outcome).is_ok())
            {
                expectation.0.entry(sibling).or_insert_with(|| outcome.clone());
            }
        }
        expectation.0.insert(release, outcome);
    }
}
