//! Runs a corpus, applies the baseline and writes the reports.

use std::collections::{HashMap, HashSet};
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::harness::baseline::{Baseline, Purpose};
use crate::harness::cases::corpus::{CaseFiles, Corpus};
use crate::harness::cases::load::{NotPortable, load};
use crate::harness::cases::selection::Selection;
use crate::harness::judge::results::Results;
use crate::harness::judge::{grade, run};
use crate::harness::reports::{html, json, junit, terminal};
use crate::harness::subjects::external::Subjects;
use crate::harness::subjects::{Level, Standard, Subject};
use crate::support::command_line::quote;
use crate::support::exit::{self, Conclusion};
use crate::support::progress::Progress;
use crate::support::{files, text};

/// The options of [`test()`].
#[derive(Default)]
pub struct TestOptions {
    /// The implementations to test.
    pub subjects: Subjects,
    /// The cases to run.
    pub selection: Selection,
    /// How closely outcomes are compared. The default is `exact`, or `meaning` where messages must differ.
    pub level: Option<Level>,
    /// The file of known failures.
    pub baseline: Option<PathBuf>,
    /// Rewrite that file from this run.
    pub update_baseline: bool,
    /// Where to write the JSON report.
    pub json: Option<PathBuf>,
    /// Where to write the JUnit report.
    pub junit: Option<PathBuf>,
    /// Where to write the HTML report.
    pub html: Option<PathBuf>,
    /// If set, each failure ends with the `rootsig bless` command for the corpus in this folder.
    pub bless_root: Option<PathBuf>,
}

impl TestOptions {
    fn level(&self) -> Result<Level> {
        let standard = self.subjects.standard;
        let (Standard::Portable | Standard::Other(_), Some(name)) = (standard, standard.name())
        else {
            return Ok(self.level.unwrap_or_default());
        };
        ensure!(
            self.level != Some(Level::Exact),
            "--as {name} cannot be compared at level exact, since the compilers' messages differ"
        );
        Ok(self.level.unwrap_or(Level::Meaning))
    }

    /// The entries to run, and the names of those that `--as portable` leaves out.
    fn entries<'a>(&self, corpus: &'a Corpus) -> Result<(Vec<&'a CaseFiles>, LeftOut<'a>)> {
        let mut entries = self.selection.entries(corpus)?;
        let mut left_out = LeftOut::new();
        if self.subjects.standard == Standard::Portable {
            // A case that cannot be loaded stays in, so that it is reported.
            let reason = |entry: &&'a CaseFiles| {
                Some((entry.name.as_str(), load(corpus, entry, &[]).ok()?.why_not_portable()?))
            };
            left_out = entries.iter().filter_map(reason).collect();
            entries.retain(|entry| !left_out.contains_key(entry.name.as_str()));
        }
        if entries.is_empty()
            && let Some(why) = left_out.values().min()
        {
            bail!("none of the selected cases is portable: {why} on them");
        }
        Ok((entries, left_out))
    }
}

type LeftOut<'a> = HashMap<&'a str, NotPortable>;

/// Prints the names of the cases that [`test()`] would run, as `rootsig test --list` does.
pub fn list(out: &mut dyn Write, corpus: &Corpus, options: &TestOptions) -> Result<Conclusion> {
    let (entries, _) = options.entries(corpus)?;
    for entry in entries {
        writeln!(out, "{}", text::one_line(&entry.name))?;
    }
    Ok(Conclusion::Success)
}

