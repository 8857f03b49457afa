//! The edits that the text of every whole shader gets.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::hlsl::vector_types;
use crate::support::text::pattern;

/// Without comments, blank lines or carriage returns. Every comment goes, since a test can give
/// FileCheck and `-verify` any prefix, and what was left would be read again after an export.
pub fn without_comments(text: &str) -> String {
    static LITERAL_OR_COMMENT: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r#"(?s)"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|//(?:\\\n|[^\n])*|/\*.*?\*/"#)
    });
    let text = text.replace("\r\n", "\n");
    let text = LITERAL_OR_COMMENT.replace_all(&text, |found: &Captures<'_>| {
        if found[0].starts_with('/') { " ".into() } else { found[0].to_owned() }
    });
    let mut tidy = String::new();
    for line in text.lines() {
        // Space after a backslash, and the line that follows one, have a meaning.
        let line = if line.trim_end().ends_with('\\') { line } else { line.trim_end() };
        if tidy.ends_with("\\\n") || !line.is_empty() {
            tidy.extend([line, "\n"]);
        }
    }
    tidy
}

/// Declares the types such as `float4` that the text or `elsewhere` uses. clang's front end gets
/// them from a header that a case is compiled without, and DXC lets them be declared again.
pub fn with_vector_types(text: &str, elsewhere: &str) -> String {
    let named = [text, elsewhere].into_iter().flat_map(vector_types::named_in);
    let mut declarations: BTreeSet<_> = named.map(|it| vector_types::declaration(&it)).collect();
    declarations.retain(|declaration| !text.contains(declaration));
    declarations.into_iter().collect::<String>() + text
}
