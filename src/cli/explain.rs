//! `rootsig explain`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::selection;
use crate::harness::{self, Ruling};
use crate::support::exit::Conclusion;
use crate::{Family, check};

/// Explain an id that `rootsig check` or `rootsig test` prints, or a case of the corpus, or list the ids
#[derive(clap::Args)]
#[command(after_help = "\
For a divergence, a compiler's bug or a case, this ends with what an upstream report needs.

Examples:
  rootsig explain octal-number
  rootsig explain 4613
  rootsig explain hangs/one-letter")]
pub struct Arguments {
    /// A divergence, a compiler's bug, a DXC error code, a clang diagnostic, one of rootsig's own checks, or a case
    id: Option<String>,
    /// Explain a case in DIR/corpus, instead of the built-in corpus
    #[arg(long, value_name = "DIR", requires = "id")]
    root: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        let corpus = || selection::corpus(self.root.as_ref());
        let Some(id) = &self.id else {
            check::explain(out, None)?;
            return list_rulings(out);
        };
        match (Ruling::named(id), id.parse()) {
            _ if id.contains('/') || self.root.is_some() => {
                harness::explain_case(out, &corpus()?, id)
            }
            (Ok(ruling), rule) => {
                if let Ok(rule) = rule {
                    check::explain(out, Some(rule))?;
                    writeln!(out)?;
                }
                harness::explain_ruling(out, &corpus()?, ruling)
            }
            (Err(_), rule) => {
                check::explain(out, Some(rule?))?;
                Ok(Conclusion::Success)
            }
        }
    }
}

/// Those that are not divergences, which `check` has listed already.
fn list_rulings(out: &mut dyn Write) -> Result<Conclusion> {
    writeln!(out, "\nOther compiler bugs and rulings, for `rootsig test --cause`:")?;
    let width = Ruling::all().iter().map(|ruling| ruling.id.len()).max().unwrap_or_default();
    for ruling in Ruling::all().iter().filter(|ruling| ruling.id.parse::<check::Rule>().is_err()) {
        let bug = Family::ALL.iter().find_map(|it| Some(format!("{it} {}", ruling.bug_of(*it)?)));
        writeln!(
            out,
            "{:width$}  {}",
            ruling.id,
            bug.unwrap_or("the specifications allow either outcome".into())
        )?;
    }
    Ok(Conclusion::Success)
}
