//! What the name of a program tells about it.

use std::path::Path;

use regex::regex;

use super::unknown;
use crate::support::files;

/// The file name of a program, in lower case and without `.exe`.
pub fn name_of(word: &str) -> String {
    let name = unknown::reveal(word.rsplit(['/', '\\']).next().unwrap_or_default()).to_lowercase();
    name.strip_suffix(".exe").unwrap_or(&name).into()
}

/// Also true of a wrapper such as `run_dxc`, and a variable such as `%DXC_PATH%`.
pub fn is_compiler(word: &str) -> bool {
    !word.starts_with('-')
        && regex!(r"^[^.=]*[df]xc([^.=:]*|[-_]?[\d.]+)$").is_match(&name_of(word))
}

/// The unknown variable in a program's file name: `CC` for `bin/$CC`, but none for `$BIN/cc`.
pub fn variable_of(program: &str) -> Option<String> {
    let spelling = unknown::all_in(program.rsplit(['/', '\\']).next()?).next()?;
    let mut names = spelling.split(|it: char| !it.is_alphanumeric() && it != '_');
    Some(names.find(|name| !name.is_empty()).unwrap_or_default().into())
}

/// How much of a compile command a variable holds: `CC=dxc` or `CC="dxc -T cs_6_0"`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CompilePrefix {
    Program,
    WithArguments,
}

pub fn compile_prefix(value: &str) -> Option<CompilePrefix> {
    // The program comes first, and the rest may be very long.
    let start = &value[..value.floor_char_boundary(1024)];
    let mut words = start.split_whitespace().map(|word| word.trim_matches(['"', '\'', '(']));
    words.by_ref().take_while(|word| !word.starts_with('-')).find(|word| is_compiler(word))?;
    Some(if words.next().is_some() { CompilePrefix::WithArguments } else { CompilePrefix::Program })
}

/// Whether the command after `&&` may well be skipped, as in `test -f a && A=1`. In
/// `cd a && A=1`, the `&&` only stops at an error.
pub fn is_condition(program: &str) -> bool {
    !matches!(program, "cd" | "pushd" | "popd" | "mkdir" | "md" | "echo") && !is_compiler(program)
}

pub fn is_launcher(program: &str) -> bool {
    let name = name_of(program);
    LAUNCHERS.split(' ').any(|it| it == name)
}

/// The programs that run the command that follows them.
const LAUNCHERS: &str = "call start cmd exec command builtin env nice nohup stdbuf time sudo timeout \
    xargs find parallel wine wine64 wsl ccache sccache";

/// Whether it runs nothing that it is given. `./test` is not the shell's `test`.
pub fn never_compiles(program: &str) -> bool {
    // cmd takes `echo.` and `echo(` for `echo`.
    let is_message = program.to_lowercase().split(['.', '(', ':']).next() == Some("echo");
    let name = name_of(program);
    is_message || (!program.starts_with("./") && NEVER_COMPILE.split(' ').any(|it| it == name))
}

/// The programs that take a compiler's path, a command or a shader as data.
const NEVER_COMPILE: &str = "echo printf title write-host cp copy xcopy robocopy mv move ln chmod \
    test [ [[ mkdir tar unzip rm del cat type touch grep findstr sed which where clang-format \
    tee more sort head tail ls dir cd pushd git curl wget : ren install zip shellcheck copy-item";

pub fn is_script(path: impl AsRef<Path>) -> bool {
    files::has_extension(path.as_ref(), &["bat", "cmd", "sh", "bash", "zsh", "ps1", "py"])
}

/// Whether the text names one of Visual Studio's scripts, which set only its own variables.
pub fn is_toolchain_script(text: &str) -> bool {
    regex!(r#"(?i)\b(?:v[cs]vars\w*|vsdevcmd)(?:\.bat|[\s"%]|$)"#).is_match(&unknown::reveal(text))
}

/// fxc takes its options in either case, and dxc does not.
pub fn capitalize_fxc_options(words: &mut [String]) {
    let option = regex!(r"^[-/](?:[tedi][^/]*|f[ohcedxl]|vn)$");
    // `/dumpbin` is not `/d` with the value `umpbin`.
    let long_option = regex!("^.(?:dumpbin|decompress|enable_|extract)");
    let is_fxc = |word: &str| is_compiler(word) && name_of(word).contains("fxc");
    let command = words.iter_mut().skip_while(|word| !is_fxc(word));
    for word in command.filter(|word| option.is_match(word) && !long_option.is_match(word)) {
        word[1..2].make_ascii_uppercase();
    }
}
