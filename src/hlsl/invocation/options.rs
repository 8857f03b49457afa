//! The shape of a dxc command line: which words are options, and which are their values.
//!
//! The names are those of DXC's `HLSLOptions.td`.

use std::collections::HashMap;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result};

use crate::support::files;

/// The files that a search of a folder takes. Headers are reached through them.
pub const SHADER_EXTENSIONS: [&str; 2] = ["hlsl", "fx"];

/// These take one value, which is joined to the name or is the next word. The last three are clang's.
const JOINED_OR_SEPARATE: &str = "D I T E MF Fo Fc Fh Fe Fd Fi Vn denorm import-binding-table \
    setrootsignature verifyrootsignature setprivate getprivate force-rootsig-ver force_rootsig_ver \
    HV rootsig-define auto-binding-space exports fdx-rootsignature-define fdx-rootsignature-version \
    hlsl-entry";

/// These take the next word. `Fl` and `Fx` are fxc's.
const SEPARATE: &str = "binding-table-define memdep-block-scan-limit opt-disable opt-enable \
    external external-fn default-linkage precise-output encoding validator-version print-before \
    print-after ignore-semdef override-semdef fspv-max-id Fre Frs Fsh Fl Fx";

const WITH_TWO_VALUES: &str = "opt-select fvk-b-shift fvk-t-shift fvk-s-shift fvk-u-shift \
    fvk-bind-globals fvk-bind-resource-heap fvk-bind-sampler-heap fvk-bind-counter-heap";

const WITH_FOUR_VALUES: &str = "fvk-bind-register vkbr";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument<'a> {
    /// An option that takes values, with the first.
    Valued {
        name: &'static str,
        value: &'a str,
    },
    /// Any other option, without its dash or slash.
    Switch(&'a str),
    Input(&'a str),
}

pub fn parse(words: &[String]) -> Result<Vec<Argument<'_>>> {
    let mut arguments = Vec::new();
    let mut words = words.iter();
    while let Some(word) = words.next() {
        let Some(option) = word.strip_prefix(['-', '/']).filter(|_| !is_absolute_path(word)) else {
            arguments.push(Argument::Input(word));
            continue;
        };
        let Some((name, joined, count)) = valued(option) else {
            arguments.push(Argument::Switch(option));
            continue;
        };
        // dxc takes `-T cs_6_0` as one word too.
        let joined = Some(joined.trim_start_matches(' ')).filter(|value| !value.is_empty());
        let mut values = joined.into_iter().chain(words.by_ref().map(String::as_str));
        let value = values.next().with_context(|| format!("{word} needs a value"))?;
        values.take(count - 1).for_each(drop);
        arguments.push(Argument::Valued { name, value: value.strip_prefix('=').unwrap_or(value) });
    }
    Ok(arguments)
}

/// Whether a word that could be a path, such as `/Zi`, is more likely one of dxc's options.
pub fn is_slash_option(word: &str) -> bool {
    let is_switch = |name: &str| {
        let is_short = name.starts_with(char::is_uppercase) && name.len() <= 3;
        let starts =
            ["nologo", "Q", "enable", "all_resources", "all-resources", "res_may", "spirv"];
        is_short || starts.iter().any(|start| name.starts_with(start))
    };
    let name =
        word.strip_prefix('/').filter(|name| !name.contains('/') && !Path::new(word).exists());
    name.is_some_and(|name| valued(name).is_some() || is_switch(name))
}

/// A slash starts an option for dxc, and a path outside Windows.
fn is_absolute_path(word: &str) -> bool {
    let is_shader = || files::has_extension(Path::new(word), &SHADER_EXTENSIONS);
    word.strip_prefix('/')
        .is_some_and(|rest| Path::new(word).is_file() || (valued(rest).is_none() && is_shader()))
}

/// The option's name, the text that is joined to it, and how many values it takes.
fn valued(option: &str) -> Option<(&'static str, &str, usize)> {
    static SEPARATE_NAMES: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
        let lists = [(SEPARATE, 1), (WITH_TWO_VALUES, 2), (WITH_FOUR_VALUES, 4)];
        lists.iter().flat_map(|(names, count)| names.split(' ').map(|it| (it, *count))).collect()
    });
    static JOINED_NAMES: LazyLock<Vec<&str>> =
        LazyLock::new(|| JOINED_OR_SEPARATE.split(' ').collect());
    let (first_word, rest) = option.split_once(' ').unwrap_or((option, ""));
    match SEPARATE_NAMES.get_key_value(first_word) {
        Some((name, count)) => Some((name, rest, *count)),
        None => JOINED_NAMES.iter().find_map(|name| Some((*name, option.strip_prefix(name)?, 1))),
    }
}

#[cfg(test)]
mod tests {
    use super::Argument::{Input, Switch, Valued};
    use super::*;

    #[test]
    fn a_value_is_joined_separate_or_after_a_space_in_one_word() {
        for words in [&["-Tcs_6_0"][..], &["/T", "cs_6_0"], &["-T cs_6_0"], &["-T  ", "cs_6_0"]] {
            let words: Vec<_> = words.iter().map(ToString::to_string).collect();
            assert_eq!(parse(&words).unwrap(), [Valued { name: "T", value: "cs_6_0" }]);
        }
    }

    #[test]
    fn no_value_is_taken_for_the_input() {
        let words = "-fvk-bind-register t0 0 1 2 -fvk-b-shift 1 all -external-fn f -Zi a.usf";
        let words: Vec<_> = words.split(' ').map(String::from).collect();
        assert_eq!(parse(&words).unwrap()[3..], [Switch("Zi"), Input("a.usf")]);
    }
}
