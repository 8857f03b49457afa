//! Ctrl-C sets a flag that every wait loop checks. The command then returns an error, so the
//! destructors that kill child processes and remove temporary files still run. A command with
//! no such loop ends at once, and only its lock file is removed.

use std::sync::atomic::{AtomicBool, Ordering};
#[cfg(feature = "cli")]
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

pub const EXIT_STATUS: u8 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
#[cfg(feature = "cli")]
static IS_WATCHED: AtomicBool = AtomicBool::new(false);

#[derive(Debug)]
pub struct Interrupted;

impl std::fmt::Display for Interrupted {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// Installs the handler. Call this before creating anything that needs cleaning up: until then, a
/// signal kills the process.
#[cfg(feature = "cli")]
pub fn watch() {
    IS_WATCHED.store(true, Ordering::SeqCst);
    // The first call of this function installs the handler.
    drop(files_to_remove());
}

/// The files that the Ctrl-C handler removes if it ends the process at once. The handler waits while
/// the returned guard is held. The first call installs it.
#[cfg(feature = "cli")]
pub fn files_to_remove() -> MutexGuard<'static, Vec<std::path::PathBuf>> {
    static FILES: Mutex<Vec<std::path::PathBuf>> = Mutex::new(Vec::new());
    static HANDLER: Once = Once::new();
    let handler = || {
        INTERRUPTED.store(true, Ordering::SeqCst);
        if !IS_WATCHED.load(Ordering::SeqCst) {
            let files = files_to_remove();
            for path in files.iter() {
                let _ = std::fs::remove_file(path);
            }
            std::process::exit(EXIT_STATUS.into());
        }
    };
    // This fails only if the host program has installed its own handler, which then applies.
    HANDLER.call_once(|| drop(ctrlc::set_handler(handler)));
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Fails once Ctrl-C has been pressed.
pub fn check() -> Result<(), Interrupted> {
    if INTERRUPTED.load(Ordering::SeqCst) { Err(Interrupted) } else { Ok(()) }
}
