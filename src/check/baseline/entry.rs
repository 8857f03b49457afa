//! One entry of a baseline, and which findings it is for.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::coverage::CheckDepth;
use super::key::FindingKey;
use super::pattern::Pattern;
use super::spacing::single_spaced;
use crate::check::rules::Rule;
use crate::{Compiler, Family};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BaselineEntry {
    pub id: String,
    pub file: String,
    /// See [`crate::check::findings::FindingIdentity::name`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub about: Option<String>,
    /// The signature. It is compared [`single_spaced`], however it is stored.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// What clang reads, if that is another text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clang_text: Option<String>,
    /// The releases that it was found with. A run without all of them cannot tell that it is gone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub compilers: Vec<Compiler>,
    /// The flags that it was found under.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub flags: String,
    /// The shaders that have the finding. `None` covers every shader, under any flags.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shaders: Option<BTreeSet<String>>,
    #[serde(default)]
    pub note: String,
    #[serde(skip)]
    pub matching: Matching,
}

/// Which findings an entry accepts.
#[derive(Clone, Default)]
pub enum Matching {
    /// The one that has its `id`, `file`, `about` and texts.
    #[default]
    Exact,
    /// Any that fits one of these. An update replaces the entry with an exact one for each.
    Loose(Vec<Pattern>),
}

impl BaselineEntry {
    /// An entry for the finding, with no shaders and no note yet.
    pub fn new(key: &FindingKey<'_>, compilers: &[Compiler], flags: &str) -> Self {
        Self {
            id: key.rule.id().into(),
            file: key.file.clone(),
            about: key.about.clone(),
            text: key.text.clone(),
            clang_text: key.clang_text.clone(),
            compilers: compilers.into(),
            flags: flags.into(),
            shaders: Some(BTreeSet::new()),
            note: String::new(),
            matching: Matching::Exact,
        }
    }

    /// How far a run must get to look for its finding.
    pub fn step(&self) -> CheckDepth {
        Rule::with_id(&self.id).map_or(CheckDepth::Compared, CheckDepth::needed_by)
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

    pub fn is_for_flags(&self, flags: &str) -> bool {
        self.shaders.is_none() || self.flags == flags
    }

    pub fn sort_key(&self) -> [&str; 5] {
        [&self.file, &self.id, self.about.as_deref().unwrap_or_default(), &self.text, &self.flags]
    }

    /// Whether the entry has the finding's texts. Only the texts that `compilers` read are
    /// compared.
    pub fn has_texts(&self, key: &FindingKey<'_>, compilers: &[Compiler]) -> bool {
        let has = |family| compilers.iter().any(|compiler| compiler.family() == family);
        let text = single_spaced(&self.text);
        let clang_text = single_spaced(self.clang_text.as_ref().unwrap_or(&self.text));
        match (has(Family::Dxc), has(Family::Clang)) {
            (true, true) => {
                text == key.text && clang_text == *key.clang_text.as_ref().unwrap_or(&key.text)
            }
            (true, false) => text == key.text,
            (false, _) => clang_text == key.text,
        }
    }
}
