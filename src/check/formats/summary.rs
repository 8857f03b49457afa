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
                *kind = kind.or(unchecked.as_ref().map(|it| it.gap));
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
}

/// Counts that are zero are left out.
impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count =
            |count: usize, noun, rest: &str| (count > 0).then(|| counted(count, noun) + rest);
        let inside = |text: Option<String>| text.map_or(String::new(), |it| format!(" ({it})"));
        let listed = |parts: &[Option<String>]| {
            Some(Vec::from_iter(parts.iter().flatten().cloned()).join(", "))
                .filter(|it| !it.is_empty())
        };
        let reasons = Vec::from_iter(
            self.unchecked.iter().map(|(kind, count)| Some(format!("{count} {}", reason(*kind)))),
        );
        let entry_points = self.compared + self.unchecked.values().sum::<usize>();
        let checked = listed(&[
            count(self.files, "file", &inside(count(self.shaders, "shader", ""))),
            count(self.signatures, "signature", &inside(count(self.uses, "use", ""))),
            (entry_points > 0).then(|| {
                format!(
                    "{} of {entry_points} entry points compared{}",
                    self.compared,
                    inside(listed(&reasons))
                )
            }),
            count(self.left_out, "attribute", " left out by a conditional"),
            count(self.unused, "signature", " that no entry point gets"),
            count(self.without_entry_point, "shader", " with no entry point"),
            count(self.partly_read, "shader", " read only in part"),
            count(self.not_read, "shader", " not read"),
        ]);
        let fixed = (self.fixable > 0).then(|| format!("{} fixed by the diff", self.fixable));
        let found = listed(&[
            count(self.errors, "error", &inside(fixed)),
            count(self.warnings, "warning", ""),
            (self.accepted > 0).then(|| format!("{} accepted", self.accepted)),
        ]);
        let has_read = self.files + self.signatures > 0;
        let checked = listed(&[(!has_read).then(|| "nothing".into()), checked]);
        let found = found.or(has_read.then(|| "no errors or warnings".into()));
        write!(f, "checked {}", Vec::from_iter(checked.into_iter().chain(found)).join(": "))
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
