//! Finds why the compilers disagree on a shader, where the signature's text is not the reason.

use std::collections::HashMap;

use super::pair::Pair;
use super::written::{Assignment, HostDivergence, Note, WrittenSignature};
use crate::divergence::Cause;
use crate::hlsl::host::{Owner, OwnerKind, Reading, Text};
use crate::hlsl::problem::Quirk;
use crate::{Compiler, Family, Outcome, Span, Status};

/// Names the rule of DXC's preprocessor without which it would read this signature differently.
pub type Blame<'a> = dyn FnMut(&Owner, Option<&Reading>) -> Option<Quirk> + 'a;

/// Explains a failure in one compiler alone, or two results that mean different things.
pub fn of_signature(
    signature: &WrittenSignature,
    pair: Pair<'_>,
    blame: &mut Blame<'_>,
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
        let quirk = blame(&signature.owner, pair.dxc.reading);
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
pub fn of_errors<'a>(readings: impl Iterator<Item = &'a Reading>) -> Vec<HostDivergence> {
    let errors = readings.flat_map(|reading| &reading.errors);
    let quirks =
        errors.filter_map(|it| Some(Quirk { cause: it.cause?, location: it.location.clone() }));
    quirks.map(HostDivergence::of).collect()
}

/// These causes explain why one compiler reads an attribute that the other never parses.
fn is_about_being_read(cause: Cause) -> bool {
    [Cause::AttributeOffEntry, Cause::PrototypeAttribute, Cause::RepeatedAttribute].contains(&cause)
}

fn is_text_rejected(pair: Pair<'_>) -> bool {
    let is_in_text = |outcome: &Outcome| outcome.diagnostics.iter().any(|it| it.span.is_some());
    [pair.dxc.outcome, pair.clang.outcome].into_iter().flatten().any(is_in_text)
}

/// A note at the first byte where the two texts differ, for each compiler.
fn texts_read(pair: Pair<'_>) -> Vec<Note> {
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

/// The entry points of one compiler.
#[derive(Clone, Copy)]
pub struct EntryPoints<'a> {
    pub compiler: Compiler,
    pub assignments: &'a [Assignment],
}

/// Explains each entry point that gets its signature from a different place in each compiler, or
/// has one in only one of them, unless that comes to the same thing.
pub fn of_entry_points(
    signatures: &mut [WrittenSignature],
    [dxc, clang]: [EntryPoints<'_>; 2],
    blame: &mut Blame<'_>,
) {
    let mut by_name: HashMap<&str, [Option<usize>; 2]> = HashMap::new();
    for (side, entry_points) in [dxc, clang].iter().enumerate() {
        for assignment in entry_points.assignments {
            by_name.entry(&assignment.name).or_default()[side] = assignment.signature;
        }
    }
    for entry_point in dxc.assignments.iter().chain(clang.assignments) {
        let Some([of_dxc, of_clang]) = by_name.remove(entry_point.name.as_str()) else { continue };
        let given = [(dxc.compiler, of_dxc), (clang.compiler, of_clang)]
            .map(|(compiler, index)| Given { compiler, signature: index.map(|it| &signatures[it]) });
        if of_dxc == of_clang || !differ_silently(given) {
            continue;
        }
        let with_quirk = |index: usize| Some((index, signatures[index].quirks.last()?.clone()));
        let signature_macro = signatures.iter().position(|it| it.owner.kind == OwnerKind::Macro);
        let candidates = [signature_macro, of_clang, of_dxc].into_iter().flatten();
        let Some(first) = of_dxc.or(of_clang) else { continue };
        let (index, quirk) = candidates.filter_map(with_quirk).next().unwrap_or_else(|| {
            let signature = &signatures[first];
            let quirk = blame(&signature.owner, signature.readings.get(dxc.compiler));
            let location = signature.site.clone();
            (first, quirk.unwrap_or(Quirk { cause: Cause::PerCompilerText, location }))
        });
        let divergence = HostDivergence {
            message: format!(
                "DXC compiles `{}` with {}, and clang with {}",
                entry_point.name,
                given[0].description(),
                given[1].description()
            ),
            notes: given.iter().filter_map(Given::note).collect(),
            texts: given[0].text().zip(given[1].text()).map(Into::into),
            ..HostDivergence::of(quirk)
        };
        signatures[index].add_divergence(divergence);
    }
}

/// The signature that one compiler gives an entry point.
#[derive(Clone, Copy)]
struct Given<'a> {
    compiler: Compiler,
    signature: Option<&'a WrittenSignature>,
}

impl Given<'_> {
    fn description(&self) -> String {
        match self.signature.map(|signature| &signature.owner) {
            None => "no root signature".into(),
            Some(Owner { name, kind: OwnerKind::Macro }) => format!("the macro `{name}`"),
            Some(_) => "the signature in its attribute".into(),
        }
    }

    fn text(&self) -> Option<String> {
        Some(self.signature?.readings.get(self.compiler)?.request()?.source)
    }

    fn note(&self) -> Option<Note> {
        let name = if self.compiler.family() == Family::Dxc { "DXC" } else { "clang" };
        let location = self.signature?.start_for(self.compiler);
        Some(Note { location, message: format!("{name} uses this signature") })
    }
}

/// A failure has its own finding, and says nothing of what the entry point would get.
fn differ_silently(given: [Given<'_>; 2]) -> bool {
    let [dxc, clang] = given.map(|given| {
        given.signature
            .map(|it| it.readings.get(given.compiler).and_then(|it| it.outcome(given.compiler)))
    });
    let is_accepted = |outcome: &Option<Outcome>| {
        outcome.as_ref().is_some_and(|it| it.status == Status::Accepted)
    };
    match (dxc, clang) {
        (Some(Some(dxc)), Some(Some(clang))) if dxc.agrees_with(&clang) => false,
        (dxc, clang) => dxc.iter().chain(&clang).all(is_accepted),
    }
}
