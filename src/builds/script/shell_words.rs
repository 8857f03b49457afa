//! Splits a shell script into words and operators, and expands the words.
//!
//! cmd expands a line and then splits it, but sh splits first: `"$(f "a b")"` is one word, and its
//! quotes decide how it expands. So neither `builds::words` nor `shlex` can serve here.

use std::path::Path;

use anyhow::{Context, Result, bail};
use regex::regex;

use super::variables::{Block, Value};
use super::{Script, ShellSyntax, absolute, unknown};
use crate::builds::words::Token;
use crate::support::limits;

/// Longer ones come first.
const OPERATORS: [&str; 9] = ["&&", "||", ";;", "\n", ";", "&", "|", "(", ")"];

pub struct Lexer<'a> {
    rest: &'a str,
    pub line: usize,
    /// The words that end the here-documents which start on this line, and whether tabs may come first.
    pub here_documents: Vec<(String, bool)>,
    /// The redirections and here-documents that were skipped, each with its first line.
    pub skipped: Vec<(usize, &'a str)>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, here_documents: Vec::new(), skipped: Vec::new() }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length.min(self.rest.len()));
        self.rest = rest;
        self.line += taken.matches('\n').count();
        taken
    }

    fn rest_of_line(&self) -> usize {
        self.rest.find('\n').unwrap_or(self.rest.len())
    }

    /// Skips comments and redirections. A word keeps its quotes until it is expanded.
    pub fn token(&mut self) -> Result<Option<Token>> {
        loop {
            self.rest = self.rest.trim_start_matches([' ', '\t']);
            let redirection = self.rest.trim_start_matches(|it: char| it.is_ascii_digit());
            if self.rest.starts_with("\\\n") {
                self.take(2);
            } else if self.rest.starts_with('#') {
                self.take(self.rest_of_line());
            } else if self.rest.starts_with("<(") || self.rest.starts_with(">(") {
                // `<(command)` runs as `$(command)` does, and gives a file name that we do not
                // know.
                self.take(1);
                let length = unit_length(self.rest, false)?;
                return Ok(Some(Token::Word(format!("${}", self.take(length)))));
            } else if redirection.starts_with(['<', '>']) || self.rest.starts_with("&>") {
                self.skip_redirection(redirection)?;
            } else if let Some(length) = self.arithmetic_length() {
                return Ok(Some(Token::Word(self.take(length).into())));
            } else if let Some(operator) = OPERATORS.iter().find(|it| self.rest.starts_with(*it)) {
                // `|&` pipes the errors too.
                self.take(operator.len() + usize::from(self.rest.starts_with("|&")));
                if *operator == "\n" {
                    self.skip_here_documents();
                }
                return Ok(Some(Token::Operator(operator)));
            } else {
                return Ok(Some(self.word()?).filter(|word| !word.is_empty()).map(Token::Word));
            }
        }
    }

    /// Whether the command that has just ended runs in a subshell, since `|` or `&` follows.
    pub fn is_before_pipe(&self) -> bool {
        regex!(r"^(?:[ \t]*[\d&]?[<>]+&?[ \t]*[^\s;&|]+)*[ \t]*(?:\|[^|]|&(?:[^&>]|$))")
            .is_match(self.rest)
    }

    /// `((...))` is taken as one word.
    fn arithmetic_length(&self) -> Option<usize> {
        let length = self.rest.starts_with("((").then(|| unit_length(self.rest, false))?.ok()?;
        self.rest[..length].ends_with("))").then_some(length)
    }

    fn skip_redirection(&mut self, redirection: &'a str) -> Result<()> {
        let operator = regex!(r"^(?:<<<|<<-|[<>]+[&|]?|&>+)[ \t]*")
            .find(redirection)
            .map_or("", |it| it.as_str());
        self.rest = &redirection[operator.len()..];
        // The target may be a process, as in `2> >(tee log)`.
        self.rest = self.rest.strip_prefix(['<', '>']).unwrap_or(self.rest);
        let line = self.line;
        let length = if self.rest.starts_with('(') { unit_length(self.rest, false)? } else { 0 };
        self.take(length);
        let target = self.word()?;
        if matches!(operator.trim_end(), "<<" | "<<-") {
            self.here_documents
                .push((target.replace(['"', '\'', '\\'], ""), operator.contains('-')));
        }
        self.skipped.push((line, &redirection[..redirection.len() - self.rest.len()]));
        Ok(())
    }

    fn skip_here_documents(&mut self) {
        for (end, has_tabs) in std::mem::take(&mut self.here_documents) {
            let line = self.line;
            let start = self.rest;
            let is_end = |line: &str| {
                line.trim_start_matches(|character| has_tabs && character == '\t')
                    .trim_end_matches('\n')
                    == end
            };
            while !self.rest.is_empty() && !is_end(self.take(self.rest_of_line() + 1)) {}
            self.skipped.push((line, &start[..start.len() - self.rest.len()]));
        }
    }

    fn word(&mut self) -> Result<String> {
        let mut length = 0;
        while let Some(character) = self.rest[length..].chars().next() {
            // An array, as in `FLAGS=(a b)`, is part of its assignment.
            let is_array = character == '(' && self.rest[..length].ends_with('=');
            if " \t\n;&|()<>".contains(character) && !is_array {
                break;
            }
            length += unit_length(&self.rest[length..], false)?;
        }
        limits::COMMAND.check(length)?;
        Ok(self.take(length).into())
    }
}

