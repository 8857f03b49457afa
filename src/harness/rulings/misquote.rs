//! One fact that a message gets wrong, in words that need no knowledge of rootsig.

use std::fmt;

use crate::diagnostics::Fact;
use crate::harness::mistakes::Mistake;
use crate::support::text::shortened;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misquote {
    Value {
        fact: Fact,
        quoted: String,
        /// Any of these would be right. It is empty if the mistake has no such fact.
        right: Vec<String>,
    },
    /// The note on an overlap points at an element that is no part of it.
    Note,
}

impl Misquote {
    /// `text` is the signature that has the mistake.
    pub(super) fn new(fact: Fact, quoted: &str, mistake: &Mistake, text: &str) -> Self {
        let of_fact = mistake.facts.iter().filter(|(own, _)| *own == fact);
        let values: Vec<_> = of_fact.map(|(_, value)| value.as_str()).collect();
        let right = match fact {
            Fact::Token => Vec::from_iter(text.get(mistake.token.range())),
            Fact::Expected => values,
            // The values are spellings of one thing, so pick the one in the message's style:
            // correct `t` to `b`, and `SRV` to `CBV`.
            _ => {
                let alike = values.iter().find(|value| value.len() == quoted.len());
                Vec::from_iter(alike.or(values.first()).copied())
            }
        };
        let right = right.into_iter().map(String::from).collect();
        Self::Value { fact, quoted: quoted.into(), right }
    }

    pub fn fact(&self) -> Fact {
        match self {
            Self::Value { fact, .. } => *fact,
            Self::Note => Fact::OtherSite,
        }
    }
}

/// A phrase that follows "its message".
impl fmt::Display for Misquote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Value { fact, quoted, right } = self else {
            return f.write_str("has a note that points at the wrong element");
        };
        let show = |value: &String| match value.as_str() {
            "" => "nothing".into(),
            value => format!("`{}`", shortened(value, 80)),
        };
        // Compilers differ on where a token ends, so the text is not called the right token.
        if let (Fact::Token, [written]) = (fact, right.as_slice()) {
            return write!(f, "quotes {} where the text has {}", show(quoted), show(written));
        }
        write!(f, "gives {} as {}", show(quoted), noun(*fact))?;
        if right.is_empty() {
            return f.write_str(", which does not apply here");
        }
        write!(f, " instead of {}", right.iter().map(show).collect::<Vec<_>>().join(" or "))
    }
}

fn noun(fact: Fact) -> &'static str {
    match fact {
        Fact::Token => "the token",
        Fact::Expected => "what is expected",
        Fact::After => "the token before",
        Fact::Element => "the kind of element",
        Fact::Parameter => "the parameter",
        Fact::Owner => "the enclosing element or parameter",
        Fact::Notation => "the number's notation",
        Fact::Digit => "the bad digit",
        Fact::Suffix => "the suffix",
        Fact::Type => "the type",
        Fact::Value => "the value",
        Fact::Minimum => "the lower limit",
        Fact::Maximum => "the upper limit",
        Fact::Flags => "the value of the flags",
        Fact::Version => "the version",
        Fact::Index => "the index of a root parameter",
        Fact::Slot | Fact::TableSlot => "the range's slot in its table",
        Fact::Class => "the register class",
        Fact::Space => "the register space",
        Fact::First => "the start of the range",
        Fact::Last => "the end of the range",
        Fact::Count => "the number of descriptors",
        Fact::Site => "the element",
        Fact::Visibility => "the visibility",
        Fact::Stage => "the stage that sees both ranges",
        Fact::OtherClass => "the other range's register class",
        Fact::OtherFirst => "the start of the other range",
        Fact::OtherLast => "the end of the other range",
        Fact::OtherSite => "the other element",
        Fact::OtherTableSlot => "the other range's slot in its table",
        Fact::OtherVisibility => "the other element's visibility",
        Fact::Name => "the name",
        Fact::Number => "a number",
    }
}
