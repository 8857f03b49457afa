//! Which findings count: `--deny` raises them to errors, and `--allow` and the baseline accept them.

use std::str::FromStr;

use super::baseline::{Baseline, Subject};
use super::finding::{Checked, Finding};
use super::rules::Rule;
use crate::Severity;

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

pub(super) struct Policy<'a> {
    pub allowed: &'a [Rule],
    pub denied: &'a [Denied],
    pub baseline: Option<Baseline>,
}

impl Policy<'_> {
    /// `checked` is the signature that the finding is in, if any. If only its rule is accepted,
    /// its diagnostics come back as a second finding.
    pub fn apply(&mut self, finding: &mut Finding, checked: Option<&Checked>) -> Option<Finding> {
        let is_denied = |denied: &Denied| match denied {
            Denied::Warnings => finding.severity == Severity::Warning,
            Denied::Rule(rule) => *rule == finding.rule,
        };
        if self.denied.iter().any(is_denied) {
            finding.severity = Severity::Error;
        }
        if self.allowed.is_empty() && self.baseline.is_none() {
            return None;
        }
        let stand_alone = finding.diagnostics_stand_alone && !finding.diagnostics.is_empty();
        let diagnostics_pass = !stand_alone || self.accepts_diagnostics(finding, checked);
        if finding.is_only_diagnostics() {
            finding.is_accepted = diagnostics_pass;
            return None;
        }
        let is_allowed = self.allowed.contains(&finding.rule);
        finding.is_accepted = self.accepts(finding.rule, is_allowed, finding, checked);
        (finding.is_accepted && !diagnostics_pass).then(|| {
            let diagnostics = std::mem::take(&mut finding.diagnostics);
            Finding { shaders: finding.shaders.clone(), ..Finding::of_diagnostics(diagnostics) }
        })
    }

    /// They are one mistake, so the id of any of them accepts them all.
    fn accepts_diagnostics(&mut self, finding: &mut Finding, checked: Option<&Checked>) -> bool {
        let mut rules = finding.diagnostics.iter().map(|diagnostic| diagnostic.rule);
        let is_allowed = rules.any(|rule| self.allowed.contains(&rule));
        if finding.severity != Severity::Error {
            return is_allowed;
        }
        let is_allowed = is_allowed || self.allowed.contains(&Rule::Rejected);
        self.accepts(Rule::Rejected, is_allowed, finding, checked)
    }

    /// The baseline sees an allowed finding too, so that it knows that its entry is still needed.
    fn accepts(
        &mut self,
        rule: Rule,
        is_allowed: bool,
        finding: &mut Finding,
        checked: Option<&Checked>,
    ) -> bool {
        let Some(baseline) = &mut self.baseline else { return is_allowed };
        match baseline.look_up(&Subject::of(rule, finding, checked), !is_allowed) {
            Ok(()) => true,
            Err(_) if is_allowed => true,
            Err(new_shaders) => {
                if let Some(first) = new_shaders.first() {
                    let help = finding.help.take().map(|help| help + " ").unwrap_or_default();
                    finding.help = Some(format!(
                        "{help}The baseline accepts this in other shaders, but not in {first}."
                    ));
                }
                false
            }
        }
    }
}
