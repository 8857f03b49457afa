//! A shell script: its assignments, and which of them are sure to have happened.

use std::collections::HashSet;

use anyhow::Result;
use regex::regex;

use super::shell_words::{Lexer, is_name};
use super::variables::{Block, Value};
use super::{Script, ShellSyntax, programs, writes_script};
use crate::builds::budget::COMMAND_SIZE;
use crate::builds::words::Token;
use crate::support::limits;

pub fn run(script: &mut Script<'_>, text: &str) -> Result<()> {
    let mut shell = Shell {
        script,
        constructs: Vec::new(),
        is_function: false,
        awaits_pattern: false,
        functions: HashSet::new(),
    };
    // A line may end after `&&`, `||` or `|`.
    let mut awaits_command = false;
    let mut lexer = Lexer::new(text);
    let mut words = Vec::new();
    let mut size = 0;
    loop {
        if words.is_empty() {
            shell.script.start_line(lexer.line);
            size = 0;
        }
        let token = lexer.token()?;
        for (line, text) in lexer.skipped.drain(..) {
            shell.redirected(line, text)?;
        }
        if awaits_command && token == Some(Token::Operator("\n")) {
            continue;
        }
        awaits_command = matches!(token, Some(Token::Operator("&&" | "||" | "|")));
        match token {
            Some(Token::Word(word)) if words.is_empty() && word == "}" => {
                shell.close_as_subshell(Construct::Braces, lexer.is_before_pipe())
            }
            Some(Token::Word(word)) if words.is_empty() && shell.keyword(&word)? => {}
            Some(Token::Word(word)) if word == "{" && words[0] == "function" => {
                shell.functions.extend(words.drain(..).nth(1));
                shell.open(Construct::Braces, Block::Function)?;
            }
            Some(Token::Word(word)) => {
                size += word.len() + 1;
                limits::COMMAND.check(size)?;
                words.push(word)
            }
            Some(Token::Operator(operator)) => {
                shell.operator(operator, std::mem::take(&mut words))?;
                // A here-document's text comes after the rest of its line.
                if operator != "|" && lexer.here_documents.is_empty() {
                    shell.script.end_pipeline()?;
                }
            }
            None => {
                shell.command(&words)?;
                return shell.script.end_pipeline();
            }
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
    /// All of `a && b | c`, which runs in a subshell if `&` follows.
    Chain,
    /// One command of a pipeline.
    Piped,
}

struct Shell<'a, 'b> {
    script: &'a mut Script<'b>,
    constructs: Vec<Construct>,
    /// A function has been named, and its body is next.
    is_function: bool,
    /// In a `case`, a pattern such as `a|b)` is next.
    awaits_pattern: bool,
    functions: HashSet<String>,
}

impl Shell<'_, '_> {
    fn open(&mut self, construct: Construct, block: Block) -> Result<()> {
        self.constructs.push(construct);
        self.script.variables.begin(block)
    }

    /// Ends the innermost block if it is this construct, and returns whether it was.
    fn close(&mut self, construct: Construct) -> bool {
        let is_innermost = self.constructs.pop_if(|it| *it == construct).is_some();
        if is_innermost {
            self.script.variables.end();
        }
        is_innermost
    }

    /// Whether the innermost construct is one of these.
    fn is_in(&self, constructs: &[Construct]) -> bool {
        self.constructs.last().is_some_and(|innermost| constructs.contains(innermost))
    }

    fn close_as_subshell(&mut self, construct: Construct, is_subshell: bool) {
        if is_subshell && self.constructs.last() == Some(&construct) {
            self.script.variables.discard_block();
        }
        self.close(construct);
    }

    /// `text` is a redirection or a here-document, and starts on line `first`.
    fn redirected(&mut self, first: usize, text: &str) -> Result<()> {
        let current = self.script.variables.line;
        self.script.may_run_text |= writes_script(text.lines().next().unwrap_or_default());
        for (line, number) in text.lines().zip(first..) {
            self.script.start_line(number);
            match regex!(r"(?:^[<> ]+|\$)\(").find(line) {
                Some(substitution) => self.script.skip(&line[substitution.start()..]),
                None => self.script.pipe(line)?,
            }
            if !regex!(r"^&?>").is_match(line) {
                // Only a script that exists counts, as in a log.
                let text = line.trim_start_matches('<').replace(['"', '\''], "");
                self.script.note_scripts(&[text], ShellSyntax::Mixed);
            }
        }
        self.script.start_line(current);
        Ok(())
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
            "fi" => {
                self.close(Construct::If);
            }
            "done" => {
                self.close(Construct::Loop);
            }
            "esac" => {
                if self.close(Construct::Case) {
                    self.awaits_pattern = false;
                }
            }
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
                self.script.skip(&words.join(" "));
                // The parentheses of `name()` hold no command.
                self.is_function = words.len() == 1 || words[0] == "function";
                if self.is_function {
                    self.functions.extend(words.last().cloned());
                }
                return self.open(Construct::Parentheses, Block::Discarded);
            }
            "|" | ")" if starts_case || self.awaits_pattern => {
                if starts_case {
                    self.command(&words)?;
                }
                self.awaits_pattern = operator == "|";
                // A pattern may also start with a parenthesis.
                if operator == ")" {
                    self.close(Construct::Parentheses);
                }
                return Ok(());
            }
            _ => {}
        }
        let goes_on = matches!(operator, "&&" | "||" | "|");
        if (goes_on || operator == "&")
            && !self.is_in(&[Construct::Chain, Construct::List, Construct::Piped])
        {
            self.open(Construct::Chain, Block::Taken)?;
        }
        if operator == "|" && !self.is_in(&[Construct::Piped]) {
            self.open(Construct::Piped, Block::Discarded)?;
        }
        self.command(&words)?;
        if operator != "(" {
            self.close(Construct::Piped);
        }
        if !goes_on && operator != "(" {
            self.close(Construct::List);
            self.close_as_subshell(Construct::Chain, operator == "&");
        }
        self.start_next_command(operator, &words)
    }

    /// Opens or closes the block in which the command after the operator runs.
    fn start_next_command(&mut self, operator: &str, words: &[String]) -> Result<()> {
        let is_condition = words.first().is_none_or(|program| programs::is_condition(program));
        match operator {
            "(" => self.open(Construct::Parentheses, Block::Discarded)?,
            ")" => {
                self.close(Construct::Parentheses);
            }
            "|" => self.open(Construct::Piped, Block::Discarded)?,
            ";;" => {
                self.awaits_pattern = true;
                self.branch(Construct::Case)?
            }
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
        self.script.variables.budget.charge(COMMAND_SIZE)?;
        self.forget_overwritten(words);
        match words.first().map(String::as_str) {
            None => return Ok(()),
            Some("case") => {
                self.script.skip(&words.join(" "));
                self.awaits_pattern = true;
                return self.open(Construct::Case, Block::Branch);
            }
            Some("for" | "select") => {
                self.script.note_loop(&words.join(" "), ShellSyntax::Sh);
                self.open(Construct::Loop, Block::Loop)?;
                if let Some(counter) = words[1..].iter().find(|word| is_name(word)) {
                    self.script.variables.set(counter, None);
                }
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
        for word in words[..start].iter().filter(|word| word.contains("$(")) {
            self.script.skip(word);
        }
        let mut expanded = self.script.expand_arguments(&words[start..])?;
        // A function's body was read where it is defined, but it may run its arguments, as in
        // `run dxc ...`. So it is treated as the launcher `command`.
        if let Some(program) = expanded.first_mut().filter(|it| self.functions.contains(*it)) {
            *program = "command".into();
            self.script.has_other_commands = true;
        }
        // A shell that the command starts sees them, as in `A=1 sh -c 'dxc $A'`.
        let starts_shell = |it: &String| matches!(programs::name_of(it).as_str(), "sh" | "bash");
        if start > 0 && expanded.first().is_some_and(starts_shell) {
            self.script.variables.begin(Block::Discarded)?;
            self.assign_all(&words[..start])?;
            self.script.run_words(expanded, ShellSyntax::Sh)?;
            self.script.variables.end();
            return Ok(());
        }
        self.script.run_words(expanded, ShellSyntax::Sh)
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
        for name in overwritten {
            self.script.variables.set(name, None);
        }
    }

    fn assign_all(&mut self, words: &[String]) -> Result<()> {
        self.script.pass_over();
        // As with `declare -i N=1+1`.
        let is_converted = words.iter().any(|word| regex!(r"^-\w*[ilnuA]").is_match(word));
        for (target, value) in words.iter().filter_map(|word| assignment(word)) {
            let name = target.trim_end_matches('+');
            let mut start = Value::Text(String::new());
            if name != target {
                start = self.script.variables.expand(name, &format!("${name}"));
                self.script.variables.budget.charge_words(&start.text())?;
            }
            let value = start.append(self.script.expand_assigned(value)?);
            limits::COMMAND.check(value.text().len())?;
            // `A=x` changes only the first element of an array.
            let is_element =
                matches!(value, Value::Text(_)) && self.script.variables.is_array(&name.into());
            self.script.variables.set(name, Some(value).filter(|_| !is_converted && !is_element));
        }
        Ok(())
    }
}

/// The two sides of `NAME=value` or `NAME+=value`.
fn assignment(word: &str) -> Option<(&str, &str)> {
    word.split_once('=').filter(|(name, _)| is_name(name.strip_suffix('+').unwrap_or(name)))
}
