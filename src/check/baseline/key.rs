//! A finding, in the terms that entries are matched by.

use std::collections::BTreeSet;
use std::path::Path;

use super::spacing::single_spaced;
use crate::check::findings::{CheckedSignature, Finding, FindingIdentity};
use crate::check::rules::Rule;
use crate::hlsl::lines::{Excerpt, Lines};
use crate::hlsl::source::Location;
use crate::support::files;

/// A finding, as an entry would describe it.
pub struct FindingKey<'a> {
    pub rule: Rule,
    pub file: String,
    /// The file where its signature starts.
    pub signature_file: Option<String>,
    pub about: Option<String>,
    /// This and `clang_text` are [`single_spaced`].
    pub text: String,
    pub clang_text: Option<String>,
    pub message: &'a str,
    pub shaders: BTreeSet<String>,
}

impl<'a> FindingKey<'a> {
    pub fn of(
        rule: Rule,
        finding: &'a Finding,
        checked: Option<&'a CheckedSignature>,
        lines: &mut Lines,
    ) -> Self {
        let name = |location: &Location| files::relative(Path::new(&location.file_name()));
        let sources = || {
            let requests =
                checked.into_iter().flat_map(|signature| signature.requests.values().flatten());
            requests.map(|request| request.source.as_str())
        };
        let text = sources().next().unwrap_or_default();
        let (text, clang_text) = match &finding.about {
            FindingIdentity::Signatures { dxc, clang } => (dxc.as_str(), Some(clang.as_str())),
            about if about.is_resource() => (text, None),
            _ => (text, sources().next_back()),
        };
        let text = single_spaced(text);
        let clang_text = clang_text.map(single_spaced).filter(|clang_text| *clang_text != text);
        // A directive without its comment, or else the name of the macro whose use is at fault.
        let source = || {
            let Ok(Excerpt { text, marked }) = lines.excerpt(&finding.location) else {
                return String::new();
            };
            let code = text.split("//").next().filter(|code| code.trim_start().starts_with('#'));
            code.unwrap_or(&text[marked]).split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let signature_file = checked.map(|checked| name(&checked.start));
        let own_file = signature_file.clone().filter(|_| rule == Rule::Rejected);
        Self {
            rule,
            file: own_file.unwrap_or_else(|| name(&finding.location)),
            signature_file,
            about: finding.about.name(source),
            text,
            clang_text,
            message: &finding.message,
            shaders: finding.shaders.iter().map(|shader| files::relative(shader.path())).collect(),
        }
    }
}
