//! `rootsig explain`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::selection;
use crate::support::exit::Conclusion;
use crate::{check, harness};

/// Explain an id that `rootsig check` prints or a case of the corpus, or list the ids
#[derive(clap::Args)]
#[command(after_help = "\
For a divergence, a compiler's bug or a case, this ends with what an upstream report needs.

Examples:
  rootsig explain octal-number
  rootsig explain 4613
  rootsig explain hangs/one-letter")]
pub struct Arguments {
    /// A divergence, a DXC error code, a clang diagnostic, one of rootsig's own checks, or a case
    id: Option<String>,
    /// Explain a case in DIR/corpus, instead of the built-in corpus
    #[arg(long, value_name = "DIR", requires = "id")]
    root: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        if let Some(name) = self.id.as_ref().filter(|id| id.contains('/') || self.root.is_some()) {
            return harness::explain_case(out, &selection::corpus(self.root.as_ref())?, name);
        }
        check::explain(out, self.id.map(|id| id.parse()).transpose()?)?;
        Ok(Conclusion::Success)
    }
}
