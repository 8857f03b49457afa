//! Ctrl-C sets a flag, and every wait watches it. The run then unwinds as usual, so the
//! destructors that kill children and remove temporary files all get their turn.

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

/// Call this before making anything that needs cleaning up. Until then a signal just ends us.
pub fn watch() {
    static HANDLER: Once = Once::new();
    // This fails only if the host program has a handler of its own, which then has the say.
    HANDLER.call_once(|| drop(ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::SeqCst))));
}

pub fn check() -> Result<(), Interrupted> {
    if INTERRUPTED.load(Ordering::SeqCst) { Err(Interrupted) } else { Ok(()) }
}
