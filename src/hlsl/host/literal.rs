//! The value of adjacent string literals, as each compiler decodes them.

use super::marks::{Literal, Mark};
use super::reading::HostError;
use super::text::Text;
use crate::Family;
use crate::diagnostics::{Definition, Message, MistakeKind, clang, dxc};
use crate::divergence::Cause;
use crate::hlsl::preprocess::{Escape, EscapeKind, SourceMap, SourceOffset, SpeltByte, Token};

pub struct Decoded {
    pub text: Text,
    pub literals: Vec<Literal>,
    pub errors: Vec<(HostError, Mark)>,
    /// Whether the errors leave the compiler with no string to parse.
    pub is_abandoned: bool,
    /// The trigraphs that clang replaced.
    pub trigraphs: Vec<SourceOffset>,
}

/// `literals` are string tokens, and there is at least one.
pub fn decode(literals: &[Token], family: Family, map: &SourceMap<'_>) -> Decoded {
    let mut decoder = Decoder {
        family,
        map,
        bytes: Vec::new(),
        literals: Vec::new(),
        errors: Vec::new(),
        is_abandoned: false,
    };
    let mut end = literals[0].place;
    for token in literals {
        end = decoder.literal(token);
    }
    let is_trigraph = |byte: &&SpeltByte| {
        !byte.is_verbatim && byte.value != b'?' && map.written_byte(byte.place) == b'?'
    };
    let trigraphs = decoder.bytes.iter().filter(is_trigraph).map(|byte| byte.place).collect();
    Decoded {
        text: Text::new(&decoder.bytes, end, map),
        literals: decoder.literals,
        errors: decoder.errors,
        is_abandoned: decoder.is_abandoned,
        trigraphs,
    }
}

/// A mark that is made only if there is an error to report, which for most escapes there is not.
type LazyMark<'a> = &'a dyn Fn() -> Mark;

struct Decoder<'a> {
    family: Family,
    map: &'a SourceMap<'a>,
    bytes: Vec<SpeltByte>,
    literals: Vec<Literal>,
    errors: Vec<(HostError, Mark)>,
    is_abandoned: bool,
}

