//! The parts of a finding that several formats word alike.

use anyhow::Result;
use indexmap::IndexSet;

use crate::check::findings::{CheckedSignature, Finding, FindingIdentity};
use crate::hlsl::compare::{Note, SignatureUse};
use crate::hlsl::lines::Lines;
use crate::hlsl::source::Location;
use crate::support::text::counted;

/// A divergence can have a flood of consequences, and a few show what they are.
const MAX_LISTED: usize = 8;

/// The finding in one piece, for formats that have no place for its parts.
pub fn message(finding: &Finding) -> String {
    let Some(combination) = combination(finding) else { return finding.title_and_help() };
    let help = finding.help.as_ref().map(|help| format!(" {help}")).unwrap_or_default();
    format!("{}. {combination}{help}", finding.title().trim_end_matches('.'))
}

/// A sentence that names the first combination of defines in `rootsig.yaml` that has the finding.
pub fn combination(finding: &Finding) -> Option<String> {
    let mut all = finding.shaders.iter().filter_map(|it| Some((it, it.combination.as_ref()?)));
    let (shader, first) = all.next()?;
    let others = IndexSet::<_>::from_iter(all.map(|(_, it)| it).filter(|it| *it != first));
    // A finding is shown once, though other combinations may have it under other signatures.
    let more = match others.len() {
        0 => String::new(),
        count => format!(", and in at least {}", counted(count, "more combination")),
    };
    Some(format!("It occurs in {} with {first}{more}.", shader.name()))
}

/// A line for what each compiler says.
pub fn diagnostics(finding: &Finding) -> Vec<String> {
    let all = finding.listed_diagnostics();
    let more = (all.len() > MAX_LISTED)
        .then(|| format!("and {}", counted(all.len() - MAX_LISTED, "more diagnostic")));
    all.iter().take(MAX_LISTED).map(ToString::to_string).chain(more).collect()
}

/// The finding's other places. The last leads to a shader that has it.
pub fn notes(
    finding: &Finding,
    checked: Option<&CheckedSignature>,
    lines: &mut Lines,
) -> Result<Vec<Note>> {
    let mut notes: Vec<_> = finding.notes.iter().take(MAX_LISTED).cloned().collect();
    if let Some(checked) = checked {
        // A finding on a resource or a name has its own notes, so it needs none at a use.
        let has_own =
            finding.about.is_resource() || matches!(finding.about, FindingIdentity::Name(_));
        let uses = if has_own { &[] } else { &checked.uses[..] };
        notes.extend(first_use(finding, uses, lines)?);
    }
    if checked.is_some() || matches!(finding.about, FindingIdentity::Name(_)) {
        notes.extend(first_shader(finding, &notes));
    }
    Ok(notes)
}

/// The first use of the signature in a shader that has the finding, unless the finding is on that
/// line already.
fn first_use(finding: &Finding, uses: &[SignatureUse], lines: &mut Lines) -> Result<Option<Note>> {
    let is_at_a_use = uses.iter().any(|it| it.location == finding.location);
    let shader = finding.shaders.first().map(|it| &it.file);
    let first = uses.iter().find(|it| shader == Some(&it.location.file)).or(uses.first());
    let Some(first) = first.filter(|_| !is_at_a_use) else { return Ok(None) };
    let own = lines.position(&finding.location)?;
    let of_use = lines.position(&first.location)?;
    if (own.file, own.line) == (of_use.file, of_use.line) {
        return Ok(None);
    }
    let mut message = format!("used by `{}`", first.name);
    if uses.len() > 1 {
        message += &format!(", and in {}", counted(uses.len() - 1, "more place"));
    }
    Ok(Some(Note { location: first.location.clone(), message }))
}

/// Names a shader and counts the rest, if all the other places are in headers.
fn first_shader(finding: &Finding, notes: &[Note]) -> Option<Note> {
    let files = IndexSet::<_>::from_iter(finding.shaders.iter().map(|it| &it.file));
    let first = files.first()?;
    let mut places = notes.iter().map(|note| &note.location).chain([&finding.location]);
    if places.any(|place| files.contains(&place.file)) {
        return None;
    }
    let message = match files.len() - 1 {
        0 => "in this shader".into(),
        more => format!("in this shader, and in {more} more"),
    };
    Some(Note { location: Location::new(first, 0..0), message })
}
