//! A batch file, a log or a list of commands. As in cmd, a line is expanded before it is split.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;
use regex::{Regex, regex};

use super::jumps::Jumps;
use super::log::{Log, without_colours};
use super::variables::{Block, Name, Value};
use super::{Dialect, Script, absolute, programs, unknown};
use crate::builds::words::{Splitter, Token};
use crate::support::text::pattern;

/// cmd's own limit.
const MAX_SETLOCAL_DEPTH: usize = 32;

pub fn run(script: &mut Script<'_>, text: &str, dialect: Dialect) -> Result<()> {
    let jumps = Jumps::find(if dialect == Dialect::Cmd { text } else { "" });
    let mut batch =
        Batch { script, dialect, parens: Vec::new(), is_delayed: false, follows_condition: true };
    let own_folders = batch.script.start_folders.clone();
    let (mut log, mut command) = (Log::default(), String::new());
    for (line, number) in text.lines().chain([""]).zip(1..) {
        let line = &without_colours(line);
        let is_subshell_trace = line.starts_with("++");
        let line = if dialect == Dialect::Mixed { log.read(line).trim_end() } else { line };
        if command.is_empty() {
            batch.script.start_line(number);
        }
        if is_comment(line) {
            continue;
        }
        let trimmed = line.trim_end();
        // The line continuations of sh, cmd and PowerShell.
        if let Some(start) = [" \\", "^", " `"].iter().find_map(|it| trimmed.strip_suffix(it)) {
            command.extend([start, " "]);
            continue;
        }
        // The folder that a log names is tried first.
        let entered = own_folders.iter().filter_map(|start| Some(start.join(log.folder()?)));
        batch.script.start_folders = entered.chain(own_folders.iter().cloned()).collect();
        let line = std::mem::take(&mut command) + line;
        if let Some(label) = line.trim_start().strip_prefix(':').filter(|_| dialect == Dialect::Cmd)
        {
            let label = label.split_whitespace().next().unwrap_or_default();
            jumps.arrive_at(label, &mut batch.script.variables)?;
            continue;
        }
        // In a log, `cd a && dxc` ran in its own shell, as did a line that `sh -x` marks with `++`.
        let has_own_shell = dialect == Dialect::Mixed && (is_subshell_trace || line.contains("&&"));
        let folder = batch.script.folder();
        batch.line(&line)?;
        if has_own_shell {
            batch.script.variables.set(Name::Folder, Some(Value::Text(folder)));
        }
    }
    Ok(())
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches('@');
    let first_word = line.split_whitespace().next().unwrap_or_default();
    line.starts_with('#') || line.starts_with("::") || first_word.eq_ignore_ascii_case("rem")
}

struct Batch<'a, 'b> {
    script: &'a mut Script<'b>,
    dialect: Dialect,
    /// For each open parenthesis, how many blocks end with it.
    parens: Vec<usize>,
    /// Delayed expansion is on, so `!NAME!` is a variable.
    is_delayed: bool,
    /// The last command was a test, so one after `&&` may not run.
    follows_condition: bool,
}

impl Batch<'_, '_> {
    fn line(&mut self, line: &str) -> Result<()> {
        let line = self.expand(line)?;
        let mut splitter = Splitter::new(&line, self.dialect, self.parens.len());
        // The blocks that this line has begun. An `if` or a `for` governs the rest of the line, or
        // the parentheses after it.
        let mut governing = 0;
        while let Some(token) = splitter.token() {
            let is_in_branch = self.script.variables.innermost_block() == Some(Block::Branch);
            let block = match token {
                Token::Word(word) => self.command(&word, &mut splitter)?,
                // In `a && b && c`, c shares b's block, so that a long chain does not nest.
                Token::Operator("&&") if governing > 0 && is_in_branch => None,
                Token::Operator("&&") => self.follows_condition.then_some(Block::Branch),
                Token::Operator("||") => Some(Block::Branch),
                Token::Operator("(") => {
                    self.parens.push(std::mem::take(&mut governing));
                    None
                }
                Token::Operator(")") => {
                    let count = self.parens.pop().unwrap_or_default();
                    self.script.variables.end_blocks(count + std::mem::take(&mut governing));
                    None
                }
                Token::Operator(_) => None,
            };
            if let Some(block) = block {
                self.script.variables.begin(block)?;
                governing += 1;
            }
        }
        // In a log, a stray `(` must not affect the lines after it.
        if self.dialect == Dialect::Mixed {
            governing += self.parens.drain(..).sum::<usize>();
        }
        self.script.variables.end_blocks(governing);
        Ok(())
    }

