//! Text that stays text in Markdown.

use crate::support::text::one_line;

/// Inline code, fenced by more backticks than the text holds in a row.
pub fn code(text: &str) -> String {
    let text = one_line(text);
    let longest_run = text.split(|it| it != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest_run + 1);
    let padding = if longest_run > 0 || text.is_empty() { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}
