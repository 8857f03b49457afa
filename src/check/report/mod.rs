//! Takes each finding through the policy, the counts and the output format.

pub mod policy;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use self::policy::Policy;
use super::findings::bindings::{self, Comparisons};
use super::findings::{CheckedSignature, CompilerMessage, Finding, signature};
use super::fix::Declined;
use super::formats::Printer;
use super::formats::summary::Summary;
use super::inputs::signature_source::SignatureSource;
use super::inputs::tree::Tree;
use super::rules::Rule;
use crate::hlsl::compare::edits::EditSet;
use crate::hlsl::source::Location;
use crate::support::command_line::quote;
use crate::support::files;
use crate::{Compiler, Severity};

pub struct Reporter<'a> {
    pub compilers: &'a [Compiler],
    pub policy: Policy<'a>,
    pub summary: Summary,
    /// Findings that these edits fix are counted and not shown, since a diff shows them.
    pub shown_as_diff: EditSet,
    /// Set if fixes were asked for, so that each finding that is left says why.
    pub declined: Option<Declined>,
    /// If this is set, a finding keeps its edits only if they are among these.
    pub safe_edits: Option<EditSet>,
    printer: Printer<'a>,
    /// The first failure to print. The run goes on, since there may be files to write.
    printed: Result<()>,
    /// A mistake in a header can be part of several signatures, and is still one mistake.
    seen: HashSet<ReportedFinding>,
    /// What waits for [`Self::release`], while findings are held back.
    held: Option<Vec<Held>>,
}

enum Held {
    Problem(Box<Finding>),
    Signature(CheckedSignature),
}

/// What tells one finding from another.
#[derive(PartialEq, Eq, Hash)]
struct ReportedFinding {
    rule: Rule,
    location: Location,
    message: String,
    diagnostics: Vec<CompilerMessage>,
    is_accepted: bool,
    /// A resource is missing from each signature separately.
    signature: Option<Location>,
}

impl ReportedFinding {
    fn of(finding: &Finding, checked: &CheckedSignature) -> Self {
        Self {
            rule: finding.rule,
            location: finding.location.clone(),
            message: finding.message.clone(),
            diagnostics: finding.diagnostics.clone(),
            is_accepted: finding.is_accepted,
            signature: finding.about.is_resource().then(|| checked.start.clone()),
        }
    }
}

impl<'a> Reporter<'a> {
    pub fn new(compilers: &'a [Compiler], policy: Policy<'a>, printer: Printer<'a>) -> Self {
        Self {
            compilers,
            policy,
            summary: Summary::default(),
            shown_as_diff: EditSet::default(),
            declined: None,
            safe_edits: None,
            printer,
            printed: Ok(()),
            seen: HashSet::new(),
            held: None,
        }
    }

    /// Holds findings back while the policy may yet change. Their signatures are counted at once.
    pub fn hold(&mut self) {
        self.held = Some(Vec::new());
    }

    /// Reports the findings that were held back, and later ones as they come.
    pub fn release(&mut self) {
        for held in self.held.take().unwrap_or_default() {
            match held {
                Held::Problem(finding) => self.problem(*finding),
                Held::Signature(checked) => self.report_findings(checked),
            }
        }
    }

    pub fn can_print(&self) -> bool {
        self.printed.is_ok()
    }

