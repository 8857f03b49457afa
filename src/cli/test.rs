//! `rootsig test`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::implementations::Implementations;
use super::progress::Bar;
use super::selection::{self, Cases};
use crate::harness::{self, Conclusion, Level, TestOptions};

/// Run the corpus against the reference parser, a real compiler or your own parser
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig test root-flags floats --skip subnormal
  rootsig test --clang build/bin/clang --as spec
  rootsig test --clang build/bin/clang --baseline known.yaml
  rootsig test --dxc dxc --clang clang-22 --html report.html
  rootsig test --exec \"python3 adapter.py\" --as portable")]
pub struct Arguments {
    #[command(flatten)]
    cases: Cases,
    /// Print the names of the cases that would run, and run none
    #[arg(long, conflicts_with_all = ["update_baseline", "json", "junit", "html"])]
    list: bool,
    /// Run DIR/corpus against DIR/expected, instead of the built-in corpus
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
    /// How much must match: verdict (accepted or rejected), meaning (also the decoded signature) or exact
    /// (also the diagnostics) [default: exact, or meaning if --as names portable or the other compiler]
    #[arg(long)]
    level: Option<Level>,
    /// A file of known failures: the run fails only if the results differ from it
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
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        let corpus = selection::corpus(self.root.as_ref())?;
        let options = TestOptions {
            subjects: self.implementations.subjects()?,
            selection: self.cases.selection(),
            level: self.level,
            baseline: self.baseline,
            update_baseline: self.update_baseline,
            json: self.json,
            junit: self.junit,
            html: self.html,
            bless_root: self.root,
        };
        if self.list {
            return harness::list(out, &corpus, &options);
        }
        harness::test(out, &corpus, &options, &Bar::new())
    }
}
