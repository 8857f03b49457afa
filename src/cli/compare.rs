//! `rootsig compare`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::harness::{self, Conclusion, Corpus};

/// Compare two JSON reports, and print as Markdown which cases a change fixed or broke
#[derive(clap::Args)]
#[command(after_help = "Example:\n  rootsig compare before.json after.json > comment.md\n\n\
Exit status: 1 if a case broke, got worse or is no longer compared; 2 if the reports cannot be compared.")]
pub struct Arguments {
    /// The report of `rootsig test --json` from before a change
    old: PathBuf,
    /// The report of `rootsig test --json` from after the change
    new: PathBuf,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        harness::compare(out, &Corpus::built_in()?, &self.old, &self.new)
    }
}
