//! Warns of a script that this one runs, if it may compile shaders.

use std::path::{Path, PathBuf};

use regex::regex;

use super::programs::{self, is_script};
use super::{Dialect, Script, unknown};
use crate::builds::contents::Contents;
use crate::hlsl::problem::{Problem, ProblemKind};
use crate::support::text::shortened;
use crate::support::{files, paths};

impl Script<'_> {
    /// Notes the scripts that a command names. Each gets its warning if the pipeline may run it.
    pub(super) fn note_scripts(&mut self, words: &[String], dialect: Dialect) {
        // A quoted word may be a whole command, as in `pwsh -c "./a.ps1 -v"`.
        let parts = words.iter().flat_map(|it| it.split_whitespace().chain([it.as_str()]));
        let mut names: Vec<_> = parts.filter(|it| is_script(it)).collect();
        let program = program(words, dialect);
        names.extend(program.map(|it| it.0));
        let is_log = dialect == Dialect::Mixed;
        for name in names.into_iter().filter(|it| !programs::is_toolchain_script(it)) {
            let (path, contents) = match self.find_script(name, dialect) {
                Some(path) => (paths::simplified(&path), self.build.contents_of(&path)),
                // A log's line may be a mere message, and its paths are those of another machine.
                None if is_log || program != Some((name, true)) => continue,
                None => (unknown::reveal(name).into(), Contents::Unreadable),
            };
            if contents == Contents::NoCompiles || (is_log && contents == Contents::EchoedCompiles)
            {
                continue;
            }
            let origin = self.origin();
            self.piped_scripts.entry(path.canonicalize().unwrap_or(path.clone())).or_insert_with(
                || {
                    let (name, is_readable) =
                        (files::relative(&path), contents != Contents::Unreadable);
                    let location =
                        origin.stand_in(&shortened(&unknown::reveal(&words.join(" ")), 300));
                    Problem { kind: ProblemKind::UnreadScript { name, is_readable }, location }
                },
            );
        }
    }

    /// To cmd, `setup` may mean setup.bat or setup.cmd.
    pub(super) fn find_script(&mut self, name: &str, dialect: Dialect) -> Option<PathBuf> {
        let is_whole = dialect == Dialect::Sh || is_script(name);
        let extensions: &[_] = if is_whole { &[""] } else { &[".bat", ".cmd"] };
        extensions.iter().find_map(|extension| {
            let name = Path::new(&self.folder()).join(name.replace('\\', "/") + extension);
            self.start_folders.iter().find_map(|it| self.build.finder.find(&it.join(&name)))
        })
    }
}

/// The file that the command runs, and whether that is a script by its name or its interpreter.
fn program(words: &[String], dialect: Dialect) -> Option<(&str, bool)> {
    let interpreter = regex!(r"^(?:source|\.|call|(?:ba|z)?sh|py(?:thon[\d.]*)?|pwsh|powershell)$");
    let is_interpreter = |it: &String| interpreter.is_match(&programs::name_of(it));
    let is_launcher = |it: &String| it != "find" && programs::is_launcher(it);
    let is_option = |it: &String| regex!(r"^(?:-.*|/\w+|\w+=.*|\d+\w?|)$").is_match(it);
    let at =
        words.iter().position(|it| !(is_interpreter(it) || is_launcher(it) || is_option(it)))?;
    if words[..at].iter().any(is_interpreter) {
        let name = words[at..].iter().find(|it| is_script(it)).unwrap_or(&words[at]);
        // `npm` in `call npm` is a program in `PATH`.
        let is_path = unknown::is_in(name) || name.contains(['/', '\\']);
        let is_bare = Path::new(&programs::name_of(&unknown::remove(name))).extension().is_none();
        return Some((name, is_script(name) || (is_path && is_bare)));
    }
    // Only cmd looks for a bare name in the working folder.
    let name = &words[at];
    let is_file = dialect == Dialect::Cmd || (dialect == Dialect::Sh && name.contains('/'));
    (is_file || is_script(name)).then(|| (&**name, is_script(name)))
}
