//! The arguments that choose cases, which `test`, `bless` and `export` share.

use std::path::PathBuf;

use anyhow::Result;

use crate::harness::{Corpus, DiagnosticName, Ruling, Selection};

#[derive(clap::Args)]
pub struct Cases {
    /// Take only the cases whose name contains one of these strings
    #[arg(value_name = "FILTER")]
    filters: Vec<String>,
    /// Leave out the cases whose name contains this string
    #[arg(long, value_name = "TEXT")]
    skip: Vec<String>,
    /// Take only the cases of this bug or divergence. `rootsig explain --rulings` lists the ids
    #[arg(long, value_name = "ID", value_parser = Ruling::named)]
    cause: Vec<&'static Ruling>,
    /// Take only the cases that raise this diagnostic, by its id or DXC's code. `rootsig diagnostics` lists them
    #[arg(long, value_name = "ID")]
    diagnostic: Vec<DiagnosticName>,
}

impl Cases {
    pub fn selection(self) -> Selection {
        Selection {
            filters: self.filters,
            skips: self.skip,
            causes: self.cause,
            diagnostics: self.diagnostic,
        }
    }
}

/// The corpus under `--root`, or else the built-in one.
pub fn corpus(root: Option<&PathBuf>) -> Result<Corpus> {
    let corpus = root.map_or_else(Corpus::built_in, |root| Corpus::open(root))?;
    corpus.warn_of_ignored_files();
    Ok(corpus)
}
