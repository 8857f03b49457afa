//! The options that apply to every implementation in a run.

use std::time::Duration;

/// How implementations are run.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The time limit for one case.
    pub timeout: Duration,
    /// The maximum number of cases in one run of clang.
    pub batch_size: usize,
    /// Whether a real clang also compiles each signature that it accepts to a container.
    pub runs_back_end: bool,
    /// How many cases run at once. The default is the number of cores.
    pub threads: Option<usize>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            timeout: Duration::from_secs(10),
            batch_size: 128,
            runs_back_end: false,
            threads: None,
        }
    }
}
