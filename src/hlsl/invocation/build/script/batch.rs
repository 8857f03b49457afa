//! A batch file, a log or a list of commands. As in cmd, a line is expanded before it is split.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::log::{Log, without_colours};
use super::variables::{Block, Variables};
use super::words::{Splitter, Token};
use super::{Dialect, Script, absolute, unknown};
use crate::support::text::pattern;

/// `%%f` in a loop, `%1`, `%~dp0`, `%NAME%` with any edit after a colon, and `!NAME!`.
const CMD_VARIABLE: &str =
    r"%%~?[a-zA-Z]+|%%|%~[a-zA-Z]*\d|%[\d*]|%[^%\s:]+(?::[^%]*)?%|![\w:~,=-]+!";
/// The forms of cmd, sh and make that cannot be mistaken for plain text, and single quotes, which
/// keep their contents from being expanded.
const MIXED_VARIABLE: &str = r"%%~?[a-zA-Z]+|%~[a-zA-Z]*\d|%[a-zA-Z_][\w()]*%|\$[a-zA-Z_]\w*|\$\{[^}]*\}|\$\([^)]*\)|\B'[^']*'\B";

pub fn run(script: &mut Script<'_>, text: &str, dialect: Dialect) -> Result<()> {
    static ASSIGNMENT: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"(?i)\bset\s+(?:/[ap]\s*)?"?([^=\s]+?)\s*[-+*/]?="#));
    script.expect_assignments(text, &ASSIGNMENT, str::to_uppercase);
    let mut batch = Batch { script, dialect, blocks: Vec::new(), is_delayed: false };
    let (mut log, mut command, own_folders) =
        (Log::default(), String::new(), batch.script.start_folders.len());
    for (line, number) in text.lines().chain([""]).zip(1..) {
        let line = &without_colours(line);
        let line = if dialect == Dialect::Mixed { log.read(line).trim_end() } else { line };
        if command.is_empty() {
            batch.script.start_line(number);
        }
        if is_comment(line) {
            continue;
        }
        let trimmed = line.trim_end();
        if let Some(start) = trimmed.strip_suffix(" \\").or(trimmed.strip_suffix('^')) {
            command.extend([start, " "]);
            continue;
        }
        // The folder that a log names is tried first.
        let folders = &mut batch.script.start_folders;
        folders.drain(..folders.len() - own_folders);
        let entered: Vec<_> =
            folders.iter().filter_map(|start| Some(start.join(log.folder()?))).collect();
        folders.splice(..0, entered);
        batch.line(&(std::mem::take(&mut command) + line))?;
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
    blocks: Vec<usize>,
    /// `!NAME!` is expanded.
    is_delayed: bool,
}

impl Batch<'_, '_> {
    fn line(&mut self, line: &str) -> Result<()> {
        if self.dialect == Dialect::Cmd && line.trim_start().starts_with(':') {
            self.script.variables.arrive(self.script.line);
            return Ok(());
        }
        let line = self.expand(line)?;
        // In a log, each line had a shell of its own.
        let is_apart = self.dialect == Dialect::Mixed && line.contains("&&");
        let folder = self.script.folder();
        self.commands(&line)?;
        if is_apart {
            self.script.set(Variables::FOLDER, Some(folder));
        }
        if self.dialect == Dialect::Mixed {
            let open = self.blocks.drain(..).sum();
            self.end(open);
        }
        Ok(())
    }

    fn commands(&mut self, line: &str) -> Result<()> {
        let mut splitter = Splitter::new(line, self.dialect, self.blocks.len());
        // An `if` or a `for` governs the rest of the line, or the parentheses after it.
        let mut governing = 0;
        let mut next = splitter.token(true);
        while let Some(token) = next.take() {
            let block = match token {
                Token::Then => None,
                Token::OrElse => Some(Block::Branch),
                Token::Open => {
                    self.blocks.push(std::mem::take(&mut governing));
                    None
                }
                Token::Close => {
                    let count = self.blocks.pop().unwrap_or_default();
                    self.end(count + std::mem::take(&mut governing));
                    None
                }
                Token::Word(word) => self.command(&word, &mut splitter, &mut next)?,
            };
            if let Some(block) = block {
                self.script.begin(block)?;
                governing += 1;
            }
            next = next.or_else(|| splitter.token(true));
        }
        self.end(governing);
        Ok(())
    }

    fn end(&mut self, blocks: usize) {
        (0..blocks).for_each(|_| self.script.end());
    }

    /// Returns the block that it starts, if any. `next` gets the token that ends the command.
    fn command(
        &mut self,
        first: &str,
        splitter: &mut Splitter<'_>,
        next: &mut Option<Token>,
    ) -> Result<Option<Block>> {
        let first = first.strip_prefix('@').unwrap_or(first);
        match first.to_lowercase().as_str() {
            "" => return Ok(None),
            "else" => return Ok(Some(Block::Branch)),
            "if" => {
                skip_condition(splitter);
                return Ok(Some(Block::Branch));
            }
            "for" => {
                static DO: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)[);]\s*do\b"));
                splitter.rest = DO.find(splitter.rest).map_or("", |it| &splitter.rest[it.end()..]);
                return Ok(Some(Block::Loop));
            }
            "rem" => {
                splitter.rest = "";
                return Ok(None);
            }
            "set" => {
                self.assign(splitter.raw_command().trim_start());
                self.script.pass_over();
                return Ok(None);
            }
            _ => {}
        }
        let mut words = vec![first.to_owned()];
        loop {
            match splitter.token(false) {
                Some(Token::Word(word)) => words.push(word),
                end => break *next = end,
            }
        }
        self.note_effects(&words);
        self.script.run_words(words).map(|()| None)
    }

    fn note_effects(&mut self, words: &[String]) {
        static SH_ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[a-zA-Z_]\w*="));
        let (variables, line) = (&mut self.script.variables, self.script.line);
        let second = words.get(1).map(|word| word.to_lowercase()).unwrap_or_default();
        match (words[0].to_lowercase().as_str(), words) {
            ("goto", _) if second != ":eof" => variables.jump(line),
            ("call", _) if second.starts_with(':') => variables.arrive(line),
            ("setlocal", _) => {
                let enables = |word: &String| word.eq_ignore_ascii_case("EnableDelayedExpansion");
                self.is_delayed |= words.iter().any(enables);
            }
            // This undoes the assignments above it, as a jump over them would.
            ("endlocal", _) if variables.depth() == 0 => {
                variables.jump(1);
                variables.arrive(line);
            }
            ("export", [_, word]) | (_, [word])
                if self.dialect == Dialect::Mixed && SH_ASSIGNMENT.is_match(word) =>
            {
                let (name, value) = word.split_once('=').unwrap_or_default();
                self.script.set(&name.to_uppercase(), Some(value.into()));
            }
            _ => {}
        }
    }

    /// `text` follows `set`.
    fn assign(&mut self, text: &str) {
        let computed = text.strip_prefix('/').and_then(|rest| rest.get(1..)).map(str::trim_start);
        let text = computed.unwrap_or(text);
        // In `set "NAME=value"`, the value ends at the last quote.
        let quoted =
            text.strip_prefix('"').map(|rest| rest.rsplit_once('"').map_or(rest, |it| it.0));
        if let Some((name, value)) = quoted.unwrap_or(text).split_once('=') {
            let name =
                if computed.is_some() { name.trim_end_matches([' ', '+', '-']) } else { name };
            self.script.set(&name.to_uppercase(), computed.is_none().then(|| value.into()));
        }
    }

    fn expand(&mut self, line: &str) -> Result<String> {
        static CMD: LazyLock<Regex> = LazyLock::new(|| pattern(CMD_VARIABLE));
        static MIXED: LazyLock<Regex> = LazyLock::new(|| pattern(MIXED_VARIABLE));
        let variable = if self.dialect == Dialect::Cmd { &CMD } else { &MIXED };
        let (mut expanded, mut copied) = (String::new(), 0);
        for found in variable.find_iter(line) {
            let value = self.value(found.as_str());
            self.script.charge_budget(&value)?;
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
        // cmd expands a whole block before it runs any of it.
        let is_stale = spelling.starts_with('%') && script.variables.is_set_in_block(&key);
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
            // Names have no letter case in cmd, but have in the environment outside Windows.
            _ if script.variables.is_unset(&key) => script.variables.expand(name, spelling),
            _ => script.variables.expand(&key, spelling),
        }
    }
}

/// Skips what stands between `if` and its command.
fn skip_condition(splitter: &mut Splitter<'_>) {
    static CONDITION: LazyLock<Regex> = LazyLock::new(|| {
        let operand = r#"(?:"[^"]*"|[^\s"=])+"#;
        let comparison = r"(?:\s*==\s*|\s+(?:equ|neq|lss|leq|gtr|geq)\s+)";
        let test = format!(r"(?:(?:exist|defined|errorlevel)\s+|{operand}{comparison}){operand}");
        pattern(&format!(r"(?i)^\s*(?:/i\s+)?(?:not\s+)?{test}"))
    });
    if let Some(condition) = CONDITION.find(splitter.rest) {
        splitter.rest = &splitter.rest[condition.end()..];
    }
}
