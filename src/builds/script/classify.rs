//! Decides whether a command of a script compiles a shader.

use std::path::Path;

use regex::regex;

use crate::builds::programs::{is_compiler, is_launcher, name_of, variable_of};
use crate::builds::unknown;
use crate::builds::words::{Dialect, split_words};
use crate::hlsl::invocation::options::{self, Argument};
use crate::hlsl::invocation::{SHADER_EXTENSIONS, Target};
use crate::support::files;

/// What one command of a script is.
#[derive(Debug, PartialEq)]
pub enum Kind<'a> {
    /// It runs a compiler with these arguments.
    Compiler(&'a [String]),
    /// These look like a compiler's arguments, with no compiler before them.
    Arguments(&'a [String]),
    /// One of its arguments is a whole compile, as with `powershell -Command`.
    Quoted(&'a str),
    Other,
}

/// In a list of commands, `is_list`, a line may have any program before a shader, or none.
pub fn classify(words: &[String], is_list: bool) -> Kind<'_> {
    let Some((program, arguments)) = words.split_first() else { return Kind::Other };
    let name = name_of(program);
    // cmd takes `echo.` and `echo(` for `echo`.
    let is_message = program.to_lowercase().split(['.', '(', ':']).next() == Some("echo");
    let is_failure = arguments.first().is_some_and(|word| word == "failed");
    if is_message || is_failure || NEVER_COMPILE.split(' ').any(|it| it == name) {
        return Kind::Other;
    }
    let looks_like_compile =
        |words: &[String]| has_profile(words) || has_shader(words) || has_entry_point(words);
    let has_response_file = arguments.iter().any(|word| word.starts_with('@'));
    if is_compiler(program) && (!is_wrapper(program) || has_profile(arguments) || has_response_file)
    {
        return Kind::Compiler(arguments);
    }
    // The compiler may follow a launcher, a timestamp, or the start of a path with spaces in it.
    let starts_command = |word: &String| is_compiler(word) || word == "--driver-mode=dxc";
    let before_flags = words.iter().position(|word| is_profile_flag(word)).unwrap_or(words.len());
    if let Some(index) = words[..before_flags].iter().position(starts_command) {
        let (compiler, rest) = (&words[index], &words[index + 1..]);
        let is_surely_run = is_launcher(program)
            || compiler.starts_with("--")
            || files::has_extension(Path::new(compiler), &["exe"]);
        let may_compile = looks_like_compile(rest) || rest.iter().any(|word| is_indirect(word));
        if has_profile(rest) || (is_surely_run && may_compile) {
            return Kind::Compiler(rest);
        }
    }
    let has_hidden_flags = has_shader(arguments) && arguments.iter().any(|word| is_indirect(word));
    let is_unknown_program = variable_of(program).is_some();
    let names_shader = |word: &String| is_source_file(word, is_list);
    if names_shader(program)
        || (is_flag(program) && (has_profile(words) || arguments.iter().any(names_shader)))
    {
        Kind::Arguments(words)
    } else if is_unknown_program && (has_profile(arguments) || has_hidden_flags) {
        Kind::Compiler(arguments)
    } else if let Some(line) = arguments.iter().find(|word| is_quoted_compile(word)) {
        Kind::Quoted(line)
    } else if has_profile(arguments) || (is_list && !is_unknown_program && has_shader(arguments)) {
        Kind::Arguments(words)
    } else {
        Kind::Other
    }
}

/// These take a compiler's path, a command or a shader as data.
const NEVER_COMPILE: &str = "echo printf title write-host cp copy xcopy robocopy mv move ln chmod \
    test [ [[ mkdir tar unzip rm del cat type touch grep findstr sed which where clang-format";

/// Whether it only has a compiler's name in its own, as `check_dxc` does.
fn is_wrapper(word: &str) -> bool {
    variable_of(word).is_none() && !regex!(r"^(clang-)?[df]xc[-_\d.]*$").is_match(&name_of(word))
}

/// In a list, a shader may have any extension that no program has.
fn is_source_file(word: &str, is_list: bool) -> bool {
    const PROGRAMS: [&str; 8] = ["exe", "com", "bat", "cmd", "ps1", "sh", "py", "pl"];
    let path = Path::new(word);
    let extension = path.extension().and_then(|it| it.to_str()).unwrap_or_default();
    let has_extension = !extension.is_empty() && extension.chars().all(char::is_alphabetic);
    files::has_extension(path, &SHADER_EXTENSIONS)
        || (is_list && has_extension && !files::has_extension(path, &PROGRAMS))
}

fn is_quoted_compile(word: &str) -> bool {
    let words = if word.contains(' ') { split_words(word, Dialect::Mixed) } else { Vec::new() };
    words.iter().any(|word| is_compiler(word)) && has_profile(&words)
}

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

fn has_entry_point(words: &[String]) -> bool {
    let is_entry = |argument: &Argument<'_>| matches!(argument, Argument::Valued { name: "E", .. });
    options::parse(words).is_ok_and(|arguments| arguments.iter().any(is_entry))
}

/// Whether the words are all the arguments of a compile, and no program stands before them.
pub fn is_whole_without_program(words: &[String]) -> bool {
    words.first().is_some_and(|word| is_flag(word) || is_source_file(word, true))
        && has_profile(words)
}
