//! Which lines of a batch file lead to each of its labels.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::Regex;

use crate::support::text::pattern;

/// The first and the last line that jumps to each label, by its name in lower case.
pub struct Jumps(HashMap<String, [usize; 2]>);

/// Stands for a label such as `%1`, which may be any.
const ANY_LABEL: &str = "";

impl Jumps {
    pub fn find(text: &str) -> Self {
        static JUMP: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"(?i)\b(?:goto(?:\s*:|\s+)|call\s*:)([^\s&|)]+)"));
        let mut jumps = HashMap::new();
        for (line, number) in text.lines().zip(1..) {
            for found in JUMP.captures_iter(line) {
                let label = if found[1].contains(['%', '!']) { ANY_LABEL } else { &found[1] };
                jumps.entry(label.to_lowercase()).or_insert([number; 2])[1] = number;
            }
        }
        Self(jumps)
    }

    /// The first and the last line that may lead to the label.
    pub fn to(&self, label: &str) -> Option<[usize; 2]> {
        let found = [&label.to_lowercase(), ANY_LABEL].map(|name| self.0.get(name).copied());
        found.into_iter().flatten().reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
    }
}
