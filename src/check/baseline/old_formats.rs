//! Entries of formats 1 and 2, which hold a message or a resource's label where format 3 has
//! `about`. Nothing else in the checker reads a message.

use super::entry::{BaselineEntry, FindingKey};
use crate::check::findings::About;
use crate::check::rules::Rule;
use crate::hlsl::problem::{ProblemKind, ProjectGap};

pub fn matches(entry: &BaselineEntry, key: &FindingKey<'_>) -> bool {
    let text = entry.text.as_str();
    // Each message that has a name has it between its first two backticks.
    let has_name =
        || text.split('`').nth(1).unwrap_or_default() == key.about.as_deref().unwrap_or_default();
    match &key.finding.about {
        About::Resource(_) | About::Heap(_) => {
            key.finding.about.resource_label().as_deref() == Some(text)
        }
        About::Input(_) | About::Name(_) => false,
        About::EntryPoint(_) => text == key.text || text == key.finding.message,
        About::Macro(_) => text.starts_with("cannot resolve") && has_name(),
        About::Problem(ProblemKind::MissingInclude(name)) => {
            text.contains(&format!(" include {name};"))
        }
        About::Problem(ProblemKind::PartlyReadProject(ProjectGap::UnknownValue(_))) => {
            text.contains("left out") && has_name()
        }
        // These have only their wording to go by, which the released baselines in tests/data pin.
        About::Problem(
            kind @ (ProblemKind::Preprocessor(_) | ProblemKind::PartlyReadProject(_)),
        ) => text.replace(" is no directive", " is not a directive") == kind.to_string(),
        About::Problem(_) => has_name(),
        // A finding with no text had its message or its rule's summary there.
        _ if key.text.is_empty() && key.rule != Rule::Rejected => {
            entry.is_format_1() || text == key.finding.message
        }
        About::Signature | About::Signatures { .. } => {
            entry.is_format_1() && (text == key.text || Some(text) == key.clang_text)
        }
    }
}

/// The id that format 1 had for this rule.
pub fn format_1_id(rule: Rule) -> &'static str {
    if rule == Rule::MissingEntryPoint { Rule::NotFound.id() } else { rule.id() }
}
