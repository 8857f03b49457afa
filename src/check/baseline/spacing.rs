//! The form in which a baseline compares the texts of signatures.

/// The text with one space for each run of them, and none at its ends.
///
/// In a signature's own file, each byte of a comment or a line break is read as a space. So the
/// length of a run changes with an edited comment, or with a checkout that has CR LF.
pub fn single_spaced(text: &str) -> String {
    text.split(' ').filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}
