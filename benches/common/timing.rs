//! Timing, for the benchmarks that repeat one piece of work.

use std::time::{Duration, Instant};

pub fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// The least disturbed of several runs.
pub fn fastest(runs: usize, mut work: impl FnMut()) -> Duration {
    (0..runs).map(|_| time(&mut work)).min().unwrap_or_default()
}