impl Decoder<'_> {
    /// Returns the place of the closing quote.
    fn literal(&mut self, token: &Token) -> SourceOffset {
        let (prefix, rest) = self.map.text(token).split_once('"').unwrap_or_default();
        let start = Mark::of(token, self.map);
        let first_byte = self.bytes.len();
        if !prefix.is_empty() {
            let message = match prefix {
                "L" => dxc::WIDE_STRING.message(&[]),
                _ => dxc::UNDECLARED_IDENTIFIER.message(&[&prefix]),
            };
            self.refused_by(Family::Dxc, Cause::PrefixedString, message, token.place, &|| {
                start.clone()
            });
        }
        let is_raw = prefix.ends_with('R');
        let spelling = if is_raw { self.map.raw_spelling(token) } else { self.map.spelling(token) };
        // The length of each quote, which in `R"x(...)x"` takes in the delimiter and the parenthesis.
        let quote = 1 + rest.find('(').filter(|_| is_raw).map_or(0, |open| open + 1);
        let body = spelling.get(prefix.len() + quote..spelling.len().saturating_sub(quote));
        let mut generated_offsets = Vec::new();
        if is_raw {
            self.bytes.extend(body.into_iter().flatten().filter(|byte| byte.value != b'\r'));
        } else {
            generated_offsets = self.unescape(token, &spelling, prefix.len() + quote);
        }
        let bytes = first_byte..self.bytes.len();
        let is_wide = matches!(prefix, "L" | "u" | "U");
        self.literals.push(Literal { bytes, start, generated_offsets, is_wide });
        let end = spelling.last().map_or(token.place, |quote| quote.place);
        if token.generated.is_none() && self.map.is_followed_by_name(end) {
            let message = clang::LITERAL_SUFFIX.message(&[]);
            let map = self.map;
            let mark = || Mark::at(end.plus(1), map);
            self.refused_by(Family::Clang, Cause::LiteralSuffix, message, end, &mark);
        }
        end
    }

    /// Decodes `spelling` from `start` to its closing quote. Returns [`Literal::generated_offsets`].
    fn unescape(&mut self, token: &Token, spelling: &[SpeltByte], start: usize) -> Vec<usize> {
        let body = &spelling[..spelling.len().saturating_sub(1)];
        let values: Vec<_> = body.iter().map(|byte| byte.value).collect();
        let first_byte = self.bytes.len();
        let mut offsets = Vec::new();
        let mut at = start;
        while let Some(&byte) = body.get(at) {
            let delimited = Escape::parse_delimited(&values[at..]);
            let escape = delimited.filter(|_| self.family == Family::Clang);
            let escape = escape.or_else(|| Escape::parse(&values[at..]));
            let end = at + escape.as_ref().map_or(1, |escape| escape.length);
            if let Some(escape) = escape {
                let map = self.map;
                let mark = || {
                    // clang's range takes in whatever would be a token after the escape.
                    let bytes = byte.place..map.end_of_token_from(spelling[end].place);
                    Mark::inside(token, byte.place, at, map).highlighting(token, bytes, map)
                };
                for value in self.escape(&escape, &values[at..end], byte.place, &mark) {
                    self.bytes.push(SpeltByte { value, is_verbatim: false, ..byte });
                }
            } else {
                self.bytes.push(byte);
            }
            if token.generated.is_some() {
                offsets.resize(self.bytes.len() - first_byte, at);
            }
            at = end;
        }
        if token.generated.is_some() {
            offsets.push(at);
        }
        offsets
    }

    /// The bytes that an escape stands for.
    fn escape(
        &mut self,
        escape: &Escape,
        spelling: &[u8],
        place: SourceOffset,
        mark: LazyMark<'_>,
    ) -> Vec<u8> {
        if let [_, letter @ (b'x' | b'u' | b'U')] = *spelling {
            let error = self.either(&dxc::ESCAPE_WITHOUT_DIGITS, &clang::ESCAPE_WITHOUT_DIGITS);
            self.report(error.message(&[&char::from(letter)]), place, None, mark);
            // clang forgets that `\x` was an error, and parses the string with a NUL there.
            self.is_abandoned |= self.family == Family::Dxc || letter != b'x';
            return vec![0];
        }
        match escape.kind {
            EscapeKind::Simple => {}
            EscapeKind::Numeric => {
                if escape.value > 0xff {
                    let base = if spelling[1] == b'x' { "hex" } else { "octal" };
                    let error = self.either(&dxc::ESCAPE_TOO_LARGE, &clang::ESCAPE_TOO_LARGE);
                    self.refuse(error.message(&[&base]), place, None, mark);
                }
                let spelling = String::from_utf8_lossy(spelling);
                let message = clang::NUMERIC_ESCAPE.message(&[&spelling]);
                self.refused_by(Family::Clang, Cause::NumericEscape, message, place, mark);
            }
            EscapeKind::Universal => {
                return self.universal_name(escape.value, spelling, place, mark).to_string().into();
            }
        }
        vec![escape.value as u8]
    }

    /// The character that `\u` or `\U` stands for.
    fn universal_name(
        &mut self,
        value: u32,
        spelling: &[u8],
        place: SourceOffset,
        mark: LazyMark<'_>,
    ) -> char {
        let is_complete = match spelling {
            [.., b'}'] => true,
            [_, b'u', digits @ ..] => digits.len() == 4,
            _ => spelling[2..].len() == 8,
        };
        let Some(character) = char::from_u32(value).filter(|_| is_complete) else {
            let error = if is_complete {
                self.either(&dxc::INVALID_UNIVERSAL_NAME, &clang::INVALID_UNIVERSAL_NAME)
            } else {
                self.either(&dxc::INCOMPLETE_UNIVERSAL_NAME, &clang::INCOMPLETE_UNIVERSAL_NAME)
            };
            self.refuse(error.message(&[]), place, None, mark);
            return char::REPLACEMENT_CHARACTER;
        };
        if character < '\u{a0}' && !"$@`".contains(character) {
            let message = if character.is_control() {
                dxc::UNIVERSAL_CONTROL.message(&[])
            } else {
                dxc::UNIVERSAL_NAME.message(&[&character])
            };
            self.refused_by(Family::Dxc, Cause::UniversalName, message, place, mark);
        }
        character
    }

    fn either(&self, dxc: &'static Definition, clang: &'static Definition) -> &'static Definition {
        match self.family {
            Family::Dxc => dxc,
            Family::Clang => clang,
        }
    }

    /// Refuses the string only if the compiler is of this family.
    fn refused_by(
        &mut self,
        family: Family,
        cause: Cause,
        message: Message,
        place: SourceOffset,
        mark: LazyMark<'_>,
    ) {
        if self.family == family {
            self.refuse(message, place, Some(cause), mark);
        }
    }

    fn refuse(
        &mut self,
        message: Message,
        place: SourceOffset,
        cause: Option<Cause>,
        mark: LazyMark<'_>,
    ) {
        self.is_abandoned = true;
        self.report(message, place, cause, mark);
    }

    fn report(
        &mut self,
        message: Message,
        place: SourceOffset,
        cause: Option<Cause>,
        mark: LazyMark<'_>,
    ) {
        const MAX_ERRORS: usize = 100;
        if self.errors.len() < MAX_ERRORS {
            let location = self.map.locate(place);
            let mistake = MistakeKind::MalformedString;
            let error = HostError { mistake, message, location, cause, follow_ups: Vec::new() };
            self.errors.push((error, mark()));
        }
    }
}
