//! What the words before a compiler, as in `env -C sub dxc`, may do to its compile.

use regex::regex;

use crate::builds::programs::{is_launcher, name_of};

pub enum Launch {
    Plain,
    InAnotherFolder,
    /// The program adds arguments, as `xargs` does.
    WithMoreArguments(String),
    /// We do not know what this program does.
    Unknown(String),
}

/// In a log, words with no option among them are a label or the start of a path with spaces.
pub fn launch(words: &[String], is_log: bool) -> Launch {
    let moves = regex!(
        r"(?x) ^ (?: -[a-z]*C.* | -[Dw] | chdir | ~    # env -C, sudo -D, docker -w, cmake -E chdir, wsl ~
            | (?i: --? (?: chdir | cd | wd | work\w* | dir\w* | execdir | okdir ) (?: =.* )? )
            | (?i: (?:set|push)-location | sl | cd )  # before a `;` in PowerShell
        ) $"
    );
    let has = |name: &str| words.iter().any(|word| name_of(word) == name);
    let is_option = |word: &str| regex!(r"^(?:-|/[^/]*$)").is_match(word);
    let is_known = |(index, word): &(usize, &String)| {
        let is_value =
            words[..*index].last().is_some_and(|it| is_option(it) || name_of(it) == "start");
        is_launcher(word)
            || is_option(word)
            || is_value
            || regex!(r"^(?:\w+=|\d|\.*$)").is_match(word)
    };
    // PowerShell's `-Command` is not `-C` with a value.
    if words.iter().any(|it| moves.is_match(it) && it != "-Command")
        || (has("start") && words.iter().any(|it| regex!(r"^/[dD]").is_match(it)))
    {
        Launch::InAnotherFolder
    } else if let Some(program) = ["xargs", "parallel"].into_iter().find(|name| has(name)) {
        Launch::WithMoreArguments(program.into())
    } else if let Some((_, program)) = words.iter().enumerate().find(|it| !is_known(it))
        && (!is_log || words.iter().any(|word| word.len() > 1 && word.starts_with('-')))
        && !matches!(name_of(program).as_str(), "clang" | "cmake" | "powershell" | "pwsh")
    {
        Launch::Unknown(name_of(program))
    } else {
        Launch::Plain
    }
}
