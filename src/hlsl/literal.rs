//! The value of string literals, with the place where each of its bytes was written.

use super::lexer::{Token, skip_continuations};
use super::preprocessor::Unit;
use super::sources::{Place, Sources};
use crate::Family;
use crate::divergence::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    pub place: Place,
    /// The byte stands there as itself inside a literal, so an edit there changes nothing else.
    pub is_verbatim: bool,
}

/// A signature's text. There is an origin for each byte, and one more for the end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Traced {
    pub text: String,
    pub origins: Vec<Origin>,
}

impl Traced {
    /// Each byte that is not UTF-8 becomes U+FFFD, which both compilers reject as they would it.
    pub(super) fn new(bytes: &[(u8, Origin)], end: Place) -> Self {
        let plain: Vec<_> = bytes.iter().map(|(byte, _)| *byte).collect();
        let (mut traced, mut origins) =
            (Self { text: String::new(), origins: Vec::new() }, bytes.iter().map(|(_, it)| *it));
        for chunk in plain.utf8_chunks() {
            traced.text += chunk.valid();
            traced.origins.extend(origins.by_ref().take(chunk.valid().len()));
            for origin in origins.by_ref().take(chunk.invalid().len()) {
                traced.text.push(char::REPLACEMENT_CHARACTER);
                traced.origins.resize(traced.text.len(), origin);
            }
        }
        traced.origins.push(Origin { place: end, is_verbatim: false });
        traced
    }

    pub fn place(&self, offset: usize) -> Place {
        self.origins[offset.min(self.text.len())].place
    }
}

/// Where each byte of the token's spelling was written.
pub(super) fn written_places(token: &Token, sources: &Sources, unit: &Unit) -> Vec<Place> {
    if let Some(index) = token.made {
        return unit.made[index as usize].clone();
    }
    let bytes = sources.file(token.place.file).text.as_bytes();
    let offsets = std::iter::successors(Some(token.place.offset as usize), |at| {
        Some(skip_continuations(bytes, at + 1))
    });
    offsets
        .take(sources.symbols.text(token).len())
        .map(|at| Place { offset: at as u32, ..token.place })
        .collect()
}

/// The token's spelling, byte by byte.
pub(super) fn spelling(token: &Token, sources: &Sources, unit: &Unit) -> Vec<(u8, Origin)> {
    let is_verbatim = token.made.is_none() && token.kind == super::lexer::Kind::String;
    let origins =
        written_places(token, sources, unit).into_iter().map(|place| Origin { place, is_verbatim });
    sources.symbols.text(token).bytes().zip(origins).collect()
}

/// One compiler's reading of adjacent literals.
pub(super) struct Decoder {
    family: Family,
    bytes: Vec<(u8, Origin)>,
    /// The compiler's errors, in its own words.
    pub errors: Vec<(String, Place)>,
    pub quirks: Vec<(Cause, Place)>,
}

impl Decoder {
    /// `literals` are string tokens, and there is at least one.
    pub fn decode(
        literals: &[Token],
        family: Family,
        sources: &Sources,
        unit: &Unit,
    ) -> (Traced, Self) {
        let mut decoder =
            Self { family, bytes: Vec::new(), errors: Vec::new(), quirks: Vec::new() };
        let mut end = literals[0].place;
        for token in literals {
            let spelt = spelling(token, sources, unit);
            let (prefix, rest) = sources.symbols.text(token).split_once('"').unwrap_or_default();
            end = spelt.last().map_or(end, |(_, origin)| origin.place);
            if !prefix.is_empty() {
                let message = match prefix {
                    "L" => "non-ASCII string constant is unsupported in HLSL".into(),
                    _ => format!("use of undeclared identifier '{prefix}'"),
                };
                decoder.refused_by(Family::Dxc, Cause::PrefixedString, message, token.place);
            }
            let delimiter =
                if prefix.ends_with('R') { rest.find('(').map_or(0, |it| it + 1) } else { 0 };
            let body = spelt
                .get(prefix.len() + 1 + delimiter..spelt.len().saturating_sub(1 + delimiter))
                .unwrap_or_default();
            if delimiter > 0 {
                decoder.bytes.extend(body.iter().filter(|(byte, _)| *byte != b'\r'));
            } else {
                decoder.unescape(body);
            }
        }
        (Traced::new(&decoder.bytes, end), decoder)
    }

    fn refused_by(&mut self, family: Family, cause: Cause, message: String, place: Place) {
        if self.family == family {
            self.quirks.push((cause, place));
            self.errors.push((message, place));
        }
    }

    fn unescape(&mut self, body: &[(u8, Origin)]) {
        let plain: Vec<_> = body.iter().map(|(byte, _)| *byte).collect();
        let mut at = 0;
        while let Some(&(byte, origin)) = body.get(at) {
            let (value, length) = match plain[at..] {
                [b'\\', _, ..] => self.escape(&plain[at..], origin.place),
                [b'?', b'?', third, ..]
                    if self.family == Family::Clang
                        && let Some(value) = trigraph(third) =>
                {
                    self.quirks.push((Cause::Trigraph, origin.place));
                    (vec![value], 3)
                }
                _ => {
                    self.bytes.push((byte, origin));
                    at += 1;
                    continue;
                }
            };
            self.bytes.extend(
                value.into_iter().map(|byte| (byte, Origin { is_verbatim: false, ..origin })),
            );
            at += length;
        }
    }

    /// The bytes that the escape at the start of `text` stands for, and its length.
    fn escape(&mut self, text: &[u8], place: Place) -> (Vec<u8>, usize) {
        let number = |start: usize, radix: u32, most: usize| {
            let digits =
                text[start..].iter().take(most).map_while(|byte| char::from(*byte).to_digit(radix));
            digits.fold((0u32, start), |(sum, end), digit| {
                (sum.wrapping_mul(radix).wrapping_add(digit), end + 1)
            })
        };
        let (value, length) = match text[1] {
            letter if let Some(index) = b"abtnvfr".iter().position(|it| *it == letter) => {
                return (vec![7 + index as u8], 2);
            }
            itself @ (b'"' | b'\'' | b'\\' | b'?') => return (vec![itself], 2),
            letter @ (b'u' | b'U') => {
                let (value, length) = number(2, 16, if letter == b'u' { 4 } else { 8 });
                let character = char::from_u32(value).unwrap_or(char::REPLACEMENT_CHARACTER);
                if character < '\u{a0}' && !"$@`".contains(character) {
                    let message = format!(
                        "character '{character}' cannot be specified by a universal character name"
                    );
                    self.refused_by(Family::Dxc, Cause::UniversalName, message, place);
                }
                return (character.to_string().into(), length);
            }
            b'0'..=b'7' => number(1, 8, 3),
            b'x' => number(2, 16, usize::MAX),
            b'e' | b'E' => (0x1b, 2),
            other => (other.into(), 2),
        };
        let spelt = String::from_utf8_lossy(&text[..length]);
        let message = format!("invalid escape sequence '{spelt}' in an unevaluated string literal");
        self.refused_by(Family::Clang, Cause::NumericEscape, message, place);
        (vec![value as u8], length)
    }
}

fn trigraph(third: u8) -> Option<u8> {
    b"=/'()!<>-".iter().position(|it| *it == third).map(|index| b"#\\^[]|{}~"[index])
}
