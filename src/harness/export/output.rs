//! Writes an export's files, or none of them if that would overwrite a file that differs.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::support::files;
use crate::support::text::{counted, one_line};

/// `texts` maps each file's path in `folder` to its contents.
pub fn write(folder: &Path, texts: &BTreeMap<String, String>, force: bool) -> Result<()> {
    let mut to_write = Vec::new();
    let mut differing = Vec::new();
    for (name, text) in texts {
        let path = folder.join(name);
        match holds(&path, text) {
            Ok(true) => continue,
            Ok(false) => differing.push(one_line(&files::shown(&path)).to_string()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error).with_context(|| files::shown(&path)),
        }
        to_write.push((path, text));
    }
    ensure!(
        force || differing.is_empty(),
        "nothing was written, since {} would be overwritten; pass --force to replace: {}",
        counted(differing.len(), "file"),
        differing.join(", ")
    );
    to_write.iter().try_for_each(|(path, text)| files::write(path, text))
}

fn holds(path: &Path, text: &str) -> io::Result<bool> {
    // Opening a pipe would wait for a writer.
    if !fs::metadata(path)?.is_file() {
        return Ok(false);
    }
    let mut bytes = Vec::new();
    File::open(path)?.take(text.len() as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes == text.as_bytes())
}
