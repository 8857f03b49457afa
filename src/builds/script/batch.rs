//! A batch file, a log or a list of commands. As in cmd, a line is expanded before it is split.

use std::collections::HashSet;
use std::mem::take;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;
use regex::{Regex, regex};

use super::jumps::Jumps;
use super::log::{Log, without_colours};
use super::variables::{Block, Name, Value};
use super::{Script, ShellSyntax, absolute, changes_folder, programs, unknown, writes_script};
use crate::builds::budget::COMMAND_SIZE;
use crate::builds::words::{self, Splitter, Token};
use crate::support::limits;
use crate::support::text::pattern;

/// cmd's own limit.
const MAX_SETLOCAL_DEPTH: usize = 32;

pub fn run(script: &mut Script<'_>, text: &str, syntax: ShellSyntax) -> Result<()> {
    let jumps =
        Jumps::find(if syntax == ShellSyntax::Cmd { text } else { "" }, &mut script.variables)?;
    let mut batch = Batch {
        script,
        syntax,
        parens: Vec::new(),
        line_blocks: 0,
        is_delayed: false,
        follows_condition: true,
    };
    let own_folders = batch.script.start_folders.clone();
    let mut log = Log::default();
    let mut command = String::new();
    for (line, number) in text.lines().chain([""]).zip(1..) {
        let line = &without_colours(line);
        let (prefix, line) =
            if syntax == ShellSyntax::Mixed { log.read(line) } else { ("", &**line) };
        if command.is_empty() {
            batch.script.start_line(number);
        }
        if is_comment(line) {
            // A CI service's messages, such as `##[debug]`, are not the build's comments.
            batch.script.skip(if line.starts_with("##[") { line } else { "" });
            continue;
        }
        limits::COMMAND.check(command.len() + line.len())?;
        if let Some(start) = continued(line, syntax) {
            command.extend([start, if syntax == ShellSyntax::Cmd { "" } else { " " }]);
            continue;
        }
        // The folder that a log names is tried first.
        let entered = own_folders.iter().filter_map(|start| Some(start.join(log.folder()?)));
        batch.script.start_folders = entered.chain(own_folders.iter().cloned()).collect();
        let line = take(&mut command) + line;
        if syntax == ShellSyntax::Cmd
            && let Some(label) = line.trim_start().strip_prefix(':')
        {
            let label = label.split_whitespace().next().unwrap_or_default();
            jumps.arrive_at(label, &mut batch.script.variables)?;
            continue;
        }
        // In a log, `cd a && dxc` ran in its own shell, as did a line that `sh -x` marks with `++`.
        let has_own_shell =
            syntax == ShellSyntax::Mixed && (prefix.contains("++ ") || line.contains("&&"));
        let folder = batch.script.folder();
        batch.line(&line)?;
        if has_own_shell {
            batch.script.variables.set(Name::Folder, Some(Value::Text(folder)));
        }
    }
    Ok(())
}

