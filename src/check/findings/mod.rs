//! What `check` finds. Every format prints these, and nothing else decides the exit status.

pub mod bindings;
mod diagnostics;
mod help;
mod identity;
pub mod signature;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use self::identity::FindingIdentity;
use super::inputs::pairing::PairedEntryPoint;
use super::inputs::shader::Shader;
use super::rules::{Category, Rule};
use crate::hlsl::compare::edits::Edit;
use crate::hlsl::compare::{Note, Outcomes, SignatureUse};
use crate::hlsl::resources::Unchecked;
use crate::hlsl::source::Location;
use crate::{Compiler, Request, Severity};

/// One mistake, with all that the compilers say about it.
#[derive(Clone, Debug)]
pub struct Finding {
    /// If only the compilers report the mistake, this is the rule of the first diagnostic.
    pub rule: Rule,
    pub about: FindingIdentity,
    pub severity: Severity,
    pub message: String,
    pub location: Location,
    /// Its offset in the signature's text, or 0 if it is outside the text or about all of it.
    pub offset: usize,
    pub diagnostics: Vec<CompilerMessage>,
    /// Allowing the rule does not allow the diagnostics. For example, `--allow dropped-float`
    /// accepts that the compilers differ, but it is still an error if neither gives a signature.
    pub diagnostics_stand_alone: bool,
    pub notes: Vec<Note>,
    /// What to do about it.
    pub help: Option<String>,
    /// The help to show if the rule is accepted and the diagnostics are not.
    pub help_for_diagnostics: Option<String>,
    /// What `--fix` changes, if that harms no other signature.
    pub edits: Vec<Edit>,
    /// Why a divergence in the text has no edits.
    pub why_no_edits: Option<&'static str>,
    /// The shaders that have it. It is empty for text that is in no shader.
    pub shaders: Shaders,
    /// `--allow` or the baseline covers it.
    pub is_accepted: bool,
}

pub type Shaders = Arc<[Shader]>;

/// What some releases of one compiler say, or how they end without saying anything.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct CompilerMessage {
    pub compilers: Vec<Compiler>,
    pub rule: Rule,
    pub message: String,
    pub location: Location,
}

/// Such as `dxc-1.8, dxc-1.9 and clang-23`.
pub fn list_of(compilers: &[Compiler]) -> String {
    let names: Vec<_> = compilers.iter().map(|compiler| compiler.name()).collect();
    match &names[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

impl CompilerMessage {
    /// Whether this is rootsig's description of a hang, crash or the like, and not a real
    /// diagnostic.
    pub fn is_ending(&self) -> bool {
        [Rule::Dropped, Rule::Hung, Rule::Crashed, Rule::Unsupported].contains(&self.rule)
    }

    pub fn compiler_names(&self) -> String {
        self.compilers.iter().map(|compiler| compiler.name()).collect::<Vec<_>>().join(", ")
    }
}

impl std::fmt::Display for CompilerMessage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} [{}]: {}", self.compiler_names(), self.rule, self.message)
    }
}

impl Finding {
    pub fn new(rule: Rule, message: String, location: Location) -> Self {
        Self {
            rule,
            severity: rule.severity(),
            message,
            location,
            offset: 0,
            diagnostics: Vec::new(),
            diagnostics_stand_alone: false,
            notes: Vec::new(),
            help: None,
            help_for_diagnostics: None,
            why_no_edits: None,
            edits: Vec::new(),
            shaders: Shaders::default(),
            about: FindingIdentity::Signature,
            is_accepted: false,
        }
    }

    /// A finding whose help is the rule's usual advice.
    pub fn with_remedy(rule: Rule, message: String, location: Location) -> Self {
        Self { help: Some(rule.remedy().into()), ..Self::new(rule, message, location) }
    }

    /// A finding that only the compilers report. There is at least one diagnostic.
    pub fn of_diagnostics(diagnostics: Vec<CompilerMessage>) -> Self {
        let first = &diagnostics[0];
        let finding = Self::new(first.rule, String::new(), first.location.clone());
        Self { diagnostics, diagnostics_stand_alone: true, ..finding }
    }

    /// Whether the finding is not printed, and only adds to a count in the summary.
    pub fn is_only_counted(&self) -> bool {
        self.rule.is_quiet() && self.severity == Severity::Note
    }

    pub fn is_only_diagnostics(&self) -> bool {
        self.rule.category() == Category::Compiler
    }

    /// Makes an error a warning, and adds why, such as ", though the shader may not use it".
    pub fn cast_doubt(&mut self, doubt: &str) {
        if self.severity == Severity::Error {
            self.severity = Severity::Warning;
            self.message += &format!(", though {doubt}");
        }
    }

    pub fn add_help(&mut self, sentence: &str) {
        // Help with several lines ends in a code sample, so the sentence needs a new line.
        let separator = |help: &str| if help.contains('\n') { "\n" } else { " " };
        let before = self.help.take().map(|help| format!("{help}{}", separator(&help)));
        self.help = Some(before.unwrap_or_default() + sentence);
    }

    /// The finding in a line, which is all that an editor's list of errors shows.
    pub fn title(&self) -> String {
        match &self.diagnostics[..] {
            [first, _, ..] if self.is_only_diagnostics() && !first.is_ending() => {
                first.message.clone()
            }
            [first, ..] if self.is_only_diagnostics() => {
                format!("{}: {}", first.compiler_names(), first.message)
            }
            _ => self.message.clone(),
        }
    }

    /// The title and the help in one, for formats that have no place for help.
    pub fn title_and_help(&self) -> String {
        match &self.help {
            Some(help) => format!("{}. {help}", self.title().trim_end_matches('.')),
            None => self.title(),
        }
    }

    /// The diagnostics to list under the title, which may be the only one itself.
    pub fn listed_diagnostics(&self) -> &[CompilerMessage] {
        if self.is_only_diagnostics() && self.diagnostics.len() == 1 {
            &[]
        } else {
            &self.diagnostics
        }
    }
}

/// One signature, and everything that was found about it.
pub struct CheckedSignature {
    /// `None` where a compiler never reads it.
    pub requests: BTreeMap<Compiler, Option<Request>>,
    pub outcomes: Outcomes,
    pub findings: Vec<Finding>,
    pub portable: Option<String>,
    /// Where its text starts.
    pub start: Location,
    /// This and `shaders` are empty for text that is in no shader, such as that of `-e`.
    pub uses: Vec<SignatureUse>,
    pub shaders: Shaders,
    /// Some compiler has no text for it, as in `[RootSignature(RS)]` with `RS` undefined.
    pub is_unresolved: bool,
    /// The entry points that DXC compiles with it.
    pub entry_points: Vec<ComparedEntryPoint>,
}

/// One entry point, and what is wrong with it.
pub struct ComparedEntryPoint {
    pub paired: PairedEntryPoint,
    pub unchecked: Option<Unchecked>,
    /// The shaders in which it uses just these resources.
    pub shaders: Shaders,
    /// In DXC's order.
    pub faults: Vec<FoundFault>,
}

/// One fault of an entry point, as `--format json` prints it.
#[derive(serde::Serialize)]
pub struct FoundFault {
    pub id: &'static str,
    pub resource: Option<String>,
    pub message: String,
    /// `None` if DXC does not check this.
    #[serde(rename = "dxc")]
    pub dxc_message: Option<String>,
}