/// The length of what `text` starts with: a character, an escape, a quotation or a substitution.
fn unit_length(text: &str, is_quoted: bool) -> Result<usize> {
    let mut closers = Vec::new();
    let mut characters = text.char_indices().peekable();
    while let Some((index, character)) = characters.next() {
        let innermost = closers.last().copied();
        let is_quoted = innermost.map_or(is_quoted, |closer| closer == '"');
        match character {
            _ if innermost == Some(character) => {
                closers.pop();
            }
            _ if innermost == Some('\'') => {}
            '\\' => {
                characters.next();
            }
            '$' if let Some((_, open)) = characters.next_if(|(_, it)| "({".contains(*it)) => {
                closers.push(if open == '(' { ')' } else { '}' });
            }
            // In `$'...'`, a backslash escapes a quote.
            '$' if !is_quoted && characters.next_if(|(_, it)| *it == '\'').is_some() => loop {
                let found = characters.find(|(_, next)| matches!(next, '\\' | '\''));
                let (_, found) = found.context("the closing ' is missing")?;
                if found == '\'' {
                    break;
                }
                characters.next();
            },
            '#' if innermost == Some(')') && text[..index].ends_with(char::is_whitespace) => {
                characters.find(|(_, it)| *it == '\n');
            }
            '`' => closers.push('`'),
            '"' | '\'' if !is_quoted => closers.push(character),
            '(' if !is_quoted => closers.push(')'),
            _ => {}
        }
        if closers.is_empty() {
            return Ok(characters.peek().map_or(text.len(), |(index, _)| *index));
        }
    }
    bail!("the closing {} is missing", closers.first().context("a word is cut short")?)
}

/// The arguments that a word expands to, which POSIX calls fields. `-I$A` gives two if A is `x y`.
#[derive(Default)]
struct Fields {
    done: Vec<String>,
    current: Option<String>,
    /// The characters that were neither quoted nor expanded.
    plain: String,
    size: usize,
}

impl Fields {
    fn push(&mut self, text: &str) {
        self.size += text.len() + 1;
        self.current.get_or_insert_default().push_str(text);
    }

    /// The first piece continues the current field, and each later one starts a new field.
    fn push_pieces<'a>(&mut self, pieces: impl Iterator<Item = &'a str>, is_quoted: bool) {
        for (index, piece) in pieces.enumerate() {
            if index > 0
                && let Some(field) = self.current.take()
            {
                self.done.push(field);
            }
            if is_quoted || !piece.is_empty() {
                self.push(piece);
            }
        }
    }
}

/// Where text is expanded. Only in an unquoted argument is a variable's value split at spaces.
#[derive(Clone, Copy, PartialEq)]
enum WordContext {
    Argument,
    Assignment,
    Quoted,
}

