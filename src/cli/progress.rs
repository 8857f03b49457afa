//! The progress bar. It is drawn on standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use crate::support::progress::Progress;

pub struct Bar(ProgressBar);

impl Bar {
    pub fn new() -> Self {
        let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        Self(ProgressBar::hidden().with_style(style).with_finish(ProgressFinish::AndClear))
    }
}

impl Progress for Bar {
    fn start(&self, label: &str, total: usize) {
        self.0.reset();
        self.0.set_length(total as u64);
        self.0.set_prefix(label.to_owned());
        self.0.set_draw_target(ProgressDrawTarget::stderr());
    }

    fn advance(&self, steps: usize) {
        self.0.inc(steps as u64);
    }

    fn note(&self, text: &str) {
        self.0.suspend(|| anstream::eprintln!("note: {text}"));
    }

    fn finish(&self) {
        self.0.finish_and_clear();
        self.0.set_draw_target(ProgressDrawTarget::hidden());
    }
}
