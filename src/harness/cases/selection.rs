//! Which cases a command takes.

use anyhow::{Result, ensure};

use super::corpus::{CaseFiles, Corpus};
use super::diagnostic_name::DiagnosticName;
use super::raised;
use crate::harness::rulings::{Intended, Ruling};

/// Chooses cases by name, by cause or by diagnostic. The default takes them all.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// If there are any, a name must contain one of them.
    pub filters: Vec<String>,
    /// A name must contain none of these.
    pub skips: Vec<String>,
    /// If there are any, a case must show one of them.
    pub causes: Vec<&'static Ruling>,
    /// If there are any, a case must raise one of them.
    pub diagnostics: Vec<DiagnosticName>,
}

impl Selection {
    pub(crate) fn is_everything(&self) -> bool {
        self.filters.is_empty() && self.skips.is_empty() && self.goes_by_name()
    }

    /// Whether a name alone says if a case is taken, even one that has been deleted.
    pub(crate) fn goes_by_name(&self) -> bool {
        self.causes.is_empty() && self.diagnostics.is_empty()
    }

    pub(crate) fn contains(&self, name: &str) -> bool {
        let is_in_name = |text: &String| name.contains(text);
        (self.filters.is_empty() || self.filters.iter().any(is_in_name))
            && !self.skips.iter().any(is_in_name)
    }

    /// Every filter must match, so that a mistyped one cannot pass unseen beside the others.
    pub(crate) fn entries<'a>(&self, corpus: &'a Corpus) -> Result<Vec<&'a CaseFiles>> {
        for filter in &self.filters {
            let matches = corpus.entries().any(|entry| entry.name.contains(filter));
            ensure!(matches, "no case name contains `{filter}`");
        }
        let mut entries: Vec<_> = corpus.entries().filter(|it| self.contains(&it.name)).collect();
        ensure!(!entries.is_empty(), "--skip leaves no case");
        entries.retain(|entry| self.has_cause(entry));
        ensure!(!entries.is_empty(), "--cause leaves no case");
        entries.retain(|entry| self.raises_diagnostic(entry));
        ensure!(!entries.is_empty(), "--diagnostic leaves no case");
        Ok(entries)
    }

    /// A case that cannot be read stays in, so that it is reported.
    fn has_cause(&self, entry: &CaseFiles) -> bool {
        if self.causes.is_empty() {
            return true;
        }
        match entry.load_case() {
            Ok(Some(case)) => {
                let intended = Intended::of(&case.input);
                self.causes.iter().any(|ruling| intended.involves(ruling))
            }
            Ok(None) => false,
            Err(_) => true,
        }
    }

    /// A case whose expectation is missing or cannot be read stays in, so that it is reported.
    fn raises_diagnostic(&self, entry: &CaseFiles) -> bool {
        if self.diagnostics.is_empty() {
            return true;
        }
        let Ok(Some(expected)) = entry.load_expectation() else { return true };
        raised::in_expectation(&expected)
            .any(|definition| self.diagnostics.iter().any(|name| name.covers(definition)))
    }
}
