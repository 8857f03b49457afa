//! A shell script: its assignments, and which of them are sure to have happened.

use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::Script;
use super::shell_words::{Lexer, Token, is_name};
use super::variables::Block;
use crate::support::text::pattern;

pub fn run(script: &mut Script<'_>, text: &str) -> Result<()> {
    static ASSIGNMENT: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"(?:^|[\s;&|(])([a-zA-Z_]\w*)\+?="));
    script.expect_assignments(text, &ASSIGNMENT, str::to_owned);
    let mut shell =
        Shell { script, closers: Vec::new(), is_conditional: false, is_function: false };
    let (mut lexer, mut words) = (Lexer::new(text), Vec::new());
    loop {
        if words.is_empty() {
            shell.script.start_line(lexer.line);
        }
        match lexer.token()? {
            Some(Token::Word(word)) if words.is_empty() && shell.keyword(&word)? => {}
            Some(Token::Word(word)) if word == "{" && words[0] == "function" => {
                words.clear();
                shell.open("}", Block::Function)?;
            }
            Some(Token::Word(word)) => words.push(word),
            Some(Token::Operator(operator)) => {
                shell.operator(operator, std::mem::take(&mut words))?
            }
            None => return shell.command(&words),
        }
    }
}

struct Shell<'a, 'b> {
    script: &'a mut Script<'b>,
    /// What ends each open block.
    closers: Vec<&'static str>,
    /// The command follows `&&` or `||`.
    is_conditional: bool,
    /// A function has been named, and its body is next.
    is_function: bool,
}

impl Shell<'_, '_> {
    fn open(&mut self, closer: &'static str, block: Block) -> Result<()> {
        self.closers.push(closer);
        self.script.begin(block)
    }

    /// Returns whether that is what ends the innermost block.
    fn close(&mut self, closer: &str) -> bool {
        self.closers.pop_if(|it| *it == closer).map(|_| self.script.end()).is_some()
    }

    /// Starts the next branch of the block that `closer` ends.
    fn branch(&mut self, closer: &'static str) -> Result<()> {
        if self.close(closer) { self.open(closer, Block::Branch) } else { Ok(()) }
    }

    /// Returns whether the word is a keyword after which a command starts.
    fn keyword(&mut self, word: &str) -> Result<bool> {
        match word {
            "if" => self.open("fi", Block::Branch)?,
            "else" | "elif" => self.branch("fi")?,
            "while" | "until" => self.open("done", Block::Loop)?,
            "{" if std::mem::take(&mut self.is_function) => self.open("}", Block::Function)?,
            "{" => self.open("}", Block::Branch)?,
            "fi" | "done" | "esac" | "}" => drop(self.close(word)),
            "then" | "do" | "!" | "time" => {}
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// `words` are those before the operator.
    fn operator(&mut self, operator: &'static str, words: Vec<String>) -> Result<()> {
        let starts_case = words.first().is_some_and(|word| word == "case");
        match operator {
            "(" if !words.is_empty() && !starts_case => {
                // `name()`, or arithmetic. Its parentheses hold no command.
                self.is_function = words.len() == 1 && words[0] != "for" || words[0] == "function";
                if words[0] == "for" {
                    self.open("done", Block::Loop)?;
                }
                return self.open(")", Block::Subshell);
            }
            // A pattern of `case`.
            ")" if !starts_case && self.closers.last() == Some(&"esac") => return Ok(()),
            _ => self.command(&words)?,
        }
        match operator {
            "(" => self.open(")", Block::Subshell)?,
            ")" => drop(self.close(")")),
            ";;" => self.branch("esac")?,
            _ => {}
        }
        self.is_conditional =
            matches!(operator, "&&" | "||") || (self.is_conditional && words.is_empty());
        Ok(())
    }

    fn command(&mut self, words: &[String]) -> Result<()> {
        let names = || words[1..].iter().filter(|word| is_name(word));
        match words.first().map(String::as_str) {
            None => return Ok(()),
            Some("case") => return self.open("esac", Block::Branch),
            Some("for" | "select") => {
                self.open("done", Block::Loop)?;
                names().take(1).for_each(|name| self.script.set(name, None));
                return Ok(());
            }
            Some("function") => self.is_function = true,
            Some("read" | "unset") => names().for_each(|name| self.script.set(name, None)),
            Some("export" | "readonly" | "local" | "declare" | "typeset") => {
                self.script.pass_over();
                return words[1..].iter().try_for_each(|word| self.assign(word));
            }
            Some(_) => {}
        }
        // Assignments before a command are for its environment alone.
        let Some(start) = words.iter().position(|word| assignment(word).is_none()) else {
            self.script.pass_over();
            return words.iter().try_for_each(|word| self.assign(word));
        };
        let mut expanded = Vec::new();
        for word in &words[start..] {
            expanded.extend(self.script.expand_argument(word)?);
        }
        self.script.run_words(expanded)
    }

    fn assign(&mut self, word: &str) -> Result<()> {
        let Some((target, value)) = assignment(word) else { return Ok(()) };
        let (name, is_array) = (target.trim_end_matches('+'), value.starts_with('('));
        let start = if name == target { String::new() } else { format!("${{{name}}}") };
        let value = self.script.expand_value(&(start + value))?;
        self.script.set(name, Some(value).filter(|_| !is_array && !self.is_conditional));
        Ok(())
    }
}

/// The two sides of `NAME=value` or `NAME+=value`.
fn assignment(word: &str) -> Option<(&str, &str)> {
    word.split_once('=').filter(|(name, _)| is_name(name.strip_suffix('+').unwrap_or(name)))
}
