//! Any program that speaks as `rootsig serve` does: one process a core, one request at a time.

use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::ProgressBar;

use super::process::{Poll, Process};
use super::{Answer, Driver, Fault, Input, Question, Settings, each};
use crate::protocol;
use crate::support::command_line;
use crate::{Compiler, Outcome, Request};

pub struct Exec {
    program: String,
    arguments: Vec<String>,
    settings: Settings,
    /// Processes that are fresh, or have answered well so far.
    idle: Mutex<Vec<Process>>,
}

impl Exec {
    pub fn start(command: &str, settings: Settings) -> Result<Self> {
        let mut words = command_line::split_native(command).context("--exec")?.into_iter();
        let program = words.next().context("--exec needs a command")?;
        let exec = Self { program, arguments: words.collect(), settings, idle: Mutex::default() };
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
    fn ask(&self, request: &Request) -> Result<Outcome, Fault> {
        let idle = self.idle().pop();
        let mut process = idle.map_or_else(|| self.spawn(), Ok).map_err(Fault::cannot_start)?;
        let line = self.exchange(&mut process, request)?;
        let outcome = protocol::parse_outcome(&line).map_err(|error| {
            Fault::new(
                "answered with no outcome",
                &[format!("{error}: ").as_bytes(), &line].concat(),
            )
        })?;
        self.idle().push(process);
        Ok(outcome)
    }

    fn exchange(&self, process: &mut Process, request: &Request) -> Result<Vec<u8>, Fault> {
        // A surplus line would be taken for the next request's answer, and might even pass.
        let surplus =
            |output: &[u8]| Fault::new("printed more than one line for a request", output);
        process.read_available()?;
        if !process.stdout.is_empty() {
            return Err(surplus(&process.stdout));
        }
        let mut line = serde_json::to_vec(request).map_err(|error| Fault::new(error, b""))?;
        line.push(b'\n');
        process.allow_output_for(line.len());
        process.send(line);
        let (start, mut searched) = (Instant::now(), 0);
        loop {
            let poll = process.poll()?;
            if let Some(index) = process.stdout[searched..].iter().position(|byte| *byte == b'\n') {
                let line = std::mem::take(&mut process.stdout);
                process.stderr.clear();
                return if searched + index + 1 == line.len() {
                    Ok(line)
                } else {
                    Err(surplus(&line))
                };
            } else if let Poll::Ended(status) = poll {
                return Err(Fault::ended(status, &process.stderr));
            } else if start.elapsed() > self.settings.timeout {
                return Err(Fault::timed_out(&process.stderr));
            }
            searched = process.stdout.len();
        }
    }
}

/// A program that has behaved sees its input end, and has a moment to tidy up before it is killed.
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
    fn answer(
        &self,
        _: Compiler,
        questions: &[Question<'_>],
        progress: &ProgressBar,
    ) -> Vec<Answer> {
        each(questions, progress, |input| match input {
            Input::Signature(request) => self.ask(request).into(),
            Input::Shader(_) => {
                Answer::Skipped("a request holds a signature, and this case is a whole shader")
            }
        })
    }
}
