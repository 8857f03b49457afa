//! The file around a baseline's entries: a format number and a list.

mod comments;

use std::hash::Hash;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use self::comments::Carried;
use super::{files, limits, yaml, yaml_writer};

/// The file of `rootsig check`'s baseline. That of `rootsig test` has more keys.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a baseline, with `format` and `known`")]
struct BaselineFile<T> {
    format: u32,
    known: Vec<T>,
}

/// Reads any format up to `newest`. A file that is about to be written for the first time need not exist.
pub fn read<F: DeserializeOwned>(
    path: &Path,
    newest: u32,
    may_be_new: bool,
    format_of: fn(&F) -> u32,
) -> Result<Option<F>> {
    if !path.try_exists().with_context(|| files::shown(path))? {
        ensure!(
            may_be_new,
            "{}: there is no such baseline; --update-baseline makes one",
            files::shown(path)
        );
        return Ok(None);
    }
    let parse = |text: String| {
        if may_be_new && text.trim().is_empty() {
            return Ok(None);
        }
        let unsupported = |format: u32| {
            anyhow::anyhow!(
                "format {format} needs a newer rootsig; this one reads up to format {newest}"
            )
        };
        if let Some(format) = yaml::format_of(&text).filter(|format| *format > newest) {
            return Err(unsupported(format));
        }
        let file = yaml::parse(&text)?;
        match format_of(&file) {
            format if (1..=newest).contains(&format) => Ok(Some(file)),
            format => Err(unsupported(format)),
        }
    };
    parse(files::read_text(path, limits::BASELINE)?).with_context(|| files::shown(path))
}

/// Keeps the comments of the file that it replaces, and returns those whose entries are gone. The keys
/// identify the entries of the old file and of the new, each in its order.
pub fn write<Key: Eq + Hash>(
    path: &Path,
    file: &impl Serialize,
    old_keys: &[Key],
    new_keys: &[Key],
) -> Result<Vec<String>> {
    const HEADER: &str =
        "# --update-baseline rewrites this file. It keeps each `note`, and your comments.\n";
    let old = if path.exists() { files::read_text(path, limits::BASELINE)? } else { String::new() };
    let new = yaml_writer::render(file);
    let Carried { text, dropped } = if old.trim().is_empty() {
        Carried { text: HEADER.to_owned() + &new, dropped: Vec::new() }
    } else {
        comments::carry(&old, old_keys, &new, new_keys).with_context(|| files::shown(path))?
    };
    limits::BASELINE.check(text.len()).with_context(|| files::shown(path))?;
    files::write(path, &text)?;
    Ok(dropped)
}

pub fn read_entries<T: DeserializeOwned>(
    path: &Path,
    newest: u32,
    may_be_new: bool,
) -> Result<Vec<T>> {
    let file = read(path, newest, may_be_new, |file: &BaselineFile<T>| file.format)?;
    Ok(file.map(|file| file.known).unwrap_or_default())
}

/// Writes a baseline that has only `format` and `known`, and returns the comments that it dropped.
/// `old` has the entries that were read, in their order.
pub fn write_entries<'a, T: Serialize, Key: Eq + Hash>(
    path: &Path,
    format: u32,
    old: impl Iterator<Item = &'a T>,
    new: &'a [T],
    key: fn(&'a T) -> Key,
) -> Result<Vec<String>> {
    let file = BaselineFile { format, known: new.iter().collect() };
    let old_keys: Vec<_> = old.map(key).collect();
    let new_keys: Vec<_> = new.iter().map(key).collect();
    write(path, &file, &old_keys, &new_keys)
}
