//! `rootsig bless`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::implementations::Implementations;
use super::progress::Bar;
use super::selection::Cases;
use crate::harness::{self, BlessOptions, Conclusion};

/// Rewrite a corpus's expectations, refusing outcomes that contradict a case's `expect`
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig bless --root my-cases
  rootsig bless --root my-cases --check
  rootsig bless --root my-cases --clang build/bin/clang registers/")]
pub struct Arguments {
    #[command(flatten)]
    cases: Cases,
    /// Read DIR/corpus and write DIR/expected
    #[arg(long, value_name = "DIR", default_value = ".")]
    root: PathBuf,
    /// Write nothing, and fail if any expectation would change
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    implementations: Implementations,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        let options = BlessOptions {
            subjects: self.implementations.subjects()?,
            root: self.root,
            selection: self.cases.selection(),
            check_only: self.check,
        };
        harness::bless(out, &options, &Bar::new())
    }
}
