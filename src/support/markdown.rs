//! Escaping for Markdown.

use crate::support::text::one_line;

/// Inline code, delimited by more backticks than any run of them in the text.
pub fn code(text: &str) -> String {
    let text = one_line(text);
    let longest_run = text.split(|it| it != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest_run + 1);
    let padding = if longest_run > 0 || text.is_empty() { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}
