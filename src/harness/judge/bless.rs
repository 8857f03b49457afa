//! Rewrites expectations from an implementation's outcomes, unless a case's verdict forbids it.

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::comparison::judge;
use super::run::BLOCK_SIZE;
use crate::harness::cases::case::{Case, Expectation};
use crate::harness::cases::corpus::{CaseFiles, Corpus};
use crate::harness::cases::selection::Selection;
use crate::harness::rulings::same_result;
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{
    BuildKind, Level, NoOutcome, Omissions, Responses, Subject, code_page,
};
use crate::hlsl::input::Input;
use crate::support::exit::Conclusion;
use crate::support::progress::Progress;
use crate::support::text::shortened;
use crate::support::{files, limits, yaml_writer};
use crate::{Compiler, Outcome, Status};

/// What bless did with one expectation, or under `--check` would do.
#[derive(Debug, PartialEq)]
pub enum Action {
    Unchanged,
    Wrote,
    Removed,
    /// Orphans are removed only by a run with no filter and no errors.
    KeptOrphan,
    Skipped(String),
    /// The outcome contradicts the verdict, or the implementation gave none.
    Refused(String),
    /// A file could not be read or written.
    Error(String),
}

impl From<anyhow::Error> for Action {
    fn from(error: anyhow::Error) -> Self {
        Self::Error(format!("{error:#}"))
    }
}

pub struct BlessReport {
    pub check_only: bool,
    /// Each expectation's path, and what was done with it.
    pub actions: Vec<(String, Action)>,
}

impl BlessReport {
    /// Why files could not be read or written.
    pub fn file_errors(&self) -> impl Iterator<Item = &str> {
        self.actions.iter().filter_map(|(_, action)| match action {
            Action::Error(error) => Some(error.as_str()),
            _ => None,
        })
    }

    /// An error if no case was blessed.
    pub fn conclusion(&self) -> Result<Conclusion> {
        let mut failed = false;
        let mut has_blessed = false;
        for (_, action) in &self.actions {
            match action {
                Action::Refused(_) | Action::Error(_) => failed = true,
                Action::Wrote | Action::Removed | Action::KeptOrphan => failed |= self.check_only,
                Action::Unchanged | Action::Skipped(_) => {}
            }
            has_blessed |= !matches!(action, Action::KeptOrphan | Action::Skipped(_));
        }
        anyhow::ensure!(
            has_blessed,
            "no case was run: each was skipped, or is an orphaned expectation"
        );
        Ok(Conclusion::success_if(!failed))
    }
}

pub fn bless_corpus(
    corpus: &Corpus,
    selection: &Selection,
    subject: &Subject,
    check_only: bool,
    progress: &dyn Progress,
) -> Result<BlessReport> {
    let entries = selection.entries(corpus)?;
    let blesser = Blesser { corpus, subject, check_only };
    let blocks = subject.with_progress(progress, entries.len(), |progress| {
        let bless = |block| blesser.bless_block(block, progress);
        entries.chunks(BLOCK_SIZE).map(bless).collect::<Result<Vec<_>>>()
    })?;
    let actions: Vec<_> = blocks.into_iter().flatten().collect();

    // An apparent orphan might belong to a case that failed to load, or that the filter excluded.
    let has_errors = actions.iter().any(|it| matches!(it, Action::Refused(_) | Action::Error(_)));
    let removes_orphans = !has_errors && selection.is_everything();
    let mut report = BlessReport { check_only, actions: Vec::new() };
    for (entry, mut action) in entries.into_iter().zip(actions) {
        if action == Action::KeptOrphan && removes_orphans {
            action = blesser.remove(entry).unwrap_or_else(Action::from);
        }
        report.actions.push((files::shown(&corpus.expectation_path(entry)), action));
    }
    Ok(report)
}

struct Blesser<'a> {
    corpus: &'a Corpus,
    subject: &'a Subject,
    check_only: bool,
}

