//! Keeps users' text as text: nothing in it may steer a terminal or hide from a reader.

use std::borrow::Cow;
use std::io::{self, Write};

/// Control characters, and those that reorder or break a line unseen.
pub fn is_unprintable(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// The text on one line, with anything unprintable spelt as an escape.
pub fn one_line(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let spell = |character: char| {
        if is_unprintable(character) {
            character.escape_default().to_string()
        } else {
            character.into()
        }
    };
    text.chars().map(spell).collect()
}

/// As [`one_line`], but line feeds stay.
pub fn lines(text: &str) -> String {
    text.split('\n').map(one_line).collect::<Vec<_>>().join("\n")
}

/// At most `most` characters, followed by `...` if there were more.
pub fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]).into(),
        None => text.into(),
    }
}

/// Compiles a regular expression that is part of this program.
pub fn pattern(text: &str) -> regex::Regex {
    regex::Regex::new(text).expect("the pattern is valid")
}

/// A count with its noun, such as `1 case` or `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// The first few names on one line, and a count of the rest.
pub fn listed(names: &[&str]) -> String {
    const MAX_NAMES: usize = 4;
    let (first, rest) = names.split_at(names.len().min(MAX_NAMES));
    let first = one_line(&first.join(", ")).into_owned();
    if rest.is_empty() { first } else { format!("{first} and {} more", rest.len()) }
}

/// JSON that is safe to show in a terminal: serde leaves DEL and the C1 controls raw.
pub fn json(value: &impl serde::Serialize) -> serde_json::Result<String> {
    let json = serde_json::to_string(value)?;
    Ok(escaped_json(json.as_bytes()).unwrap_or(json))
}

/// As [`json`], but indented, and written as it is made.
pub fn write_pretty_json(out: &mut dyn Write, value: &impl serde::Serialize) -> io::Result<()> {
    struct Escaping<'a>(&'a mut dyn Write);

    impl Write for Escaping<'_> {
        /// serde never splits a character between two writes.
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            let escaped = escaped_json(bytes);
            self.0.write_all(escaped.as_ref().map_or(bytes, String::as_bytes))?;
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            self.0.flush()
        }
    }

    serde_json::to_writer_pretty(Escaping(out), value)?;
    writeln!(out)
}

/// `None` if nothing needs an escape. A raw line feed can only be serde's own layout.
fn escaped_json(json: &[u8]) -> Option<String> {
    // serde has escaped the controls below DEL. Bytes are much faster to test than characters.
    if json.iter().fold(0, |highest, byte| highest.max(*byte)) < 0x7f {
        return None;
    }
    let json = str::from_utf8(json).ok()?;
    let needs_escape = |character: char| character != '\n' && is_unprintable(character);
    let spell = |character: char| {
        if needs_escape(character) {
            format!("\\u{:04x}", character as u32)
        } else {
            character.into()
        }
    };
    json.contains(needs_escape).then(|| json.chars().map(spell).collect())
}
