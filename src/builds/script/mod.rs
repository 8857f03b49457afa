//! Follows a script or a log far enough to find its compiles. Nothing is run.

mod batch;
mod called;
mod classify;
mod jumps;
mod launcher;
mod log;
mod shell;
mod shell_words;
mod unfollowed;
mod variables;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indexmap::IndexMap;
use regex::regex;

use self::classify::CommandKind;
use self::launcher::Launch;
use self::variables::{Block, Name, Value, Variables};
use super::budget::{ENTRY_SIZE, WORD_SIZE};
use super::collector::Build;
use super::command::Command;
use super::origin::Origin;
use super::programs::{self, CompilePrefix};
use super::unknown::{self, UNKNOWN_FOLDER};
use super::words::ShellSyntax;
use crate::hlsl::problem::ShaderProblem;
use crate::support::{files, limits};

impl ShellSyntax {
    fn of(path: &Path, text: &str) -> Self {
        let starts_with = |start: &str| {
            text.get(..start.len()).is_some_and(|prefix| prefix.eq_ignore_ascii_case(start))
        };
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
        } else if regex!(r"(?i)\bset\s*/a").is_match(line) {
            // As in `set /a "A=1, B<<=2"`.
            regex!(r#"(?i)(?:/a)?([^\s"=,()*/%+&^|<>-]+)\s*[-+*/%&^|<>]*="#)
        } else {
            regex!(r#"(?i)\bset\s+(?:/[ap]\s*)?"?([^=\s]+?)\s*[-+*/]?="#)
        };
        let names = assignment.captures_iter(line).map(move |found| {
            if self == Self::Sh { found[1].into() } else { found[1].to_uppercase().into() }
        });
        let program = line.split_whitespace().next().unwrap_or_default();
        names.chain(changes_folder(program).then_some(Name::Folder))
    }
}

fn changes_folder(program: &str) -> bool {
    ["cd", "chdir", "set-location", "pushd", "popd"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(program))
}

/// Whether the text redirects output to a script or a file with no extension, which may be run later.
fn writes_script(text: &str) -> bool {
    let mut targets =
        regex!(r"(?i)>\s*(?:\S*\.(?:bat|cmd|sh|ps1)\b|([a-z][\w-]*)(?:\s|$))").captures_iter(text);
    targets.any(|target| {
        target.get(1).is_none_or(|name| !regex!(r"(?i)^(?:nul|con|.*log)$").is_match(name.as_str()))
    })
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
    /// What looks like a compile in the text that the current pipeline prints or is given.
    piped_text: Vec<(String, Origin)>,
    /// The warning for each script that it names, as in `cat a.sh | sh`.
    named_scripts: IndexMap<PathBuf, ShaderProblem>,
    /// The pipeline may run that text: it has a program such as `sh`, or it writes a script.
    may_run_text: bool,
    /// No compile is taken, and only the scripts that it runs are looked for.
    pub is_skimmed: bool,
}

pub fn read_file(build: &mut Build, path: &Path, text: &str) -> Result<()> {
    let folders = vec![path.parent().unwrap_or(path).into(), PathBuf::new()];
    let mut script = Script::new(build, path, None, folders);
    let result = script.run(text, ShellSyntax::of(path, text));
    result.with_context(|| script.origin())
}

impl<'a> Script<'a> {
    pub fn new(
        build: &'a mut Build,
        path: &'a Path,
        embedded_at: Option<Origin>,
        start_folders: Vec<PathBuf>,
    ) -> Self {
        let mut variables = Variables::new(build.budget.clone());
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
            piped_text: Vec::new(),
            named_scripts: IndexMap::new(),
            may_run_text: false,
            is_skimmed: false,
        }
    }

    /// Fails if the text cannot be followed to its end.
    pub fn run(&mut self, text: &str, syntax: ShellSyntax) -> Result<()> {
        let text = if text.contains('\r') {
            &text.replace("\r\n", "\n").replace('\r', "\n")
        } else {
            text
        };
        for (line, number) in text.lines().zip(1..) {
            self.start_line(number);
            limits::COMMAND.check(line.len())?;
            for name in syntax.assigned_names(line) {
                let is_new = self.variables.last_assignments.insert(name, number).is_none();
                self.variables.budget.charge(usize::from(is_new) * ENTRY_SIZE)?;
            }
        }
        self.start_line(1);
        self.interpret(text, syntax)?;
        for command in std::mem::take(&mut self.without_compiler) {
            if !self.drops(&command) {
                self.build.add(command);
            }
            self.build.check_limits()?;
        }
        Ok(())
    }

