//! The warnings that a whole shader draws, and that have nothing to do with its signature.

use std::collections::BTreeSet;

use regex::regex;

use crate::harness::cases::case::Expectation;
use crate::harness::cases::raised::definition_of;
use crate::harness::subjects::Input;
use crate::harness::subjects::record::Record;
use crate::hlsl::bare_clang;
use crate::support::pattern::Pattern;
use crate::{Diagnostic, Family, Severity};

/// A regular expression for each warning that a case should ignore.
#[derive(Default)]
pub struct UnrelatedWarnings(BTreeSet<String>);

impl UnrelatedWarnings {
    /// A compiler that is not asked now will warn later of each attribute that it does not know.
    pub fn foreseen(input: &Input, predicted: &Expectation) -> Self {
        let Input::Shader(shader) = input else { return Self::default() };
        let Ok(missing) = bare_clang::missing(shader, Family::Clang.newest()) else {
            return Self::default();
        };
        let related: Vec<_> =
            predicted.0.values().flat_map(|record| record.warnings.iter().flatten()).collect();
        // On a statement or a buffer, an attribute is a name after a bracket that nothing declares.
        let texts = shader.files.values().chain([&shader.text]);
        let in_brackets = texts.flat_map(|text| regex!(r"\[\s*(\w+)").captures_iter(text));
        let elsewhere = in_brackets.filter_map(|found| missing.names.get(&found[1]));
        let attributes = missing.attributes.iter().chain(elsewhere);
        let warnings = attributes.map(|name| format!("unknown attribute '{name}'"));
        let unrelated =
            warnings.filter(|start| !related.iter().any(|text| text.starts_with(start)));
        Self(unrelated.map(|start| regex::escape(&start)).collect())
    }

    /// Moves the unrelated warnings out of `record`. A warning stays if the reference predicts it, or if
    /// its message is only ever about a signature.
    pub fn take_from(&mut self, record: &mut Record, prediction: &Record, family: Family) {
        let is_unrelated = |warning: &mut String| {
            let diagnostic = Diagnostic::new(Severity::Warning, warning.as_str());
            !prediction.warnings.iter().flatten().any(|predicted| predicted == warning)
                && definition_of(family, &diagnostic).is_none_or(|definition| definition.is_general)
        };
        let foreseen = self.pattern();
        let Some(warnings) = &mut record.warnings else { return };
        warnings
            .retain(|warning| !foreseen.as_ref().is_some_and(|pattern| pattern.is_match(warning)));
        self.0.extend(warnings.extract_if(.., is_unrelated).map(|it| regex::escape(&it)));
    }

    pub fn pattern(&self) -> Option<Pattern> {
        let patterns: Vec<_> = self.0.iter().map(String::as_str).collect();
        if patterns.is_empty() { None } else { patterns.join("|").parse().ok() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Outcome, Status};

    #[test]
    fn only_the_warnings_about_the_signature_stay_in_an_answer() {
        let unknown = |name| format!("unknown attribute '{name}' ignored [-Wunknown-attributes]");
        let record = |warnings| Record::new(Outcome::new(Status::Dropped, vec![]), Some(warnings));
        let prediction = record(vec![unknown("ROOTSIGNATURE")]);
        for &family in Family::ALL {
            let mut answer = record(vec![unknown("fast"), unknown("ROOTSIGNATURE"), "new".into()]);
            let mut unrelated = UnrelatedWarnings::default();
            unrelated.take_from(&mut answer, &prediction, family);
            assert_eq!(answer.warnings, prediction.warnings);
            assert!(unrelated.pattern().unwrap().is_match(&unknown("fast")));
        }
    }
}
