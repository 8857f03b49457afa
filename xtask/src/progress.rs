//! Shows how far a long run has got.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering};

use rootsig::harness::{Progress, Silent};

/// A counter if standard error is a terminal, and otherwise nothing.
pub fn on_terminal() -> Box<dyn Progress> {
    if io::stderr().is_terminal() { Box::new(Counter::default()) } else { Box::new(Silent) }
}

/// Shows progress as `done/total` on standard error.
#[derive(Default)]
struct Counter {
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Progress for Counter {
    fn start(&self, label: &str, total: usize) {
        self.done.store(0, Ordering::Relaxed);
        self.total.store(total, Ordering::Relaxed);
        eprintln!("running {total} cases on {label}");
    }

    fn advance(&self, steps: usize) {
        let done = self.done.fetch_add(steps, Ordering::Relaxed) + steps;
        eprint!("\r{done}/{}", self.total.load(Ordering::Relaxed));
    }

    fn note(&self, text: &str) {
        eprintln!("\nnote: {text}");
    }

    fn finish(&self) {
        eprintln!();
    }
}
