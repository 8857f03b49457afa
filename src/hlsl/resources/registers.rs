//! What a declaration's `register(...)` annotations ask for.

use super::names::Names;
use crate::hlsl::preprocess::Token;
use crate::hlsl::syntax::Annotations;
use crate::signature::RangeKind;

#[derive(Clone, Copy, Default)]
pub struct Requested {
    pub register: Option<u32>,
    pub space: Option<u32>,
}

/// One `register(...)`.
#[derive(Default)]
pub struct Annotation {
    /// In lower case, with the word that it starts.
    pub letter: Option<(char, Token)>,
    pub requested: Requested,
}

impl Annotation {
    pub fn read(names: &Names<'_>, tokens: &[Token]) -> Self {
        let mut annotation = Self::default();
        for token in tokens.split(|token| token.is(',')).filter_map(<[Token]>::first) {
            let word = names.text(token);
            let number_after = |length| word.get(length..)?.parse::<u32>().ok();
            if word.get(..5).is_some_and(|start| start.eq_ignore_ascii_case("space")) {
                annotation.requested.space = number_after(5);
            } else if let Some(number) = number_after(1) {
                annotation.letter = word.chars().next().map(|it| (it.to_ascii_lowercase(), *token));
                // The largest number stands for no register.
                annotation.requested.register = Some(number).filter(|it| *it != u32::MAX);
            }
        }
        annotation
    }
}

/// DXC ignores a profile, as in `register(vs, t3)`, so the last annotation for the class wins.
/// One with any of the `other_letters` counts only while there is no register yet.
pub fn requested(
    names: &Names<'_>,
    annotations: &Annotations<'_>,
    class: RangeKind,
    other_letters: &str,
) -> Requested {
    let mut found = Requested::default();
    for tokens in &annotations.registers {
        let Annotation { letter, requested } = Annotation::read(names, tokens);
        let counts = letter.is_none_or(|(letter, _)| {
            letter == class.letter() || (other_letters.contains(letter) && found.register.is_none())
        });
        if counts {
            found = Requested {
                register: requested.register.or(found.register),
                space: requested.space.or(found.space),
            };
        }
    }
    found
}
