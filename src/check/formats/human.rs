//! Findings under their source, with carets.

use std::io::Write;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anyhow::Result;

use super::wording;
use crate::Severity;
use crate::check::findings::{CheckedSignature, Finding};
use crate::hlsl::lines::{Excerpt, Lines, Position};
use crate::support::text::{self, counted, is_unprintable, one_line, shortened};

const MAX_SHOWN: usize = 40;

pub fn signature(
    out: &mut dyn Write,
    checked: &CheckedSignature,
    findings: &[&Finding],
    lines: &mut Lines,
) -> Result<()> {
    let open: Vec<_> = findings.iter().filter(|finding| !finding.is_accepted).collect();
    for each in open.iter().take(MAX_SHOWN) {
        finding(out, each, Some(checked), lines)?;
    }
    if open.len() > MAX_SHOWN {
        let more = counted(open.len() - MAX_SHOWN, "more finding");
        writeln!(out, "... and {more}; --format json has them all\n")?;
    }
    let is_rewritten = |text: &&String| {
        checked.requests.values().flatten().all(|request| request.source != **text)
    };
    if let Some(portable) = checked.portable.as_ref().filter(is_rewritten)
        && checked.uses.is_empty()
        && !open.is_empty()
    {
        writeln!(out, "portable: {}\n", one_line(portable))?;
    }
    Ok(())
}

pub fn finding(
    out: &mut dyn Write,
    finding: &Finding,
    checked: Option<&CheckedSignature>,
    lines: &mut Lines,
) -> Result<()> {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let safe = |text: &str| one_line(&shortened(text, 1000)).into_owned();
    let mut group =
        Group::with_title(level.primary_title(safe(&finding.title())).id(finding.rule.id()));

    let notes = wording::notes(finding, checked, lines)?;
    let labelled = notes.iter().map(|note| (&note.location, Some(safe(&note.message))));
    let mut source_lines: Vec<SourceLine> = Vec::new();
    for (location, label) in [(&finding.location, None)].into_iter().chain(labelled) {
        let line = SourceLine::new(lines.position(location)?, lines.excerpt(location)?, label);
        match source_lines.iter_mut().find(|other| other.is_same_line(&line)) {
            Some(same) => same.marks.extend(line.marks),
            None => source_lines.push(line),
        }
    }
    for line in source_lines {
        group = line.add_to(group);
    }

    let diagnostics = wording::diagnostics(finding);
    group =
        group.elements(diagnostics.iter().map(|line| Level::NOTE.no_name().message(safe(line))));
    let combination = wording::combination(finding);
    group = group.elements(combination.iter().map(|line| Level::NOTE.message(safe(line))));
    group = group.elements(finding.help.iter().map(|help| Level::HELP.message(text::lines(help))));
    Ok(writeln!(out, "{}\n", Renderer::styled().render(&[group]))?)
}

/// One line of source, with what is marked on it.
struct SourceLine {
    position: Position,
    text: String,
    /// The start of the line has been left off.
    is_cut: bool,
    marks: Vec<Mark>,
}

struct Mark {
    range: std::ops::Range<usize>,
    /// `None` for the finding's own place.
    label: Option<String>,
}

impl SourceLine {
    fn new(position: Position, Excerpt { text, marked }: Excerpt, label: Option<String>) -> Self {
        let [before, inside, after] =
            [&text[..marked.start], &text[marked.clone()], &text[marked.end..]]
                .map(|part| part.chars().map(visible).collect::<String>());
        let range = before.len()..before.len() + inside.len();
        let is_cut = before.chars().count() + 1 < position.column;
        // The renderer shows no line for empty text.
        let padding = if inside.is_empty() && after.is_empty() { " " } else { "" };
        Self {
            position,
            text: before + &inside + &after + padding,
            is_cut,
            marks: vec![Mark { range, label }],
        }
    }

    fn is_same_line(&self, other: &Self) -> bool {
        (&self.position.file, self.position.line, &self.text)
            == (&other.position.file, other.position.line, &other.text)
    }

    fn add_to(self, group: Group<'_>) -> Group<'_> {
        let Position { file, line, column } = self.position;
        let file = one_line(&file).into_owned();
        let annotations = self.marks.into_iter().map(|Mark { range, label }| {
            let kind =
                if label.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
            kind.span(range).label(label)
        });
        let snippet = Snippet::source(self.text).line_start(line).annotations(annotations);
        if self.is_cut {
            // The renderer would count the column from the start of the excerpt.
            group.element(Origin::path(file).line(line).char_column(column)).element(snippet)
        } else {
            group.element(snippet.path(file))
        }
    }
}

/// Replaces an unprintable character with a single visible one, so that columns stay the same.
fn visible(character: char) -> char {
    match character {
        '\t' => character,
        ..' ' => char::from_u32(0x2400 + character as u32).unwrap_or(char::REPLACEMENT_CHARACTER),
        _ if is_unprintable(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}