    fn print(&mut self, print: impl FnOnce(&mut Printer<'a>) -> Result<()>) {
        if self.can_print() {
            self.printed = print(&mut self.printer);
        }
    }

    pub fn remark(&mut self, text: &str) {
        self.print(|printer| printer.remark(text));
    }

    /// What was assumed and what is wrong, outside the signatures.
    fn problems(&mut self, tree: &Tree) {
        let flag = |folder: &PathBuf| {
            format!(" -I {}", quote(&files::shown(&Path::new(".").join(folder))))
        };
        let flags: String = tree.assumed_folders.iter().map(flag).collect();
        if !flags.is_empty() {
            self.remark(&format!("note: no -I was given, so these were assumed:{flags}"));
        }
        for ((problem, affected), shaders) in &tree.problems {
            self.problem(signature::of_problem(problem, affected, self.compilers, shaders));
        }
        for shader in tree.without_entry_point() {
            self.problem(signature::without_entry_point(shader));
        }
    }

    /// For `--list`: what may hide an entry point, and the entry points that fail the run.
    pub fn listing_problems(&mut self, tree: &Tree, comparisons: &mut Comparisons) {
        self.problems(tree);
        let compared =
            comparisons.by_signature.values_mut().chain([&mut comparisons.without_signature]);
        let mut findings = Vec::from_iter(compared.flat_map(|it| it.take_findings()));
        findings.retain(|it| it.rule.means_unchecked() && self.policy.is_strict);
        for finding in findings {
            self.problem(finding);
        }
    }

    pub fn tree(&mut self, tree: &Tree) {
        let Comparisons { mut by_signature, mut without_signature, unchecked, .. } =
            bindings::compare(tree, self.compilers);
        self.summary.add_tree(tree, &unchecked);
        self.problems(tree);
        for (name, shaders) in &tree.unknown_names {
            self.problem(signature::of_unknown_name(name, shaders));
        }
        for finding in without_signature.take_findings() {
            self.problem(finding);
        }
        let is_used = |signature: &&SignatureSource| signature.readings.is_used_by_dxc();
        let used: HashSet<_> = tree.signatures.keys().filter(is_used).map(identity).collect();
        for (index, (signature, usage)) in tree.signatures.iter().enumerate() {
            let mut checked = signature::check(signature, usage, self.compilers);
            if let Some(mut compared) = by_signature.remove(&index) {
                checked.findings.extend(compared.take_findings());
                checked.entry_points = compared.entry_points;
            }
            // With `-E`, clang also reads every other function of a file. If that found nothing
            // and the signature is listed for an entry point anyway, it is not listed again.
            let is_duplicate = !is_used(&signature) && used.contains(&identity(signature));
            if !(is_duplicate && checked.findings.is_empty()) {
                self.summary.unused += usize::from(signature.is_unused());
                self.signature(checked);
            }
        }
    }

    /// A finding outside any signature.
    pub fn problem(&mut self, mut finding: Finding) {
        if let Some(held) = &mut self.held {
            return held.push(Held::Problem(Box::new(finding)));
        }
        if let Some(baseline) = &mut self.policy.baseline {
            baseline.coverage.add_problem(&finding);
        }
        self.policy.apply(&mut finding, None);
        self.summary.count(&finding);
        if !finding.is_only_counted() {
            self.print(|printer| printer.finding(&finding, None));
        }
    }

    pub fn signature(&mut self, checked: CheckedSignature) {
        self.summary.signatures += 1;
        self.summary.uses += checked.uses.len();
        match &mut self.held {
            Some(held) => held.push(Held::Signature(checked)),
            None => self.report_findings(checked),
        }
    }

    fn report_findings(&mut self, mut checked: CheckedSignature) {
        if let Some(baseline) = &mut self.policy.baseline {
            baseline.coverage.add_signature(&checked);
        }
        for mut finding in std::mem::take(&mut checked.findings) {
            if let Some(reason) = self.declined.as_ref().and_then(|it| it.reason(&finding)) {
                finding.add_help(&format!("`--fix` leaves this alone, because {reason}."));
            }
            if self.safe_edits.as_ref().is_some_and(|safe| !is_fixed_by(&finding, safe)) {
                finding.edits.clear();
            }
            let rest = self.policy.apply(&mut finding, Some(&checked));
            checked.findings.push(finding);
            checked.findings.extend(rest);
        }
        let mut shown = Vec::new();
        for finding in &checked.findings {
            if !checked.uses.is_empty() && !self.seen.insert(ReportedFinding::of(finding, &checked))
            {
                continue;
            }
            self.summary.count(finding);
            if !is_fixed_by(finding, &self.shown_as_diff) {
                shown.push(finding);
            } else if finding.severity == Severity::Error && !finding.is_accepted {
                self.summary.fixable += 1;
            }
        }
        self.print(|printer| printer.signature(&checked, &shown));
    }

    /// `is_complete` says that every input could be read.
    pub fn finish(self, is_complete: bool) -> Result<()> {
        self.printed?;
        self.printer.finish(&self.summary, is_complete)
    }
}

fn is_fixed_by(finding: &Finding, edits: &EditSet) -> bool {
    let is_planned = |it: &Location| edits.within(&it.file, it.range.clone()).next().is_some();
    !finding.edits.is_empty() && finding.edits.iter().all(|edit| is_planned(&edit.location))
}

fn identity(signature: &SignatureSource) -> (&Location, Option<&str>) {
    (&signature.start, signature.readings.texts().last().map(|text| text.value.as_str()))
}