    /// Follows the command that starts with `first`. Returns the block that it begins, if any.
    fn command(&mut self, first: &str, splitter: &mut Splitter<'_>) -> Result<Option<Block>> {
        let first = first.strip_prefix('@').unwrap_or(first);
        let name = programs::name_of(first);
        self.follows_condition = programs::is_condition(&name);
        match first.to_lowercase().as_str() {
            "" => {}
            "else" => return Ok(Some(Block::Branch)),
            "if" => return Ok(Some(self.condition(splitter))),
            "for" => return self.loop_header(splitter).map(|()| Some(Block::Loop)),
            "rem" => splitter.rest = "",
            "set" => self.assign(splitter.raw_command().trim_start())?,
            _ if name == "cmd"
                && let Some(line) = splitter.quoted_command() =>
            {
                self.script.run_nested(line, Dialect::Cmd)?
            }
            lower => {
                // cmd needs no space in `cd..` or `cd\`.
                let is_joined = lower.starts_with("cd.") || lower.starts_with("cd\\");
                let start = if is_joined { &[&first[..2], &first[2..]][..] } else { &[first] };
                let mut words: Vec<_> = start.iter().map(ToString::to_string).collect();
                words.extend(std::iter::from_fn(|| splitter.argument()));
                self.note_effects(&words)?;
                self.script.run_words(words, self.dialect)?;
            }
        }
        Ok(None)
    }

    /// Reads what stands between `if` and its command. Only `defined` is ever decided.
    fn condition(&self, splitter: &mut Splitter<'_>) -> Block {
        static CONDITION: LazyLock<Regex> = LazyLock::new(|| {
            let operand = r#"(?:"[^"]*"|[^\s"=])+"#;
            let comparison = r"(?:\s*==\s*|\s+(?:equ|neq|lss|leq|gtr|geq)\s+)";
            let test = format!(r"(?:(?:exist|(defined)|errorlevel)\s+|{operand}{comparison})");
            pattern(&format!(r"(?i)^\s*(?:/i\s+)?(not\s+)?{test}({operand})"))
        });
        let Some(found) = CONDITION.captures(splitter.rest) else { return Block::Branch };
        splitter.rest = &splitter.rest[found[0].len()..];
        let (is_negated, name) = (found.get(1).is_some(), &found[3]);
        let is_defined = match self.script.variables.is_empty(&self.stored_name(name)) {
            Some(is_empty) if found.get(2).is_some() && !unknown::is_in(name) => !is_empty,
            _ => return Block::Branch,
        };
        // The compiles in a branch that is not taken are still checked.
        if is_defined == is_negated { Block::Discarded } else { Block::Taken }
    }

    /// Reads what stands between `for` and its command.
    fn loop_header(&mut self, splitter: &mut Splitter<'_>) -> Result<()> {
        // Under `echo on`, cmd logs the loop and then each command it runs, so skip the loop.
        let is_echoed = self.dialect == Dialect::Mixed
            && regex!(r"\s%[a-zA-Z] in [^@]*$").is_match(splitter.rest);
        let end = regex!(r"(?i)[);]\s*do\b").find(splitter.rest).filter(|_| !is_echoed);
        let (header, rest) = splitter.rest.split_at(end.map_or(splitter.rest.len(), |it| it.end()));
        splitter.rest = rest;
        // `for /f %%a in ('command')` runs the command.
        match regex!(r"(?i)\bin\s*\(\s*['`](.*)['`]").captures(header) {
            Some(found) => self.script.run_nested(&found[1], Dialect::Cmd),
            None => Ok(()),
        }
    }

    fn note_effects(&mut self, words: &[String]) -> Result<()> {
        let variables = &mut self.script.variables;
        let second = words.get(1).map(|word| word.to_lowercase()).unwrap_or_default();
        match (words[0].to_lowercase().as_str(), words) {
            ("call", _) if second.starts_with(':') => variables.may_repeat_from_here(),
            ("setlocal", _) => {
                let enables = |word: &String| word.eq_ignore_ascii_case("EnableDelayedExpansion");
                self.is_delayed |= words.iter().any(enables);
                let is_outermost = variables.innermost_block().is_none_or(|it| it == Block::Local);
                if is_outermost && variables.depth() < MAX_SETLOCAL_DEPTH {
                    variables.begin(Block::Local)?;
                }
            }
            ("endlocal", _) if variables.innermost_block() == Some(Block::Local) => variables.end(),
            ("export", [_, word]) | (_, [word])
                if self.dialect == Dialect::Mixed && regex!(r"^[a-zA-Z_]\w*=").is_match(word) =>
            {
                let (name, value) = word.split_once('=').unwrap_or_default();
                variables.set(name.to_uppercase(), Some(Value::Text(value.into())));
            }
            _ => {}
        }
        Ok(())
    }

