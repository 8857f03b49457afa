//! Which lines of a batch file lead to each of its labels.

use std::collections::HashMap;

use anyhow::Result;
use regex::regex;

use super::variables::Variables;
use crate::builds::budget::ENTRY_SIZE;

/// The lines that jump to each label, by its name in lower case. Under `None` are the jumps that
/// may lead to any label, such as `goto %1`.
pub struct Jumps(HashMap<Option<String>, Vec<usize>>);

impl Jumps {
    pub fn find(text: &str, variables: &mut Variables) -> Result<Self> {
        let jump = regex!(r"(?i)\b(?:goto(?:\s*:|\s+)|call\s*:)([^\s&|)]+)");
        let mut jumps = HashMap::<_, Vec<_>>::new();
        for (line, number) in text.lines().zip(1..) {
            for found in jump.captures_iter(line) {
                let label = Some(found[1].to_lowercase()).filter(|it| !it.contains(['%', '!']));
                variables.budget.charge(ENTRY_SIZE)?;
                jumps.entry(label).or_default().push(number);
            }
        }
        Ok(Self(jumps))
    }

    /// Forgets what a jump to the label on the current line may have skipped or changed.
    pub fn arrive_at(&self, label: &str, variables: &mut Variables) -> Result<()> {
        let lists = [Some(label.to_lowercase()), None].map(|label| self.0.get(&label));
        let lists = lists.into_iter().flatten();
        if lists.clone().any(|lines| lines.last() > Some(&variables.line)) {
            variables.may_repeat_from_here();
        }
        match lists.map(|lines| lines[0]).min() {
            Some(first) => variables.forget_since(first),
            None => Ok(()),
        }
    }
}