    /// Passes over a line with no compiler, if the file has turned out not to be a list of those.
    fn drops(&mut self, command: &Command) -> bool {
        let Command { arguments, origin, .. } = command;
        let is_dropped = self.has_other_commands && !classify::has_only_arguments(arguments);
        if is_dropped {
            self.build.other_commands += 1;
        }
        // A function's compiles were read where it is defined.
        let has_profile = || classify::has_profile(arguments) && arguments[0] != "command";
        if is_dropped && (has_profile() || classify::looks_like_compile(&arguments.join(" "))) {
            self.build.warn_of_command(&arguments.join(" "), None, origin);
        }
        is_dropped
    }

    /// Warns if text that we do not follow looks like a compile.
    fn skip(&mut self, text: &str) {
        if classify::looks_like_compile(text) {
            self.build.warn_of_command(text, None, &self.origin());
        }
    }

    /// Keeps printed text that looks like a compile. It gets a warning only if the pipeline runs
    /// it, as in `echo dxc -T ps_6_0 a.hlsl | sh`.
    fn pipe(&mut self, text: &str) -> Result<()> {
        if classify::looks_like_compile(text) {
            self.piped_text.push((text.into(), self.origin()));
        }
        Ok(limits::BUILD_FAILURES.check(self.piped_text.len())?)
    }

    fn end_pipeline(&mut self) -> Result<()> {
        let may_run = std::mem::take(&mut self.may_run_text);
        for (text, origin) in self.piped_text.drain(..).filter(|_| may_run) {
            self.build.warn_of_command(&text, None, &origin);
        }
        for (path, warning) in self.named_scripts.drain(..).filter(|_| may_run) {
            self.build.unread_scripts.entry(path).or_insert(warning);
        }
        self.build.check_limits()
    }

    fn interpret(&mut self, text: &str, syntax: ShellSyntax) -> Result<()> {
        match syntax {
            ShellSyntax::Sh => shell::run(self, text),
            ShellSyntax::Cmd | ShellSyntax::Mixed => batch::run(self, text, syntax),
        }
    }

    /// Follows a command that another one starts, as with `sh -c` or `$(...)`.
    fn run_nested(&mut self, text: &str, syntax: ShellSyntax) -> Result<()> {
        self.run_in(Block::Discarded, text, syntax)
    }

    fn run_in(&mut self, block: Block, text: &str, syntax: ShellSyntax) -> Result<()> {
        let depth = self.variables.depth();
        let was_nested = std::mem::replace(&mut self.is_nested, true);
        limits::COMMAND.check(text.len())?;
        self.variables.budget.charge(text.len())?;
        self.variables.begin(block)?;
        self.interpret(text, syntax)?;
        self.variables.end_blocks(self.variables.depth().saturating_sub(depth));
        self.is_nested = was_nested;
        Ok(())
    }

    /// Takes one command that no shell runs.
    pub fn run_arguments(&mut self, words: Vec<String>) -> Result<()> {
        self.run_words(words, ShellSyntax::Sh)?;
        self.end_pipeline()
    }

    /// Takes one command that is not a shell's keyword or an assignment.
    fn run_words(&mut self, mut words: Vec<String>, syntax: ShellSyntax) -> Result<()> {
        programs::capitalize_fxc_options(&mut words);
        if let [first, second, ..] = &words[..]
            && matches!(first.as_str(), "builtin" | "command" | "call")
            && changes_folder(second)
        {
            words.remove(0);
        }
        // `find` and `xargs` put a file's name in place of `{}`.
        if words.first().is_some_and(|program| programs::is_launcher(program)) {
            for word in &mut words {
                *word = word.replace("{}", &unknown::placeholder("{}"));
            }
        }
        let Some((program, arguments)) = words.split_first() else { return Ok(()) };
        let after = |flag: &str| {
            let index = arguments.iter().position(|word| word.eq_ignore_ascii_case(flag))?;
            Some(&arguments[index + 1..])
        };
        let name = programs::name_of(program);
        match (name.as_str(), arguments) {
            ("cmd", _) if let Some([line]) = after("/c") => {
                return self.run_nested(line, ShellSyntax::Cmd);
            }
            ("sh" | "bash", _) if let Some([line, ..]) = after("-c") => {
                return self.run_nested(line, ShellSyntax::Sh);
            }
            ("eval", _) => return self.run_in(Block::Taken, &arguments.join(" "), ShellSyntax::Sh),
            ("source" | "." | "call", [file, ..]) => self.note_call(&name, file, syntax)?,
            ("cd" | "chdir" | "set-location", _) => self.change_folder(arguments),
            ("pushd", _) => {
                self.variables.budget.charge(WORD_SIZE + self.folder().len())?;
                self.pushed_folders.push(self.folder());
                self.change_folder(arguments);
            }
            ("popd", _) => {
                self.variables.set(Name::Folder, self.pushed_folders.pop().map(Value::Text))
            }
            _ => {}
        }
        self.take_command(&words, syntax)
    }

