//! Which lines of a batch file lead to each of its labels.

use std::collections::HashMap;

use regex::regex;

/// For each label, by its name in lower case.
pub struct Jumps(HashMap<String, Sources>);

/// The first and the last line that may jump to a label.
#[derive(Clone, Copy)]
pub struct Sources {
    pub first: usize,
    pub last: usize,
}

/// Stands for a label such as `%1`, which may be any.
const ANY_LABEL: &str = "";

impl Jumps {
    pub fn find(text: &str) -> Self {
        let jump = regex!(r"(?i)\b(?:goto(?:\s*:|\s+)|call\s*:)([^\s&|)]+)");
        let mut jumps = HashMap::new();
        for (line, number) in text.lines().zip(1..) {
            for found in jump.captures_iter(line) {
                let label = if found[1].contains(['%', '!']) { ANY_LABEL } else { &found[1] };
                let new = Sources { first: number, last: number };
                jumps.entry(label.to_lowercase()).or_insert(new).last = number;
            }
        }
        Self(jumps)
    }

    pub fn to(&self, label: &str) -> Option<Sources> {
        let found = [&label.to_lowercase(), ANY_LABEL].map(|name| self.0.get(name).copied());
        found
            .into_iter()
            .flatten()
            .reduce(|a, b| Sources { first: a.first.min(b.first), last: a.last.max(b.last) })
    }
}
