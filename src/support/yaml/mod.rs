//! Strict reading of YAML. Only this module and `yaml_writer` use `serde_yaml`.

#[cfg(feature = "cli")]
pub mod comments;
mod prescan;
#[cfg(test)]
mod tests;
mod walk;

use anyhow::{Result, anyhow, bail};
use serde::de::DeserializeOwned;

use self::walk::StopReason;
use super::limits;

/// Fails on an unknown or duplicate key, with its line number.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    prescan::check_limits(text)?;
    walk::run(text, None).map_err(|stop| match &stop.reason {
        StopReason::Duplicate(key) => anyhow!("duplicate key `{key}` at line {}", stop.line()),
        StopReason::TooLarge => anyhow!(limits::YAML_ALIASES),
        StopReason::Invalid | StopReason::Found => described(&stop.error),
    })?;
    deserialize(text)
}

/// As [`parse`], in half the time, for a type that refuses a duplicate key by itself. A derived
/// struct does, and a map does not.
pub fn parse_structs<T: DeserializeOwned>(text: &str) -> Result<T> {
    // Only the walk in `parse` limits what aliases expand to.
    if text.contains('*') {
        return parse(text);
    }
    prescan::check_limits(text)?;
    // `parse` has the better words for a duplicate key.
    deserialize(text).or_else(|_| parse(text))
}

fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T> {
    let mut unknown = None;
    let parsed = serde_ignored::deserialize(serde_yaml::Deserializer::from_str(text), |path| {
        unknown.get_or_insert_with(|| segments(&path));
    });
    if let Some(path) = unknown {
        match line_of(text, &path).zip(path.last()) {
            Some((line, key)) => bail!("unknown key `{key}` at line {line}"),
            None => bail!("unknown key `{}`", path.join(".")),
        }
    }
    parsed.map_err(|error| described(&error))
}

/// A file's `format`, found without parsing it, since a later format may have keys that are unknown here.
pub fn format_of(text: &str) -> Option<u32> {
    text.lines().find_map(|line| line.strip_prefix("format:")?.trim().parse().ok())
}

/// The line of the key or the list item that `path` leads to, such as `["items", "2", "name"]`.
/// An alias leads to its anchor.
pub fn line_of(text: &str, path: &[String]) -> Option<usize> {
    prescan::check_limits(text).ok()?;
    let stop = walk::run(text, Some(path)).err()?;
    matches!(stop.reason, StopReason::Found).then(|| stop.line())
}

fn described(error: &serde_yaml::Error) -> anyhow::Error {
    // `serde_yaml` leaves out the position when it is the start of the file.
    let at_start = error.location().is_some_and(|at| at.index() == 0);
    let position = if at_start { " at line 1" } else { "" };
    anyhow!("{}{position}", super::text::shortened(&error.to_string(), 2000))
}

fn segments(path: &serde_ignored::Path<'_>) -> Vec<String> {
    use serde_ignored::Path::{Map, NewtypeStruct, NewtypeVariant, Root, Seq, Some};
    match path {
        Root => Vec::new(),
        Map { parent, key } => [segments(parent), vec![key.clone()]].concat(),
        Seq { parent, index } => [segments(parent), vec![index.to_string()]].concat(),
        Some { parent } | NewtypeStruct { parent } | NewtypeVariant { parent } => segments(parent),
    }
}
