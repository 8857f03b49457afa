//! Warns of a script that this one runs, if it may compile shaders.

use std::path::{Path, PathBuf};

use regex::regex;

use super::called::is_toolchain_script;
use super::{Dialect, Script, classify, programs, unknown};
use crate::hlsl::problem::ProblemKind;
use crate::support::{files, limits, paths};

const EXTENSIONS: [&str; 7] = ["bat", "cmd", "sh", "bash", "zsh", "ps1", "py"];

impl Script<'_> {
    /// `words` are a command that is no compile. A log's may be a mere message.
    pub fn warn_of_script(&mut self, words: &[String], dialect: Dialect) {
        let is_keyword = |word: &str| matches!(&*programs::name_of(word), "source" | "." | "call");
        let is_prefix = |it: &String| is_keyword(it) || programs::is_launcher(it) || is_shell(it);
        let start = words.iter().position(|it| !is_prefix(it)).unwrap_or(words.len());
        let (is_called, is_log) =
            (words[..start].iter().any(|it| is_keyword(it)), dialect == Dialect::Mixed);
        let named = words.iter().find(|it| files::has_extension(Path::new(it), &EXTENSIONS));
        let Some(name) = named.or(words.get(start).filter(|_| !is_log)) else { return };
        // `./test` is not the shell's `test`.
        let is_inert = classify::is_inert(words) && !words[0].starts_with("./");
        if is_inert || is_toolchain_script(name) {
            return;
        }
        // sh looks for a bare name in `PATH`.
        let is_local =
            named.is_some() || dialect == Dialect::Cmd || start > 0 || name.contains('/');
        let path = is_local.then(|| self.find_script(name, dialect)).flatten();
        let is_script =
            named.is_some() || (is_called && (dialect == Dialect::Sh || unknown::is_in(name)));
        let key = match path.as_ref().and_then(|it| it.canonicalize().ok()) {
            Some(path) => path,
            None if is_script && !is_log => PathBuf::from(name),
            None => return,
        };
        if !self.build.seen_scripts.insert(key.clone()) {
            return;
        }
        let text = path.as_ref().and_then(|it| files::read_text(it, limits::COMMANDS_FILE).ok());
        let is_lost = match &text {
            // The log has its commands.
            Some(text) if is_log && is_called && !regex!(r"(?i)echo\s+off").is_match(text) => false,
            Some(text)
                if dialect == Dialect::Sh
                    && !is_script
                    && start == 0
                    && !text.starts_with("#!") =>
            {
                false
            }
            Some(text) => text.lines().any(may_compile),
            None => is_script,
        };
        if is_lost {
            let kind = ProblemKind::UnreadScript {
                name: path.map_or_else(
                    || unknown::reveal(name),
                    |it| files::relative(&paths::simplified(&it)),
                ),
                is_readable: text.is_some(),
            };
            self.build.warn_of_script(key, kind, &words.join(" "), &self.origin());
        }
    }

    /// To cmd, `setup` may mean setup.bat or setup.cmd.
    pub(super) fn find_script(&mut self, name: &str, dialect: Dialect) -> Option<PathBuf> {
        let is_whole = dialect == Dialect::Sh || files::has_extension(Path::new(name), &EXTENSIONS);
        let extensions: &[_] = if is_whole { &[""] } else { &[".bat", ".cmd"] };
        extensions.iter().find_map(|extension| {
            let name = Path::new(&self.folder()).join(name.replace('\\', "/") + extension);
            self.start_folders.iter().find_map(|it| self.build.finder.find(&it.join(&name)))
        })
    }
}

fn is_shell(program: &str) -> bool {
    matches!(&*programs::name_of(program), "sh" | "bash" | "zsh")
}

/// Whether a line in any language may run a compiler, or yet another script.
fn may_compile(line: &str) -> bool {
    let line = line.trim_start().trim_start_matches('@');
    let runs_nothing = regex!(
        r#"(?i)^(?:#|::|rem\b|(?:set\s+"?|export\s+)?\w+=(?:"[^"`(]*"|[^\s`(;&]*)\s*$|set\s[^&|]*$)"#
    );
    let sign = regex!(
        r"(?i)[df]xc|(?:[pvghdcma]s|lib|rootsig)_\d_\w|\.(?:hlsl|fx|bat|cmd|sh|ps1|py)\b|^(?:call|source|\.)\s+[^:\s]"
    );
    let words = || Vec::from_iter(line.split_whitespace().take(2).map(String::from));
    sign.is_match(line)
        && !runs_nothing.is_match(line)
        && !is_toolchain_script(line)
        && (line.contains(['&', '|', ';']) || !classify::is_inert(&words()))
}