impl Blesser<'_> {
    fn bless_block(&self, block: &[&CaseFiles], progress: &dyn Progress) -> Result<Vec<Action>> {
        let cases: Vec<_> = block.par_iter().map(|entry| entry.load_case()).collect();
        let responses = self.subject.run_all_releases(&cases, progress, |case, release| {
            let case = case.as_ref().ok()?.as_ref()?;
            case.job(release).filter(|_| case.excuse(self.subject.build).is_none())
        })?;
        let actions =
            (block, cases, responses).into_par_iter().map(|(entry, case, responses)| match case {
                Ok(Some(case)) => {
                    self.bless_case(entry, &case, responses).unwrap_or_else(Action::from)
                }
                Ok(None) => Action::KeptOrphan,
                Err(error) => error.into(),
            });
        Ok(actions.collect())
    }

    fn bless_case(&self, entry: &CaseFiles, case: &Case, responses: Responses) -> Result<Action> {
        if responses.is_empty() {
            let no_verdict = case.why_not_for(self.subject.release().family());
            let reason = case.excuse(self.subject.build).unwrap_or(no_verdict);
            return Ok(Action::Skipped(reason.into()));
        }
        // If every release is replaced the old file is not parsed, so a corrupt one can be restored.
        let replaces_all = self.subject.releases == Compiler::ALL;
        let old = if replaces_all { None } else { entry.load_expectation()? };
        let mut expectation = old.unwrap_or_default();
        for (release, response) in responses {
            if self.keeps_undefined(case, &expectation, release) {
                continue;
            }
            let recorded = match response.into_record() {
                Err(NoOutcome::Skipped(reason)) => return Ok(Action::Skipped(reason.into())),
                Ok(record) if self.subject.is_real_compiler && record.is_silent_rejection() => {
                    return Ok(Action::Skipped("this dxc loses its message for the case".into()));
                }
                Err(NoOutcome::Fault(fault)) => Err(fault.to_string()),
                Ok(record) => {
                    let record = case.without_ignored_warnings(record);
                    self.record(case, &mut expectation, release, record)
                }
            };
            if let Err(why) = recorded {
                let whose = if self.subject.is_external { "" } else { "the reference parser's " };
                return Ok(Action::Refused(format!(
                    "{}: {whose}{release} {why}",
                    entry.case_path()
                )));
            }
        }
        self.write(entry, &expectation)
    }

    fn check_verdict(
        &self,
        case: &Case,
        release: Compiler,
        outcome: &Outcome,
    ) -> Result<(), String> {
        let verdict = case.expect.get(release).ok_or(case.why_not_for(release.family()))?;
        verdict.check(outcome, self.subject.omissions())
    }

    /// One run of a real compiler proves nothing about undefined behaviour, so such an entry is
    /// kept for as long as it meets the verdict.
    fn keeps_undefined(&self, case: &Case, expectation: &Expectation, release: Compiler) -> bool {
        let Some(Record { outcome: old, .. }) = expectation.get(release) else { return false };
        self.subject.is_external && old.undefined && self.check_verdict(case, release, old).is_ok()
    }

    /// Puts the outcome into the expectation, or says why it is refused.
    fn record(
        &self,
        case: &Case,
        expectation: &mut Expectation,
        release: Compiler,
        mut record: Record,
    ) -> Result<(), String> {
        // This field is not stored, so it must not make two releases' entries compare as different.
        record.is_of_signature_alone = false;
        let old = expectation.get(release).filter(|_| self.subject.is_external);
        if let Some(old) = old
            && self.subject.build == Some(BuildKind::DxcOnWindows)
        {
            code_page::restore_messages(&old.outcome, &mut record.outcome);
        }
        // An expectation without a signature would match any signature.
        if record.outcome.status == Status::Accepted
            && record.outcome.signature.is_none()
            && !record.is_undecoded()
        {
            return Err("accepts the case, but returns no signature".into());
        }
        // An outcome has one signature, so the others would pass unseen.
        if record.outcome.status == Status::Accepted
            && let Input::Shader(shader) = &case.input
            && shader.parse(release).is_ok_and(|parsed| parsed.has_several_signatures())
        {
            return Err("gives several entry points a signature; write a case for each".into());
        }
        self.check_verdict(case, release, &record.outcome)
            .map_err(|how| format!("contradicts `expect`: {how}{}", advice(&record)))?;
        // A matching entry is kept, because it may have codes and ids that were not observed.
        let judgement = |old| judge(old, record.clone(), Level::Exact, Omissions::Allowed);
        if let Some(old) = old.filter(|old| judgement(old).difference.is_none()).cloned() {
            expectation.0.insert(release, with_locations_of(&record, old));
            return Ok(());
        }
        if self.subject.is_external {
            self.share_with_siblings(case, expectation, release, &record);
        }
        expectation.0.insert(release, record);
        Ok(())
    }

    /// Gives the record to each release of the same compiler whose verdict it meets, unless that
    /// release has an entry of its own.
    ///
    /// An entry that equals the one being replaced may have been shared by an earlier run. It
    /// counts as the release's own only if the reference predicts that result and the verdict
    /// allows it.
    fn share_with_siblings(
        &self,
        case: &Case,
        expectation: &mut Expectation,
        release: Compiler,
        record: &Record,
    ) {
        let replaced = expectation.get(release).cloned();
        for sibling in release.family().releases() {
            let meets_verdict =
                |outcome: &Outcome| self.check_verdict(case, sibling, outcome).is_ok();
            let was_shared = |entry: &Record| {
                let predicted = case.input.predict(sibling).outcome;
                let is_confirmed =
                    same_result(&entry.outcome, &predicted) && meets_verdict(&predicted);
                Some(entry) == replaced.as_ref() && !is_confirmed
            };
            if meets_verdict(&record.outcome) && expectation.get(sibling).is_none_or(was_shared) {
                expectation.0.insert(sibling, record.clone());
            }
        }
    }

    fn write(&self, entry: &CaseFiles, expectation: &Expectation) -> Result<Action> {
        let path = self.corpus.expectation_path(entry);
        let text = yaml_writer::render(expectation);
        let old = entry.expected.as_ref().and_then(|file| file.text().ok());
        if old.is_some_and(|old| old.replace("\r\n", "\n") == text) {
            return Ok(Action::Unchanged);
        }
        limits::CASE_FILE.check(text.len()).with_context(|| files::shown(&path))?;
        if !self.check_only {
            files::write(&path, text)?;
        }
        Ok(Action::Wrote)
    }

    fn remove(&self, entry: &CaseFiles) -> Result<Action> {
        let path = self.corpus.expectation_path(entry);
        if !self.check_only {
            std::fs::remove_file(&path)
                .with_context(|| format!("cannot remove {}", files::shown(&path)))?;
        }
        Ok(Action::Removed)
    }
}

/// Completes an entry that was stored without locations.
fn with_locations_of(observed: &Record, mut entry: Record) -> Record {
    for (old, new) in entry.outcome.diagnostics.iter_mut().zip(&observed.outcome.diagnostics) {
        if old.at.is_none() {
            old.at = new.at.clone();
            old.written_at = new.written_at.clone();
        }
        if old.ranges.is_none() {
            old.ranges = new.ranges.clone();
        }
    }
    entry
}

/// What explains a contradiction: the compiler's own words, or what rootsig cannot read.
fn advice(record: &Record) -> String {
    if record.is_undecoded() {
        return "; it has a value or an element that is new to rootsig, so expect only `accepted`"
            .into();
    }
    let Some(first) = record.outcome.diagnostics.first() else { return String::new() };
    let hint = if first.id.is_none() { ", which --messages can teach" } else { "" };
    format!("; it said \"{}\"{hint}", shortened(&first.message, 400))
}