impl Script<'_> {
    fn expand_word(&mut self, word: &str, position: WordContext) -> Result<Vec<String>> {
        let mut fields = Fields::default();
        let home = regex!("^~(/|$)").replace(word, "\"$$HOME\"$1");
        self.expand_into(&mut fields, &home, position)?;
        let braces = position == WordContext::Argument
            && regex!(r"\{.*(?:,|\.\.).*\}").is_match(&fields.plain);
        if braces {
            return Ok(vec![unknown::placeholder(word)]);
        }
        Ok(fields.done.into_iter().chain(fields.current).collect())
    }

    /// The right side of an assignment: a word, or an array such as `(-T cs_6_0)`.
    pub(super) fn expand_assigned(&mut self, word: &str) -> Result<Value> {
        let Some(list) = word.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) else {
            return Ok(Value::Text(self.expand_word(word, WordContext::Assignment)?.join(" ")));
        };
        let mut lexer = Lexer::new(list);
        let mut words = Vec::new();
        while let Some(token) = lexer.token()? {
            let Token::Word(word) = token else { continue };
            words.push(word);
        }
        self.expand_arguments(&words).map(Value::Array)
    }

    pub(super) fn expand_arguments(&mut self, words: &[String]) -> Result<Vec<String>> {
        let mut expanded = Vec::new();
        let mut size = 0;
        for word in words {
            let fields = self.expand_word(word, WordContext::Argument)?;
            size += fields.iter().map(|it| it.len() + 1).sum::<usize>();
            limits::COMMAND.check(size)?;
            expanded.extend(fields);
        }
        Ok(expanded)
    }

    /// Expands a word inside another, as in `${A:-$B}`. The block counts toward the nesting limit.
    fn expand_nested(&mut self, word: &str) -> Result<String> {
        self.variables.begin(Block::Discarded)?;
        let fields = self.expand_word(word, WordContext::Assignment)?;
        self.variables.end();
        Ok(fields.join(" "))
    }

    fn expand_into(
        &mut self,
        fields: &mut Fields,
        mut text: &str,
        position: WordContext,
    ) -> Result<()> {
        let is_quoted = position == WordContext::Quoted;
        while !text.is_empty() {
            let length = match variable_length(text) {
                Some(length) => length,
                None => unit_length(text, is_quoted)?,
            };
            let (unit, rest) = text.split_at(length);
            text = rest;
            let inside = unit.get(1..unit.len().saturating_sub(1)).unwrap_or_default();
            match unit.as_bytes() {
                b"\\\n" => {}
                // A backslash before an ordinary character stays, as in a path from Windows.
                [b'\\', byte] if is_special(*byte, is_quoted) => fields.push(&unit[1..]),
                [b'$', b'\'', ..] if unit.contains('\\') => {
                    fields.push(&unknown::placeholder(unit))
                }
                [b'$', b'\'', ..] => fields.push(&inside[1..]),
                // `$"..."` is translated, if there is a translation.
                b"$" if !is_quoted && text.starts_with('"') => {}
                [b'\'', _, ..] => fields.push(inside),
                [b'"', _, ..] => {
                    fields.push("");
                    self.expand_into(fields, inside, WordContext::Quoted)?;
                }
                [b'$' | b'`', _, ..] => self.substitute_into(fields, unit, position)?,
                _ => {
                    if !is_quoted {
                        fields.plain += unit;
                    }
                    fields.push(unit)
                }
            }
        }
        Ok(())
    }

    fn substitute_into(
        &mut self,
        fields: &mut Fields,
        spelling: &str,
        position: WordContext,
    ) -> Result<()> {
        let value = self.substitute(spelling)?;
        let whole = value.text();
        self.variables.budget.charge_words(&whole)?;
        limits::COMMAND.check(fields.size + whole.len())?;
        match position {
            WordContext::Argument if self.splits_unusually(&whole)? => {
                fields.push(&unknown::placeholder(spelling))
            }
            WordContext::Argument => {
                fields.push_pieces(whole.split([' ', '\t', '\n', '\r']), false)
            }
            WordContext::Assignment | WordContext::Quoted => {
                let is_quoted = position == WordContext::Quoted;
                fields.push_pieces(value.elements().iter().map(String::as_str), is_quoted)
            }
        }
        Ok(())
    }

    /// Whether the script has set `IFS`, so that the value may not be split at its spaces alone.
    fn splits_unusually(&mut self, value: &str) -> Result<bool> {
        let separators = self.variables.get(&"IFS".into()).map(|it| it.text());
        self.variables.budget.charge(separators.as_ref().map_or(0, String::len))?;
        // One that is wholly unknown is most likely the old value, put back.
        let is_set = |it: &String| !unknown::is_in(it) || unknown::reveal(it).starts_with("$'");
        let Some(separators) = separators.filter(is_set) else { return Ok(false) };
        let is_separator =
            |character| separators.chars().take(16).any(|separator| separator == character);
        Ok(value.contains(|character: char| character.is_whitespace() || is_separator(character)))
    }

    /// The value of `$NAME`, `${...}`, `$(...)` or a command in backquotes.
    fn substitute(&mut self, spelling: &str) -> Result<Value> {
        let command = spelling.strip_prefix("$(").or(spelling.strip_prefix('`'));
        if let Some(command) = command.map(|rest| &rest[..rest.len() - 1]) {
            let path = self.printed_path(command)?;
            return Ok(Value::Text(path.unwrap_or_else(|| unknown::placeholder(spelling))));
        }
        let (name, operation) = name_and_operation(spelling);
        self.charge_for_partial_read(name, operation)?;
        let text = match (name, operation) {
            ("0" | "BASH_SOURCE", "" | "[0]") => absolute(self.path),
            ("0" | "BASH_SOURCE", "%/*" | "[0]%/*") => absolute(&self.path.with_file_name("")),
            ("PWD", "") => self.absolute_folder(),
            (_, "[@]") => return Ok(self.variables.expand(name, spelling)),
            (_, "[*]") => self.variables.expand(name, spelling).elements().join(" "),
            _ => self
                .expand_parameter(name, operation)?
                .unwrap_or_else(|| unknown::placeholder(spelling)),
        };
        Ok(Value::Text(text))
    }

    /// A substitution's result is charged to the budget, but `${A:+x}` or an array's `$A` reads more
    /// than it gives.
    fn charge_for_partial_read(&mut self, name: &str, operation: &str) -> Result<()> {
        let gives_whole_value = match operation {
            "" => !self.variables.is_array(&name.into()),
            _ => operation == "[@]" || operation == "[*]",
        };
        if !gives_whole_value && let Some(value) = self.variables.get(&name.into()) {
            self.variables.budget.charge_words(&value.text())?;
        }
        Ok(())
    }

    /// The value of `$NAME`, or of a form such as `${NAME:-word}` that depends on whether the variable
    /// is empty. `None` if it is unknown.
    fn expand_parameter(&mut self, name: &str, operation: &str) -> Result<Option<String>> {
        let (operator, word) = operation.split_at_checked(2).unwrap_or((operation, ""));
        let is_empty = self.variables.is_empty(&name.into()).filter(|_| is_name(name));
        Ok(match (operator, is_empty) {
            (":-", Some(true)) | (":+", Some(false)) => Some(self.expand_nested(word)?),
            (":=", Some(true)) => {
                let value = self.expand_nested(word)?;
                self.variables.set(name, Some(Value::Text(value.clone())));
                Some(value)
            }
            ("-" | ":+", Some(true)) => Some(String::new()),
            // Of an array, these give the first element.
            ("" | "-" | ":?", _) | (":-" | ":=", Some(false)) => {
                let value = self.variables.get(&name.into());
                value.map(|value| value.elements().first().cloned().unwrap_or_default())
            }
            _ => None,
        })
    }

    /// What `$(command)` prints, if it is a usual way to find a folder, such as `dirname "$0"`. The
    /// output of any other is unknown, but it is still searched for compiles.
    fn printed_path(&mut self, command: &str) -> Result<Option<String>> {
        let mut lexer = Lexer::new(command);
        let mut words = Vec::new();
        while let Ok(Some(token)) = lexer.token() {
            if let Token::Word(word) = token
                && !word.starts_with('-')
            {
                words.push(word);
            }
        }
        let (path, wants_parent) = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["pwd"] => (String::new(), false),
            ["cd", path, "pwd"] | ["realpath" | "readlink", path] => {
                (self.expand_nested(path)?, false)
            }
            ["dirname", path] => (self.expand_nested(path)?, true),
            // `$((1 + 2))` is arithmetic.
            _ if command.starts_with('(') => return Ok(None),
            _ => return self.run_nested(command, ShellSyntax::Sh).map(|()| None),
        };
        let whole = Path::new(&self.absolute_folder()).join(&path);
        let result = if wants_parent { whole.parent() } else { Some(whole.as_path()) };
        Ok(result.filter(|_| !unknown::is_in(&path)).map(|path| path.to_string_lossy().into()))
    }
}

/// Splits `${A:-x}` into `A` and `:-x`. In `$A`, the operation is empty.
fn name_and_operation(spelling: &str) -> (&str, &str) {
    let after_dollar = &spelling[1..];
    let inside = after_dollar.strip_prefix('{').map_or(after_dollar, |it| &it[..it.len() - 1]);
    inside.split_at(inside.find([':', '%', '[', '-']).unwrap_or(inside.len()))
}

pub fn is_name(text: &str) -> bool {
    text.starts_with(|it: char| !it.is_ascii_digit())
        && text.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}

/// The length of `$NAME` or `$1`, if `text` starts with one.
fn variable_length(text: &str) -> Option<usize> {
    let name = text.strip_prefix('$')?;
    if name.starts_with(|it: char| it.is_ascii_digit() || "@*#?$!".contains(it)) {
        return Some(2);
    }
    let after = name.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
    (after.len() < name.len()).then_some(text.len() - after.len())
}

fn is_special(byte: u8, is_quoted: bool) -> bool {
    let special: &[u8] = if is_quoted { b"\"\\$`" } else { b"\"\\$`' \t;&|()<>#*?[]{}!=,~^" };
    special.contains(&byte)
}
