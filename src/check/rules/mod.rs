//! The rules. Every finding has one, which gives it its id, its severity and its explanation.
//!
//! To add a kind of finding, add its entry to `table.rs`, and make a `Finding` with it.

mod divergence_examples;
mod example;
mod explain;
mod table;

use std::str::FromStr;

use anyhow::bail;
pub use example::{Example, Examples};
pub use explain::{explain, markdown_section};
pub use table::Rule;

use crate::diagnostics::Definition;
use crate::direct3d::ViolationKind;
use crate::divergence::Cause;
use crate::hlsl::problem::ShaderProblemKind;
use crate::{Diagnostic, Family, Severity, Status};

/// Who reports a rule's findings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// DXC and clang disagree.
    Divergence,
    /// A compiler's own diagnostic, or the way in which it ends.
    Compiler,
    /// rootsig's own checks.
    Rootsig,
}

impl Rule {
    /// Every rule, with the divergences first.
    pub fn all() -> impl Iterator<Item = Self> {
        Cause::ALL.iter().copied().map(Self::Divergence).chain(Self::OTHERS.iter().copied())
    }

    pub(super) fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|rule| rule.id() == id)
    }

    pub(super) fn of_diagnostic(diagnostic: &Diagnostic) -> Self {
        let id = diagnostic.id.as_deref().unwrap_or_default();
        match (diagnostic.code, Definition::with_id(id).map(|it| it.family)) {
            (Some(code), _) => Self::with_id(&code.to_string()).unwrap_or(Self::Rejected),
            (None, Some(Family::Clang)) => Self::with_id(id).unwrap_or(Self::Rejected),
            (None, Some(Family::Dxc) | None) => Self::Validation,
        }
    }

    /// The rule for a status that no diagnostic accounts for.
    pub(super) fn of_status(status: Status) -> Option<Self> {
        match status {
            Status::Dropped => Some(Self::Dropped),
            Status::Hung => Some(Self::Hung),
            Status::Crashed => Some(Self::Crashed),
            Status::Unsupported => Some(Self::Unsupported),
            Status::Accepted | Status::Rejected => None,
        }
    }

    pub(super) fn of_violation(kind: ViolationKind) -> Self {
        match kind {
            ViolationKind::LocalTooLarge => Self::LocalTooLarge,
            ViolationKind::LocalVisibility => Self::LocalVisibility,
            ViolationKind::LocalRootFlags => Self::LocalRootFlags,
            ViolationKind::SamplerFlagsConflict => Self::SamplerFlagsConflict,
            ViolationKind::RootConstantsOverrun => Self::RootConstantsOverrun,
            ViolationKind::RootConstantsIndexed => Self::RootConstantsIndexed,
            ViolationKind::InputLayoutWithoutFlag => Self::InputLayoutWithoutFlag,
            ViolationKind::LocalOverlapsGlobal => Self::LocalOverlapsGlobal,
            ViolationKind::SamplerKindMismatch => Self::SamplerKindMismatch,
            ViolationKind::LocalSamplerConflict => Self::LocalSamplerConflict,
        }
    }

    /// Whether its findings say that an entry point was not compared in full, which `--strict`
    /// fails.
    pub(super) fn means_unchecked(self) -> bool {
        self.is_quiet() || [Self::UncheckedResources, Self::UncheckedConstants].contains(&self)
    }

    /// Whether its findings are only counted unless they are errors, since a project may have
    /// hundreds.
    pub fn is_quiet(self) -> bool {
        [Self::NoSignature, Self::NoEntryPoint, Self::NotModelled].contains(&self)
    }

    pub(super) fn of_problem(kind: &ShaderProblemKind) -> Self {
        match kind {
            ShaderProblemKind::MissingInclude(_) => Self::MissingInclude,
            ShaderProblemKind::NotAnEntryPoint { is_fatal: true, .. } => Self::MissingEntryPoint,
            ShaderProblemKind::NotAnEntryPoint { .. } | ShaderProblemKind::UndefinedMacro(_) => {
                Self::NotFound
            }
            ShaderProblemKind::IgnoredAttribute(_) => Self::IgnoredAttribute,
            ShaderProblemKind::StrayString { .. } => Self::StrayString,
            ShaderProblemKind::AssumedCondition { .. } => Self::AssumedCondition,
            ShaderProblemKind::Preprocessor(_) => Self::Preprocessor,
            ShaderProblemKind::PartlyReadProject(_) => Self::PartlyReadProject,
            ShaderProblemKind::UnreadCommand { .. } | ShaderProblemKind::UnreadScript { .. } => {
                Self::UnreadCommand
            }
        }
    }

    /// What `check` prints in brackets, and `--allow` takes. It never changes.
    pub fn id(self) -> &'static str {
        self.description().id
    }

    /// Who reports it.
    pub fn category(self) -> Category {
        self.description().category
    }

    /// The compilers' diagnostics that it is named after, by their id or their code.
    pub fn diagnostics(self) -> impl Iterator<Item = &'static Definition> {
        let code = self.id().parse().ok();
        Definition::all()
            .filter(move |it| it.id == self.id() || (code.is_some() && it.code == code))
    }

    /// The severity of its findings, unless `--deny` raises it.
    pub fn severity(self) -> Severity {
        self.description().severity
    }

    /// The rule in a line.
    pub fn summary(self) -> &'static str {
        self.description().summary
    }

    /// What happens, and why.
    pub fn explanation(self) -> &'static str {
        self.description().explanation
    }

    /// What to do about it.
    pub fn remedy(self) -> &'static str {
        self.description().remedy
    }
}

