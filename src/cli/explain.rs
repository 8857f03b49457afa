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
For a compiler's bug, this prints a bug report that is ready to paste. For any other divergence, or for
a case, the output ends with the input and what each compiler does with it.

Examples:
  rootsig explain octal-number
  rootsig explain octal-number --advice
  rootsig explain 4613
  rootsig explain dxc-overlap
  rootsig explain hangs/one-letter")]
pub struct Arguments {
    /// What to explain: a divergence, a compiler's bug, a DXC error code, a diagnostic's id,
    /// one of rootsig's own checks, or a case
    id: Option<String>,
    /// Print only the advice for a shader's author, for an id that `rootsig check` prints
    #[arg(long, requires = "id", conflicts_with = "root")]
    advice: bool,
    /// List the ids of the compiler bugs and other rulings, which `rootsig test --cause` takes
    #[arg(long, conflicts_with = "id")]
    rulings: bool,
    /// Look for cases in DIR/corpus, instead of the built-in corpus
    #[arg(long, value_name = "DIR", requires = "id")]
    root: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        let corpus = || selection::corpus(self.root.as_ref());
        let Some(id) = &self.id else {
            if self.rulings {
                list_rulings(out)?;
            } else {
                check::explain(out, None)?;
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
        let unknown_diagnostic = match diagnostic {
            Ok(name) => return explain_diagnostic(out, &corpus()?, name),
            Err(error) => error,
        };
        if let Ok(ruling) = Ruling::named(id) {
            return explain_ruling(out, &corpus()?, id, ruling);
        }
        let rule = id.parse();
        if rule.is_err() {
            // No rule's id starts like this, so suggest the nearest diagnostic and not the nearest rule.
            if id.starts_with("dxc-") || id.starts_with("llvm-") {
                bail!(unknown_diagnostic);
            }
            if let Ok(kind) = id.parse() {
                return explain_mistake(out, kind);
            }
        }
        check::explain(out, Some(rule?))?;
        Ok(Conclusion::Success)
    }
}

/// If `check` also prints this id, advice for a shader's author comes first, unless the ruling is a bug.
fn explain_ruling(
    out: &mut dyn Write,
    corpus: &Corpus,
    id: &str,
    ruling: &Ruling,
) -> Result<Conclusion> {
    let rule = id.parse().ok();
    let is_bug = Family::ALL.iter().any(|family| ruling.bug_of(*family).is_some());
    if rule.is_some() && !is_bug {
        check::explain(out, rule)?;
        writeln!(out, "\nThe rest is for a compiler's maintainers.\n")?;
    }
    let conclusion = harness::explain_ruling(out, corpus, ruling)?;
    if rule.is_some() && is_bug {
        // Kept out of the report, which may be piped into an issue.
        out.flush()?;
        writeln!(io::stderr(), "note: to mend a shader, see `rootsig explain {id} --advice`")?;
    }
    Ok(conclusion)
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
    for ruling in Ruling::all() {
        let bugs: Vec<_> = Family::ALL
            .iter()
            .filter_map(|family| Some(format!("{family} {}", ruling.bug_of(*family)?)))
            .collect();
        let summary = if bugs.is_empty() { ruling.verdict().into() } else { bugs.join("; ") };
        writeln!(out, "{:width$}  {summary}", ruling.id)?;
    }
    Ok(())
}
