//! The file around a baseline's entries: a format number and a list.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{files, limits, yaml, yaml_writer};

/// The file of either kind of baseline: `rootsig test`'s or `rootsig check`'s.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a baseline, with `format` and `known`")]
struct BaselineFile<T> {
    format: u32,
    known: Vec<T>,
}

/// Reads any format up to `newest`. A file that is about to be written for the first time need not exist.
pub fn read_entries<T: DeserializeOwned>(
    path: &Path,
    newest: u32,
    may_be_new: bool,
) -> Result<Vec<T>> {
    if !path.try_exists().with_context(|| files::shown(path))? {
        ensure!(
            may_be_new,
            "{}: there is no such baseline; --update-baseline makes one",
            files::shown(path)
        );
        return Ok(Vec::new());
    }
    let parse = |text: &str| {
        if may_be_new && text.trim().is_empty() {
            return Ok(Vec::new());
        }
        let refuse = |format: u32| {
            anyhow::anyhow!(
                "format {format} needs a newer rootsig; this one reads up to format {newest}"
            )
        };
        if let Some(format) = yaml::format_of(text).filter(|format| *format > newest) {
            return Err(refuse(format));
        }
        let file: BaselineFile<T> = yaml::parse(text)?;
        if (1..=newest).contains(&file.format) { Ok(file.known) } else { Err(refuse(file.format)) }
    };
    parse(&files::read_text(path, limits::BASELINE)?).with_context(|| files::shown(path))
}

pub fn write_entries<T: Serialize>(path: &Path, format: u32, known: Vec<T>) -> Result<()> {
    const HEADER: &str =
        "# --update-baseline rewrites this file. It keeps each `note`, but no comments.\n";
    let text = HEADER.to_owned() + &yaml_writer::render(&BaselineFile { format, known });
    limits::BASELINE.check(text.len()).with_context(|| files::shown(path))?;
    files::write(path, text)
}
