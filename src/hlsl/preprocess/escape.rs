//! Escape sequences in string and character literals.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EscapeKind {
    /// Such as `\n` or `\"`.
    Simple,
    /// `\u` or `\U`.
    Universal,
    /// Octal, hexadecimal, or a letter that C does not define.
    Numeric,
}

#[derive(Debug, PartialEq)]
pub struct Escape {
    pub kind: EscapeKind,
    pub value: u32,
    /// In bytes, with the backslash.
    pub length: usize,
}

impl Escape {
    /// The escape at the start of `text`, if there is one.
    pub fn parse(text: &[u8]) -> Option<Self> {
        let [b'\\', letter, ..] = *text else { return None };
        let number = |kind, start: usize, radix, max_digits| {
            let bytes = text[start..].iter().take(max_digits);
            let digits = bytes.map_while(|byte| char::from(*byte).to_digit(radix));
            digits.fold(Self { kind, value: 0, length: start }, |escape, digit| Self {
                kind,
                value: escape.value.wrapping_mul(radix).wrapping_add(digit),
                length: escape.length + 1,
            })
        };
        let single = |kind, value: u8| Self { kind, value: value.into(), length: 2 };
        Some(match letter {
            // These letters stand for the codes 7 to 13, in this order.
            _ if let Some(index) = b"abtnvfr".iter().position(|it| *it == letter) => {
                single(EscapeKind::Simple, 7 + index as u8)
            }
            b'"' | b'\'' | b'\\' | b'?' => single(EscapeKind::Simple, letter),
            b'u' => number(EscapeKind::Universal, 2, 16, 4),
            b'U' => number(EscapeKind::Universal, 2, 16, 8),
            b'0'..=b'7' => number(EscapeKind::Numeric, 1, 8, 3),
            b'x' => number(EscapeKind::Numeric, 2, 16, usize::MAX),
            b'e' | b'E' => single(EscapeKind::Numeric, 0x1b),
            _ => single(EscapeKind::Numeric, letter),
        })
    }

    /// The escape at the start of `text`, if it is like `\x{41}` or `\u{41}`. Only clang has these.
    pub fn parse_delimited(text: &[u8]) -> Option<Self> {
        let (kind, rest) = match text {
            [b'\\', b'x', b'{', rest @ ..] => (EscapeKind::Numeric, rest),
            [b'\\', b'u', b'{', rest @ ..] => (EscapeKind::Universal, rest),
            _ => return None,
        };
        let count = rest.iter().take_while(|byte| byte.is_ascii_hexdigit()).count();
        let value = u32::from_str_radix(str::from_utf8(&rest[..count]).ok()?, 16).ok()?;
        (rest.get(count) == Some(&b'}')).then_some(Self { kind, value, length: count + 4 })
    }
}
