//! Splits a line into commands as cmd does, or as far as cmd and sh agree. `support::command_line`
//! reads each word.

use std::sync::LazyLock;

use regex::regex;

use super::{programs, unknown};
use crate::support::command_line::{Quoting, Words};

/// Which shell's rules split and expand the text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShellSyntax {
    Cmd,
    Sh,
    /// For a log or a list of commands, which may come from either shell.
    Mixed,
}

#[derive(Debug, PartialEq)]
pub enum Token {
    Word(String),
    /// Such as `&&` or `(`.
    Operator(&'static str),
}

/// The words of a list of arguments, in which no character ends a command.
pub fn split_words(text: &str, syntax: ShellSyntax) -> Vec<String> {
    Words::new(text, if syntax == ShellSyntax::Cmd { Quoting::Windows } else { either() }).collect()
}

/// Where cmd and sh would disagree, the word gets an unknown.
fn either() -> Quoting<'static> {
    static DOUBLED_QUOTE: LazyLock<String> = LazyLock::new(|| unknown::placeholder("\"\""));
    Quoting::Either { doubled_quote: &DOUBLED_QUOTE }
}

#[derive(Clone)]
pub struct Splitter<'a> {
    pub rest: &'a str,
    syntax: ShellSyntax,
    /// How many parentheses are open. To cmd, `)` is an ordinary character outside them.
    depth: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(line: &'a str, syntax: ShellSyntax, depth: usize) -> Self {
        Self { rest: line, syntax, depth }
    }

    /// The token where a command may start. Only there does `(` open a block.
    pub fn token(&mut self) -> Option<Token> {
        while self.skip_redirection() {}
        let operator = self.command_end().or(self.rest.starts_with('(').then_some("("));
        let Some(operator) = operator else { return self.argument().map(Token::Word) };
        self.rest = &self.rest[operator.len()..];
        self.depth = self.depth + usize::from(operator == "(") - usize::from(operator == ")");
        Some(Token::Operator(operator))
    }

    /// The rest of the command. cmd finds its end, and the program then splits it by other rules:
    /// `\"` is a quote to cmd alone, and `^"` to the program alone.
    pub fn arguments(&mut self) -> Vec<String> {
        if self.syntax != ShellSyntax::Cmd {
            return std::iter::from_fn(|| self.argument()).collect();
        }
        let mut text = self.raw_command();
        while self.skip_redirection() {
            // The `2` of `2> log` is no argument.
            let is_handle = matches!(text.as_bytes(), [.., b' ' | b'\t', b'0'..=b'9']);
            text.truncate(text.len() - usize::from(is_handle));
            text += &self.raw_command();
        }
        split_words(&text, ShellSyntax::Cmd)
    }

    /// The next word, unless the command has ended.
    fn argument(&mut self) -> Option<String> {
        while self.skip_redirection() {}
        let is_at_comment = self.syntax == ShellSyntax::Mixed && is_comment(self.rest);
        if is_at_comment || self.command_end().is_some() { None } else { self.word() }
    }

    /// The operator that comes next, if it ends a command.
    fn command_end(&self) -> Option<&'static str> {
        let mut operators = ["||", "&&", "&", "|"]
            .into_iter()
            .chain((self.syntax == ShellSyntax::Mixed).then_some(";"))
            .chain((self.depth > 0).then_some(")"));
        operators.find(|operator| self.rest.starts_with(operator))
    }

    /// Skips spaces and a redirection such as `> log.txt` or `2>&1`. Returns whether there was one.
    fn skip_redirection(&mut self) -> bool {
        self.rest = self.rest.trim_start();
        let operator = self.rest.strip_prefix(|it: char| it.is_ascii_digit()).unwrap_or(self.rest);
        let target = operator.trim_start_matches(['<', '>']);
        if target.len() == operator.len() {
            return false;
        }
        self.rest = target.strip_prefix('&').unwrap_or(target);
        self.word();
        true
    }

    /// The text up to the end of the command, with its quotes, as `set` takes it.
    pub fn raw_command(&mut self) -> String {
        let mut text = String::new();
        let mut is_quoted = false;
        while let Some(character) = self.rest.chars().next() {
            if !is_quoted && self.is_operator(character) {
                break;
            }
            self.advance();
            is_quoted ^= character == '"';
            let is_escape = character == '^' && !is_quoted;
            text.extend(if is_escape { self.advance() } else { Some(character) });
        }
        text
    }

    /// The command in `/c "..."`. cmd drops the first and the last quote, and keeps those inside.
    pub fn quoted_command(&mut self) -> Option<&'a str> {
        let quoted = regex!(r#"(?i)^\s*(?:/\S+\s+)*/[ck]\s*"(.*)"\s*((?:\d?[<>]|[&|])[^"]*)?$"#);
        let found = quoted.captures(self.rest)?;
        self.rest = found.get(2).map_or("", |rest| rest.as_str());
        found.get(1).map(|command| command.as_str())
    }

    fn advance(&mut self) -> Option<char> {
        let character = self.rest.chars().next()?;
        self.rest = &self.rest[character.len_utf8()..];
        Some(character)
    }

    fn is_operator(&self, character: char) -> bool {
        "&|<>".contains(character) || (character == ')' && self.depth > 0)
    }

    /// In a log, `cd a; dxc` is two commands from sh, but `-exports a;b` is one value from cmd. So
    /// a `;` ends a word only before a space or a compiler.
    fn is_at_semicolon(&self, rest: &str) -> bool {
        let Some(after) = rest.strip_prefix(';') else { return false };
        self.syntax == ShellSyntax::Mixed
            && (after.chars().next().is_none_or(char::is_whitespace) || starts_with_compiler(after))
    }

    /// A list of commands may have `-D F=A|B` or `-D N=1<<2` with no quotes, as no shell runs it.
    fn is_inside_value(&self, word: &str, rest: &str) -> bool {
        let second = &rest[1..];
        let after = second.strip_prefix(['&', '|', '<', '>']).unwrap_or(second);
        self.syntax == ShellSyntax::Mixed
            && !rest.starts_with(')')
            && after.starts_with(|it: char| !it.is_whitespace())
            && word.get(..256).unwrap_or(word).contains('=')
            && !starts_with_compiler(after)
    }

    fn word(&mut self) -> Option<String> {
        let quoting = if self.syntax == ShellSyntax::Cmd { Quoting::Cmd } else { either() };
        let mut words = Words::new(self.rest, quoting);
        let word = words.next_until(|word, rest| {
            let is_at_operator = rest.starts_with(|character| self.is_operator(character));
            (is_at_operator && !self.is_inside_value(word, rest)) || self.is_at_semicolon(rest)
        });
        self.rest = words.rest;
        word
    }
}

/// In a log, `#12` is a number.
pub fn is_comment(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
}

fn starts_with_compiler(text: &str) -> bool {
    const MAX_PATH: usize = 260;
    let word: String = text.chars().take_while(|it| !it.is_whitespace()).take(MAX_PATH).collect();
    programs::is_compiler(&word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_and_backslashes_are_read_as_a_windows_program_reads_them() {
        for syntax in [ShellSyntax::Cmd, ShellSyntax::Mixed] {
            for (line, wanted) in [
                (r#"/I "inc\\" a\b.hlsl"#, &["/I", r"inc\", r"a\b.hlsl"][..]),
                (r#"-D "RS=\"CBV(b0)\"" """#, &["-D", r#"RS="CBV(b0)""#, ""]),
                ("bob's.hlsl -Fo bob's.cso", &["bob's.hlsl", "-Fo", "bob's.cso"]),
                ("bob's.hlsl -D 'A=1 2'", &["bob's.hlsl", "-D", "A=1 2"]),
                (r"-I inc\ a.hlsl", &["-I", r"inc\", "a.hlsl"]),
            ] {
                assert_eq!(split_words(line, syntax), wanted);
            }
        }
    }
}
