//! Reading within a limit, and writing all or nothing. Every error names its file.

#[cfg(feature = "cli")]
mod write;

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

#[cfg(feature = "cli")]
pub use self::write::{ensure_distinct, link_target, refuse_read_only, write, write_with};
use super::encoding;
use super::limits::{self, Limit};

/// The path as messages and reports show it: with forward slashes on every platform.
pub fn shown(path: &Path) -> String {
    // `./a.hlsl` is shown as `a.hlsl`, but `.` stays.
    let path = match path.strip_prefix(".") {
        Ok(rest) if rest.iter().next().is_some() => rest,
        _ => path,
    };
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// As [`shown`], but relative to the working folder if it is under it.
pub fn relative(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    shown(path.strip_prefix(here).unwrap_or(path))
}

pub fn read_from(source: impl Read, limit: Limit) -> Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(4096);
    source.take(limit.max as u64 + 1).read_to_end(&mut bytes)?;
    limit.check(bytes.len())?;
    Ok(bytes)
}

pub fn read(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    let file = File::open(path).with_context(|| shown(path))?;
    let bytes = read_from(file, limit).with_context(|| shown(path))?;
    // A Git LFS pointer would otherwise pass for a shader or a header with nothing in it.
    ensure!(
        !bytes.starts_with(b"version https://git-lfs.github.com/spec/"),
        "{}: this is a Git LFS pointer, and not the file; run `git lfs pull`",
        shown(path)
    );
    Ok(bytes)
}

pub fn read_text(path: &Path, limit: Limit) -> Result<String> {
    let (text, _) = encoding::decode(&read(path, limit)?).with_context(|| shown(path))?;
    Ok(text)
}

pub fn read_standard_input(limit: Limit) -> Result<String> {
    let text = read_from(io::stdin().lock(), limit).and_then(|bytes| encoding::decode(&bytes));
    Ok(text.context("standard input")?.0)
}

/// The next line, or the limit if it is too long. The rest of such a line is left unread, so that
/// the refusal does not wait for it.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<Vec<u8>, Limit>>> {
    let mut line = Vec::new();
    if input.take(limits::REQUEST_LINE.max as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    let length = line.len() - usize::from(line.ends_with(b"\n"));
    Ok(Some(limits::REQUEST_LINE.check(length).map(|()| line)))
}

/// Whether the path ends in one of these, in any letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let Some(extension) = path.extension() else { return false };
    extensions.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
}
