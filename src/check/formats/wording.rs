//! The parts of a finding that several formats word alike.

use anyhow::Result;

use crate::check::finding::{Checked, Finding};
use crate::hlsl::compare::Note;
use crate::hlsl::lines::Lines;
use crate::support::text::counted;

/// A divergence can have a flood of consequences, and a few show what they are.
const MAX_LISTED: usize = 8;

/// The title and the help in one, for formats that have no place for help.
pub fn title_and_help(finding: &Finding) -> String {
    match &finding.help {
        Some(help) => format!("{}. {help}", finding.title().trim_end_matches('.')),
        None => finding.title(),
    }
}

/// A line for what each compiler says.
pub fn diagnostics(finding: &Finding) -> Vec<String> {
    let all = finding.listed_diagnostics();
    let more = (all.len() > MAX_LISTED)
        .then(|| format!("and {}", counted(all.len() - MAX_LISTED, "more diagnostic")));
    all.iter().take(MAX_LISTED).map(ToString::to_string).chain(more).collect()
}

/// The finding's other places. The last is the first use of the signature in a shader that has the
/// finding, unless the finding is on that line already.
pub fn notes(finding: &Finding, checked: Option<&Checked>, lines: &mut Lines) -> Result<Vec<Note>> {
    let mut notes: Vec<_> = finding.notes.iter().take(MAX_LISTED).cloned().collect();
    let uses = checked.map_or(&[][..], |checked| &checked.uses);
    let is_at_a_use = uses.iter().any(|it| it.location == finding.location);
    let first =
        uses.iter().find(|it| finding.shaders.first() == Some(&it.location.file)).or(uses.first());
    let Some(first) = first.filter(|_| !is_at_a_use) else { return Ok(notes) };
    let (own, of_use) = (lines.position(&finding.location)?, lines.position(&first.location)?);
    if (own.file, own.line) != (of_use.file, of_use.line) {
        let mut message = format!("used by `{}`", first.name);
        message.extend(
            (uses.len() > 1).then(|| format!(", and in {}", counted(uses.len() - 1, "more place"))),
        );
        notes.push(Note { location: first.location.clone(), message });
    }
    Ok(notes)
}
