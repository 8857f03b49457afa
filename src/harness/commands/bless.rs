//! Blesses a corpus from each implementation in turn.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use indexmap::IndexSet;

use crate::harness::cases::corpus::Corpus;
use crate::harness::cases::selection::Selection;
use crate::harness::judge::bless::{BlessReport, bless_corpus};
use crate::harness::reports::terminal;
use crate::harness::subjects::external::Subjects;
use crate::support::exit::{self, Conclusion};
use crate::support::progress::Progress;
use crate::support::text::one_line;

/// The options of [`bless()`].
pub struct BlessOptions {
    /// The implementations whose outcomes are recorded.
    pub subjects: Subjects,
    /// The folder that contains `corpus` and `expected`.
    pub root: PathBuf,
    /// The cases to bless.
    pub selection: Selection,
    /// Write nothing, and fail if anything would change.
    pub check_only: bool,
}

/// Rewrites a corpus's expectations, as `rootsig bless` does.
pub fn bless(
    out: &mut dyn Write,
    options: &BlessOptions,
    progress: &dyn Progress,
) -> Result<Conclusion> {
    if let Some(name) = options.subjects.standard.name() {
        bail!(
            "bless cannot use --as {name}; it records what one release of the same compiler does"
        );
    }
    let (subjects, selection) = (options.subjects.start()?, &options.selection);
    // All files are written before anything is printed, since standard output may be a closed pipe.
    let mut reports = Vec::new();
    let mut corpus = Corpus::open(&options.root)?;
    corpus.warn_of_ignored_files();
    for (index, subject) in subjects.iter().enumerate() {
        if index > 0 {
            // Each implementation must see the files that the previous one wrote.
            corpus = Corpus::open(&options.root)?;
        }
        reports.push(bless_corpus(&corpus, selection, subject, options.check_only, progress)?);
    }
    for (subject, report) in subjects.iter().zip(&reports) {
        if subject.is_external {
            writeln!(out, "{}", one_line(&subject.description))?;
        }
        terminal::bless_report(out, report)?;
    }
    // On a terminal, the errors should follow the report.
    let flushed = out.flush();
    // Every implementation meets the same malformed case.
    let errors: IndexSet<_> = reports.iter().flat_map(BlessReport::file_errors).collect();
    exit::fail_with_all(errors.into_iter().map(|error| anyhow!("{error}")).collect())?;
    flushed?;
    let conclusions = reports.iter().map(|it| it.conclusion()).collect::<Result<Vec<_>>>()?;
    Ok(Conclusion::success_if(!conclusions.contains(&Conclusion::Failure)))
}
