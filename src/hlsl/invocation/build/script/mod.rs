//! Follows a script or a log far enough to find its compiles. Nothing is run.

mod batch;
mod log;
mod shell;
mod shell_words;
mod variables;
mod words;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use self::variables::{Block, Variables};
pub use self::words::split_words;
use super::command::Command;
use super::programs::{self, Kind};
use super::{Build, IfUnknown, Origin, unknown};
use crate::support::{files, limits};

/// The rules by which text is split and expanded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    Cmd,
    Sh,
    /// For a log or a list of commands, which may come from either shell.
    Mixed,
}

impl Dialect {
    fn of(path: &Path, text: &str) -> Self {
        let starts_with =
            |start: &str| text.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
        if files::has_extension(path, &["sh", "bash", "zsh"]) || starts_with("#!") {
            Self::Sh
        } else if files::has_extension(path, &["bat", "cmd"]) || starts_with("@echo") {
            Self::Cmd
        } else {
            Self::Mixed
        }
    }
}

pub struct Script<'a> {
    build: &'a mut Build,
    path: &'a Path,
    /// The line on which the current command starts.
    line: usize,
    /// All the text stands on that line, as in a string of JSON or of another command.
    is_embedded: bool,
    /// Where the script may start. Its `cd` commands go on from there.
    start_folders: Vec<PathBuf>,
    variables: Variables,
    /// What `popd` returns to.
    pushed_folders: Vec<String>,
    if_unknown: IfUnknown,
    /// Lines that name no compiler. They count as compiles in a file that has no other commands.
    bare: Vec<Command>,
    has_other_commands: bool,
    expanded_size: usize,
}

pub fn read_file(build: &mut Build, path: &Path, text: &str) -> Result<()> {
    let folder = path.parent().unwrap_or(path).into();
    let mut script = Script::embedded(build, path, 1, folder, IfUnknown::Fail);
    script.is_embedded = false;
    script.start_folders.push(PathBuf::new());
    let result = script.run(text, Dialect::of(path, text));
    result.with_context(|| script.origin().to_string())
}

impl<'a> Script<'a> {
    /// For commands that stand on one line of a file.
    pub(super) fn embedded(
        build: &'a mut Build,
        path: &'a Path,
        line: usize,
        folder: PathBuf,
        if_unknown: IfUnknown,
    ) -> Self {
        let mut variables = Variables::default();
        variables.set(Variables::FOLDER, Some(String::new()), line);
        Self {
            build,
            path,
            line,
            is_embedded: true,
            start_folders: vec![folder],
            variables,
            pushed_folders: Vec::new(),
            if_unknown,
            bare: Vec::new(),
            has_other_commands: false,
            expanded_size: 0,
        }
    }

    /// Fails if the text cannot be followed to its end.
    pub fn run(&mut self, text: &str, dialect: Dialect) -> Result<()> {
        self.interpret(&text.replace("\r\n", "\n").replace('\r', "\n"), dialect)?;
        for command in std::mem::take(&mut self.bare) {
            if self.has_other_commands && !programs::starts_with_flag(&command.arguments) {
                self.build.other_commands += 1;
            } else {
                self.build.add(command, self.if_unknown);
            }
        }
        Ok(())
    }

    fn interpret(&mut self, text: &str, dialect: Dialect) -> Result<()> {
        match dialect {
            Dialect::Sh => shell::run(self, text),
            Dialect::Cmd | Dialect::Mixed => batch::run(self, text, dialect),
        }
    }

    /// Follows a command that another one starts, as with `sh -c` or `$(...)`.
    fn run_nested(&mut self, text: &str, dialect: Dialect) -> Result<()> {
        let (was_embedded, depth) = (self.is_embedded, self.variables.depth());
        self.is_embedded = true;
        self.begin(Block::Subshell)?;
        self.interpret(text, dialect)?;
        while self.variables.depth() > depth {
            self.end();
        }
        self.is_embedded = was_embedded;
        Ok(())
    }

