//! Escaping for Markdown.

use crate::support::text::{lines, one_line};

/// Inline code, delimited by more backticks than any run of them in the text.
pub fn code(text: &str) -> String {
    let text = one_line(text);
    let longest_run = longest_backtick_run(&text);
    let fence = "`".repeat(longest_run + 1);
    let padding = if longest_run > 0 || text.is_empty() { " " } else { "" };
    format!("{fence}{padding}{text}{padding}{fence}")
}

/// A block of code, in a fence that is longer than any run of backticks in the text.
pub fn code_block(text: &str) -> String {
    let fence = "`".repeat(longest_backtick_run(text).max(2) + 1);
    format!("{fence}text\n{}\n{fence}", lines(text))
}

fn longest_backtick_run(text: &str) -> usize {
    text.split(|character| character != '`').map(str::len).max().unwrap_or_default()
}
