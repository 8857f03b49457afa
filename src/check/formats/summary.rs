//! The last line of a run: what was checked, what was not, and what was found.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use crate::Severity;
use crate::check::findings::Finding;
use crate::check::inputs::tree::Tree;
use crate::hlsl::resources::{Unchecked, UncheckedReason};
use crate::support::text::counted;

#[derive(Debug, Default)]
pub struct Summary {
    /// Shaders and their headers.
    files: usize,
    shaders: usize,
    partly_read: usize,
    pub not_read: usize,
    /// The lines of `--requests` that are not requests.
    pub bad_requests: usize,
    pub unread_request_files: usize,
    pub without_entry_point: usize,
    left_out: usize,
    pub signatures: usize,
    /// The signatures that no entry point gets, whose meaning is therefore not compared.
    pub unused: usize,
    pub uses: usize,
    /// The entry points that were compared in full.
    pub compared: usize,
    /// The rest, by reason.
    pub unchecked: BTreeMap<UncheckedReason, usize>,
    pub errors: usize,
    /// The errors that a diff fixes.
    pub fixable: usize,
    warnings: usize,
    accepted: usize,
}

impl Summary {
    /// `unchecked` has an item for each of the tree's entry points.
    pub fn add_tree(&mut self, tree: &Tree, unchecked: &[Option<Unchecked>]) {
        // An entry point counts once, however many signatures it is compared with.
        let mut entry_points = HashMap::<_, Option<UncheckedReason>>::new();
        for ((paired, permutations), unchecked) in tree.entry_points.iter().zip(unchecked) {
            for permutation in permutations {
                let kind = entry_points
                    .entry((permutation, &paired.entry.name, &paired.entry.location))
                    .or_default();
                *kind = kind.or(unchecked.as_ref().map(|it| it.kind));
            }
        }
        for kind in entry_points.into_values() {
            match kind {
                Some(reason) => *self.unchecked.entry(reason).or_default() += 1,
                None => self.compared += 1,
            }
        }
        self.files += tree.files.len();
        self.shaders += tree.shaders.len() - tree.without_code.len();
        self.partly_read += tree.partly_read.len();
        self.not_read += tree.not_read;
        self.without_entry_point += tree.without_entry_point().count();
        self.left_out += tree.left_out().count();
    }

    pub fn count(&mut self, finding: &Finding) {
        match finding.severity {
            Severity::Note => {}
            _ if finding.is_accepted => self.accepted += 1,
            Severity::Warning => self.warnings += 1,
            Severity::Error => self.errors += 1,
        }
    }

    /// What was checked, and what was not.
    fn coverage(&self) -> Vec<String> {
        let parts = [
            with_detail(count(self.files, "file"), count(self.shaders, "shader")),
            with_detail(count(self.signatures, "signature"), count(self.uses, "use")),
            self.entry_points(),
            count_with(self.left_out, "attribute", "left out by a conditional"),
            count_with(self.unused, "signature", "that no entry point gets"),
            count_with(self.without_entry_point, "shader", "with no entry point"),
            count_with(self.partly_read, "shader", "read only in part"),
            count_with(self.not_read, "shader", "not read"),
            count_with(self.bad_requests, "request", "not read"),
            count_with(self.unread_request_files, "file", "of requests not read to the end"),
        ];
        parts.into_iter().flatten().collect()
    }

    /// Such as `3 of 5 entry points compared (2 with no signature)`.
    fn entry_points(&self) -> Option<String> {
        let total = self.compared + self.unchecked.values().sum::<usize>();
        let compared =
            (total > 0).then(|| format!("{} of {total} entry points compared", self.compared));
        let reasons: Vec<_> = self
            .unchecked
            .iter()
            .map(|(kind, count)| format!("{count} {}", reason(*kind)))
            .collect();
        with_detail(compared, (!reasons.is_empty()).then(|| reasons.join(", ")))
    }

    fn findings(&self) -> Vec<String> {
        let fixed = (self.fixable > 0).then(|| format!("{} fixed by the diff", self.fixable));
        let parts = [
            with_detail(count(self.errors, "error"), fixed),
            count(self.warnings, "warning"),
            (self.accepted > 0).then(|| format!("{} accepted", self.accepted)),
        ];
        parts.into_iter().flatten().collect()
    }
}

/// Counts that are zero are left out.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_read = self.files + self.signatures > 0;
        let mut coverage = self.coverage();
        if !has_read {
            coverage.insert(0, "nothing".into());
        }
        write!(f, "checked {}", coverage.join(", "))?;
        let findings = self.findings();
        if !findings.is_empty() {
            write!(f, ": {}", findings.join(", "))?;
        } else if has_read {
            write!(f, ": no errors or warnings")?;
        }
        Ok(())
    }
}

/// Such as `2 files`, or `None` for zero.
fn count(number: usize, noun: &str) -> Option<String> {
    (number > 0).then(|| counted(number, noun))
}

/// Such as `2 shaders not read`, or `None` for zero.
fn count_with(number: usize, noun: &str, description: &str) -> Option<String> {
    Some(format!("{} {description}", count(number, noun)?))
}

/// Such as `2 files (1 shader)`.
fn with_detail(part: Option<String>, detail: Option<String>) -> Option<String> {
    match (part, detail) {
        (Some(part), Some(detail)) => Some(format!("{part} ({detail})")),
        (part, _) => part,
    }
}

fn reason(kind: UncheckedReason) -> &'static str {
    match kind {
        UncheckedReason::NoSignature => "with no signature",
        UncheckedReason::UnreadSignature => "with an unreadable signature",
        UncheckedReason::BadSignature => "with a faulty signature",
        UncheckedReason::PartlyRead => "in a partly read shader",
        UncheckedReason::UnknownResources => "with unknown resources",
        UncheckedReason::UncertainRegister => "with an uncertain register",
        UncheckedReason::UnknownMember => "with a member of unknown type",
        UncheckedReason::UnknownLayout => "with unchecked root constants",
        UncheckedReason::NotModelled => "not modelled",
    }
}
