//! Warns of a script that this one runs, if it may compile shaders.

use std::path::{Path, PathBuf};

use regex::regex;

use super::programs::{self, is_script};
use super::{Script, ShellSyntax, unknown};
use crate::builds::contents::CompileGuess;
use crate::hlsl::problem::{ShaderProblem, ShaderProblemKind};
use crate::support::text::shortened;
use crate::support::{files, paths};

/// A word that may name a script.
struct Candidate<'a> {
    name: &'a str,
    /// The word is taken for a script even if there is no such file.
    is_sure: bool,
}

impl Script<'_> {
    /// Notes the scripts that a command names. Each gets its warning if the pipeline may run it.
    pub(super) fn note_scripts(&mut self, words: &[String], syntax: ShellSyntax) {
        let is_log = syntax == ShellSyntax::Mixed;
        for Candidate { name, is_sure } in by_extension(words).chain(program(words, syntax)) {
            if programs::is_toolchain_script(name) {
                continue;
            }
            let (path, guess) = match self.find_script(name, syntax) {
                Some(path) => (paths::simplified(&path), self.build.guess_compiles(&path)),
                // A log's line may be a mere message, and its paths are those of another machine.
                None if is_log || !is_sure => continue,
                None => (unknown::reveal(name).into(), CompileGuess::Unreadable),
            };
            let is_logged = is_log && guess == CompileGuess::EchoedCompiles;
            let real = path.canonicalize().unwrap_or_else(|_| path.clone());
            if guess == CompileGuess::NoCompiles
                || is_logged
                || self.named_scripts.contains_key(&real)
            {
                continue;
            }
            let is_readable = guess != CompileGuess::Unreadable;
            let kind =
                ShaderProblemKind::UnreadScript { name: files::relative(&path), is_readable };
            let start = Vec::from_iter(words.iter().take(16).map(|it| unknown::reveal(it)));
            let location = self.origin().stand_in(&shortened(&start.join(" "), 300));
            self.named_scripts.insert(real, ShaderProblem { kind, location });
        }
    }

    /// The body of a loop may run each script in its list.
    pub(super) fn note_loop(&mut self, header: &str, syntax: ShellSyntax) {
        let words = header.split([' ', '(', ')', ',']).map(|it| it.replace('"', ""));
        self.note_scripts(&Vec::from_iter(words), syntax);
        self.may_run_text |= !self.named_scripts.is_empty();
        self.skip(header);
    }

    /// To cmd, `setup` may mean setup.bat or setup.cmd.
    pub(super) fn find_script(&mut self, name: &str, syntax: ShellSyntax) -> Option<PathBuf> {
        let is_whole = syntax == ShellSyntax::Sh || is_script(name);
        let extensions: &[_] = if is_whole { &[""] } else { &[".bat", ".cmd"] };
        extensions.iter().find_map(|extension| {
            let name = Path::new(&self.folder()).join(name.replace('\\', "/") + extension);
            self.start_folders.iter().find_map(|folder| self.build.finder.find(&folder.join(&name)))
        })
    }
}

/// The words with a script's extension, also inside a quoted command such as `"& './a.ps1' -v"`.
fn by_extension(words: &[String]) -> impl Iterator<Item = Candidate<'_>> {
    let candidates = words.iter().enumerate().flat_map(|(at, word)| {
        // The name is most likely data in `-name "*.py"`, `--exclude=a.py` and `"see setup.sh"`.
        let is_data = words[at.saturating_sub(1)..=at].iter().any(|word| word.starts_with('-'))
            || word.contains(' ');
        let parts = word.split(['\'', '"', '{', '}', '(', ')', ';', '&']);
        let parts = parts.flat_map(|part| part.split_whitespace().chain([part]));
        let whole = Candidate { name: word, is_sure: !is_data };
        parts.map(|name| Candidate { name, is_sure: false }).chain([whole])
    });
    candidates.filter(|it| is_script(it.name))
}

/// The file that the command runs, which need have no extension.
fn program(words: &[String], syntax: ShellSyntax) -> Option<Candidate<'_>> {
    let interpreter = regex!(r"^(?:source|\.|call|(?:ba|z)?sh|py(?:thon[\d.]*)?|pwsh|powershell)$");
    let is_interpreter = |it: &String| interpreter.is_match(&programs::name_of(it));
    let is_launcher = |it: &String| it != "find" && programs::is_launcher(it);
    let is_option = |it: &String| regex!(r"^(?:-.*|/\w+|\w+=.*|\d+\w?|)$").is_match(it);
    let at =
        words.iter().position(|it| !(is_interpreter(it) || is_launcher(it) || is_option(it)))?;
    if words[..at].iter().any(is_interpreter) {
        let name = words[at..].iter().find(|it| is_script(it)).unwrap_or(&words[at]);
        // Not `npm` in `call npm`, a label, `bin/a.exe`, or the code in `python -c "a / b"`.
        let is_path = unknown::is_in(name) || name.contains(['/', '\\']);
        let is_other = regex!(r"^:|\s|\.\w+$").is_match(name);
        return Some(Candidate { name, is_sure: is_script(name) || (is_path && !is_other) });
    }
    // Only cmd looks for a bare name in the working folder.
    let name = &words[at];
    let is_file = syntax == ShellSyntax::Cmd || (syntax == ShellSyntax::Sh && name.contains('/'));
    is_file.then(|| Candidate { name, is_sure: is_script(name) })
}
