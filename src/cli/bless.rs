//! `rootsig bless`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::implementations::Implementations;
use crate::harness::bless::bless;
use crate::harness::corpus::Corpus;
use crate::harness::reports::terminal;
use crate::support::text::one_line;

/// Rewrite a corpus's expectations, where each case's `expect` allows
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig bless --root my-cases
  rootsig bless --root my-cases --check
  rootsig bless --root my-cases --clang build/bin/clang hangs")]
pub struct Arguments {
    /// Bless only the cases whose name contains this
    filter: Option<String>,
    /// Read DIR/corpus and write DIR/expected
    #[arg(long, value_name = "DIR", default_value = ".")]
    root: PathBuf,
    /// Write nothing, and fail if anything would change
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    implementations: Implementations,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<bool> {
        let mut blessings = Vec::new();
        for subject in self.implementations.start(&self.implementations.choices()?)? {
            // Each implementation must see the files that the one before it wrote.
            let corpus = Corpus::open(&self.root)?;
            let blessing = bless(&corpus, self.filter.as_deref(), &subject, self.check)?;
            blessings.push((subject.is_external.then(|| subject.description.clone()), blessing));
        }
        for (description, blessing) in &blessings {
            description.iter().try_for_each(|it| writeln!(out, "{}", one_line(it)))?;
            terminal::blessing(out, blessing)?;
        }
        blessings.iter().try_fold(true, |is_well, (_, blessing)| Ok(blessing.verdict()? && is_well))
    }
}