    /// Takes one command that is not a shell's keyword or an assignment.
    pub fn run_words(&mut self, words: Vec<String>) -> Result<()> {
        let Some((program, arguments)) = words.split_first() else { return Ok(()) };
        let after = |flag: &str| {
            let index = arguments.iter().position(|word| word.eq_ignore_ascii_case(flag))?;
            Some(&arguments[index + 1..])
        };
        match &*programs::name_of(program) {
            "cmd" if let Some([line]) = after("/c") => return self.run_nested(line, Dialect::Cmd),
            "sh" | "bash" if let Some([line, ..]) = after("-c") => {
                return self.run_nested(line, Dialect::Sh);
            }
            "eval" => return self.run_nested(&arguments.join(" "), Dialect::Sh),
            "cd" | "chdir" => self.change_folder(arguments),
            "pushd" => {
                self.pushed_folders.push(self.folder());
                self.change_folder(arguments);
            }
            "popd" => {
                let folder = self.pushed_folders.pop();
                self.set(Variables::FOLDER, folder);
            }
            _ => {}
        }
        match programs::classify(&words) {
            Kind::Compiler(arguments) => self.build.add(self.command(arguments), self.if_unknown),
            Kind::Arguments(arguments) => self.bare.push(self.command(arguments)),
            Kind::Other => self.pass_over(),
        }
        Ok(())
    }

    fn command(&self, arguments: &[String]) -> Command {
        let folder = self.folder();
        let folders = self.start_folders.iter().map(|start| start.join(&folder)).collect();
        Command { origin: self.origin(), arguments: arguments.into(), folders }
    }

    fn pass_over(&mut self) {
        self.build.other_commands += 1;
        self.has_other_commands = true;
    }

    /// Where the script's `cd` commands have led.
    fn folder(&self) -> String {
        self.variables.expand(Variables::FOLDER, "cd")
    }

    fn change_folder(&mut self, arguments: &[String]) {
        let is_option = |word: &&String| matches!(word.as_str(), "/d" | "/D" | "--" | "-P" | "-L");
        let words: Vec<_> = arguments.iter().skip_while(is_option).map(String::as_str).collect();
        // cmd takes a folder with spaces without quotes.
        let target =
            Some(words.join(" ").replace('\\', "/")).filter(|it| !matches!(&**it, "" | "-"));
        let folder = target.map(|target| Path::new(&self.folder()).join(target));
        let folder = folder.map(|folder| folder.to_string_lossy().into_owned());
        self.set(Variables::FOLDER, folder.filter(|folder| folder.len() < 4096));
    }

    /// The absolute path of the working folder. A script is taken to start in its own.
    fn absolute_folder(&self) -> String {
        absolute(&self.start_folders[0].join(self.folder()))
    }

    fn set(&mut self, name: &str, value: Option<String>) {
        self.variables.set(name, value, self.line);
    }

    fn begin(&mut self, block: Block) -> Result<()> {
        limits::SCRIPT_NESTING.check(self.variables.depth() + 1)?;
        self.variables.begin(block, self.line);
        Ok(())
    }

    fn end(&mut self) {
        self.variables.end(self.line);
    }

    /// A variable that doubles on each line would soon fill any memory.
    fn charge_budget(&mut self, value: &str) -> Result<()> {
        self.expanded_size += value.len();
        Ok(limits::EXPANDED_VARIABLES.check(self.expanded_size)?)
    }

    fn start_line(&mut self, line: usize) {
        if !self.is_embedded {
            self.line = line;
        }
    }

    /// Notes the last line on which `pattern` finds each variable's name, in its first group.
    fn expect_assignments(&mut self, text: &str, pattern: &regex::Regex, key: fn(&str) -> String) {
        for (line, number) in text.lines().zip(1..).filter(|_| !self.is_embedded) {
            for found in pattern.captures_iter(line) {
                self.variables.expect_assignment(key(&found[1]), number);
            }
        }
    }

    fn origin(&self) -> Origin {
        Origin::Line(self.path.into(), self.line)
    }
}

fn absolute(path: &Path) -> String {
    let path = std::path::absolute(Path::new(".").join(path)).map(|it| it.to_string_lossy().into());
    path.unwrap_or_else(|_| unknown::placeholder("the working folder"))
}
