//! One entry of a baseline, and which findings it is for.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::check::findings::{Checked, Finding};
use crate::check::rules::{Category, Rule};
use crate::hlsl::source::Location;
use crate::support::files;
use crate::{Compiler, Family};

/// Format 1 names no releases. These were the default ones when it was written.
const FORMAT_1_COMPILERS: [Compiler; 2] = [Compiler::Dxc1_9, Compiler::Clang23];

/// An entry outside any signature holds its message, so each rewording of one is listed here.
const REWORDED: [(&str, &str); 4] = [
    (", perhaps because we cannot find", ", and may be in a missing header: cannot find"),
    (" is no directive", " is not a directive"),
    (", which is no function here", ", which is not a function here"),
    (
        " is no string literal, and a signature is made of those alone",
        " is not a string literal, and a signature can hold nothing else",
    ),
];

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BaselineEntry {
    pub id: String,
    pub file: String,
    /// The signature, the resource at fault or, outside a signature, the message.
    pub text: String,
    /// What clang reads, if that is another text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clang_text: Option<String>,
    /// The releases that it was found with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    compilers: Vec<Compiler>,
    /// The flags that it was found under.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub flags: String,
    /// Format 1 did not list them, so its entries cover every shader, and any text of clang's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shaders: Option<BTreeSet<String>>,
    #[serde(default)]
    pub note: String,
}

impl BaselineEntry {
    /// It has no shaders and no note yet.
    pub fn new(key: &FindingKey<'_>, compilers: &[Compiler], flags: &str) -> Self {
        Self {
            id: key.rule.id().into(),
            file: key.file.clone(),
            text: key.text.into(),
            clang_text: key.clang_text.map(Into::into),
            compilers: compilers.into(),
            flags: flags.into(),
            shaders: Some(BTreeSet::new()),
            note: String::new(),
        }
    }

    pub fn is_format_1(&self) -> bool {
        self.shaders.is_none()
    }

    pub fn lists(&self, shader: &str) -> bool {
        self.shaders.as_ref().is_some_and(|shaders| shaders.contains(shader))
    }

    /// A run without all of these cannot tell that the finding is gone.
    pub fn needed_compilers(&self) -> &[Compiler] {
        if self.compilers.is_empty() { &FORMAT_1_COMPILERS } else { &self.compilers }
    }

    pub fn sort_key(&self) -> [&str; 4] {
        [&self.file, &self.id, &self.text, &self.flags]
    }

    /// Whether it has the texts that `compilers` read.
    pub fn matches(&self, key: &FindingKey<'_>, compilers: &[Compiler]) -> bool {
        let has = |family| compilers.iter().any(|compiler| compiler.family() == family);
        match (has(Family::Dxc), has(Family::Clang)) {
            (true, true) => self.text == key.text && self.clang_text.as_deref() == key.clang_text,
            (true, false) => self.text == key.text,
            (false, _) => self.clang_text.as_ref().unwrap_or(&self.text) == key.text,
        }
    }

    pub fn matches_as_format_1(&self, key: &FindingKey<'_>) -> bool {
        let text =
            REWORDED.iter().fold(self.text.clone(), |text, (old, new)| text.replace(old, new));
        match key.rule {
            // Format 1 had one message for every entry point that was missing.
            Rule::MissingEntryPoint | Rule::NotFound if text.starts_with("-E ") => {
                quoted_name(&text) == quoted_name(key.text)
            }
            // Format 1 put "and" between all the releases.
            Rule::Unresolved if text.replace(" and ", ", ") == key.text.replace(" and ", ", ") => {
                true
            }
            // Of a divergence with no text, format 1 held the summary.
            Rule::Divergence(_) if key.text.is_empty() => true,
            _ => text == key.text || Some(text.as_str()) == key.clang_text,
        }
    }
}

fn quoted_name(message: &str) -> Option<&str> {
    message.split('`').nth(1)
}

/// A finding, as an entry would describe it.
pub struct FindingKey<'a> {
    pub(super) rule: Rule,
    pub(super) file: String,
    /// The file where its signature starts, under which format 1 filed some findings.
    pub(super) signature_file: Option<String>,
    pub(super) text: &'a str,
    clang_text: Option<&'a str>,
    pub(super) shaders: BTreeSet<String>,
}

impl<'a> FindingKey<'a> {
    pub fn of(rule: Rule, finding: &'a Finding, checked: Option<&'a Checked>) -> Self {
        let name = |location: &Location| files::relative(Path::new(&location.file_name()));
        let sources = || checked.into_iter().flat_map(|it| it.requests.values().flatten());
        let own = (sources().next(), sources().last());
        let (text, clang_text) = match (&finding.texts, own) {
            _ if let Some(subject) = &finding.subject => (subject.as_str(), None),
            (Some([dxc, clang]), _) => (dxc.as_str(), Some(clang.as_str())),
            (None, (Some(first), last)) => {
                (first.source.as_str(), last.map(|it| it.source.as_str()))
            }
            (None, _) if rule.category() == Category::Rootsig => (finding.message.as_str(), None),
            (None, _) => ("", None),
        };
        let signature_file = checked.map(|checked| name(&checked.start));
        Self {
            rule,
            file: signature_file
                .clone()
                .filter(|_| rule == Rule::Rejected)
                .unwrap_or_else(|| name(&finding.location)),
            signature_file,
            text,
            clang_text: clang_text.filter(|clang_text| *clang_text != text),
            shaders: finding.shaders.iter().map(|shader| files::relative(shader.path())).collect(),
        }
    }

    pub(super) fn format_1_id(&self) -> &'static str {
        if self.rule == Rule::MissingEntryPoint { Rule::NotFound.id() } else { self.rule.id() }
    }
}
