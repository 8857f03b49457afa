//! Splitting and quoting command lines, without a shell.

use anyhow::{Context, Result, ensure};

/// Splits a line as the platform's shell would, with no expansion of any kind. `a\b` is a path on
/// Windows and `ab` elsewhere, so one rule cannot serve both.
pub fn split_native(line: &str) -> Result<Vec<String>> {
    if cfg!(windows) { split(line) } else { shlex::split(line).context("a quote is not closed") }
}

/// Splits a line alike on every platform, as a stored case needs. Either kind of quote groups words
/// and must be closed. A backslash is part of a path unless a double quote follows it.
pub fn split(line: &str) -> Result<Vec<String>> {
    let mut words = Vec::new();
    let (mut word, mut quote) = (None::<String>, None);
    let mut characters = line.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\\' if quote != Some('\'') && characters.next_if_eq(&'"').is_some() => {
                word.get_or_insert_default().push('"');
            }
            _ if quote == Some(character) => quote = None,
            '"' | '\'' if quote.is_none() => {
                word.get_or_insert_default();
                quote = Some(character);
            }
            _ if quote.is_none() && character.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    ensure!(quote.is_none(), "a quote is not closed");
    words.extend(word);
    Ok(words)
}

/// The word as it must be typed for the platform's shell to pass it on unchanged.
pub fn quote(word: &str) -> String {
    let word = super::text::one_line(word);
    if cfg!(windows) { quote_cmd(&word) } else { quote_posix(&word) }
}

/// The word must survive both cmd and the C runtime, which splits the line in the program itself.
fn quote_cmd(word: &str) -> String {
    // cmd ends a command's name, or an argument of one of its own commands, at an `=`.
    let is_safe = |it| it == '\\' || (is_plain(it) && (it != '=' || word.starts_with('-')));
    if !word.is_empty() && word.chars().all(is_safe) {
        return word.into();
    }
    // The C runtime halves the backslashes before a quote.
    let push_quote = |quoted: &mut String, text| {
        let backslashes = quoted.len() - quoted.trim_end_matches('\\').len();
        *quoted += &"\\".repeat(backslashes);
        *quoted += text;
    };
    let mut quoted = String::from('"');
    for character in word.chars() {
        match character {
            // After `\"`, cmd would take the rest to be unquoted.
            '"' => push_quote(&mut quoted, r#""""#),
            // cmd has no escape for this inside quotes, but no variable has a quote in its name.
            '%' => push_quote(&mut quoted, r#""%""#),
            _ => quoted.push(character),
        }
    }
    push_quote(&mut quoted, "\"");
    quoted
}

/// As [`quote`], for `sh` on any platform.
pub fn quote_posix(word: &str) -> String {
    // shlex would quote an `=`, which is special only in the name of a command.
    if word.starts_with('-') && word.chars().all(is_plain) {
        return word.into();
    }
    shlex::try_quote(word).map(Into::into).unwrap_or_default()
}

fn is_plain(character: char) -> bool {
    character.is_ascii_alphanumeric() || "-_./:=+".contains(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_quoted_for_cmd_and_the_c_runtime() {
        for (word, wanted) in [
            (r"C:\bin\dxc.exe", r"C:\bin\dxc.exe"),
            ("-DA=1", "-DA=1"),
            (r"a=b\dxc", r#""a=b\dxc""#),
            ("", r#""""#),
            (r"my inc\", r#""my inc\\""#),
            (r#"-DRS="a & b""#, r#""-DRS=""a & b""""#),
            (r#"a\"b"#, r#""a\\""b""#),
            ("%A%", r#"""%"A"%"""#),
        ] {
            assert_eq!(quote_cmd(word), wanted);
        }
    }
}
