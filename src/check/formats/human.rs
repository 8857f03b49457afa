//! Findings under their source, with carets.

use std::io::{self, Write};

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{title, use_note};
use crate::Severity;
use crate::check::{Checked, Finding, Kind, Location};
use crate::support::text::{self, counted, is_unprintable, one_line, shortened};

const MOST_SHOWN: usize = 40;

pub(super) fn signature(out: &mut dyn Write, checked: &Checked) -> io::Result<()> {
    let open: Vec<_> = checked.findings.iter().filter(|it| !it.is_accepted).collect();
    // A flood of diagnostics must not push out the divergences, which explain it.
    let (diagnostics, others): (Vec<_>, Vec<_>) =
        open.iter().partition(|it| matches!(it.kind, Kind::Diagnostic(_)));
    for group in [&diagnostics, &others] {
        group
            .iter()
            .take(MOST_SHOWN)
            .try_for_each(|it: &&Finding| finding(out, it, Some(checked)))?;
        if group.len() > MOST_SHOWN {
            writeln!(
                out,
                "... and {}; --format json has them all\n",
                counted(group.len() - MOST_SHOWN, "more finding")
            )?;
        }
    }
    let is_rewritten =
        |text: &&String| checked.requests.values().flatten().all(|it| it.source != **text);
    match checked.portable.as_ref().filter(is_rewritten) {
        Some(text) if checked.uses.is_empty() && !open.is_empty() => {
            writeln!(out, "portable: {}\n", one_line(text))
        }
        _ => Ok(()),
    }
}

pub(super) fn finding(
    out: &mut dyn Write,
    finding: &Finding,
    checked: Option<&Checked>,
) -> io::Result<()> {
    let level = match finding.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let message = one_line(&shortened(&title(finding), 1000)).into_owned();
    let mut group = Group::with_title(level.primary_title(message).id(finding.id.as_str()));
    if let Some(location) = &finding.location {
        group = excerpt(group, location, AnnotationKind::Primary, None);
    }
    if let Some((location, note)) = use_note(finding, checked) {
        group = excerpt(group, location, AnnotationKind::Context, Some(one_line(&note).into()));
    }
    let group =
        group.elements(finding.help.iter().map(|help| Level::HELP.message(text::lines(help))));
    writeln!(out, "{}\n", Renderer::styled().render(&[group]))
}

fn excerpt<'a>(
    group: Group<'a>,
    location: &Location,
    kind: AnnotationKind,
    label: Option<String>,
) -> Group<'a> {
    let [before, marked, after] =
        location.excerpt.each_ref().map(|it| it.chars().map(visible).collect::<String>());
    let (file, is_cut) =
        (one_line(&location.file).into_owned(), before.chars().count() + 1 < location.column);
    let annotation: Annotation<'a> =
        kind.span(before.len()..before.len() + marked.len()).label(label);
    // The renderer shows no line for empty text.
    let line = before + &marked + if after.is_empty() && marked.is_empty() { " " } else { &after };
    let snippet = Snippet::source(line).line_start(location.line).annotation(annotation);
    if is_cut {
        // The renderer would count the column from the start of the excerpt.
        group
            .element(Origin::path(file).line(location.line).char_column(location.column))
            .element(snippet)
    } else {
        group.element(snippet.path(file))
    }
}

/// One character for one, so that columns hold.
fn visible(character: char) -> char {
    match character {
        '\t' => character,
        ..' ' => char::from_u32(0x2400 + character as u32).unwrap_or(char::REPLACEMENT_CHARACTER),
        _ if is_unprintable(character) => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}
