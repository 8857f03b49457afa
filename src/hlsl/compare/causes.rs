//! Finds why the compilers disagree on a shader, where the signature's text is not the reason.

use super::experiments::Experiments;
use super::pair::ReadingPair;
use super::written_signature::{HostDivergence, Note, WrittenSignature};
use crate::divergence::Cause;
use crate::hlsl::host::{SignatureReading, Text};
use crate::hlsl::problem::Quirk;
use crate::{Outcome, Span};

/// Explains a failure in one compiler alone, or two results that mean different things.
pub(super) fn of_signature(
    signature: &WrittenSignature,
    pair: ReadingPair<'_>,
    experiments: &mut Experiments<'_>,
) -> Vec<HostDivergence> {
    let readings = || [pair.dxc.reading, pair.clang.reading].into_iter().flatten();
    if readings().any(|it| it.is_subobject || it.unresolved.is_some()) || !pair.disagree() {
        return Vec::new();
    }
    let mut found = of_errors(readings());
    let has_errors = readings().any(|reading| !reading.errors.is_empty());
    let text_explains_it = || pair.in_text().is_some_and(|in_text| in_text.explain_everything);
    if (has_errors && !is_text_rejected(pair)) || text_explains_it() {
        return found;
    }
    let both_have_text = pair.dxc.text().is_some() && pair.clang.text().is_some();
    let applies = |quirk: &&Quirk| !(both_have_text && is_about_being_read(quirk.cause));
    found.extend(signature.quirks.iter().filter(applies).cloned().map(HostDivergence::of));
    if found.is_empty() {
        let location = signature.site.clone();
        let quirk = experiments.blame(&signature.owner, pair.dxc.reading);
        let mut divergence =
            HostDivergence::of(quirk.unwrap_or(Quirk { cause: Cause::PerCompilerText, location }));
        divergence.notes = texts_read(pair);
        if pair.dxc.reading.is_none() || pair.clang.reading.is_none() {
            let reader = if pair.dxc.reading.is_some() { "DXC" } else { "clang" };
            divergence.message = format!("only {reader} sees this signature, and it fails on it");
        }
        found.push(divergence);
    }
    found
}

/// The errors that only one of the compilers has.
pub fn of_errors<'a>(readings: impl Iterator<Item = &'a SignatureReading>) -> Vec<HostDivergence> {
    let errors = readings.flat_map(|reading| &reading.errors);
    let quirks = errors
        .filter_map(|error| Some(Quirk { cause: error.cause?, location: error.location.clone() }));
    quirks.map(HostDivergence::of).collect()
}

/// These causes explain why one compiler reads an attribute that the other never parses.
fn is_about_being_read(cause: Cause) -> bool {
    [Cause::AttributeOffEntry, Cause::PrototypeAttribute, Cause::RepeatedAttribute].contains(&cause)
}

fn is_text_rejected(pair: ReadingPair<'_>) -> bool {
    let is_in_text = |outcome: &Outcome| outcome.diagnostics.iter().any(|it| it.span.is_some());
    [pair.dxc.outcome, pair.clang.outcome].into_iter().flatten().any(is_in_text)
}

/// A note at the first byte where the two texts differ, for each compiler.
fn texts_read(pair: ReadingPair<'_>) -> Vec<Note> {
    let Some((dxc, clang)) = pair.dxc.text().zip(pair.clang.text()) else { return Vec::new() };
    let common = dxc.value.bytes().zip(clang.value.bytes()).take_while(|(a, b)| a == b).count();
    let note = |name: &str, text: &Text| Note {
        location: text.locate(Span::new(common, common + 1)),
        message: format!("{name} reads `{}`", around(&text.value, common)),
    };
    vec![note("DXC", dxc), note("clang", clang)]
}

/// A short text whole, and of a long one the part around `offset`.
fn around(text: &str, offset: usize) -> String {
    const CONTEXT: usize = 40;
    let start = text.floor_char_boundary(offset.saturating_sub(CONTEXT));
    let end = text.ceil_char_boundary(offset + CONTEXT);
    let dots = |is_cut: bool| if is_cut { "..." } else { "" };
    format!("{}{}{}", dots(start > 0), &text[start..end], dots(end < text.len()))
}
