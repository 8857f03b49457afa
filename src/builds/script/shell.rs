//! A shell script: its assignments, and which of them are sure to have happened.

use std::collections::HashSet;

use anyhow::Result;
use regex::regex;

use super::shell_words::{Lexer, Position, is_name};
use super::variables::{Block, Value};
use super::{Dialect, Script, programs};
use crate::builds::words::Token;

pub fn run(script: &mut Script<'_>, text: &str) -> Result<()> {
    let mut shell =
        Shell { script, constructs: Vec::new(), is_function: false, functions: HashSet::new() };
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
                shell.open(Construct::Braces, Block::Function)?;
            }
            Some(Token::Word(word)) => words.push(word),
            Some(Token::Operator(operator)) => {
                shell.operator(operator, std::mem::take(&mut words))?
            }
            None => return shell.command(&words),
        }
    }
}

/// The syntax that opened a block.
#[derive(Clone, Copy, PartialEq)]
enum Construct {
    If,
    Loop,
    Case,
    Braces,
    Parentheses,
    /// The commands after `&&` or `||`.
    List,
}

struct Shell<'a, 'b> {
    script: &'a mut Script<'b>,
    constructs: Vec<Construct>,
    /// A function has been named, and its body is next.
    is_function: bool,
    functions: HashSet<String>,
}

impl Shell<'_, '_> {
    fn open(&mut self, construct: Construct, block: Block) -> Result<()> {
        self.constructs.push(construct);
        self.script.variables.begin(block)
    }

    /// Ends the innermost block if it is this construct, and returns whether it was.
    fn close(&mut self, construct: Construct) -> bool {
        self.constructs.pop_if(|it| *it == construct).map(|_| self.script.variables.end()).is_some()
    }

    /// Starts the next branch of an `if` or a `case`.
    fn branch(&mut self, construct: Construct) -> Result<()> {
        if self.close(construct) { self.open(construct, Block::Branch) } else { Ok(()) }
    }

    /// Returns whether the word is a keyword after which a command starts.
    fn keyword(&mut self, word: &str) -> Result<bool> {
        match word {
            "if" => self.open(Construct::If, Block::Branch)?,
            "else" | "elif" => self.branch(Construct::If)?,
            "while" | "until" => self.open(Construct::Loop, Block::Loop)?,
            "{" if std::mem::take(&mut self.is_function) => {
                self.open(Construct::Braces, Block::Function)?
            }
            "{" => self.open(Construct::Braces, Block::Taken)?,
            "fi" => drop(self.close(Construct::If)),
            "done" => drop(self.close(Construct::Loop)),
            "esac" => drop(self.close(Construct::Case)),
            "}" => drop(self.close(Construct::Braces)),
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
                return self.open(Construct::Parentheses, Block::Discarded);
            }
            // A pattern of `case`.
            ")" if !starts_case && self.constructs.last() == Some(&Construct::Case) => {
                return Ok(());
            }
            _ => self.command(&words)?,
        }
        if !matches!(operator, "&&" | "||" | "|" | "(") {
            self.close(Construct::List);
        }
        let is_condition = words.first().is_none_or(|program| programs::is_condition(program));
        match operator {
            "(" => self.open(Construct::Parentheses, Block::Discarded)?,
            ")" => drop(self.close(Construct::Parentheses)),
            ";;" => self.branch(Construct::Case)?,
            "&&" if !is_condition || self.constructs.last() == Some(&Construct::List) => {}
            "&&" | "||" => {
                self.close(Construct::List);
                self.open(Construct::List, Block::Branch)?
            }
            _ => {}
        }
        Ok(())
    }

    fn command(&mut self, words: &[String]) -> Result<()> {
        self.forget_overwritten(words);
        match words.first().map(String::as_str) {
            None => return Ok(()),
            Some("case") => return self.open(Construct::Case, Block::Branch),
            Some("for" | "select") => {
                self.open(Construct::Loop, Block::Loop)?;
                let counter = words[1..].iter().find(|word| is_name(word));
                counter.into_iter().for_each(|name| self.script.variables.set(name, None));
                return Ok(());
            }
            Some("function") => self.is_function = true,
            Some("export" | "readonly" | "local" | "declare" | "typeset") => {
                return self.assign_all(&words[1..]);
            }
            Some(_) => {}
        }
        // Assignments before a command are for its environment alone.
        let Some(start) = words.iter().position(|word| assignment(word).is_none()) else {
            return self.assign_all(words);
        };
        let mut expanded = Vec::new();
        for word in &words[start..] {
            expanded.extend(self.script.expand_word(word, Position::Argument)?);
        }
        // A function's body was read where it is defined, but it may run its arguments, as in
        // `run dxc ...`. So it is treated as the launcher `command`.
        if let Some(program) = expanded.first_mut().filter(|it| self.functions.contains(*it)) {
            *program = "command".into();
            self.script.has_other_commands = true;
        }
        self.script.run_words(expanded, Dialect::Sh)
    }

    /// Forgets the variables to which the command gives a value that we do not work out.
    fn forget_overwritten(&mut self, words: &[String]) {
        let Some((program, arguments)) = words.split_first() else { return };
        let mut names = arguments.iter().map(String::as_str).filter(|word| is_name(word));
        let mut overwritten: Vec<_> = match program.as_str() {
            "read" | "unset" | "mapfile" | "readarray" | "getopts" => names.collect(),
            "printf" if arguments.first().is_some_and(|it| it == "-v") => {
                Vec::from_iter(names.next())
            }
            // `NAME[2]=value` changes one element.
            _ if program.contains("]=") => Vec::from_iter(program.split_once('[').map(|it| it.0)),
            _ => Vec::new(),
        };
        // Arithmetic, as in `((N++))` or `let N+=1`.
        let change = regex!(r"(\w+)\s*(?:\+\+|--|[-+*/%|&^]?=[^=])|(?:\+\+|--)(\w+)");
        let start = |word: &str| word.find("((").or((program == "let").then_some(0));
        let expressions = words.iter().filter_map(|word| Some(&word[start(word)?..]));
        for found in expressions.flat_map(|expression| change.captures_iter(expression)) {
            overwritten.extend(found.iter().skip(1).flatten().map(|name| name.as_str()));
        }
        overwritten.into_iter().for_each(|name| self.script.variables.set(name, None));
    }

    fn assign_all(&mut self, words: &[String]) -> Result<()> {
        self.script.pass_over();
        for (target, value) in words.iter().filter_map(|word| assignment(word)) {
            let name = target.trim_end_matches('+');
            let mut start = Value::Text(String::new());
            if name != target {
                start = self.script.variables.expand(name, &format!("${name}"));
                self.script.variables.charge_budget(start.text().len())?;
            }
            let value = self.script.expand_assigned(value)?;
            self.script.variables.set(name, Some(start.append(value)));
        }
        Ok(())
    }
}

/// The two sides of `NAME=value` or `NAME+=value`.
fn assignment(word: &str) -> Option<(&str, &str)> {
    word.split_once('=').filter(|(name, _)| is_name(name.strip_suffix('+').unwrap_or(name)))
}
