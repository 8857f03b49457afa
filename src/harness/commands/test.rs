//! Runs a corpus, applies the baseline and writes the reports.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::harness::baseline::Baseline;
use crate::harness::corpus::Corpus;
use crate::harness::judge::Level;
use crate::harness::reports::{html, junit, terminal};
use crate::harness::results::Results;
use crate::harness::subjects::{Subject, Subjects};
use crate::harness::{grade, run};
use crate::support::command_line::quote;
use crate::support::exit::Conclusion;
use crate::support::progress::Progress;
use crate::support::{files, text};

/// The options of [`test()`].
#[derive(Default)]
pub struct TestOptions {
    /// The implementations to test.
    pub subjects: Subjects,
    /// Run only the cases whose name contains this.
    pub filter: Option<String>,
    /// How closely outcomes are compared.
    pub level: Level,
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

/// Runs a corpus against each implementation, as `rootsig test` does.
pub fn test(
    out: &mut dyn Write,
    corpus: &Corpus,
    options: &TestOptions,
    progress: &dyn Progress,
) -> Result<Conclusion> {
    let filter = options.filter.as_deref();
    let entries = corpus.select(filter)?;
    check_outputs(options, corpus)?;
    let read_baseline = |path| Baseline::read(path, options.update_baseline);
    let baseline = options.baseline.as_deref().map(read_baseline).transpose()?;
    let subjects = options.subjects.start()?;
    let grading = grade::Options {
        level: options.level,
        details_for_all: options.json.is_some() || options.html.is_some(),
    };
    let mut results = run::run(corpus, &entries, &subjects, grading, progress)?;

    // Files are written first, since standard output may be a closed pipe. Each output is
    // attempted even if an earlier one failed.
    let mut baseline_written = Ok(());
    if let Some(mut baseline) = baseline {
        if options.update_baseline {
            baseline.update(&results, filter);
            baseline_written = baseline.write();
        }
        baseline.apply(&mut results, filter);
    }
    let reports_written = write_reports(&results, options);
    let bless_commands: Vec<_> =
        subjects.iter().map(|subject| bless_command(options, subject)).collect();
    let printed = terminal::results(out, &results, &bless_commands);
    baseline_written?;
    reports_written?;
    printed?;
    results.conclusion()
}

/// No report may overwrite the baseline, a file of the corpus or another report.
fn check_outputs(options: &TestOptions, corpus: &Corpus) -> Result<()> {
    let mut used = Vec::from_iter(options.baseline.as_deref());
    for report in [&options.json, &options.junit, &options.html].into_iter().flatten() {
        let of_corpus = corpus.paths().filter(|path| path.file_name() == report.file_name());
        of_corpus
            .chain(used.clone())
            .try_for_each(|other| files::ensure_distinct(report, other))?;
        used.push(report);
    }
    Ok(())
}

fn write_reports(results: &Results, options: &TestOptions) -> Result<()> {
    let json = |path| files::write_with(path, |file| text::write_pretty_json(file, results));
    let junit = |path| files::write(path, junit::render(results)?);
    let html = |path| files::write_with(path, |file| html::render(file, results));
    let attempts = [
        options.json.as_deref().map(json),
        options.junit.as_deref().map(junit),
        options.html.as_deref().map(html),
    ];
    attempts.into_iter().flatten().collect()
}

fn bless_command(options: &TestOptions, subject: &Subject) -> Option<String> {
    let root = quote(&options.bless_root.as_ref()?.to_string_lossy());
    Some(format!("rootsig bless --root {root}{}", subject.flags))
}