/// The line without the mark that continues it. A log may have that of sh, cmd or PowerShell.
fn continued(line: &str, syntax: ShellSyntax) -> Option<&str> {
    if syntax == ShellSyntax::Mixed {
        return [" \\", "^", " `"].iter().find_map(|it| line.strip_suffix(it));
    }
    // A caret is only text in quotes, or after another.
    line.strip_suffix('^').filter(|it| regex!(r#"^(?:[^"^]|\^.|"[^"]*")*$"#).is_match(it))
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches('@');
    let first_word = line.split_whitespace().next().unwrap_or_default();
    words::is_comment(line) || line.starts_with("::") || first_word.eq_ignore_ascii_case("rem")
}

struct Parenthesis {
    line: usize,
    /// How many blocks end with it.
    blocks: usize,
}

/// `call` expands its line again, and doubles each caret.
fn as_called(text: &str) -> String {
    regex!("[%^]")
        .replace_all(text, |found: &regex::Captures<'_>| unknown::placeholder(&found[0]))
        .into()
}

struct Batch<'a, 'b> {
    script: &'a mut Script<'b>,
    syntax: ShellSyntax,
    parens: Vec<Parenthesis>,
    /// How many blocks end with the current line. An `if` or a `for` governs the rest of its line,
    /// unless a parenthesis follows, which then takes over its block.
    line_blocks: usize,
    /// Delayed expansion is on, so `!NAME!` is a variable.
    is_delayed: bool,
    /// The last command was a test, so one after `&&` may not run.
    follows_condition: bool,
}

impl Batch<'_, '_> {
    fn line(&mut self, line: &str) -> Result<()> {
        let line = self.expand(line)?;
        let mut splitter = Splitter::new(&line, self.syntax, self.parens.len());
        let writes_script = writes_script(&line);
        let mut follows_pipe = false;
        while let Some(token) = splitter.token() {
            self.script.variables.budget.charge(COMMAND_SIZE)?;
            match &token {
                Token::Word(first) => {
                    self.script.may_run_text |= writes_script;
                    self.word(first, &mut splitter, follows_pipe)?;
                }
                Token::Operator(operator) => self.operator(operator, &splitter, follows_pipe)?,
            }
            follows_pipe = token == Token::Operator("|");
        }
        // In a log, a stray `(` must not affect the lines after it.
        if self.syntax == ShellSyntax::Mixed {
            self.line_blocks += self.parens.drain(..).map(|it| it.blocks).sum::<usize>();
        }
        self.script.variables.end_blocks(take(&mut self.line_blocks));
        self.script.end_pipeline()
    }

    /// Takes the word that starts a command, and the rest of that command.
    fn word(&mut self, first: &str, splitter: &mut Splitter<'_>, follows_pipe: bool) -> Result<()> {
        let line = self.script.variables.line;
        let block = self.command(first, splitter)?;
        if changes_folder(first) || first.eq_ignore_ascii_case("set") {
            self.forget_if_piped(line, splitter, follows_pipe)?;
        }
        block.map_or(Ok(()), |block| self.begin_line_block(block))
    }

    fn operator(
        &mut self,
        operator: &str,
        splitter: &Splitter<'_>,
        follows_pipe: bool,
    ) -> Result<()> {
        let continues_pipeline = follows_pipe || matches!(operator, "|" | ")");
        if !continues_pipeline {
            self.script.end_pipeline()?;
        }
        // In `a && b && c`, c stays in b's block, so that a long chain does not nest.
        let is_in_line_branch =
            self.line_blocks > 0 && self.script.variables.innermost_block() == Some(Block::Branch);
        match operator {
            "&&" if self.follows_condition && !is_in_line_branch => {
                self.begin_line_block(Block::Branch)
            }
            "||" => self.begin_line_block(Block::Branch),
            "(" => self.open_parenthesis(follows_pipe),
            ")" => self.close_parenthesis(splitter, follows_pipe),
            _ => Ok(()),
        }
    }

    fn begin_line_block(&mut self, block: Block) -> Result<()> {
        self.script.variables.begin(block)?;
        self.line_blocks += 1;
        Ok(())
    }

    fn open_parenthesis(&mut self, follows_pipe: bool) -> Result<()> {
        if follows_pipe {
            self.begin_line_block(Block::Discarded)?;
        }
        let blocks = take(&mut self.line_blocks);
        self.parens.push(Parenthesis { line: self.script.variables.line, blocks });
        Ok(())
    }

    fn close_parenthesis(&mut self, splitter: &Splitter<'_>, follows_pipe: bool) -> Result<()> {
        let Some(Parenthesis { line, blocks }) = self.parens.pop() else { return Ok(()) };
        self.script.variables.end_blocks(blocks + take(&mut self.line_blocks));
        self.forget_if_piped(line, splitter, follows_pipe)
    }

    /// cmd runs each side of a pipe in a shell of its own, where a `cd` or a `set` is lost. So if the
    /// command that has just ended is beside a pipe, this forgets what was set from `first_line` on.
    fn forget_if_piped(
        &mut self,
        first_line: usize,
        splitter: &Splitter<'_>,
        follows_pipe: bool,
    ) -> Result<()> {
        let precedes_pipe = || splitter.clone().token() == Some(Token::Operator("|"));
        if self.syntax == ShellSyntax::Cmd && (follows_pipe || precedes_pipe()) {
            self.script.variables.forget_since(first_line - 1)?;
        }
        Ok(())
    }

    /// Follows the command that starts with `first`. Returns the block that it begins, if any.
    fn command(&mut self, first: &str, splitter: &mut Splitter<'_>) -> Result<Option<Block>> {
        let first = first.strip_prefix('@').unwrap_or(first);
        let name = programs::name_of(first);
        self.follows_condition = programs::is_condition(&name);
        // Reading `cmd` or `for` searches the rest of the line, which counts toward the budget.
        let searches = matches!(name.as_str(), "cmd" | "for");
        self.script.variables.budget.charge(usize::from(searches) * splitter.rest.len())?;
        match first.to_lowercase().as_str() {
            "" => {}
            "else" => return Ok(Some(Block::Branch)),
            "if" => return self.condition(splitter).map(Some),
            "for" => return self.loop_header(splitter).map(|()| Some(Block::Loop)),
            "rem" => splitter.rest = "",
            "set" => self.assign(splitter.raw_command().trim_start())?,
            "call" if regex!(r"(?i)^\s*set\s").is_match(splitter.rest) => {
                self.assign(as_called(&splitter.raw_command()).trim_start()[3..].trim_start())?
            }
            _ if name == "cmd"
                && let Some(line) = splitter.quoted_command() =>
            {
                self.script.run_nested(line, ShellSyntax::Cmd)?
            }
            lower => {
                // cmd needs no space in `cd..`, `cd\` or `cd/d`.
                let is_joined = ["cd.", "cd\\", "cd/d"].iter().any(|it| lower.starts_with(it));
                let start = if is_joined { &[&first[..2], &first[2..]][..] } else { &[first] };
                let mut words: Vec<_> = start.iter().map(ToString::to_string).collect();
                words.extend(splitter.arguments());
                if lower == "call" {
                    for word in &mut words {
                        *word = as_called(word);
                    }
                }
                // Whatever a log has before `cd sub && ...` is a label that we do not know.
                if self.syntax == ShellSyntax::Mixed
                    && splitter.rest.starts_with("&&")
                    && name != "echo"
                {
                    words.drain(..words.iter().position(|it| it == "cd").unwrap_or_default());
                }
                self.note_effects(&words)?;
                self.script.run_words(words, self.syntax)?;
            }
        }
        Ok(None)
    }

    /// Reads what stands between `if` and its command. Only `defined` is ever decided.
    fn condition(&mut self, splitter: &mut Splitter<'_>) -> Result<Block> {
        static CONDITION: LazyLock<Regex> = LazyLock::new(|| {
            let operand = r#"(?:"[^"]*"|[^\s"=])+"#;
            let comparison = r"(?:\s*==\s*|\s+(?:equ|neq|lss|leq|gtr|geq)\s+)";
            let test = format!(r"(?:(?:exist|defined|errorlevel)\s+|{operand}{comparison})");
            pattern(&format!(r"(?i)^\s*(?:/i\s+)?(?:not\s+)?{test}{operand}"))
        });
        // An operand may be a long value, over which `captures` is far slower than `find`.
        let condition = CONDITION.find(splitter.rest).map_or("", |it| it.as_str());
        splitter.rest = &splitter.rest[condition.len()..];
        // In `if defined == 1`, it is only an operand.
        let defined = regex!(r"(?i)^\s*(?:/i\s+)?(not\s+)?defined\s+([^\s=].*)");
        let Some(found) = defined.captures(condition) else { return Ok(Block::Branch) };
        let is_negated = found.get(1).is_some();
        let name = &found[2];
        let tested = self.script.variables.get(&self.stored_name(name)).map(|it| it.text());
        self.script.variables.budget.charge_words(&tested.unwrap_or_default())?;
        let is_defined = match self.script.variables.is_empty(&self.stored_name(name)) {
            Some(is_empty) if !unknown::is_in(name) => !is_empty,
            _ => return Ok(Block::Branch),
        };
        // The compiles in a branch that is not taken are still checked.
        Ok(if is_defined == is_negated { Block::Discarded } else { Block::Taken })
    }

    /// Reads what stands between `for` and its command.
    fn loop_header(&mut self, splitter: &mut Splitter<'_>) -> Result<()> {
        // Under `echo on`, cmd logs the loop and then each command it runs, so skip the loop.
        let is_echoed = self.syntax == ShellSyntax::Mixed
            && regex!(r"\s%[a-zA-Z] in [^@]*$").is_match(splitter.rest);
        let end = regex!(r"(?i)[);]\s*do\b").find(splitter.rest).filter(|_| !is_echoed);
        let (header, rest) = splitter.rest.split_at(end.map_or(splitter.rest.len(), |it| it.end()));
        splitter.rest = rest;
        // `for /f %%a in ('command')` runs the command.
        match regex!(r"(?i)\bin\s*\(\s*['`](.*)['`]").captures(header) {
            Some(found) => self.script.run_nested(&found[1], ShellSyntax::Cmd),
            None => {
                self.script.note_loop(if is_echoed { "" } else { header }, self.syntax);
                Ok(())
            }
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
                if self.syntax == ShellSyntax::Mixed
                    && regex!(r"^[a-zA-Z_]\w*=").is_match(word) =>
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
        let whole = format!("set {text}");
        let computed = text.strip_prefix('/').and_then(|rest| rest.get(1..)).map(str::trim_start);
        let text = computed.unwrap_or(text);
        // In `set "NAME=value"`, the value ends at the last quote.
        let quoted = text
            .strip_prefix('"')
            .map(|rest| rest.rsplit_once('"').map_or(rest, |halves| halves.0));
        let Some((name, value)) = quoted.unwrap_or(text).split_once('=') else { return Ok(()) };
        let variables = &mut self.script.variables;
        match computed {
            _ if unknown::is_in(name) => variables.forget_all()?,
            Some(_) => {
                for name in ShellSyntax::Cmd.assigned_names(&whole) {
                    variables.set(name, None);
                }
            }
            None => variables.set(name.to_uppercase(), Some(Value::Text(value.into()))),
        }
        Ok(())
    }

    fn expand(&mut self, line: &str) -> Result<String> {
        let variable = if self.syntax == ShellSyntax::Cmd {
            // `%%f` in a loop, `%1`, `%~dp0`, `%NAME%` with any edit after a colon, and `!NAME!`. cmd drops
            // a `%` or a `!` that is left over.
            regex!(
                r"%%~?[a-zA-Z]+|%%|%~[a-zA-Z]*\d|%[\d*]|%[^%\s:]+(?::[^%]*)?%|\^*![\w:~,=-]+!|\^*!|%"
            )
        } else {
            // The forms of cmd, sh and make that cannot be mistaken for plain text. Text in single
            // quotes is matched too, so that `'$A'` is skipped as a whole.
            regex!(
                r"%%~?[a-zA-Z]+|%~[a-zA-Z]*\d|%[a-zA-Z_][\w()]*%|\$[a-zA-Z_]\w*|\$\{[^}]*\}?|\$\([^)]*\)?|\$'[^']*'|\B'[^']*'\B"
            )
        };
        let mut expanded = String::new();
        let mut copied = 0;
        // In `set A=1 & echo !A!`, cmd sees the new value, but we expand before following `set`.
        let earlier = line.rsplit_once('&').filter(|_| self.is_delayed).unwrap_or_default().0;
        let just_set: HashSet<_> = self.syntax.assigned_names(earlier).collect();
        for found in variable.find_iter(line) {
            let spelling = found.as_str();
            let is_just_set = spelling.starts_with('!')
                && just_set.contains(&spelling.trim_matches('!').to_uppercase().into());
            let value =
                if is_just_set { unknown::placeholder(spelling) } else { self.value(spelling) };
            self.script.variables.budget.charge_words(&value)?;
            limits::COMMAND.check(expanded.len() + value.len())?;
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
            _ if spelling.ends_with('!') && !self.is_delayed => spelling.into(),
            _ if name.is_empty() => unknown::placeholder(spelling),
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