/// Runs a corpus against each implementation, as `rootsig test` does.
pub fn test(
    out: &mut dyn Write,
    corpus: &Corpus,
    options: &TestOptions,
    progress: &dyn Progress,
) -> Result<Conclusion> {
    let level = options.level()?;
    let (entries, left_out) = options.entries(corpus)?;
    check_outputs(options, corpus)?;
    let purpose = Purpose::new(options.subjects.standard, level);
    let read_baseline = |path| Baseline::read(path, purpose, options.update_baseline);
    let baseline = options.baseline.as_deref().map(read_baseline).transpose()?;
    let subjects = options.subjects.start()?;
    let details_for_all = options.json.is_some() || options.html.is_some();
    let grading = grade::Options { level, details_for_all };
    let mut results = run::run(corpus, &entries, &subjects, grading, progress)?;
    for why in left_out.values() {
        *results.left_out.entry(*why).or_default() += 1;
    }

    // Files are written first, since standard output may be a closed pipe. Each output is
    // attempted even if an earlier one failed.
    let was_run: HashSet<_> = entries.iter().map(|entry| entry.name.as_str()).collect();
    let was_deleted = |name: &str| corpus.get(name).is_none() && options.selection.goes_by_name();
    let covers = |name: &str| {
        was_run.contains(name) || (was_deleted(name) && options.selection.contains(name))
    };
    let baseline_applied = baseline.map_or(Ok(None), |mut baseline| {
        ensure_all_tested(&results, &subjects)?;
        let updated =
            options.update_baseline.then(|| baseline.update(&results, &covers)).transpose();
        baseline.apply(&mut results, &covers);
        updated
    });
    if let Ok(Some(update)) = &baseline_applied
        && !io::stdout().is_terminal()
    {
        // The reader of a pipe may stop early, and the dropped notes and comments would then be lost.
        let _ = update.write_losses(&mut io::stderr());
    }
    let reports_written = write_reports(&results, corpus, options);
    let bless_commands: Vec<_> =
        subjects.iter().map(|subject| bless_command(options, subject)).collect();
    let printed = terminal::results(out, &results, &bless_commands);
    let baseline_reported = baseline_applied.and_then(|update| match update {
        Some(update) => Ok(update.write(out)?),
        None => Ok(()),
    });
    // On a terminal, the errors should follow the report.
    let printed = printed.and(out.flush());
    let mut errors = Vec::from_iter(results.file_errors().iter().map(|error| anyhow!("{error}")));
    errors.extend([baseline_reported, reports_written].into_iter().filter_map(Result::err));
    exit::fail_with_all(errors)?;
    printed?;
    results.conclusion()
}

/// A baseline must not accept a program that does not work at all, or lose its entries to one.
fn ensure_all_tested(results: &Results, subjects: &[Subject]) -> Result<()> {
    results.ensure_all_compared()?;
    for (implementation, subject) in results.implementations.iter().zip(subjects) {
        if !results.of(&implementation.name).any(|result| result.has_outcome) {
            subject.ensure_working().context("the baseline was not used")?;
        }
    }
    Ok(())
}

/// No report may overwrite the baseline, a file of the corpus or another report.
fn check_outputs(options: &TestOptions, corpus: &Corpus) -> Result<()> {
    let mut used = Vec::from_iter(options.baseline.as_deref());
    for report in [&options.json, &options.junit, &options.html].into_iter().flatten() {
        let of_corpus = corpus.paths().filter(|path| path.file_name() == report.file_name());
        for other in of_corpus.chain(used.iter().copied()) {
            files::ensure_distinct(report, other)?;
        }
        used.push(report);
    }
    Ok(())
}

fn write_reports(results: &Results, corpus: &Corpus, options: &TestOptions) -> Result<()> {
    let json = |path| files::write_with(path, |file| json::write(file, results));
    let junit = |path| files::write(path, junit::render(results)?);
    let html = |path| files::write_with(path, |file| html::render(file, results, corpus));
    let attempts = [
        options.json.as_deref().map(json),
        options.junit.as_deref().map(junit),
        options.html.as_deref().map(html),
    ];
    attempts.into_iter().flatten().collect()
}

/// The command that would accept this subject's outcomes, if it is held to its own release.
fn bless_command(options: &TestOptions, subject: &Subject) -> Option<String> {
    if subject.standard != Standard::Own {
        return None;
    }
    let root = quote(&options.bless_root.as_ref()?.to_string_lossy());
    Some(format!("rootsig bless --root {root}{}", subject.flags))
}
