//! The interface through which long-running work reports its progress.

/// Receives the progress of one task at a time, from any thread.
pub trait Progress: Sync {
    /// A task of `total` steps begins.
    fn start(&self, label: &str, total: usize);
    /// This many more steps are done.
    fn advance(&self, steps: usize);
    /// Something that the user should hear before the task is over.
    fn note(&self, text: &str);
    /// The task is over, and its results are about to be printed.
    fn finish(&self);
}

/// Shows nothing.
pub struct Silent;

impl Progress for Silent {
    fn start(&self, _: &str, _: usize) {}
    fn advance(&self, _: usize) {}
    fn note(&self, _: &str) {}
    fn finish(&self) {}
}
