//! Runs clang's front end once, and detects a hang.

use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::Result;

use super::clang_output;
use super::clang_source::{self, LIBRARY};
use super::scratch::{self, Scratch};
use crate::harness::subjects::driver::TRIVIAL;
use crate::harness::subjects::{SubjectFault, crash_report};
use crate::hlsl::reproducer::EMIT_IR;
use crate::hlsl::shader::Headers;
use crate::support::process::{Poll, Process};

/// The least CPU time without progress that counts as a hang. An ordinary signature takes under 1 ms.
const MIN_HANG_TIME: Duration = Duration::from_millis(100);

pub struct Runner {
    pub program: PathBuf,
    pub timeout: Duration,
    hang_time: Duration,
}

pub enum Termination {
    Exited(ExitStatus),
    Crashed(ExitStatus),
    Hung,
}

/// A finished run of clang.
pub struct Run {
    pub termination: Termination,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    time_after_startup: Duration,
}

impl Runner {
    pub fn new(program: &Path, timeout: Duration) -> Result<Self> {
        let program = scratch::resolve_program(program)?;
        let mut runner = Self { program, timeout, hang_time: MIN_HANG_TIME };
        // A debug or sanitizer build is slower at everything, so scale the limit to a trivial run.
        if let Ok(run) = runner.run(&clang_source::batch(&[TRIVIAL]), &LIBRARY, false) {
            runner.hang_time = MIN_HANG_TIME.max(run.time_after_startup * 10);
        }
        Ok(runner)
    }

    pub fn run(
        &self,
        shader: &str,
        arguments: &[&str],
        expects_hang: bool,
    ) -> Result<Run, SubjectFault> {
        self.run_with_headers(shader, &Headers::new(), arguments, expects_hang)
    }

    pub fn run_with_headers(
        &self,
        shader: &str,
        headers: &Headers,
        arguments: &[&str],
        expects_hang: bool,
    ) -> Result<Run, SubjectFault> {
        let scratch = Scratch::with_source(shader, headers)?;
        let mut command = scratch.command(&self.program);
        command.arg("-cc1").args(arguments).args(["-x", "hlsl"]).args(clang_output::FLAGS);
        command.args(EMIT_IR).arg(Scratch::SOURCE);
        let mut process = Process::compile(command, shader.len())?;
        let mut detector = HangDetector::new();
        let termination = loop {
            match process.poll()? {
                Poll::Ended(status) if crash_report::crashed(status) => {
                    break Termination::Crashed(status);
                }
                Poll::Ended(status) => break Termination::Exited(status),
                Poll::Output => detector.scan_for_markers(&process),
                Poll::Quiet => {}
            }
            let timed_out = detector.last_marker.elapsed() > self.timeout;
            detector.note_stall(&process);
            if (expects_hang || timed_out) && detector.has_spun_for(self.hang_time, &process) {
                break Termination::Hung;
            } else if timed_out {
                return Err(SubjectFault::timed_out(b"").after(None, &process.stderr));
            }
        };
        Ok(Run {
            termination,
            stdout: std::mem::take(&mut process.stdout),
            stderr: std::mem::take(&mut process.stderr),
            time_after_startup: detector.first_marker.map(|it| it.elapsed()).unwrap_or_default(),
        })
    }
}

/// Measures CPU time since the last progress marker, so that neither a slow start nor a busy
/// machine is mistaken for an infinite loop.
struct HangDetector {
    first_marker: Option<Instant>,
    /// Until the first marker, the start of the run.
    last_marker: Instant,
    /// How much of standard error has been scanned. It ends at the end of a line.
    scanned: usize,
    cpu_time_at_stall: Option<Duration>,
}

impl HangDetector {
    fn new() -> Self {
        Self {
            first_marker: None,
            last_marker: Instant::now(),
            scanned: 0,
            cpu_time_at_stall: None,
        }
    }

    fn scan_for_markers(&mut self, process: &Process) {
        let unread = &process.stderr[self.scanned..];
        let Some(end) = unread.iter().rposition(|byte| *byte == b'\n') else { return };
        self.scanned += end;
        if clang_source::count_markers(&unread[..end]) > 0 {
            self.last_marker = Instant::now();
            self.first_marker.get_or_insert(self.last_marker);
            self.cpu_time_at_stall = None;
        }
    }

    /// Reading CPU time is expensive, so it is done only once progress has stopped. Start-up, the
    /// time before the first marker, never counts as a stall.
    fn note_stall(&mut self, process: &Process) {
        if self.first_marker.is_some() && self.last_marker.elapsed() >= Duration::from_millis(30) {
            self.cpu_time_at_stall.get_or_insert_with(|| process.processor_time());
        }
    }

    fn has_spun_for(&self, limit: Duration, process: &Process) -> bool {
        let Some(at_stall) = self.cpu_time_at_stall else { return false };
        self.last_marker.elapsed() > limit
            && process.processor_time().saturating_sub(at_stall) >= limit
    }
}
