//! Turns a file's bytes into text, and edited text back into bytes of the same encoding.

use anyhow::{Context, Result};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Encoding {
    characters: &'static encoding_rs::Encoding,
    byte_order_mark: &'static [u8],
}

/// Reads UTF-8 or UTF-16, and otherwise Windows-1252, which gives every byte back unchanged.
pub fn decode(bytes: &[u8]) -> Result<(String, Encoding)> {
    let (guess, byte_order_mark): (_, &[u8]) = match bytes {
        [0xef, 0xbb, 0xbf, ..] => (UTF_8, b"\xef\xbb\xbf"),
        [0xff, 0xfe, ..] => (UTF_16LE, b"\xff\xfe"),
        [0xfe, 0xff, ..] => (UTF_16BE, b"\xfe\xff"),
        [1..=127, 0, 1..=127, 0, ..] => (UTF_16LE, b""),
        [0, 1..=127, 0, 1..=127, ..] => (UTF_16BE, b""),
        _ => (UTF_8, b""),
    };
    let body = &bytes[byte_order_mark.len()..];
    let attempt = |characters: &'static encoding_rs::Encoding| {
        let text = characters.decode_without_bom_handling_and_without_replacement(body)?;
        Some((text.into_owned(), Encoding { characters, byte_order_mark }))
    };
    attempt(guess)
        .or_else(|| attempt(WINDOWS_1252).filter(|_| guess == UTF_8))
        .context("the file starts as UTF-16 but is not valid UTF-16")
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let mut bytes = self.byte_order_mark.to_vec();
        if self.characters == UTF_16LE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes));
        } else if self.characters == UTF_16BE {
            bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes));
        } else {
            bytes.extend_from_slice(&self.characters.encode(text).0);
        }
        bytes
    }
}
