//! Scanning helpers shared by both lexers.

/// The length of the run of ASCII letters, digits and `_` that starts `text`.
pub(crate) fn word_length(text: &[u8]) -> usize {
    text.iter()
        .position(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_')
        .unwrap_or(text.len())
}

/// The length of the run of decimal digits that starts `text`.
pub(crate) fn digits_length(text: &[u8]) -> usize {
    text.iter().position(|byte| !byte.is_ascii_digit()).unwrap_or(text.len())
}

/// The fast path for integers that all compilers read the same way: up to nine digits with no
/// leading zero, followed by a space, `,` or `)`. Returns the value and the length. On `None`, the
/// caller must fall back to its full lexer.
#[inline]
pub(crate) fn simple_integer(text: &[u8]) -> Option<(u32, usize)> {
    let (first, rest) = text.split_first()?;
    let mut value = char::from(*first).to_digit(10)?;
    for (index, byte) in rest.iter().enumerate() {
        match byte {
            b' ' | b',' | b')' => return Some((value, index + 1)),
            b'0'..=b'9' if (1..100_000_000).contains(&value) => {
                value = value * 10 + u32::from(byte - b'0')
            }
            _ => break,
        }
    }
    None
}
