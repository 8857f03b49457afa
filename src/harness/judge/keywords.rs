//! Tells the keywords that a message repeats from a signature from the message's own words.

use regex::Match;

use crate::signature::keyword::Keyword;

/// Whether `word`, which was found in `message`, names an element, a parameter or a value.
pub fn is_keyword(word: Match<'_>, message: &str) -> bool {
    let text = word.as_str();
    let is_name = text == "RootSignature" || Keyword::all().any(|(name, _)| name == text);
    // `space`, `offset` and `flags` are also ordinary words, except as in "invalid value of flags".
    let is_last = word.end() == message.len();
    let is_prose = text.bytes().all(|byte| byte.is_ascii_lowercase()) && !is_last;
    is_name && !is_prose
}
