//! Placeholders for what we cannot expand, such as a variable that nothing sets.
//!
//! We call each of these an unknown, and its text in the build its spelling.
//!
//! Most do not matter, as in `-Fo %OUT%\a.cso`. So each stays inside its string, and is reported
//! only if it reaches a flag that does. It holds its spelling, shifted into a private use plane of
//! Unicode so that the spaces and quotes of `$(f "a b")` cannot split the word around it.

use std::path::{Path, PathBuf};

use crate::support::paths;

/// The spelling of a working folder that is unknown, as after `if exist a cd a`.
pub const UNKNOWN_FOLDER: &str = "cd";

/// Ends the error for a compile that depends on an unknown, such as the variable of a loop.
pub const WAY_OUT: &str = "check a log of the build instead, which a dxc shim can write (see \"Loops and functions\" in the manual)";

const PLANE: u32 = 0xf_0000;
/// Ends one unknown, since another may follow directly.
const END: char = '\u{f0000}';

fn revealed(character: char) -> Option<char> {
    u32::from(character).checked_sub(PLANE).filter(|code| *code <= 0xffff).and_then(char::from_u32)
}

/// The text to put in place of `spelling`, such as `%FLAGS%`.
pub fn placeholder(spelling: &str) -> String {
    let plain = reveal(spelling);
    let hidden = plain.chars().take(80).filter_map(|it| char::from_u32(PLANE + u32::from(it)));
    hidden.chain([END]).collect()
}

pub fn is_in(text: &str) -> bool {
    !text.is_ascii() && text.contains(END)
}

/// The spelling of each unknown in `text`.
pub fn all_in(text: &str) -> impl Iterator<Item = String> {
    let pieces = text.split_inclusive(END).filter(|piece| piece.ends_with(END));
    pieces.map(|piece| piece.trim_end_matches(END).chars().filter_map(revealed).collect())
}

/// Whether it is spelled as a property, a list of items or metadata, as `$(Name)` is.
pub fn is_msbuild_reference(spelling: &str) -> bool {
    ["$(", "@(", "%("].iter().any(|start| spelling.starts_with(start))
}

pub fn remove(text: &str) -> String {
    text.chars().filter(|it| revealed(*it).is_none()).collect()
}

/// The text with each unknown as it was written.
pub fn reveal(text: &str) -> String {
    text.chars().filter(|it| *it != END).map(|it| revealed(it).unwrap_or(it)).collect()
}

/// The path without `.` and `..`, unless a `..` might cancel an unknown, which could be any path.
pub fn joined(folder: &Path, name: &str) -> PathBuf {
    let path = folder.join(name.replace('\\', "/"));
    if is_in(&path.to_string_lossy()) { path } else { paths::normalized(&path) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_is_one_opaque_word_that_keeps_its_spelling() {
        let text = format!("-I{}{}/inc", placeholder("$(f \"a b\")"), placeholder("%X%"));
        assert!(is_in(&text) && !text.contains([' ', '"', '%']));
        assert_eq!(all_in(&text).collect::<Vec<_>>(), ["$(f \"a b\")", "%X%"]);
        assert_eq!(reveal(&text), "-I$(f \"a b\")%X%/inc");
    }
}