    /// `text` follows `set`. With `/a` or `/p`, the value is computed or typed, and so unknown.
    fn assign(&mut self, text: &str) -> Result<()> {
        self.script.pass_over();
        let computed = text.strip_prefix('/').and_then(|rest| rest.get(1..)).map(str::trim_start);
        let text = computed.unwrap_or(text);
        // In `set "NAME=value"`, the value ends at the last quote.
        let quoted =
            text.strip_prefix('"').map(|rest| rest.rsplit_once('"').map_or(rest, |it| it.0));
        let Some((name, value)) = quoted.unwrap_or(text).split_once('=') else { return Ok(()) };
        let variables = &mut self.script.variables;
        match computed {
            _ if unknown::is_in(name) => variables.forget_all()?,
            Some(_) => variables.set(name.trim_end_matches([' ', '+', '-']).to_uppercase(), None),
            None => variables.set(name.to_uppercase(), Some(Value::Text(value.into()))),
        }
        Ok(())
    }

    fn expand(&mut self, line: &str) -> Result<String> {
        let variable = if self.dialect == Dialect::Cmd {
            // `%%f` in a loop, `%1`, `%~dp0`, `%NAME%` with any edit after a colon, and `!NAME!`.
            regex!(r"%%~?[a-zA-Z]+|%%|%~[a-zA-Z]*\d|%[\d*]|%[^%\s:]+(?::[^%]*)?%|![\w:~,=-]+!")
        } else {
            // The forms of cmd, sh and make that cannot be mistaken for plain text. Text in single
            // quotes is matched too, so that `'$A'` is skipped as a whole.
            regex!(
                r"%%~?[a-zA-Z]+|%~[a-zA-Z]*\d|%[a-zA-Z_][\w()]*%|\$[a-zA-Z_]\w*|\$\{[^}]*\}|\$\([^)]*\)|\B'[^']*'\B"
            )
        };
        let (mut expanded, mut copied) = (String::new(), 0);
        // In `set A=1 & echo !A!`, cmd sees the new value, but we expand before following `set`.
        let earlier = line.rsplit_once('&').filter(|_| self.is_delayed).unwrap_or_default().0;
        let just_set: HashSet<_> = self.dialect.assigned_names(earlier).collect();
        for found in variable.find_iter(line) {
            let spelling = found.as_str();
            let is_just_set = spelling.starts_with('!')
                && just_set.contains(&spelling.trim_matches('!').to_uppercase().into());
            let value =
                if is_just_set { unknown::placeholder(spelling) } else { self.value(spelling) };
            self.script.variables.charge_budget(value.len())?;
            expanded.extend([&line[copied..found.start()], &value]);
            copied = found.end();
        }
        Ok(expanded + &line[copied..])
    }

    fn value(&self, spelling: &str) -> String {
        let script = &self.script;
        let name =
            spelling.trim_matches(['%', '!']).trim_start_matches(['$', '{']).trim_end_matches('}');
        let key = name.to_uppercase();
        // cmd expands all of `if x (...)` before it runs it, so `%A%` misses a `set A=` inside.
        let is_stale =
            spelling.starts_with('%') && script.variables.is_set_in_block(&Name::from(&key));
        match spelling {
            "%%" => "%".into(),
            "%~dp0" => {
                let folder = absolute(script.path.parent().unwrap_or(Path::new("")));
                format!("{}/", folder.trim_end_matches(['/', '\\']))
            }
            _ if spelling.starts_with('\'') => spelling.into(),
            _ if spelling.starts_with('!') && !self.is_delayed => spelling.into(),
            _ if key == "CD" || key == "PWD" => script.absolute_folder(),
            _ if is_stale || spelling.starts_with("%%") => unknown::placeholder(spelling),
            // The usual way to drop the backslash at the end of a folder.
            _ if let Some(whole) =
                spelling.strip_suffix(":~0,-1%").filter(|it| !it.contains(':')) =>
            {
                let mut value = self.value(&format!("{whole}%"));
                if !unknown::is_in(&value) {
                    value.pop();
                }
                value
            }
            _ => script.variables.expand(self.stored_name(name), spelling).text(),
        }
    }

    /// cmd ignores the case of names, but outside Windows the environment does not.
    fn stored_name(&self, name: &str) -> Name {
        let key = name.to_uppercase().into();
        if self.script.variables.is_unset(&key) { name.into() } else { key }
    }
}
