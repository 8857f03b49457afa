//! Decides whether a command of a script compiles a shader.

use std::path::Path;

use regex::regex;

use crate::builds::command::has_argument;
use crate::builds::programs::{
    is_compiler, is_launcher, is_script, name_of, never_compiles, variable_of,
};
use crate::builds::unknown;
use crate::builds::words::{ShellSyntax, split_words};
use crate::hlsl::invocation::options::Argument;
use crate::hlsl::invocation::{Profile, SHADER_EXTENSIONS};
use crate::support::files;

/// What one command of a script is.
#[derive(Debug, PartialEq)]
pub enum CommandKind<'a> {
    /// The command runs a compiler with these arguments.
    Compiler(&'a [String]),
    /// These look like a compiler's arguments, with no compiler before them.
    Arguments(&'a [String]),
    /// The first of these arguments is a whole compile, as with `powershell -Command`.
    Quoted(&'a [String]),
    Other,
}

/// `is_list` is for a log or a list of commands, where a shader may follow any program, or none.
pub fn classify(words: &[String], is_list: bool) -> CommandKind<'_> {
    let Some((program, arguments)) = words.split_first() else { return CommandKind::Other };
    if is_inert(words) {
        return CommandKind::Other;
    }
    let has_response_file = arguments.iter().any(|word| word.starts_with('@'));
    if is_compiler(program) && (!is_wrapper(program) || has_profile(arguments) || has_response_file)
    {
        return CommandKind::Compiler(arguments);
    }
    // The compiler may follow a launcher, a timestamp, or the start of a path with spaces in it.
    let starts_command = |word: &String| is_compiler(word) || word == "--driver-mode=dxc";
    let is_profile_flag = |word: &String| is_flag(word) && word[1..].starts_with('T');
    let before_flags = words.iter().position(is_profile_flag).unwrap_or(words.len());
    if let Some(index) = words[..before_flags].iter().position(starts_command) {
        let compiler = &words[index];
        let rest = &words[index + 1..];
        let is_surely_run = is_launcher(program)
            || compiler.starts_with("--")
            || files::has_extension(Path::new(compiler), &["exe"]);
        let has_entry_point =
            has_argument(rest, |it| matches!(it, Argument::Valued { name: "E", .. }));
        let may_compile = has_entry_point || has_shader(rest) || has_indirect_flags(rest);
        if has_profile(rest) || (is_surely_run && may_compile) {
            return CommandKind::Compiler(rest);
        }
    }
    let has_hidden_flags = has_shader(arguments) && has_indirect_flags(arguments);
    let is_unknown_program = variable_of(program).is_some();
    let names_shader = |word: &String| is_source_file(word, is_list);
    if names_shader(program)
        || (is_flag(program) && (has_profile(words) || arguments.iter().any(names_shader)))
    {
        CommandKind::Arguments(words)
    } else if is_unknown_program && (has_profile(arguments) || has_hidden_flags) {
        CommandKind::Compiler(arguments)
    } else if let Some(index) = arguments.iter().position(|word| is_quoted_compile(word)) {
        CommandKind::Quoted(&arguments[index..])
    } else if !is_list && is_script(program) && !arguments.iter().any(names_shader) {
        CommandKind::Other
    } else if has_profile(arguments) || (is_list && !is_unknown_program && has_shader(arguments)) {
        CommandKind::Arguments(words)
    } else {
        CommandKind::Other
    }
}

/// Whether it runs nothing that it is given.
pub fn is_inert(words: &[String]) -> bool {
    let Some(program) = words.first() else { return true };
    // Such as `dxc failed with exit code 1` or `FXC : error X3501` in a log.
    let is_failure =
        words.get(1).is_some_and(|word| word == "failed" || (word == ":" && is_compiler(program)));
    is_failure || never_compiles(program)
}

/// Whether text in any language has a compiler, and then a profile, a shader or unknown flags.
pub fn looks_like_compile(text: &str) -> bool {
    let diagnostic = regex!(r"(?i)\b(?:error|warning|note|failed)(?: \w+)? ?:");
    let compile = regex!(
        r#"(?i)[df]xc[^\s/\\:]*[\s,](?:.*(?:(?:[pvghdcma]s|lib|rootsig)_\d_\w|\.(?:hlsl|fx)\b))"#
    );
    let hidden = regex!(r#"(?i)(?:^|\s)[^-\s]\S*\s+(?:\S*[/\\-])?[df]xc(?:\.exe)?\s+[@$%]"#);
    let text = if unknown::is_in(text) { &unknown::reveal(text) } else { text };
    let with_clang = regex!(r"\bclang(?:-\d+|\.exe)?\s.*(?:\bdxil-|-x ?hlsl)");
    // In `dxc ... || echo error: failed`, the message is another command's.
    let command = text.split("||").next().unwrap_or_default();
    [compile, hidden, with_clang].iter().any(|it| it.is_match(text))
        && !diagnostic.is_match(command)
}

/// Whether its name merely contains a compiler's, as `check_dxc` does.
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
    let words = if word.contains(' ') { split_words(word, ShellSyntax::Mixed) } else { Vec::new() };
    words.iter().any(|word| is_compiler(word)) && has_profile(&words)
}

fn is_flag(word: &str) -> bool {
    word.starts_with('-') || word.strip_prefix('/').is_some_and(|rest| !rest.contains('/'))
}

/// Whether a word may stand for any flags, as `@file` or an unknown `$FLAGS` does.
fn has_indirect_flags(words: &[String]) -> bool {
    let is_unknown = |word: &str| unknown::is_in(word) && unknown::remove(word).is_empty();
    words.iter().any(|word| word.starts_with('@') || is_unknown(word))
}

pub fn has_profile(words: &[String]) -> bool {
    let is_profile = |value: &str| value.parse::<Profile>().is_ok() || unknown::is_in(value);
    has_argument(
        words,
        |it| matches!(it, Argument::Valued { name: "T", value } if is_profile(value)),
    )
}

fn has_shader(words: &[String]) -> bool {
    words.iter().any(|word| files::has_extension(Path::new(word), &SHADER_EXTENSIONS))
}

/// Whether the words are a compile with its program left out, such as `-T cs_6_0 a.hlsl`.
pub fn has_only_arguments(words: &[String]) -> bool {
    words.first().is_some_and(|word| is_flag(word) || is_source_file(word, true))
        && has_profile(words)
}
