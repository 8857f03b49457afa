//! Brings an entry of format 1 or 2 up to date as it is loaded. No other file knows those formats.
//!
//! | Format | Lacks | Has in `text` |
//! |---|---|---|
//! | 1 | `about`, `clang_text`, `compilers`, `flags`, `shaders` | The signature, or else the message |
//! | 2 | `about` | The signature, the message, or a resource's label |
//!
//! Only a run can supply what an entry lacks, so it becomes a loose one, and keeps its `text` until
//! an update finds its finding again. A file of format 3 may thus hold entries of all three
//! formats, and each is known by its shape.

use regex::regex;

use super::coverage::CheckDepth;
use super::entry::{BaselineEntry, Matching};
use super::pattern::{Clue, FileRole, Pattern};
use super::spacing::single_spaced;
use crate::Compiler;
use crate::bindings::Resource;
use crate::check::findings::FindingIdentity;
use crate::check::rules::Rule;
use crate::hlsl::problem::UnreadProjectPart;
use crate::hlsl::resources::Heap;
use crate::signature::RangeKind;

/// These were the default releases when format 1 was written.
const FORMAT_1_COMPILERS: [Compiler; 2] = [Compiler::Dxc1_9, Compiler::Clang23];

pub fn upgrade(mut entry: BaselineEntry) -> BaselineEntry {
    if entry.compilers.is_empty() {
        entry.compilers = FORMAT_1_COMPILERS.into();
    }
    if entry.shaders.is_none() {
        entry.matching = Matching::Loose(format_1_patterns(&entry));
    } else if let Some(clues) = clues_in_place_of_about(&entry) {
        let places = [FileRole::Finding(entry.file.clone())];
        entry.matching = Matching::Loose(Pattern::combinations(&entry.id, &places, &clues));
    }
    entry
}

fn format_1_patterns(entry: &BaselineEntry) -> Vec<Pattern> {
    // No release wrote `about` without `shaders`.
    if entry.about.is_some() {
        return Vec::new();
    }
    let mut clues = clues_in_place_of_about(entry)
        .unwrap_or_else(|| vec![Clue::Signature(single_spaced(&entry.text))]);
    // For a signature with no text it stored the message, which cannot be told from a signature.
    // Only `rejected` stored the empty text.
    if entry.id != Rule::Rejected.id() {
        clues.push(Clue::NoText);
    }
    // Some findings have since moved from the start of their signature to their cause.
    let places = [FileRole::Finding(entry.file.clone()), FileRole::Signature(entry.file.clone())];
    let mut patterns = Pattern::combinations(&entry.id, &places, &clues);
    // `not-found` has since been split in two.
    if entry.id == Rule::NotFound.id() {
        patterns.extend(Pattern::combinations(Rule::MissingEntryPoint.id(), &places, &clues));
    }
    patterns
}

/// `None` if the entry has an `about`, or is about a signature and needs none.
fn clues_in_place_of_about(entry: &BaselineEntry) -> Option<Vec<Clue>> {
    if entry.about.is_some() {
        return None;
    }
    let text = entry.text.as_str();
    let about = |name: &str| vec![Clue::About(name.into())];
    Some(match Rule::with_id(&entry.id)? {
        Rule::MissingInclude => about(missing_include(text)?),
        Rule::NotFound
        | Rule::MissingEntryPoint
        | Rule::IgnoredAttribute
        | Rule::AssumedCondition => about(quoted_name(text)),
        Rule::PartlyReadProject => {
            about(&FindingIdentity::project_part_name(&unread_project_part(text)?))
        }
        Rule::Unresolved if text.starts_with("cannot resolve") => {
            vec![Clue::About(quoted_name(text).into()), Clue::Message(text.into())]
        }
        // The finding concerns a directive, which few messages quote. So these match by wording,
        // which the released baselines in tests/data pin.
        Rule::Preprocessor => {
            vec![Clue::Message(text.replace(" is no directive", " is not a directive"))]
        }
        // The old entry names no entry point. Its text is the signature, or else the message.
        Rule::UncheckedResources => {
            vec![Clue::Under(single_spaced(text)), Clue::Message(text.into())]
        }
        rule if CheckDepth::needed_by(rule) == CheckDepth::Compared => {
            about(&labelled_resource(text)?)
        }
        _ => return None,
    })
}

/// What a message has between its first two backticks. A finding whose message has none, such as
/// an empty attribute's, has an empty name.
fn quoted_name(message: &str) -> &str {
    message.split('`').nth(1).unwrap_or_default()
}

fn missing_include(message: &str) -> Option<&str> {
    let (_, name_and_advice) = message.split_once(" include ")?;
    Some(name_and_advice.rsplit_once(';')?.0)
}

fn unread_project_part(message: &str) -> Option<UnreadProjectPart> {
    Some(if let Some(path) = message.strip_prefix("cannot find the import ") {
        UnreadProjectPart::MissingImport(path.into())
    } else if message.contains("`, so it is left out") {
        UnreadProjectPart::UnknownValue(quoted_name(message).into())
    } else if message.contains("`, so the shader that it names") {
        UnreadProjectPart::UnknownShader(quoted_name(message).into())
    } else if message.starts_with("a target compiles shaders") {
        UnreadProjectPart::CompilingTarget
    } else if message.starts_with("there are more warnings") {
        UnreadProjectPart::More
    } else {
        return None;
    })
}

/// The `about` for a label such as `` `sky` (t0 to t3, space 1) ``.
fn labelled_resource(label: &str) -> Option<String> {
    if [Heap::Resources, Heap::Samplers].iter().any(|heap| heap.name() == label) {
        return Some(label.into());
    }
    let parts = regex!(
        r"(?x)
        ^(?: `(?<name>[^`]*)` | the\ \w+ )
        \ \( (?:predicted\ to\ be\ )?
        (?<letter>[btus]) (?<lower>\d+) (?: \ to\ [btus](?<upper>\d+) | (?<onwards>\ onwards) )?
        (?: ,\ space\ (?<space>\d+) )? \)"
    )
    .captures(label)?;
    let number = |group| parts.name(group)?.as_str().parse().ok();
    let class = *RangeKind::ALL.iter().find(|it| parts["letter"].starts_with(it.letter()))?;
    let lower = number("lower")?;
    let upper = match parts.name("onwards") {
        Some(_) => Resource::UNBOUNDED,
        None => number("upper").unwrap_or(lower),
    };
    let space = number("space").unwrap_or(0);
    let registers = Resource { class, space, lower, upper, is_typed: false, has_counter: false };
    Some(FindingIdentity::resource_name(parts.name("name").map(|name| name.as_str()), &registers))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_label_gives_its_resource() {
        for (label, about) in [
            ("`sky` (t0, space 1)", "sky register(t0, space1)"),
            ("`a.layers` (u1 to u4)", "a.layers[4] register(u1, space0)"),
            ("`all` (predicted to be t2 onwards, space 3)", "all[] register(t2, space3)"),
            ("`$Globals` (b0), which holds the loose global `x`,", "$Globals register(b0, space0)"),
            ("the sampler (s7)", "register(s7, space0)"),
            ("SamplerDescriptorHeap", "SamplerDescriptorHeap"),
        ] {
            assert_eq!(labelled_resource(label).as_deref(), Some(about));
        }
        assert_eq!(labelled_resource("CBV (b0)"), None);
    }
}
