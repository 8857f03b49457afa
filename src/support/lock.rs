//! Lets one process at a time update a file.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use same_file::Handle;

use super::{files, interrupt};

/// The lock is on a hidden file beside the real one, since an update replaces that by a rename.
/// The system releases it if the process is killed.
pub struct UpdateLock {
    path: PathBuf,
    _file: File,
}

impl UpdateLock {
    /// Waits until no other process holds the lock on `path`, which need not exist. Fails if
    /// `path` is read-only, so that no work is done for an update that cannot be written.
    pub fn acquire(path: &Path) -> Result<Self> {
        Self::wait_for(path).with_context(|| format!("cannot write {}", files::shown(path)))
    }

    fn wait_for(path: &Path) -> Result<Self> {
        files::refuse_read_only(path)?;
        let target = files::link_target(path)?;
        let name = target.file_name().unwrap_or_default().to_string_lossy();
        let path = target.with_file_name(format!(".rootsig-{name}.lock"));
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        loop {
            interrupt::check()?;
            // Ctrl-C must not come between making the file and listing it.
            let mut to_remove = interrupt::files_to_remove();
            let file = File::options().write(true).create(true).truncate(false).open(&path)?;
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => {
                    drop(to_remove);
                    std::thread::sleep(Duration::from_millis(10));
                    continue;
                }
                result => result?,
            }
            // The last holder removed the file, so what is locked may no longer be at that path.
            if Handle::from_path(&path).ok() == Some(Handle::from_file(file.try_clone()?)?) {
                to_remove.push(path.clone());
                return Ok(Self { path, _file: file });
            }
        }
    }
}

impl Drop for UpdateLock {
    fn drop(&mut self) {
        let mut to_remove = interrupt::files_to_remove();
        to_remove.retain(|path| *path != self.path);
        let _ = fs::remove_file(&self.path);
    }
}
