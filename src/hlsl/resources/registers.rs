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

/// DXC ignores a profile, as in `register(vs, t3)`, so the last annotation for the class wins.
pub fn requested(
    names: &Names<'_>,
    annotations: &Annotations<'_>,
    class: RangeKind,
    is_struct: bool,
) -> Requested {
    let mut found = Requested::default();
    for annotation in &annotations.registers {
        let parts = annotation.split(|token| token.is(',')).filter_map(<[Token]>::first);
        let (mut own, mut letter) = (Requested::default(), None);
        for word in parts.map(|token| names.text(token).to_ascii_lowercase()) {
            if let Some(space) = word.strip_prefix("space").and_then(|it| it.parse().ok()) {
                own.space = Some(space);
            } else if let Some(number) = word.get(1..).and_then(|it| it.parse::<u32>().ok()) {
                // The largest number stands for no register.
                (letter, own.register) =
                    (word.chars().next(), Some(number).filter(|it| *it != u32::MAX));
            }
        }
        // As in Direct3D 9, a texture can have a sampler's letter, and a sampler a texture's.
        let is_legacy_pair = !is_struct
            && matches!(
                (class, letter),
                (RangeKind::Srv, Some('s')) | (RangeKind::Sampler, Some('t'))
            );
        if letter.is_none_or(|letter| letter == class.letter())
            || (is_legacy_pair && found.register.is_none())
        {
            found = Requested {
                register: own.register.or(found.register),
                space: own.space.or(found.space),
            };
        }
    }
    found
}
