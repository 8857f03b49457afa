//! A shell script: its assignments, and which of them are sure to have happened.

use std::collections::HashSet;

use anyhow::Result;
use regex::regex;

use super::shell_words::{Lexer, Token, is_name};
use super::variables::Block;
use super::{Dialect, Script, programs};

pub fn run(script: &mut Script<'_>, text: &str) -> Result<()> {
    let mut shell =
        Shell { script, closers: Vec::new(), is_function: false, functions: HashSet::new() };
    // A line may end after `&&`, `||` or `|`.
    let mut awaits_command = false;
    let (mut lexer, mut words) = (Lexer::new(text), Vec::new());
    loop {
        if words.is_empty() {
            shell.script.start_line(lexer.line);
        }
        let token = lexer.token()?;
        if awaits_command && token == Some(Token::Operator("\n")) {
            continue;
        }
        awaits_command = matches!(token, Some(Token::Operator("&&" | "||" | "|")));
        match token {
            Some(Token::Word(word)) if words.is_empty() && shell.keyword(&word)? => {}
            Some(Token::Word(word)) if word == "{" && words[0] == "function" => {
                shell.functions.extend(words.drain(..).nth(1));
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

/// Stands among the closers for the end of a list of commands joined by `&&` and `||`.
const END_OF_LIST: &str = ";";

struct Shell<'a, 'b> {
    script: &'a mut Script<'b>,
    /// What ends each open block.
    closers: Vec<&'static str>,
    /// A function has been named, and its body is next.
    is_function: bool,
    functions: HashSet<String>,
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
            "{" => self.open("}", Block::Taken)?,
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
                // The parentheses of `name()` hold no command.
                self.is_function = words.len() == 1 || words[0] == "function";
                self.functions.extend(words.last().cloned().filter(|_| self.is_function));
                return self.open(")", Block::Discarded);
            }
            // A pattern of `case`.
            ")" if !starts_case && self.closers.last() == Some(&"esac") => return Ok(()),
            _ => self.command(&words)?,
        }
        if !matches!(operator, "&&" | "||" | "|" | "(") {
            self.close(END_OF_LIST);
        }
        let is_condition = words.first().is_none_or(|program| programs::is_condition(program));
        match operator {
            "(" => self.open(")", Block::Discarded)?,
            ")" => drop(self.close(")")),
            ";;" => self.branch("esac")?,
            "&&" if !is_condition || self.closers.last() == Some(&END_OF_LIST) => {}
            "&&" | "||" => {
                self.close(END_OF_LIST);
                self.open(END_OF_LIST, Block::Branch)?
            }
            _ => {}
        }
        Ok(())
    }

    fn command(&mut self, words: &[String]) -> Result<()> {
        let names = || words[1..].iter().filter(|word| is_name(word));
        self.forget_arithmetic(words);
        match words.first().map(String::as_str) {
            None => return Ok(()),
            Some("case") => return self.open("esac", Block::Branch),
            Some("for" | "select") => {
                self.open("done", Block::Loop)?;
                names().take(1).for_each(|name| self.script.set(name, None));
                return Ok(());
            }
            Some("function") => self.is_function = true,
            Some("read" | "unset" | "mapfile" | "readarray" | "getopts") => {
                names().for_each(|name| self.script.set(name, None))
            }
            Some("printf") if words.get(1).is_some_and(|flag| flag == "-v") => {
                names().take(1).for_each(|name| self.script.set(name, None))
            }
            Some("export" | "readonly" | "local" | "declare" | "typeset") => {
                self.script.pass_over();
                return words[1..].iter().try_for_each(|word| self.assign(word));
            }
            // `NAME[2]=value` changes one element.
            Some(word)
                if let Some((name, _)) = word.split_once('[')
                    && word.contains("]=") =>
            {
                self.script.set(name, None)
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
        // A function's own compiles were taken where it is defined, but it may run its arguments.
        if let Some(program) = expanded.first_mut().filter(|it| self.functions.contains(*it)) {
            *program = "command".into();
            self.script.has_other_commands = true;
        }
        self.script.run_words(expanded, Dialect::Sh)
    }

    /// Forgets the variables that `((...))` or `let` changes.
    fn forget_arithmetic(&mut self, words: &[String]) {
        let change = regex!(r"(\w+)\s*(?:\+\+|--|[-+*/%|&^]?=[^=])|(?:\+\+|--)(\w+)");
        for word in words {
            let Some(start) = word.find("((").or((words[0] == "let").then_some(0)) else {
                continue;
            };
            for found in change.captures_iter(&word[start..]) {
                let names = found.iter().skip(1).flatten();
                names.for_each(|name| self.script.set(name.as_str(), None));
            }
        }
    }

    fn assign(&mut self, word: &str) -> Result<()> {
        let Some((target, value)) = assignment(word) else { return Ok(()) };
        let name = target.trim_end_matches('+');
        let start =
            if name == target { String::new() } else { self.script.expand_variable(name)? };
        let value = match value.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
            Some(elements) => self.script.expand_array(elements)?,
            None => self.script.expand_value(value)?,
        };
        self.script.set(name, Some(start + &value));
        Ok(())
    }
}

/// The two sides of `NAME=value` or `NAME+=value`.
fn assignment(word: &str) -> Option<(&str, &str)> {
    word.split_once('=').filter(|(name, _)| is_name(name.strip_suffix('+').unwrap_or(name)))
}
