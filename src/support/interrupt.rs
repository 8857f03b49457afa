//! Ctrl-C sets a flag that every wait loop checks. The command then returns an error, so the
//! destructors that kill child processes and remove temporary files still run.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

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
#[cfg(feature = "harness")]
pub fn watch() {
    static HANDLER: Once = Once::new();
    // This fails only if the host program has installed its own handler, which then applies.
    HANDLER.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::SeqCst))));
}

/// Fails once Ctrl-C has been pressed.
pub fn check() -> Result<(), Interrupted> {
    if INTERRUPTED.load(Ordering::SeqCst) { Err(Interrupted) } else { Ok(()) }
}
