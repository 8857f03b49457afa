//! Finds the entries for a finding, in a time that does not grow with the baseline.

use std::collections::{BTreeSet, HashMap};

use super::entry::{BaselineEntry, Matching};
use super::key::FindingKey;
use super::pattern::Pattern;
use super::spacing::single_spaced;

/// The positions of entries in a list.
#[derive(Default)]
pub struct Index {
    exact: HashMap<ExactKey, Vec<usize>>,
    loose: HashMap<Pattern, Vec<usize>>,
}

#[derive(PartialEq, Eq, Hash)]
struct ExactKey {
    id: String,
    file: String,
    about: Option<String>,
    text: String,
}

impl Index {
    pub fn insert(&mut self, entry: &BaselineEntry, position: usize) {
        match &entry.matching {
            Matching::Exact => {
                // A run without DXC has only clang's text to go by.
                for text in [&entry.text].into_iter().chain(&entry.clang_text) {
                    let identity = ExactKey {
                        id: entry.id.clone(),
                        file: entry.file.clone(),
                        about: entry.about.clone(),
                        text: single_spaced(text),
                    };
                    self.exact.entry(identity).or_default().push(position);
                }
            }
            Matching::Loose(patterns) => {
                for pattern in patterns {
                    self.loose.entry(pattern.clone()).or_default().push(position);
                }
            }
        }
    }

    /// The exact entries that have the finding's text as one of theirs.
    pub fn exact(&self, key: &FindingKey<'_>) -> Vec<usize> {
        let identity = ExactKey {
            id: key.rule.id().into(),
            file: key.file.clone(),
            about: key.about.clone(),
            text: key.text.clone(),
        };
        self.exact.get(&identity).cloned().unwrap_or_default()
    }

    /// The loose entries that accept the finding.
    pub fn loose(&self, key: &FindingKey<'_>) -> BTreeSet<usize> {
        if self.loose.is_empty() {
            return BTreeSet::new();
        }
        let patterns = Pattern::all_fitting(key);
        patterns.iter().filter_map(|pattern| self.loose.get(pattern)).flatten().copied().collect()
    }
}
