//! Follows a script or a log far enough to find its compiles. Nothing is run.

mod batch;
mod called;
mod classify;
mod jumps;
mod log;
mod shell;
mod shell_words;
mod variables;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use regex::regex;

use self::classify::Kind;
use self::variables::{Block, Name, Value, Variables};
use super::collector::Build;
use super::command::Command;
use super::origin::Origin;
use super::programs::{self, CompilePrefix};
use super::unknown::{self, UNKNOWN_FOLDER};
use super::words::Dialect;
use crate::support::files;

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

    /// The variables that a line seems to assign. Outside sh, names are kept in upper case.
    fn assigned_names(self, line: &str) -> impl Iterator<Item = Name> {
        let assignment = if self == Self::Sh {
            regex!(r#"(?:^|[\s;&|("'{])([a-zA-Z_]\w*)(?:[+:]?=|\+\+|--| [-+]?= | in )"#)
        } else {
            regex!(r#"(?i)\bset\s+(?:/[ap]\s*)?"?([^=\s]+?)\s*[-+*/]?="#)
        };
        let names = assignment.captures_iter(line).map(move |found| {
            if self == Self::Sh { found[1].into() } else { found[1].to_uppercase().into() }
        });
        let program = line.split_whitespace().next().unwrap_or_default().to_lowercase();
        let changes_folder = matches!(program.as_str(), "cd" | "pushd" | "popd");
        names.chain(changes_folder.then_some(Name::Folder))
    }
}

pub struct Script<'a> {
    build: &'a mut Build,
    path: &'a Path,
    /// Where the script is, if it is a string in a database or a project and not a whole file.
    embedded_at: Option<Origin>,
    /// The text being followed is part of a command, as with `sh -c`, and has no lines of its own.
    is_nested: bool,
    /// Where the script may start. Its `cd` commands go on from there.
    start_folders: Vec<PathBuf>,
    variables: Variables,
    /// What `popd` returns to.
    pushed_folders: Vec<String>,
    /// Lines with no compiler, such as `a.hlsl -E main`. They are held back, since most count as
    /// compiles only if the file turns out to have no other commands.
    without_compiler: Vec<Command>,
    has_other_commands: bool,
}

pub fn read_file(build: &mut Build, path: &Path, text: &str) -> Result<()> {
    let folders = vec![path.parent().unwrap_or(path).into(), PathBuf::new()];
    let mut script = Script::new(build, path, None, folders);
    let result = script.run(text, Dialect::of(path, text));
    result.with_context(|| script.origin())
}

impl<'a> Script<'a> {
    pub fn new(
        build: &'a mut Build,
        path: &'a Path,
        embedded_at: Option<Origin>,
        start_folders: Vec<PathBuf>,
    ) -> Self {
        let mut variables = Variables::default();
        variables.set(Name::Folder, Some(Value::Text(String::new())));
        variables.line = 1;
        Self {
            build,
            path,
            embedded_at,
            is_nested: false,
            start_folders,
            variables,
            pushed_folders: Vec::new(),
            without_compiler: Vec::new(),
            has_other_commands: false,
        }
    }

