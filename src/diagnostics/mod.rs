//! Every message that DXC or clang prints about a root signature.
//!
//! Each is defined once, in [`dxc`] or [`clang`]. The reference prints from that definition, and a
//! real compiler's message is recognised by it.

use std::fmt::{self, Display};

use crate::{Diagnostic, Family, Severity};

/// Defines a constant for each diagnostic, and `ALL`.
macro_rules! table {
    ($($name:ident = $definition:expr;)+) => {
        $(pub static $name: Definition = $definition;)+
        pub(super) static ALL: &[&Definition] = &[$(&$name),+];
    };
}

pub mod clang;
pub mod dxc;
mod fact;
mod mistake;
mod template;

pub use self::fact::Fact;
pub use self::mistake::{MistakeKind, Phase};
pub use self::template::{Quotes, Template};

/// One diagnostic of one compiler.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Definition {
    /// clang's own name for it. DXC and LLVM's back end have none, so theirs are ours.
    pub id: &'static str,
    /// The compiler that prints it.
    pub family: Family,
    /// An error, unless it is a warning or a note on the error before it.
    pub severity: Severity,
    /// The code that DXC's parser gives it, and never prints.
    pub code: Option<u32>,
    /// Its words.
    pub template: Template,
    /// The mistakes that it can report. It is true only of an input that has one of them.
    pub mistakes: &'static [MistakeKind],
    /// Whether the compiler prints it about the rest of a shader too.
    pub is_general: bool,
}

impl Definition {
    const fn new(family: Family, id: &'static str, template: &'static str) -> Self {
        Self {
            id,
            family,
            severity: Severity::Error,
            code: None,
            template: Template::new(template),
            mistakes: &[],
            is_general: false,
        }
    }

    const fn code(self, code: u32) -> Self {
        Self { code: Some(code), ..self }
    }

    const fn severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    const fn reports(self, mistakes: &'static [MistakeKind]) -> Self {
        Self { mistakes, ..self }
    }

    const fn general(self) -> Self {
        Self { is_general: true, ..self }
    }

    /// Every diagnostic: DXC's, and then clang's.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        dxc::ALL.iter().chain(clang::ALL).copied()
    }

    /// The diagnostic with this id.
    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().find(|definition| definition.id == id)
    }

    /// The diagnostic of `family` that has these words, and what they quote.
    pub fn recognise(family: Family, text: &str) -> Option<(&'static Self, Quotes<'_>)> {
        let mut own = Self::all().filter(|definition| definition.family == family);
        own.find_map(|definition| Some((definition, definition.template.read(text)?)))
    }

    /// Fills the template's holes, in order.
    pub fn message(&'static self, arguments: &[&dyn Display]) -> Message {
        Message { definition: self, text: self.template.fill(arguments) }
    }
}

/// A diagnostic as it is printed for one input. It displays as its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    /// Which diagnostic it is.
    pub definition: &'static Definition,
    /// The template, filled in.
    pub text: String,
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl From<Message> for Diagnostic {
    fn from(Message { definition, text }: Message) -> Self {
        let mut diagnostic = Self::new(definition.severity, text);
        diagnostic.code = definition.code;
        diagnostic.id = Some(definition.id.into());
        diagnostic
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_diagnostic_has_its_own_id_and_reports_some_mistake() {
        for definition in Definition::all() {
            assert_eq!(Definition::with_id(definition.id), Some(definition));
            assert!(!definition.mistakes.is_empty(), "{}", definition.id);
        }
    }

    #[test]
    fn a_quoted_token_may_look_like_the_rest_of_a_message() {
        for token in ["", "'", "a\nb", "x' when parsing root signature"] {
            for definition in [&dxc::UNEXPECTED_TOKEN, &dxc::UNEXPECTED_ELEMENT] {
                let text = definition.message(&[&token]).text;
                let wanted = (definition, vec![(Fact::Token, token)]);
                assert_eq!(Definition::recognise(Family::Dxc, &text), Some(wanted));
            }
        }
    }

    #[test]
    fn other_words_are_not_recognised() {
        for text in
            ["", "banana", "expected a number", "invalid value of 'filter'", "expected '=' x"]
        {
            assert_eq!(Definition::recognise(Family::Clang, text), None, "{text}");
        }
        assert_eq!(Definition::recognise(Family::Clang, "Unexpected token ')'"), None);
    }
}
