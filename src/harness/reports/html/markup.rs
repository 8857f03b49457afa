//! Text as HTML.

use regex::regex;

use crate::support::text;

/// Escapes text for HTML. All text from a case must go through this.
pub fn escape(raw: &str) -> String {
    text::lines(raw)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// The case's name as the fragment of a link.
pub fn anchor(name: &str) -> String {
    let spell = |byte: u8| match byte {
        b'-' | b'.' | b'/' | b'_' => char::from(byte).to_string(),
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("~{byte:02x}"),
    };
    format!("case-{}", name.bytes().map(spell).collect::<String>())
}

pub fn link(name: &str) -> String {
    format!("<a href=\"#{}\">{}</a>", anchor(name), escape(name))
}

/// As [`escape`], with what stands between backticks as code.
pub fn prose(raw: &str) -> String {
    regex!("`([^`]*)`").replace_all(&escape(raw), "<code>$1</code>").into()
}
