//! Drives any program that speaks the line protocol: one process per core, one request at a time.

use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::scratch;
use super::settings::Settings;
use crate::harness::subjects::driver::{Driver, run_each};
use crate::harness::subjects::{Input, Job, Response, SubjectFault, SubjectFaultKind};
use crate::support::process::{Poll, Process};
use crate::support::progress::Progress;
use crate::support::{command_line, text};
use crate::{Compiler, Outcome, Request, protocol};

pub struct Exec {
    program: String,
    arguments: Vec<String>,
    settings: Settings,
    /// Running processes that have had no fault.
    idle: Mutex<Vec<Process>>,
    /// Set by the first answer or fault.
    has_been_tried: AtomicBool,
}

impl Exec {
    pub fn start(command: &str, settings: Settings) -> Result<Self> {
        let mut words = command_line::split_native(command).context("--exec")?.into_iter();
        let program = words.next().context("--exec needs a command")?;
        let exec = Self {
            program,
            arguments: words.collect(),
            settings,
            idle: Mutex::default(),
            has_been_tried: false.into(),
        };
        let first = exec.spawn().with_context(|| format!("cannot run {}", exec.program))?;
        exec.idle().push(first);
        Ok(exec)
    }

    fn spawn(&self) -> std::io::Result<Process> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        Process::spawn(command)
    }

    fn idle(&self) -> std::sync::MutexGuard<'_, Vec<Process>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// After any fault the process is dropped, and the next request starts another.
    fn run_request(&self, request: &Request) -> Result<Outcome, SubjectFault> {
        let idle = self.idle().pop();
        let mut process = match idle {
            Some(process) => process,
            None => self.spawn().map_err(SubjectFault::cannot_start)?,
        };
        let outcome = self.exchange(&mut process, request);
        let outcome = outcome.map_err(|fault| fault.after(None, &process.stderr))?;
        process.stderr.clear();
        self.idle().push(process);
        Ok(outcome)
    }

    fn exchange(&self, process: &mut Process, request: &Request) -> Result<Outcome, SubjectFault> {
        Self::send(process, request)?;
        let line = self.receive_line(process)?;
        protocol::parse_outcome(&line).map_err(|error| {
            let detail = [format!("{error}: ").as_bytes(), &line].concat();
            SubjectFault::new(SubjectFaultKind::InvalidOutcome, &detail)
        })
    }

    fn send(process: &mut Process, request: &Request) -> Result<(), SubjectFault> {
        process.read_available()?;
        if !process.stdout.is_empty() {
            return Err(extra_line(&process.stdout));
        }
        let mut line = serde_json::to_vec(request).map_err(SubjectFault::system)?;
        line.push(b'\n');
        process.allow_output_for(line.len());
        process.send(line);
        Ok(())
    }

    fn receive_line(&self, process: &mut Process) -> Result<Vec<u8>, SubjectFault> {
        let start = Instant::now();
        let mut searched = 0;
        loop {
            let poll = process.poll()?;
            if let Some(index) = process.stdout[searched..].iter().position(|byte| *byte == b'\n') {
                let line = std::mem::take(&mut process.stdout);
                let is_one_line = searched + index + 1 == line.len();
                return if is_one_line { Ok(line) } else { Err(extra_line(&line)) };
            } else if let Poll::Ended(status) = poll {
                return Err(SubjectFault::ended(status, &process.stderr));
            } else if start.elapsed() > self.settings.timeout {
                return Err(SubjectFault::timed_out(&process.stderr));
            }
            searched = process.stdout.len();
        }
    }
}

/// An extra line would be mistaken for the next request's response, and might even pass.
fn extra_line(output: &[u8]) -> SubjectFault {
    SubjectFault::new(SubjectFaultKind::ExtraLine, output)
}

/// Closes each idle process's input, and gives it time to exit before it is killed.
impl Drop for Exec {
    fn drop(&mut self) {
        let mut idle = self.idle();
        idle.iter_mut().for_each(Process::close_input);
        let deadline = Instant::now() + Duration::from_secs(2);
        for process in idle.iter_mut() {
            let _ = process.wait(deadline.saturating_duration_since(Instant::now()));
        }
    }
}

impl Driver for Exec {
    fn run(&self, _: Compiler, jobs: &[Job<'_>], progress: &dyn Progress) -> Vec<Response> {
        run_each(jobs, progress, |input| match input {
            Input::Signature(request) => {
                let result = self.run_request(request);
                let is_first = !self.has_been_tried.swap(true, Relaxed);
                // If it never answers, the report is many timeouts away.
                if is_first && result.as_ref().is_err_and(|it| it.kind == SubjectFaultKind::Timeout)
                {
                    progress
                        .note("the program's first request timed out; does it flush each line?");
                }
                result.into()
            }
            Input::Shader(_) => {
                Response::Skipped("--exec takes only signatures, not whole shaders")
            }
        })
    }

    fn reproduce(&self, input: &Input) -> Option<String> {
        let Input::Signature(request) = input else { return None };
        // cmd takes a forward slash in a program's path for the start of an option.
        let program = self.program.replace('/', std::path::MAIN_SEPARATOR_STR);
        let words = [&program].into_iter().chain(&self.arguments);
        let command = words.map(|word| command_line::quote(word)).collect::<Vec<_>>().join(" ");
        scratch::reproduce_with_input(&command, &(text::json(request).ok()? + "\n"))
    }
}
