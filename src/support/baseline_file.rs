//! The file around a baseline's entries: a format number and a list.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{files, limits, yaml, yaml_writer};

/// The file of `rootsig check`'s baseline. That of `rootsig test` has more keys.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a baseline, with `format` and `known`")]
struct BaselineFile<T> {
    format: u32,
    known: Vec<T>,
}

/// Reads any format up to `newest`, and gives the text too. A file that is about to be written for
/// the first time need not exist.
pub fn read<F: DeserializeOwned>(
    path: &Path,
    newest: u32,
    may_be_new: bool,
    format_of: fn(&F) -> u32,
) -> Result<Option<(F, String)>> {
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
        let refuse = |format: u32| {
            anyhow::anyhow!(
                "format {format} needs a newer rootsig; this one reads up to format {newest}"
            )
        };
        if let Some(format) = yaml::format_of(&text).filter(|format| *format > newest) {
            return Err(refuse(format));
        }
        let file = yaml::parse(&text)?;
        match format_of(&file) {
            format if (1..=newest).contains(&format) => Ok(Some((file, text))),
            format => Err(refuse(format)),
        }
    };
    parse(files::read_text(path, limits::BASELINE)?).with_context(|| files::shown(path))
}

/// Returns the text that it wrote.
pub fn write(path: &Path, file: &impl Serialize) -> Result<String> {
    const HEADER: &str =
        "# --update-baseline rewrites this file. It keeps each `note`, but no comments.\n";
    let text = HEADER.to_owned() + &yaml_writer::render(file);
    limits::BASELINE.check(text.len()).with_context(|| files::shown(path))?;
    files::write(path, &text)?;
    Ok(text)
}

pub fn read_entries<T: DeserializeOwned>(
    path: &Path,
    newest: u32,
    may_be_new: bool,
) -> Result<Vec<T>> {
    let file = read(path, newest, may_be_new, |file: &BaselineFile<T>| file.format)?;
    Ok(file.map(|(file, _)| file.known).unwrap_or_default())
}

pub fn write_entries<T: Serialize>(path: &Path, format: u32, known: Vec<T>) -> Result<()> {
    write(path, &BaselineFile { format, known }).map(drop)
}
