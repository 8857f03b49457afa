//! Lets one process at a time update a file.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use same_file::Handle;

use super::files;

/// The lock is on a hidden file beside the real one, since an update replaces that by a rename.
/// The system releases it if the process is killed.
pub struct UpdateLock {
    path: PathBuf,
    _file: File,
}

impl UpdateLock {
    /// Waits until no other process holds the lock on `path`, which need not exist.
    pub fn acquire(path: &Path) -> Result<Self> {
        Self::wait_for(path).with_context(|| format!("cannot write {}", files::shown(path)))
    }

    fn wait_for(path: &Path) -> io::Result<Self> {
        let target = files::link_target(path)?;
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        let path = target.with_file_name(format!(".rootsig-{name}.lock"));
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        loop {
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            file.lock()?;
            // The last holder removed the file, so what is locked may no longer be at that path.
            if Handle::from_path(&path).ok() == Some(Handle::from_file(file.try_clone()?)?) {
                return Ok(Self { path, _file: file });
            }
        }
    }
}

impl Drop for UpdateLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