    /// Fails if the text cannot be followed to its end.
    pub fn run(&mut self, text: &str, dialect: Dialect) -> Result<()> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        for (line, number) in text.lines().zip(1..) {
            let names = dialect.assigned_names(line);
            self.variables.last_assignments.extend(names.map(|name| (name, number)));
        }
        self.interpret(&text, dialect)?;
        for command in std::mem::take(&mut self.without_compiler) {
            if self.has_other_commands && !classify::has_only_arguments(&command.arguments) {
                self.build.other_commands += 1;
            } else {
                self.build.add(command);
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
        self.run_in(Block::Discarded, text, dialect)
    }

    fn run_in(&mut self, block: Block, text: &str, dialect: Dialect) -> Result<()> {
        let depth = self.variables.depth();
        let was_nested = std::mem::replace(&mut self.is_nested, true);
        self.variables.charge_budget(text.len())?;
        self.variables.begin(block)?;
        self.interpret(text, dialect)?;
        self.variables.end_blocks(self.variables.depth().saturating_sub(depth));
        self.is_nested = was_nested;
        Ok(())
    }

    /// Takes one command that is not a shell's keyword or an assignment.
    pub fn run_words(&mut self, mut words: Vec<String>, dialect: Dialect) -> Result<()> {
        programs::capitalize_fxc_options(&mut words);
        // `find` and `xargs` put a file's name in place of `{}`.
        if words.first().is_some_and(|program| programs::is_launcher(program)) {
            words.iter_mut().for_each(|it| *it = it.replace("{}", &unknown::placeholder("{}")));
        }
        let Some((program, arguments)) = words.split_first() else { return Ok(()) };
        let after = |flag: &str| {
            let index = arguments.iter().position(|word| word.eq_ignore_ascii_case(flag))?;
            Some(&arguments[index + 1..])
        };
        let name = programs::name_of(program);
        match (name.as_str(), arguments) {
            ("cmd", _) if let Some([line]) = after("/c") => {
                return self.run_nested(line, Dialect::Cmd);
            }
            ("sh" | "bash", _) if let Some([line, ..]) = after("-c") => {
                return self.run_nested(line, Dialect::Sh);
            }
            ("eval", _) => return self.run_in(Block::Taken, &arguments.join(" "), Dialect::Sh),
            ("source" | "." | "call", [file, ..]) => self.note_call(&name, file, dialect)?,
            ("cd" | "chdir", _) => self.change_folder(arguments),
            ("pushd", _) => {
                self.pushed_folders.push(self.folder());
                self.change_folder(arguments);
            }
            ("popd", _) => {
                self.variables.set(Name::Folder, self.pushed_folders.pop().map(Value::Text))
            }
            _ => {}
        }
        match self.classify(&words, dialect) {
            Kind::Compiler(arguments) => self.build.add(self.command(arguments)),
            Kind::Arguments(arguments) => self.without_compiler.push(self.command(arguments)),
            Kind::Quoted(line) => self.run_nested(line, Dialect::Mixed)?,
            Kind::Other => self.pass_over(),
        }
        Ok(())
    }

    /// An unknown `$CC` counts as a compiler if it ever held one, as after `if x; then CC=dxc; fi`.
    fn classify<'w>(&self, words: &'w [String], dialect: Dialect) -> Kind<'w> {
        let start = words.iter().position(|word| !programs::is_launcher(word)).unwrap_or_default();
        let variable = programs::variable_of(&words[start]);
        match variable.and_then(|name| self.variables.compile_prefix(&name)) {
            // The variable stays among the arguments, so that its unknown flags are reported.
            Some(CompilePrefix::WithArguments) => Kind::Compiler(&words[start..]),
            Some(CompilePrefix::Program) => Kind::Compiler(&words[start + 1..]),
            None => classify::classify(words, dialect == Dialect::Mixed),
        }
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
        self.variables.expand(Name::Folder, UNKNOWN_FOLDER).text()
    }

    fn change_folder(&mut self, arguments: &[String]) {
        const MAX_PATH: usize = 4096;
        let is_option = |word: &&String| matches!(word.as_str(), "/d" | "/D" | "--" | "-P" | "-L");
        let words: Vec<_> = arguments.iter().skip_while(is_option).map(String::as_str).collect();
        // cmd takes a folder with spaces without quotes.
        let folder = match words.join(" ").replace('\\', "/").as_str() {
            "" => None,
            "-" => self.variables.get(&Name::PreviousFolder).map(|it| it.text()),
            target => Some(Path::new(&self.folder()).join(target).to_string_lossy().into()),
        };
        self.variables.set(Name::PreviousFolder, Some(Value::Text(self.folder())));
        self.variables.set(Name::Folder, folder.filter(|it| it.len() < MAX_PATH).map(Value::Text));
    }

    /// The absolute path of the working folder. A script is taken to start in its own.
    fn absolute_folder(&self) -> String {
        absolute(&self.start_folders[0].join(self.folder()))
    }

    fn start_line(&mut self, line: usize) {
        if !self.is_nested {
            self.variables.line = line;
        }
    }

    fn origin(&self) -> Origin {
        let current = || Origin::Line(self.path.into(), self.variables.line);
        self.embedded_at.clone().unwrap_or_else(current)
    }
}

fn absolute(path: &Path) -> String {
    let path = std::path::absolute(Path::new(".").join(path)).map(|it| it.to_string_lossy().into());
    path.unwrap_or_else(|_| unknown::placeholder("the working folder"))
}
