//! Which findings count: `--deny` and `--strict` raise them to errors, and `--allow` and the baseline accept them.

use crate::Severity;
use crate::check::baseline::{Acceptance, Baseline};
use crate::check::findings::{CheckedSignature, Finding};
use crate::check::rules::{Denied, Rule};
use crate::divergence::Cause;
use crate::support::files;

pub(in crate::check) struct Policy<'a> {
    pub allowed: &'a [Rule],
    pub denied: &'a [Denied],
    /// The errors of these rules become warnings.
    pub lowered: &'a [Rule],
    pub is_strict: bool,
    pub baseline: Option<Baseline>,
}

impl Policy<'_> {
    /// `checked` is the signature that the finding is in, if any. If only its rule is accepted,
    /// its diagnostics come back as a second finding.
    pub fn apply(
        &mut self,
        finding: &mut Finding,
        checked: Option<&CheckedSignature>,
    ) -> Option<Finding> {
        if self.lowered.contains(&finding.rule) {
            finding.severity = Severity::Warning;
        }
        let is_denied = |denied: &Denied| match denied {
            Denied::Warnings => finding.severity == Severity::Warning,
            Denied::Rule(rule) => *rule == finding.rule,
        };
        let is_failure = self.is_strict
            && (finding.severity == Severity::Warning || finding.rule.means_unchecked());
        if is_failure || self.denied.iter().any(is_denied) {
            finding.severity = Severity::Error;
        }
        if self.allowed.is_empty() && self.baseline.is_none() {
            return None;
        }
        let stand_alone = finding.diagnostics_stand_alone && !finding.diagnostics.is_empty();
        let of_diagnostics = if stand_alone {
            self.judge_diagnostics(finding, checked)
        } else {
            Acceptance::Accepted
        };
        if finding.is_only_diagnostics() {
            settle(finding, of_diagnostics);
            return None;
        }
        let is_allowed = self.allowed.contains(&finding.rule) || finding.is_only_counted();
        let of_rule = self.judge(finding.rule, is_allowed, finding, checked);
        settle(finding, of_rule);
        if !finding.is_accepted || of_diagnostics == Acceptance::Accepted {
            return None;
        }
        let mut rest = split_off_diagnostics(finding);
        settle(&mut rest, of_diagnostics);
        Some(rest)
    }

    /// A finding's diagnostics are one mistake, so the id of any of them accepts them all.
    fn judge_diagnostics(
        &mut self,
        finding: &Finding,
        checked: Option<&CheckedSignature>,
    ) -> Acceptance {
        let mut rules = finding.diagnostics.iter().map(|diagnostic| diagnostic.rule);
        let is_allowed = rules.any(|rule| self.allowed.contains(&rule));
        if finding.severity != Severity::Error {
            return if is_allowed { Acceptance::Accepted } else { Acceptance::Unknown };
        }
        let is_allowed = is_allowed || self.allowed.contains(&Rule::Rejected);
        self.judge(Rule::Rejected, is_allowed, finding, checked)
    }

    /// The baseline sees an allowed finding too, so that it knows that its entry is still needed.
    fn judge(
        &mut self,
        rule: Rule,
        is_allowed: bool,
        finding: &Finding,
        checked: Option<&CheckedSignature>,
    ) -> Acceptance {
        let baseline = self.baseline.as_mut();
        let verdict =
            baseline.map_or(Acceptance::Unknown, |it| it.judge(rule, finding, checked, is_allowed));
        if is_allowed { Acceptance::Accepted } else { verdict }
    }
}

fn settle(finding: &mut Finding, verdict: Acceptance) {
    match verdict {
        Acceptance::Accepted => finding.is_accepted = true,
        Acceptance::Unknown => {}
        // The finding is kept only for the shaders in which the baseline does not accept it.
        Acceptance::NewIn(names) => {
            let shaders =
                finding.shaders.iter().filter(|it| names.contains(&files::relative(it.path())));
            finding.shaders = shaders.cloned().collect();
            if let Some(first) = finding.shaders.first().map(|shader| shader.name()) {
                let help =
                    format!("The baseline accepts this in other shaders, but not in {first}.");
                finding.add_help(&help);
            }
        }
    }
}

/// Moves the diagnostics of an accepted divergence to a new finding. The failure that it is named
/// after stays with it: `--allow hang-on-stray-byte` accepts the hang, but not the syntax error.
fn split_off_diagnostics(finding: &mut Finding) -> Finding {
    let own = match finding.rule {
        Rule::Divergence(Cause::HangOnStrayByte | Cause::HangOnLastLetter) => Some(Rule::Hung),
        Rule::Divergence(Cause::CrashOnWrappedRange | Cause::DoubleBrackets) => Some(Rule::Crashed),
        Rule::Divergence(Cause::DroppedFloat) => Some(Rule::Dropped),
        _ => None,
    };
    let own =
        own.filter(|own| finding.diagnostics.iter().any(|diagnostic| diagnostic.rule != *own));
    let others = finding.diagnostics.extract_if(.., |it| Some(it.rule) != own).collect();
    Finding {
        help: finding.help_for_diagnostics.clone(),
        shaders: finding.shaders.clone(),
        ..Finding::of_diagnostics(others)
    }
}
