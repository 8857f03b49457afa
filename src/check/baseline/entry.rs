//! One entry of a baseline, and which findings it is for.

use std::collections::BTreeSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::coverage::Step;
use crate::check::findings::{About, Checked, Finding};
use crate::check::rules::Rule;
use crate::hlsl::lines::{Excerpt, Lines};
use crate::hlsl::source::Location;
use crate::support::files;
use crate::{Compiler, Family};

/// Format 1 names no releases. These were the default ones when it was written.
const FORMAT_1_COMPILERS: [Compiler; 2] = [Compiler::Dxc1_9, Compiler::Clang23];

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BaselineEntry {
    pub id: String,
    pub file: String,
    /// See [`About::name`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub about: Option<String>,
    /// The signature. An entry of format 1 or 2 has no `about`, and prose here in its place. It keeps
    /// that shape until an update finds its finding again.
    #[serde(default, skip_serializing_if = "String::is_empty")]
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
            about: key.about.clone(),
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

    /// How far a run must get to look for its finding.
    pub fn step(&self) -> Step {
        Rule::with_id(&self.id).map_or(Step::Compared, Step::needed_by)
    }

    pub fn add_note(&mut self, note: &str) {
        if self.note.is_empty() {
            self.note = note.into();
        } else if !note.is_empty() && !format!("; {}; ", self.note).contains(&format!("; {note}; "))
        {
            self.note += &format!("; {note}");
        }
    }

    pub fn covers(&self, shader: &str) -> bool {
        self.shaders.as_ref().is_none_or(|shaders| shaders.contains(shader))
    }

    /// A run without all of these cannot tell that the finding is gone.
    pub fn needed_compilers(&self) -> &[Compiler] {
        if self.compilers.is_empty() { &FORMAT_1_COMPILERS } else { &self.compilers }
    }

    pub fn sort_key(&self) -> [&str; 5] {
        [&self.file, &self.id, self.about.as_deref().unwrap_or_default(), &self.text, &self.flags]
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
}

/// A finding, as an entry would describe it.
pub struct FindingKey<'a> {
    pub rule: Rule,
    pub finding: &'a Finding,
    pub file: String,
    /// The file where its signature starts, under which format 1 filed some findings.
    pub signature_file: Option<String>,
    pub about: Option<String>,
    pub text: &'a str,
    pub clang_text: Option<&'a str>,
    pub shaders: BTreeSet<String>,
}

impl<'a> FindingKey<'a> {
    pub fn of(
        rule: Rule,
        finding: &'a Finding,
        checked: Option<&'a Checked>,
        lines: &mut Lines,
    ) -> Self {
        let name = |location: &Location| files::relative(Path::new(&location.file_name()));
        let sources = || {
            checked
                .into_iter()
                .flat_map(|it| it.requests.values().flatten())
                .map(|it| it.source.as_str())
        };
        let text = sources().next().unwrap_or_default();
        let (text, clang_text) = match &finding.about {
            About::Signatures { dxc, clang } => (dxc.as_str(), Some(clang.as_str())),
            about if about.is_resource() => (text, None),
            _ => (text, sources().next_back()),
        };
        // A directive without its comment, or else the name of the macro whose use is at fault.
        let source = || {
            let Ok(Excerpt { text, marked }) = lines.excerpt(&finding.location) else {
                return String::new();
            };
            let code = text.split("//").next().filter(|it| it.trim_start().starts_with('#'));
            code.unwrap_or(&text[marked]).split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let signature_file = checked.map(|checked| name(&checked.start));
        let own_file = signature_file.clone().filter(|_| rule == Rule::Rejected);
        Self {
            rule,
            finding,
            file: own_file.unwrap_or_else(|| name(&finding.location)),
            signature_file,
            about: finding.about.name(source),
            text,
            clang_text: clang_text.filter(|clang_text| *clang_text != text),
            shaders: finding.shaders.iter().map(|shader| files::relative(shader.path())).collect(),
        }
    }
}
