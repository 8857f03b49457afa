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
    let mut words = Words::new(line, Quoting::Portable);
    let all = words.by_ref().collect();
    ensure!(!words.is_quoted, "a quote is not closed");
    Ok(all)
}

/// What quotes and backslashes mean in a line.
#[derive(Clone, Copy, PartialEq)]
pub enum Quoting<'a> {
    /// The rules of [`split`], which are the same on every platform.
    Portable,
    /// The rules of a Windows program: in `"inc\\" bob's.hlsl`, the second quote closes the first, and
    /// the apostrophe is plain text.
    Windows,
    /// As `Windows`, for a word that cmd itself reads, in which a caret escapes a character.
    Cmd,
    /// For a line that may come from cmd or from sh. Inside quotes, cmd reads `""` as one quote
    /// and sh as nothing, so the caller says what it becomes.
    Either { doubled_quote: &'a str },
}

/// The words of a line. A quote that is not closed runs to its end.
pub struct Words<'a> {
    /// What has not been read yet.
    pub rest: &'a str,
    quoting: Quoting<'a>,
    is_quoted: bool,
}

impl Iterator for Words<'_> {
    type Item = String;

    fn next(&mut self) -> Option<String> {
        self.next_until(|_, _| false)
    }
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str, quoting: Quoting<'a>) -> Self {
        Self { rest: line, quoting, is_quoted: false }
    }

    /// The next word. Outside quotes, it ends at a space or where `is_end(word, rest)` says so.
    pub fn next_until(&mut self, is_end: impl Fn(&str, &str) -> bool) -> Option<String> {
        self.rest = self.rest.trim_start();
        let length_before = self.rest.len();
        let mut word = String::new();
        while let Some(character) = self.rest.chars().next() {
            if !self.is_quoted && (character.is_whitespace() || is_end(&word, self.rest)) {
                break;
            }
            self.advance();
            match character {
                '\\' => self.backslash(&mut word),
                '"' => self.double_quote(&mut word),
                '\'' if !self.is_quoted => self.single_quote(&mut word),
                '^' if !self.is_quoted && self.quoting == Quoting::Cmd => {
                    word.extend(self.advance())
                }
                _ => word.push(character),
            }
        }
        (self.rest.len() < length_before).then_some(word)
    }

    fn advance(&mut self) -> Option<char> {
        let character = self.rest.chars().next()?;
        self.rest = &self.rest[character.len_utf8()..];
        Some(character)
    }

    /// Backslashes are part of a path, except before a quote. There, a Windows program takes each
    /// pair for one, and an odd one escapes the quote.
    fn backslash(&mut self, word: &mut String) {
        let after = self.rest.trim_start_matches('\\');
        let count = 1 + self.rest.len() - after.len();
        self.rest = after;
        let is_before_quote = after.starts_with('"');
        let (backslashes_kept, escapes_next) = match self.quoting {
            Quoting::Portable if is_before_quote => (count - 1, true),
            _ if is_before_quote => (count / 2, count % 2 == 1),
            Quoting::Either { .. }
                if count == 1
                    && !self.is_quoted
                    && (is_escaped_for_sh(after) || is_space_in_define(word, after)) =>
            {
                (0, true)
            }
            _ => (count, false),
        };
        word.push_str(&"\\".repeat(backslashes_kept));
        if escapes_next && let Some(escaped) = self.advance() {
            word.push(escaped);
        }
    }

    fn double_quote(&mut self, word: &mut String) {
        if !self.is_quoted || !self.rest.starts_with('"') {
            self.is_quoted = !self.is_quoted;
            return;
        }
        self.advance();
        word.push_str(match self.quoting {
            Quoting::Portable => "",
            Quoting::Windows | Quoting::Cmd => "\"",
            Quoting::Either { doubled_quote } => doubled_quote,
        });
    }

    /// Takes the text up to the closing quote, unless this is an apostrophe, as in `bob's.hlsl`.
    fn single_quote(&mut self, word: &mut String) {
        let quotation = self.rest.split_once('\'').filter(|(_, after)| match self.quoting {
            Quoting::Portable => true,
            _ if after.starts_with(char::is_alphanumeric) => false,
            Quoting::Windows | Quoting::Cmd => word.is_empty(),
            Quoting::Either { .. } => true,
        });
        match quotation {
            Some((text, after)) => {
                word.push_str(text);
                self.rest = after;
            }
            None if self.quoting == Quoting::Portable => {
                word.push_str(std::mem::take(&mut self.rest));
                self.is_quoted = true;
            }
            None => word.push('\''),
        }
    }
}

/// Whether a backslash escapes a space in a macro's value. CMake writes `-DS=a\ b`.
fn is_space_in_define(word: &str, after_backslash: &str) -> bool {
    word.starts_with("-D") && after_backslash.starts_with(' ')
}

/// Whether the backslash before `text` is an escape, as in `my\ dir/a.hlsl`, and not the end of a
/// Windows folder, as in `-I inc\ a.hlsl`.
fn is_escaped_for_sh(text: &str) -> bool {
    let next_word = text.strip_prefix(' ').and_then(|rest| rest.split(' ').next());
    text.starts_with(['\'', '(', ')'])
        || next_word.is_some_and(|word| !word.starts_with(['-', '/']) && word.contains('/'))
}

/// The word as it must be typed for the platform's shell to pass it on unchanged.
pub fn quote(word: &str) -> String {
    let word = super::text::one_line(word);
    if cfg!(windows) { quote_cmd(&word) } else { quote_posix(&word) }
}

/// The word must survive both cmd and the C runtime, which splits the line in the program itself.
fn quote_cmd(word: &str) -> String {
    // cmd ends a command's name, or an argument of one of its own commands, at an `=`.
    let is_safe = |character| match character {
        '\\' => true,
        '=' => word.starts_with('-'),
        _ => is_plain(character),
    };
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

/// Quotes a word for `sh`, whatever the platform.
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
    fn a_stored_line_has_both_kinds_of_quote_and_keeps_its_backslashes() {
        for (line, wanted) in [
            (r#"-D 'RS="CBV(b1)"' a\b"#, &["-D", r#"RS="CBV(b1)""#, r"a\b"][..]),
            (r#"-DA='x y'z '' #"#, &["-DA=x yz", "", "#"]),
            (r#""a""b" "\"c\\"" '\"'"#, &["ab", r#""c\""#, r#"\""#]),
        ] {
            assert_eq!(split(line).unwrap(), wanted);
        }
        assert!(split("bob's").is_err() && split("\"a").is_err());
    }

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
