//! dxc.exe prints in its console's code page, which may have no spelling for a character. So of a
//! message from it, only the ASCII is compared.

use regex::Regex;

use crate::Outcome;

/// Replaces each message of `actual` with the expected one, if only characters outside ASCII
/// differ. Returns whether it replaced any.
pub fn restore_messages(expected: &Outcome, actual: &mut Outcome) -> bool {
    let mut restored = false;
    for (expected, actual) in expected.diagnostics.iter().zip(&mut actual.diagnostics) {
        if actual.message != expected.message && could_print_as(&expected.message, &actual.message)
        {
            actual.message.clone_from(&expected.message);
            restored = true;
        }
    }
    restored
}

/// A code page spells a character in up to four bytes, and some of them may look like ASCII.
fn could_print_as(message: &str, printed: &str) -> bool {
    if message.is_ascii() {
        return false;
    }
    let to_pattern = |character: char| {
        if character.is_ascii() { regex::escape(&character.to_string()) } else { ".{1,4}".into() }
    };
    let pattern: String = message.chars().map(to_pattern).collect();
    Regex::new(&format!("(?s)^{pattern}$")).is_ok_and(|regex| regex.is_match(printed))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_characters_outside_ascii_may_differ() {
        let message = "Unexpected token '\u{e9}x' (here)";
        for printed in ["?", "e", "\u{fffd}", "\u{fffd}\\"] {
            assert!(could_print_as(message, &format!("Unexpected token '{printed}x' (here)")));
        }
        for printed in ["Unexpected token '?y' (here)", "Unexpected token 'x' (here)"] {
            assert!(!could_print_as(message, printed));
        }
    }
}
