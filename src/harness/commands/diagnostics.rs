//! The diagnostics with the cases that raise them: as a list, in full, or for the manual.

use std::io::Write;

use anyhow::Result;

use crate::harness::cases::corpus::Corpus;
use crate::harness::cases::diagnostic_name::DiagnosticName;
use crate::harness::cases::load::load_all;
use crate::harness::cases::usage;
use crate::harness::reports::{diagnostic_list, diagnostics_page, mistake_examples};
use crate::support::exit::Conclusion;

named_enum! {
    /// How [`list_diagnostics`] prints them.
    pub enum DiagnosticsFormat {
        Human => "human",
        Json => "json",
    }
}

/// Lists every diagnostic, as `rootsig diagnostics` does. A diagnostic with no case is not a failure.
pub fn list_diagnostics(
    out: &mut dyn Write,
    corpus: &Corpus,
    format: DiagnosticsFormat,
) -> Result<Conclusion> {
    let cases = load_all(corpus, corpus.entries())?;
    let usages = usage::of(cases.iter().map(|(name, loaded)| (*name, loaded)));
    match format {
        DiagnosticsFormat::Human => diagnostic_list::human(out, &usages)?,
        DiagnosticsFormat::Json => diagnostic_list::json_lines(out, &usages)?,
    }
    Ok(Conclusion::Success)
}

/// Prints one diagnostic with all its cases, as `rootsig explain` does for an id or a code.
pub fn explain_diagnostic(
    out: &mut dyn Write,
    corpus: &Corpus,
    name: DiagnosticName,
) -> Result<Conclusion> {
    let cases = load_all(corpus, corpus.entries())?;
    let usages = usage::of(cases.iter().map(|(name, loaded)| (*name, loaded)));
    let mut has_cases = false;
    for usage in usages.iter().filter(|usage| name.covers(usage.definition)) {
        diagnostic_list::in_full(out, usage)?;
        has_cases |= !usage.cases.is_empty();
    }
    if has_cases {
        writeln!(out, "`rootsig test --diagnostic {name}` runs these cases.")?;
    }
    Ok(Conclusion::Success)
}

/// The Markdown sections of the manual's page. It fails if a kind of mistake has no example.
pub fn diagnostics_markdown(corpus: &Corpus) -> Result<String> {
    let cases = load_all(corpus, corpus.entries())?;
    let usages = usage::of(cases.iter().map(|(name, loaded)| (*name, loaded)));
    let entries: Vec<_> = corpus.entries().collect();
    diagnostics_page::render(&mistake_examples::choose(corpus, &entries), &usages)
}
