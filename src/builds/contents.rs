//! Guesses whether a script for sh, cmd, PowerShell or Python may compile shaders, without following it.

use std::path::Path;

use regex::regex;

use super::programs;
use crate::support::{files, limits};

#[derive(Clone, Copy, PartialEq)]
pub enum CompileGuess {
    NoCompiles,
    Compiles,
    /// The script compiles, and is a batch file with no `echo off`, so a log has its commands.
    EchoedCompiles,
    Unreadable,
}

impl CompileGuess {
    pub fn of(path: &Path) -> Self {
        let text = files::read_text(path, limits::COMMANDS_FILE).ok();
        let Some(text) = text.filter(|it| !it.contains('\0')) else {
            // Anything else is a compiled program.
            return if programs::is_script(path) { Self::Unreadable } else { Self::NoCompiles };
        };
        if !may_compile(&text, &path.file_name().unwrap_or_default().to_string_lossy()) {
            return Self::NoCompiles;
        }
        let is_batch = files::has_extension(path, &["bat", "cmd"]);
        let is_echoed = is_batch && !regex!(r"(?im)echo\s+off|^\s*@[^e]").is_match(&text);
        if is_echoed { Self::EchoedCompiles } else { Self::Compiles }
    }
}

fn may_compile(text: &str, own_name: &str) -> bool {
    let comment_or_continuation = regex!(r"(?im)(?:^|[ \t])#.*|^[ \t@]*(?:::|rem\b).*|[\\^]\r?\n");
    // A line of usage names the script itself.
    let text = comment_or_continuation.replace_all(text, " ").replace(&format!(" {own_name}"), "");
    // `set CC=dxc` or `export CC="dxc -Zi"`.
    let assignment = regex!(
        r#"(?i)^(?:set\s[^|]*|(?:(?:export|local|readonly)\s+)?\w+=(?:"[^"`(]*"|[^\s`(]*)\s*)$"#
    );
    // A compiler, a profile, a shader or a script.
    let sign = regex!(
        r"(?i)[df]xc(?:[^a-z]|$)|(?:[pvghdcma]s|lib|rootsig)_\d_\w|\.(?:hlsl|fx|bat|cmd|sh|ps1|py)\b"
    );
    // `call setup`, `tools/build`, `"$ROOT/build"` or `%CC% %1`.
    let runs_another = regex!(
        r#"(?i)^(?:(?:call|source|\.|bash|sh)\s+[^:=\s]|"?[\w.$%{}]+[/\\]|"\$@"|"?(?:\$\w+|\$\{[^}]*\}|%\w+%|!\w+!)"?\s+[^=+\s])"#
    );
    let mut holds_sign = false;
    let mut uses_variable = false;
    for command in text.split(['\n', ';', '&']).map(without_keywords).filter(|it| !is_inert(it)) {
        if assignment.is_match(command) {
            holds_sign |= sign.is_match(command);
        } else if sign.is_match(command) || runs_another.is_match(command) {
            return true;
        } else {
            uses_variable |= command.contains(['$', '%', '!']);
        }
    }
    holds_sign && uses_variable
}

/// The command after a start such as `then` or `if not exist a (`.
fn without_keywords(command: &str) -> &str {
    let start = regex!(
        r#"(?i)^(?:[\s@({]|(?:then|do|else|exec)\s|if\s+(?:/i\s+)?(?:not\s+)?(?:(?:defined|exist|errorlevel)\s+(?:"[^"]*"|\S+)|\S*==\S*)?)*"#
    );
    &command[start.find(command).map_or(0, |it| it.end())..]
}

fn is_inert(command: &str) -> bool {
    let program = command.split_whitespace().next().unwrap_or_default();
    let has_another = command.contains(['|', '`']) || command.contains("$(");
    (programs::never_compiles(program) && !has_another) || programs::is_toolchain_script(command)
}
