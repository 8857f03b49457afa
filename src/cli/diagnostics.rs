//! `rootsig diagnostics`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::selection;
use crate::harness::{self, Conclusion, DiagnosticsFormat};

/// List every message that DXC or clang prints about a signature, with the cases that raise it
#[derive(clap::Args)]
#[command(after_help = "\
`rootsig explain ID` lists the cases that raise a diagnostic, and `rootsig test --diagnostic ID` runs them.

Examples:
  rootsig diagnostics
  rootsig diagnostics --root my-cases --format json")]
pub struct Arguments {
    /// Take the cases from DIR/corpus and DIR/expected, instead of the built-in corpus
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
    /// How to print the list: human, or json for one JSON object on each line
    #[arg(long, default_value = "human")]
    format: DiagnosticsFormat,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        harness::list_diagnostics(out, &selection::corpus(self.root.as_ref())?, self.format)
    }
}
