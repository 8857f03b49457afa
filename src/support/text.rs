//! Keeps users' text as text: nothing in it may steer a terminal or hide from a reader.

use std::borrow::Cow;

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
    let spell =
        |it: char| if is_unprintable(it) { it.escape_default().to_string() } else { it.into() };
    text.chars().map(spell).collect()
}

/// As [`one_line`], but line feeds stay.
pub fn lines(text: &str) -> String {
    text.split('\n').map(one_line).collect::<Vec<_>>().join("\n")
}

/// At most `most` characters, and a mark if there were more.
pub fn shortened(text: &str, most: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]).into(),
        None => text.into(),
    }
}

/// Such as `1 case` or `2 cases`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// JSON that is safe to show in a terminal: serde leaves DEL and the C1 controls raw.
pub fn json(value: &impl serde::Serialize) -> serde_json::Result<String> {
    let json = serde_json::to_string(value)?;
    if !json.contains(is_unprintable) {
        return Ok(json);
    }
    let spell =
        |it: char| if is_unprintable(it) { format!("\\u{:04x}", it as u32) } else { it.into() };
    Ok(json.chars().map(spell).collect())
}
