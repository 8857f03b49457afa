//! The shape of a dxc command line: which words are options, and which are their values.
//!
//! The names are those of DXC's `HLSLOptions.td`.

use std::collections::HashMap;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result};

use crate::support::files;

/// The extensions that a search of a folder takes for shaders. Headers are read only when included.
pub const SHADER_EXTENSIONS: [&str; 2] = ["hlsl", "fx"];

/// These take one value, as in `-Tcs_6_0` or `-T cs_6_0`. The last three are clang's.
const JOINED_OR_SEPARATE: &str = "D I T E MF Fo Fc Fh Fe Fd Fi Vn denorm import-binding-table \
    setrootsignature verifyrootsignature setprivate getprivate force-rootsig-ver force_rootsig_ver \
    HV rootsig-define auto-binding-space exports fdx-rootsignature-define fdx-rootsignature-version \
    hlsl-entry";

/// These take one value, which cannot be joined to the name. `Fl` and `Fx` are fxc's.
const SEPARATE: &str = "binding-table-define memdep-block-scan-limit opt-disable opt-enable \
    external external-fn default-linkage precise-output encoding validator-version print-before \
    print-after ignore-semdef override-semdef fspv-max-id Fre Frs Fsh Fl Fx";

const WITH_TWO_VALUES: &str = "opt-select fvk-b-shift fvk-t-shift fvk-s-shift fvk-u-shift \
    fvk-bind-globals fvk-bind-resource-heap fvk-bind-sampler-heap fvk-bind-counter-heap";

const WITH_FOUR_VALUES: &str = "fvk-bind-register vkbr";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument<'a> {
    /// An option that takes values. Only its first value is kept.
    Valued {
        name: &'static str,
        value: &'a str,
    },
    /// Any other option, without its dash or slash.
    Switch(&'a str),
    Input(&'a str),
}

/// A word that starts with the name of an option that takes values.
struct ValuedOption<'a> {
    name: &'static str,
    /// The rest of the word, which is the first value unless it is blank.
    rest: &'a str,
    value_count: usize,
}

/// Fails only if the words end before an option's first value.
pub fn parse(words: &[String]) -> Result<Vec<Argument<'_>>> {
    let mut arguments = Vec::new();
    let mut words = words.iter();
    while let Some(word) = words.next() {
        let Some(option) = word.strip_prefix(['-', '/']).filter(|_| !is_absolute_path(word)) else {
            arguments.push(Argument::Input(word));
            continue;
        };
        let Some(ValuedOption { name, rest, value_count }) = valued_option(option) else {
            arguments.push(Argument::Switch(option));
            continue;
        };
        // dxc takes `-T cs_6_0` as one word too.
        let value = match rest.trim_start_matches(' ') {
            "" => words.next().with_context(|| format!("{word} needs a value"))?,
            joined => joined,
        };
        // Skip the other values, so that none is taken for the input.
        for _ in 1..value_count {
            words.next();
        }
        arguments.push(Argument::Valued { name, value: value.strip_prefix('=').unwrap_or(value) });
    }
    Ok(arguments)
}

/// Whether a word that could be a path, such as `/Zi`, is more likely one of dxc's options.
pub fn is_slash_option(word: &str) -> bool {
    let Some(name) = word.strip_prefix('/') else { return false };
    if name.contains('/') || Path::new(word).exists() {
        return false;
    }
    valued_option(name).is_some() || looks_like_switch(name)
}

/// A guess, since dxc's switches are not listed here. Most are short, as `Zi` and `Zpr` are.
fn looks_like_switch(name: &str) -> bool {
    const PREFIXES_OF_LONG_SWITCHES: [&str; 7] =
        ["nologo", "Q", "enable", "all_resources", "all-resources", "res_may", "spirv"];
    let is_short_switch = name.starts_with(char::is_uppercase) && name.len() <= 3;
    is_short_switch || PREFIXES_OF_LONG_SWITCHES.iter().any(|prefix| name.starts_with(prefix))
}

/// A slash starts an option for dxc, and a path outside Windows. The word is a path if that file
/// exists, or if it is named as a shader and is no option with a value, such as `/Foout.hlsl`.
fn is_absolute_path(word: &str) -> bool {
    let Some(after_slash) = word.strip_prefix('/') else { return false };
    let path = Path::new(word);
    path.is_file()
        || (valued_option(after_slash).is_none() && files::has_extension(path, &SHADER_EXTENSIONS))
}

/// `option` is a word without its dash or slash.
fn valued_option(option: &str) -> Option<ValuedOption<'_>> {
    static SEPARATE_VALUE_COUNTS: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
        let mut counts = HashMap::new();
        for (names, count) in [(SEPARATE, 1), (WITH_TWO_VALUES, 2), (WITH_FOUR_VALUES, 4)] {
            counts.extend(names.split(' ').map(|name| (name, count)));
        }
        counts
    });
    static JOINED_NAMES: LazyLock<Vec<&str>> =
        LazyLock::new(|| JOINED_OR_SEPARATE.split(' ').collect());

    let (first_word, rest) = option.split_once(' ').unwrap_or((option, ""));
    if let Some((&name, &value_count)) = SEPARATE_VALUE_COUNTS.get_key_value(first_word) {
        return Some(ValuedOption { name, rest, value_count });
    }
    JOINED_NAMES.iter().find_map(|&name| {
        let rest = option.strip_prefix(name)?;
        Some(ValuedOption { name, rest, value_count: 1 })
    })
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
