//! The line and the words of the error that a bug's test asks for.

use indexmap::IndexSet;
use regex::regex;

use super::goal::Plan;
use crate::diagnostics::{Definition, MistakeKind};
use crate::hlsl::input::Input;
use crate::hlsl::wrapper::dxc_caret;
use crate::{Caret, Compiler, Family, Severity};

/// The line of `shader` that the error belongs on, counting from 1, if it is known.
pub fn line(plan: &Plan<'_>, shader: &str) -> Option<usize> {
    let caret = match (&plan.loaded.case.input, plan.release.family()) {
        (Input::Signature(_), Family::Clang) => return Some(1),
        (Input::Signature(request), Family::Dxc) => dxc_caret(request),
        // After `#line`, a location no longer counts the lines of the file.
        _ if regex!(r"#\s*(line|\d)").is_match(shader) => return None,
        // Where this release gives no error, another may show the place.
        (Input::Shader(_), _) => {
            let others = Compiler::ALL.iter().rev().filter_map(|it| plan.loaded.outcome(*it));
            let mut outcomes = [&plan.record.outcome].into_iter().chain(others);
            outcomes.find_map(|outcome| outcome.diagnostics.first())?.at.clone()?
        }
    };
    match caret {
        Caret::File { name: None, line, .. } if line <= shader.lines().count() => Some(line),
        _ => None,
    }
}

/// A pattern, for FileCheck or `-verify`, of the diagnostics that report the input's mistakes.
/// `None` if one of the mistakes has none, so that the fix must bring words of its own.
pub fn words(plan: &Plan<'_>) -> Option<String> {
    let mut templates = IndexSet::new();
    for review in plan.loaded.intended().evidence().reviews() {
        for mistake in &review.mistakes {
            if reporting(plan, mistake.kind).is_empty() {
                return None;
            }
        }
        for mistake in review.mistakes.iter().chain(&review.after_recovery) {
            for definition in reporting(plan, mistake.kind) {
                templates.insert(definition.template.to_string());
            }
        }
    }
    let as_regex = |template: &String| {
        let pieces: Vec<_> = fixed_pieces(template).into_iter().map(regex::escape).collect();
        pieces.join(".*")
    };
    match templates.len() {
        0 => None,
        1 => Some(fixed_pieces(&templates[0]).join("{{.*}}").trim().into()),
        _ => {
            let alternatives: Vec<_> = templates.iter().map(as_regex).collect();
            Some(["{{(", &alternatives.join("|"), ")}}"].concat())
        }
    }
}

/// The text of a message's template between its placeholders, without any `[-W...]` at its end.
fn fixed_pieces(template: &str) -> Vec<&str> {
    let words = template.split(" [-W").next().unwrap_or_default();
    regex!(r"\{[^}]*\}").split(words).filter(|piece| !piece.trim().is_empty()).collect()
}

/// The errors that report this kind of mistake. A clang test runs only the front end, so if only the back
/// end has such an error, the test asks the front end to use the back end's words.
fn reporting(plan: &Plan<'_>, kind: MistakeKind) -> Vec<&'static Definition> {
    let definitions = Definition::all().filter(|definition| {
        definition.family == plan.release.family()
            && definition.severity == Severity::Error
            && definition.mistakes.contains(&kind)
    });
    let (back_end, front_end): (Vec<_>, _) = definitions.partition(|it| it.id.starts_with("llvm-"));
    if front_end.is_empty() { back_end } else { front_end }
}
