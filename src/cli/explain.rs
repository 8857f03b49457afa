//! `rootsig explain`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};

use super::selection;
use crate::diagnostics::{Definition, MistakeKind};
use crate::harness::{self, Corpus, DiagnosticName, Ruling};
use crate::support::exit::Conclusion;
use crate::{Family, check};

/// Explain an id that `rootsig check` or `rootsig test` prints, or a case of the corpus, or list the ids
#[derive(clap::Args)]
#[command(after_help = "\
For a compiler's bug, this prints a report that is ready to paste. For any other divergence, or a case,
it ends with what such a report needs.

Examples:
  rootsig explain octal-number
  rootsig explain octal-number --advice
  rootsig explain 4613
  rootsig explain dxc-overlap
  rootsig explain hangs/one-letter")]
pub struct Arguments {
    /// A divergence, a compiler's bug, a DXC error code, a diagnostic's id, one of rootsig's own checks, or a case
    id: Option<String>,
    /// Print only the advice for a shader's author, for an id that `rootsig check` prints
    #[arg(long, requires = "id", conflicts_with = "root")]
    advice: bool,
    /// List the bugs and the other rulings, which `rootsig test --cause` takes
    #[arg(long, conflicts_with = "id")]
    rulings: bool,
    /// Explain a case in DIR/corpus, or name a diagnostic's cases there, instead of the built-in corpus
    #[arg(long, value_name = "DIR", requires = "id")]
    root: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        let corpus = || selection::corpus(self.root.as_ref());
        let Some(id) = &self.id else {
            if self.rulings {
                list_rulings(out)?
            } else {
                check::explain(out, None)?
            }
            return Ok(Conclusion::Success);
        };
        if self.advice {
            check::explain(out, Some(id.parse()?))?;
            return Ok(Conclusion::Success);
        }
        let diagnostic = id.parse::<DiagnosticName>();
        if id.contains('/') || self.root.is_some() {
            let corpus = corpus()?;
            return match diagnostic {
                Ok(name) if !corpus.contains(id) => explain_diagnostic(out, &corpus, name),
                _ => harness::explain_case(out, &corpus, id),
            };
        }
        let ruling = match (diagnostic, Ruling::named(id), id.parse()) {
            (Ok(name), ..) => return explain_diagnostic(out, &corpus()?, name),
            (_, Ok(ruling), _) => ruling,
            // No rule starts like this, so the nearest of them would be no help.
            (Err(unknown), _, Err(_)) if id.starts_with("dxc-") || id.starts_with("llvm-") => {
                bail!(unknown)
            }
            (_, _, Err(_)) if let Ok(kind) = id.parse() => return explain_mistake(out, kind),
            (.., rule) => {
                check::explain(out, Some(rule?))?;
                return Ok(Conclusion::Success);
            }
        };
        let rule = id.parse().ok();
        let is_bug = Family::ALL.iter().any(|family| ruling.bug_of(*family).is_some());
        if rule.is_some() && !is_bug {
            check::explain(out, rule)?;
            writeln!(out, "\nThe rest is for a compiler's maintainers.\n")?;
        }
        let conclusion = harness::explain_ruling(out, &corpus()?, ruling)?;
        if rule.is_some() && is_bug {
            // Kept out of the report, which may be piped into an issue.
            out.flush()?;
            writeln!(io::stderr(), "note: to mend a shader, see `rootsig explain {id} --advice`")?;
        }
        Ok(conclusion)
    }
}

fn explain_mistake(out: &mut dyn Write, kind: MistakeKind) -> Result<Conclusion> {
    writeln!(out, "{kind}: {}\n\nThese diagnostics report it:\n", kind.summary())?;
    for definition in Definition::all().filter(|it| it.mistakes.contains(&kind)) {
        writeln!(out, "    {}: {}", definition.id, definition.template)?;
    }
    Ok(Conclusion::Success)
}

/// Advice for the author of a shader comes first, if `check` prints this name.
fn explain_diagnostic(
    out: &mut dyn Write,
    corpus: &Corpus,
    name: DiagnosticName,
) -> Result<Conclusion> {
    if let Ok(rule) = name.to_string().parse() {
        check::explain(out, Some(rule))?;
        writeln!(out, "\nThe rest is for a compiler's maintainers.\n")?;
    }
    harness::explain_diagnostic(out, corpus, name)
}

fn list_rulings(out: &mut dyn Write) -> io::Result<()> {
    let width = Ruling::all().iter().map(|ruling| ruling.id.len()).max().unwrap_or_default();
    Ruling::all().iter().try_for_each(|ruling| {
        let bugs =
            Family::ALL.iter().filter_map(|it| Some(format!("{it} {}", ruling.bug_of(*it)?)));
        let summary = bugs.reduce(|dxc, clang| format!("{dxc}; {clang}"));
        writeln!(out, "{:width$}  {}", ruling.id, summary.unwrap_or(ruling.verdict().into()))
    })
}
