//! Which commands run a shader compiler.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::unknown;
use crate::hlsl::invocation::options::{self, Argument};
use crate::hlsl::invocation::{SHADER_EXTENSIONS, Target};
use crate::support::files;
use crate::support::text::pattern;

/// What one command of a script is.
#[derive(Debug, PartialEq)]
pub enum Kind<'a> {
    /// It runs a compiler with these arguments.
    Compiler(&'a [String]),
    /// These look like a compiler's arguments, with no compiler before them.
    Arguments(&'a [String]),
    Other,
}

/// The file name of a program, in lower case and without `.exe`.
pub fn name_of(word: &str) -> String {
    let name = unknown::reveal(word.rsplit(['/', '\\']).next().unwrap_or_default()).to_lowercase();
    name.strip_suffix(".exe").unwrap_or(&name).into()
}

/// Also takes a wrapper such as `dxc-1.8` or `run_dxc`, and a variable such as `%DXC_PATH%`.
pub fn is_compiler(word: &str) -> bool {
    static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[^.=]*[df]xc([^.=:]*|[-_][\d.]+)$"));
    !word.starts_with('-') && NAME.is_match(&name_of(word))
}

pub fn classify(words: &[String]) -> Kind<'_> {
    let Some((program, arguments)) = words.split_first() else { return Kind::Other };
    let is_message = matches!(&*name_of(program), "echo" | "printf" | "title" | "write-host");
    if is_message || arguments.first().is_some_and(|word| word == "failed") {
        return Kind::Other;
    }
    if is_compiler(program) {
        return Kind::Compiler(arguments);
    }
    // The compiler may follow a launcher, a timestamp, or the start of a path with spaces in it.
    let starts_command = |word: &String| is_compiler(word) || word == "--driver-mode=dxc";
    let before_flags = words.iter().position(|word| is_profile_flag(word)).unwrap_or(words.len());
    if let Some(index) = words[..before_flags].iter().position(starts_command)
        && let arguments = &words[index + 1..]
        && (has_profile(arguments) || arguments.iter().any(|word| is_indirect(word)))
        && !COPIES_FILES.contains(&&*name_of(program))
    {
        return Kind::Compiler(arguments);
    }
    let is_unknown_program = unknown::is_in(program.rsplit(['/', '\\']).next().unwrap_or_default());
    if has_shader(std::slice::from_ref(program)) || (is_flag(program) && has_profile(words)) {
        Kind::Arguments(words)
    } else if is_unknown_program && (has_profile(arguments) || has_shader(arguments)) {
        Kind::Compiler(arguments)
    } else if has_shader(arguments) && (is_flag(program) || has_profile(arguments)) {
        Kind::Arguments(words)
    } else {
        Kind::Other
    }
}

/// These take a compiler's path as data.
const COPIES_FILES: [&str; 14] = [
    "cp", "copy", "xcopy", "robocopy", "mv", "move", "ln", "chmod", "test", "[", "[[", "mkdir",
    "tar", "unzip",
];

fn is_flag(word: &str) -> bool {
    word.starts_with('-') || word.strip_prefix('/').is_some_and(|rest| !rest.contains('/'))
}

fn is_profile_flag(word: &str) -> bool {
    word.starts_with("-T") || (word.starts_with("/T") && is_flag(word))
}

/// Whether the word may stand for any flags.
fn is_indirect(word: &str) -> bool {
    word.starts_with('@') || (unknown::is_in(word) && unknown::remove(word).is_empty())
}

fn has_profile(words: &[String]) -> bool {
    options::parse(words).is_ok_and(|arguments| {
        arguments.iter().any(|argument| {
            matches!(argument, Argument::Valued { name: "T", value }
                if value.parse::<Target>().is_ok() || unknown::is_in(value))
        })
    })
}

fn has_shader(words: &[String]) -> bool {
    words.iter().any(|word| files::has_extension(Path::new(word), &SHADER_EXTENSIONS))
}

pub fn starts_with_flag(words: &[String]) -> bool {
    words.first().is_some_and(|word| is_flag(word)) && has_profile(words)
}
