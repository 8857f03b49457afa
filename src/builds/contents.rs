//! Guesses whether a script in any language may compile shaders, without following it.

use std::path::Path;

use regex::regex;

use super::programs;
use crate::support::{files, limits};

#[derive(Clone, Copy, PartialEq)]
pub enum Contents {
    NoCompiles,
    Compiles,
    /// It is a batch file with no `echo off`, so a log has its commands.
    EchoedCompiles,
    Unreadable,
}

impl Contents {
    pub fn of(path: &Path) -> Self {
        let text = files::read_text(path, limits::COMMANDS_FILE).ok();
        let Some(text) = text.filter(|it| !it.contains('\0')) else {
            // Anything else is a compiled program.
            return if programs::is_script(path) { Self::Unreadable } else { Self::NoCompiles };
        };
        let is_comment = |line: &&str| regex!(r"(?i)^[\s@]*(?:#|::|rem\b)").is_match(line);
        let lines = text.lines().filter(|line| !is_comment(line));
        let mut commands = lines.flat_map(|line| line.split([';', '&']));
        let own_name = path.file_name().unwrap_or_default().to_string_lossy();
        if !commands.any(|it| may_compile(it, &own_name)) {
            return Self::NoCompiles;
        }
        let is_batch = files::has_extension(path, &["bat", "cmd"]);
        let is_echoed = is_batch && !regex!(r"(?im)echo\s+off|^\s*@[^e]").is_match(&text);
        if is_echoed { Self::EchoedCompiles } else { Self::Compiles }
    }
}

/// Whether it may run a compiler, yet another script, or a program that a variable names.
fn may_compile(command: &str, own_name: &str) -> bool {
    let start = regex!(
        r#"(?i)^(?:[\s@({]|(?:then|do|else|exec)\s|if\s+(?:not\s+)?(?:(?:defined|exist)\s+(?:"[^"]*"|\S+)|\S*==\S*))*"#
    );
    let command = start.replace(command, "");
    let assignment = regex!(
        r#"(?i)^(?:set\s[^|]*|(?:(?:export|local|readonly)\s+)?\w+=(?:"[^"`(]*"|[^\s`(]*)\s*)$"#
    );
    let program = command.split_whitespace().next().unwrap_or_default();
    let is_inert = programs::never_compiles(program)
        && !command.contains(['|', '`'])
        && !command.contains("$(");
    if is_inert || assignment.is_match(&command) || programs::is_toolchain_script(&command) {
        return false;
    }
    let runs_another = regex!(
        r#"(?i)^(?:(?:call|source|\.)\s+[^:=\s]|[\w.]+[/\\]|"?(?:\$\{?[\w@]+\}?|%\w+%|!\w+!)"?(?:\s*$|\s+[^=+\s]))"#
    );
    let sign =
        regex!(r"(?i)[df]xc|(?:[pvghdcma]s|lib|rootsig)_\d_\w|\.(?:hlsl|fx|bat|cmd|sh|ps1|py)\b");
    runs_another.is_match(&command) || sign.is_match(&command.replace(own_name, ""))
}
