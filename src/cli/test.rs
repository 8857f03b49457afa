//! `rootsig test`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::built_in;
use super::implementations::Implementations;
use crate::harness::baseline::Baseline;
use crate::harness::corpus::Corpus;
use crate::harness::judge::Level;
use crate::harness::reports::{html, junit, terminal};
use crate::harness::results::Results;
use crate::harness::run::{self, Options};
use crate::harness::subjects::Choice;
use crate::support::command_line::quote;
use crate::support::{files, text};

/// Run the corpus against the reference parser, a real compiler or your own parser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig test root-flags
  rootsig test --clang build/bin/clang --baseline known.yaml
  rootsig test --dxc dxc --clang clang-22 --html report.html
  rootsig test --exec \"python3 adapter.py\" --as dxc --level meaning")]
pub struct Arguments {
    /// Run only the cases whose name contains this
    filter: Option<String>,
    /// Run DIR/corpus against DIR/expected, in place of the built-in corpus
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
    /// Compare accept or reject (verdict), also the decoded meaning (meaning), or all (exact)
    #[arg(long, default_value_t)]
    level: Level,
    /// Known failures: the run then fails only where it departs from them
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Rewrite the baseline from this run, keeping notes and entries outside the filter
    #[arg(long, requires = "baseline")]
    update_baseline: bool,
    /// Write a JSON report
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write a JUnit report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write a self-contained HTML report
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    implementations: Implementations,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<bool> {
        let filter = self.filter.as_deref();
        let corpus = self.root.as_deref().map_or_else(|| Ok(built_in::corpus()), Corpus::open)?;
        let entries = corpus.select(filter)?;
        let baseline = self
            .baseline
            .as_deref()
            .map(|path| Baseline::read(path, self.update_baseline))
            .transpose()?;
        let choices = self.implementations.choices()?;
        let options = Options {
            level: self.level,
            details_for_all: self.json.is_some() || self.html.is_some(),
        };
        let mut results =
            run::run(&corpus, &entries, &self.implementations.start(&choices)?, options)?;

        // Files come before the terminal, whose reader may have gone. One failure stops no other.
        let mut written = Ok(());
        if let Some((mut baseline, path)) = baseline.zip(self.baseline.as_deref()) {
            if self.update_baseline {
                baseline.update(&results, filter);
                written = baseline.write(path);
            }
            baseline.apply(&mut results, filter);
        }
        let written = written.and(self.write_reports(&results));
        let bless = |choice: &Choice| {
            let root = quote(&self.root.as_ref()?.to_string_lossy());
            Some(format!("rootsig bless --root {root}{}", choice.flags()))
        };
        let printed = terminal::run(out, &results, &choices.iter().map(bless).collect::<Vec<_>>());
        written?;
        printed?;
        results.verdict()
    }

    fn write_reports(&self, results: &Results) -> Result<()> {
        let json = |path| files::write_with(path, |file| text::write_pretty_json(file, results));
        let junit = |path| files::write(path, junit::render(results)?);
        let html = |path| files::write_with(path, |file| html::render(file, results));
        let attempts = [
            self.json.as_deref().map(json),
            self.junit.as_deref().map(junit),
            self.html.as_deref().map(html),
        ];
        attempts.into_iter().flatten().collect()
    }
}