    /// Takes the words as a compile if they are one, and otherwise looks in them for scripts.
    fn take_command(&mut self, words: &[String], syntax: ShellSyntax) -> Result<()> {
        match self.classify(words, syntax) {
            CommandKind::Compiler(rest) => self.launch(words, rest, syntax, |script, more| {
                let mut command = script.command(rest);
                command.arguments.extend(more);
                script.build.add(command);
                Ok(())
            })?,
            CommandKind::Quoted(rest) => self.launch(words, rest, syntax, |script, more| {
                script.run_nested(
                    &format!("{} {}", rest[0], more.unwrap_or_default()),
                    ShellSyntax::Mixed,
                )
            })?,
            CommandKind::Arguments(arguments) => {
                // With a profile, it is taken as a compile or has a warning of its own.
                if !classify::has_profile(arguments) {
                    self.note_scripts(words, syntax);
                }
                let command = self.command(arguments);
                if !self.drops(&command) {
                    let size = ENTRY_SIZE + WORD_SIZE * arguments.len() + self.folder().len();
                    self.variables.budget.charge(size)?;
                    self.without_compiler.push(command);
                }
            }
            CommandKind::Other => {
                self.pass_over();
                self.note_scripts(words, syntax);
                // A `$(...)` among them has been followed already.
                let is_plain =
                    |word: &&str| !unknown::all_in(word).any(|unknown| unknown.starts_with("$("));
                self.pipe(
                    &Vec::from_iter(words.iter().map(String::as_str).filter(is_plain)).join(" "),
                )?;
            }
        }
        self.may_run_text |= !classify::is_inert(words);
        Ok(())
    }

    /// Takes a compile as the words before it run it. `rest` follows the compiler, and `take` gets
    /// the unknown arguments that are added to those.
    fn launch(
        &mut self,
        words: &[String],
        rest: &[String],
        syntax: ShellSyntax,
        take: impl FnOnce(&mut Self, Option<String>) -> Result<()>,
    ) -> Result<()> {
        let before = &words[..(words.len() - rest.len()).saturating_sub(1)];
        match launcher::launch(before, syntax == ShellSyntax::Mixed) {
            Launch::Plain => take(self, None),
            Launch::WithMoreArguments(program) => take(self, Some(unknown::placeholder(&program))),
            Launch::Unknown(program) => {
                self.build.warn_of_command(&words.join(" "), Some(program), &self.origin());
                let was_in_doubt = std::mem::replace(&mut self.build.is_in_doubt, true);
                let result = take(self, None);
                self.build.is_in_doubt = was_in_doubt;
                result
            }
            Launch::InAnotherFolder => {
                self.variables.begin(Block::Discarded)?;
                self.variables.set(Name::Folder, None);
                take(self, None)?;
                self.variables.end();
                Ok(())
            }
        }
    }

    /// An unknown `$CC` counts as a compiler if it ever held one, as after `if x; then CC=dxc; fi`.
    fn classify<'w>(&self, words: &'w [String], syntax: ShellSyntax) -> CommandKind<'w> {
        let start = words.iter().position(|word| !programs::is_launcher(word)).unwrap_or_default();
        let variable = programs::variable_of(&words[start]);
        match variable.and_then(|name| self.variables.compile_prefix(&name)) {
            _ if self.is_skimmed => CommandKind::Other,
            // The variable stays among the arguments, so that its unknown flags are reported.
            Some(CompilePrefix::WithArguments) => CommandKind::Compiler(&words[start..]),
            Some(CompilePrefix::Program) => CommandKind::Compiler(&words[start + 1..]),
            None => classify::classify(words, syntax == ShellSyntax::Mixed),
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
        let folder = match words.join(" ").replace('\\', "/").replace('"', "").trim_end() {
            "" => None,
            "-" => self.variables.get(&Name::PreviousFolder).map(|it| it.text()),
            target => {
                Some(unknown::joined(Path::new(&self.folder()), target).to_string_lossy().into())
            }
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
