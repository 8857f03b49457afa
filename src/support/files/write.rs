//! Writing all or nothing.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::shown;
use crate::support::paths;

/// Replaces the file in one step, so that a kill or a full disk leaves the old one whole.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    write_with(path, |file| file.write_all(contents.as_ref()))
}

pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    replace(path, fill).with_context(|| format!("cannot write {}", shown(path)))
}

/// Fails for a read-only file, which a rename would replace without complaint.
pub fn refuse_read_only(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|it| it.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    Ok(())
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let fill = |file: &File| {
        let mut buffered = io::BufWriter::new(file);
        fill(&mut buffered).and_then(|()| buffered.flush())
    };
    let old = if path.try_exists()? { Some(fs::metadata(path)?) } else { None };
    // A device or a pipe, such as /dev/stdout, must not be renamed over.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fill(&File::create(path)?);
    }
    refuse_read_only(path)?;
    // A symbolic link stays one, even if its target is yet to be made.
    let target = link_target(path)?;
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder)?;
    let create = |path: &Path| File::create_new(path);
    let new =
        tempfile::Builder::new().prefix(".rootsig-").suffix(".tmp").make_in(folder, create)?;
    fill(new.as_file())?;
    if let Some(old) = old {
        let can_rename = take_owner(new.as_file(), &target);
        new.as_file().set_permissions(old.permissions())?;
        new.as_file().sync_all()?;
        if !can_rename {
            return overwrite(&target, new);
        }
    }
    match new.persist(&target) {
        Ok(_) => Ok(()),
        // Windows does not rename over a file that another program has open.
        Err(failure) if cfg!(windows) && target.is_file() => overwrite(&target, failure.file),
        Err(failure) => Err(failure.error),
    }
}

/// The absolute path that `path` leads to through symbolic links. It need not exist.
pub fn link_target(path: &Path) -> io::Result<PathBuf> {
    // This fails on a loop of links.
    path.try_exists()?;
    let mut target = std::path::absolute(path)?;
    while let Ok(next) = fs::read_link(&target) {
        target.pop();
        target.push(next);
    }
    Ok(target)
}

/// Gives `new` the owner of the old file, and returns whether a rename would now change only the
/// contents. It would not if the owner cannot be set, or if the old file has other hard links.
#[cfg(unix)]
fn take_owner(new: &File, old: &Path) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    fs::metadata(old)
        .is_ok_and(|old| old.nlink() == 1 && fchown(new, Some(old.uid()), Some(old.gid())).is_ok())
}

/// On Windows, only hard links are looked for. The new file gets its access rights from the folder.
#[cfg(windows)]
fn take_owner(_: &File, old: &Path) -> bool {
    let information = File::open(old).and_then(winapi_util::file::information);
    information.is_ok_and(|old| old.number_of_links() <= 1)
}

/// Copies `new` over the old file's own bytes. If that is cut short, `new` is kept.
fn overwrite(target: &Path, new: tempfile::NamedTempFile) -> io::Result<()> {
    let mut old = File::options().write(true).open(target)?;
    let copied = io::copy(&mut File::open(new.path())?, &mut old)
        .and_then(|length| old.set_len(length))
        .and_then(|()| old.sync_all());
    let Err(error) = copied else { return Ok(()) };
    let (_, kept) = new.keep()?;
    Err(io::Error::new(error.kind(), format!("{error}; its new contents are in {}", shown(&kept))))
}

/// Fails if writing `output` would destroy `other`, under whatever name.
pub fn ensure_distinct(output: &Path, other: &Path) -> Result<()> {
    let is_same = match (output.is_file(), other.is_file()) {
        (true, true) => same_file::is_same_file(output, other).unwrap_or(false),
        // Two outputs may name one file that is yet to be made. A device can take both.
        _ => !output.exists() && comparable(output)? == comparable(other)?,
    };
    ensure!(
        !is_same,
        "{}: writing it would overwrite {}, which this command also uses",
        shown(output),
        shown(other)
    );
    Ok(())
}

/// One spelling for all the names of a file that does not exist yet.
fn comparable(path: &Path) -> io::Result<PathBuf> {
    let path = paths::normalized(&std::path::absolute(path)?);
    Ok(if cfg!(windows) { path.to_string_lossy().to_lowercase().into() } else { path })
}
