//! Which cases a command takes.

use anyhow::{Result, ensure};

use super::case::Case;
use super::corpus::{CaseFiles, Corpus};
use crate::harness::rulings::{Intended, Ruling};

/// Chooses cases by name or by cause. The default takes them all.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// If there are any, a name must contain one of them.
    pub filters: Vec<String>,
    /// A name must contain none of these.
    pub skips: Vec<String>,
    /// If there are any, a case must show one of them.
    pub causes: Vec<&'static Ruling>,
}

impl Selection {
    pub(crate) fn is_everything(&self) -> bool {
        self.filters.is_empty() && self.skips.is_empty() && self.causes.is_empty()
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
        Ok(entries)
    }

    /// A case that cannot be read stays in, so that it is reported.
    fn has_cause(&self, entry: &CaseFiles) -> bool {
        let shows = |case: Case| {
            let intended = Intended::of(&case.input);
            self.causes.iter().any(|ruling| intended.involves(ruling))
        };
        self.causes.is_empty() || entry.load_case().map_or(true, |case| case.is_some_and(shows))
    }
}
