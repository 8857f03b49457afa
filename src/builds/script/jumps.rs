//! Which lines of a batch file lead to each of its labels.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use regex::regex;

/// The lines that jump to each label, by its name in lower case. Under `None` are the jumps that
/// may lead to any label, such as `goto %1`.
pub struct Jumps(HashMap<Option<String>, Vec<usize>>);

impl Jumps {
    pub fn find(text: &str) -> Self {
        let jump = regex!(r"(?i)\b(?:goto(?:\s*:|\s+)|call\s*:)([^\s&|)]+)");
        let mut jumps = HashMap::<_, Vec<_>>::new();
        for (line, number) in text.lines().zip(1..) {
            for found in jump.captures_iter(line) {
                let label = Some(found[1].to_lowercase()).filter(|it| !it.contains(['%', '!']));
                jumps.entry(label).or_default().push(number);
            }
        }
        Self(jumps)
    }

    /// From the first to the last line that may jump to the label.
    pub fn to(&self, label: &str) -> Option<RangeInclusive<usize>> {
        let lists = [Some(label.to_lowercase()), None].map(|label| self.0.get(&label));
        let ends = lists.iter().flatten().flat_map(|it| it.first().into_iter().chain(it.last()));
        Some(*ends.clone().min()?..=*ends.max()?)
    }
}