/// What `--deny` takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Denied {
    /// Every warning.
    Warnings,
    /// The findings of one rule.
    Rule(Rule),
}

impl FromStr for Denied {
    type Err = anyhow::Error;

    fn from_str(id: &str) -> anyhow::Result<Self> {
        if id == "warnings" { Ok(Self::Warnings) } else { id.parse().map(Self::Rule) }
    }
}

impl std::fmt::Display for Rule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.id())
    }
}

impl FromStr for Rule {
    type Err = anyhow::Error;

    /// DXC's codes may have the `X` that fxc puts before them.
    fn from_str(id: &str) -> anyhow::Result<Self> {
        let bare = id.trim_start_matches(['X', 'x']);
        if let Some(rule) = Self::with_id(id).or_else(|| Self::with_id(bare)) {
            return Ok(rule);
        }
        let id = crate::support::text::shortened(id, 80);
        let nearest = Self::all().map(Self::id).min_by_key(|known| {
            (
                !known.starts_with(&*id),
                !known.contains(&*id),
                strsim::damerau_levenshtein(known, &id),
            )
        });
        bail!(
            "no such id `{id}`; the nearest is `{}`, and `rootsig explain` lists them all",
            nearest.unwrap_or_default()
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Compiler;

    #[test]
    fn ids_are_distinct() {
        assert!(Rule::all().all(|rule| rule.id().parse::<Rule>().unwrap() == rule));
    }

    /// The corpus has a case for every kind of diagnostic, so this finds one that lacks a rule.
    #[test]
    fn every_diagnostic_in_the_corpus_has_a_rule_of_its_own() {
        let cases = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/corpus"));
        let mut count = 0;
        for case in cases.into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
            // The corpus's own test reports a file that is not a case.
            let text = std::fs::read_to_string(case.path()).unwrap_or_default();
            let Ok(case) = crate::support::yaml::parse(&text) else { continue };
            let Ok(request) = serde_json::from_value(case) else { continue };
            for diagnostic in Compiler::ALL.iter().flat_map(|it| it.run(&request).diagnostics) {
                let rule = Rule::of_diagnostic(&diagnostic);
                assert_ne!(rule, Rule::Rejected, "add a rule to table.rs for {diagnostic:?}");
                count += 1;
            }
        }
        assert!(count > 1000, "only {count} diagnostics");
    }
}
