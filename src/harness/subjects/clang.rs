//! A real clang, through its front end alone, with many questions in each run.
//!
//! A run settles the signatures that drew errors, and the one that it hung on. The rest go round
//! again, since clang writes IR only when nothing failed. A run that settles nothing is split, so
//! that a crash or garbage is only ever blamed on a signature that ran alone.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::clang_source::LIBRARY;
use super::process::{self, Poll, Process, Scratch};
use super::{Answer, Driver, Fault, Input, Question, Settings, clang_ir, clang_source, detect};
use crate::hlsl::shader::Shader;
use crate::signature::Version;
use crate::{Compiler, Context, Diagnostic, Outcome, Status};

/// The least processor time without progress that counts as a hang.
const LEAST_HANG: Duration = Duration::from_millis(300);

pub struct Clang {
    program: PathBuf,
    pub settings: Settings,
    hang_after: Duration,
    local_signatures: OnceLock<Answer>,
}

/// A signature, with its place among the questions.
#[derive(Clone, Copy)]
struct Item<'a> {
    index: usize,
    source: &'a str,
    expects_hang: bool,
}

/// One run of clang.
struct Run {
    /// `None` if it hung.
    status: Option<ExitStatus>,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
    /// The time after its start-up.
    working: Duration,
}

impl Clang {
    pub fn start(program: &Path, settings: Settings) -> Result<Self> {
        let program = process::resolve_program(program)?;
        let mut clang =
            Self { program, settings, hang_after: LEAST_HANG, local_signatures: OnceLock::new() };
        // A debug build or a sanitizer makes everything slower, a trivial signature included.
        if let Ok(trivial) = clang.run(&clang_source::shader(&[detect::TRIVIAL]), &LIBRARY, false) {
            clang.hang_after = LEAST_HANG.max(trivial.working * 10);
        }
        Ok(clang)
    }

    fn run(&self, shader: &str, arguments: &[&str], expects_hang: bool) -> Result<Run, Fault> {
        let scratch = Scratch::with_source(shader)?;
        let mut command = scratch.command(&self.program);
        command.arg("-cc1").args(arguments).args(["-x", "hlsl", "-fno-caret-diagnostics"]);
        command.args(["-emit-llvm", "-disable-llvm-passes", "-o", "-", Scratch::SOURCE]);
        let mut process = Process::compile(command, shader.len())?;
        let mut watch = Watch::new();
        let status = loop {
            match process.poll()? {
                Poll::Ended(status) => break Some(status),
                Poll::Output => watch.note_progress(&process),
                Poll::Quiet => {}
            }
            let timed_out = watch.last_progress.elapsed() > self.settings.timeout;
            if watch.has_spun(&process, self.hang_after, expects_hang || timed_out) {
                break None;
            } else if timed_out {
                return Err(Fault::timed_out(b""));
            }
        };
        let working = watch.first_progress.map(|first| first.elapsed()).unwrap_or_default();
        let (stdout, stderr) =
            (std::mem::take(&mut process.stdout), std::mem::take(&mut process.stderr));
        Ok(Run { status, stdout, stderr, working })
    }

    fn settle(
        &self,
        items: &[Item<'_>],
        version: Version,
        progress: &ProgressBar,
    ) -> Vec<(usize, Answer)> {
        let mut settled = Vec::new();
        let mut batches = vec![items.to_vec()];
        while let Some(batch) = batches.pop() {
            let before = settled.len();
            match self.run_batch(&batch, version) {
                Ok(outcomes) => {
                    let mut open = Vec::new();
                    for (item, outcome) in batch.into_iter().zip(outcomes) {
                        match outcome {
                            Some(outcome) => settled.push((item.index, Answer::Outcome(outcome))),
                            None => open.push(item),
                        }
                    }
                    batches.extend((!open.is_empty()).then_some(open));
                }
                Err(answer) if batch.len() == 1 => settled.push((batch[0].index, answer)),
                Err(_) => batches.extend(batch.chunks(batch.len().div_ceil(2)).map(<[_]>::to_vec)),
            }
            progress.inc((settled.len() - before) as u64);
        }
        settled
    }

    /// The outcomes that one run settles, which is at least one. Otherwise, what to answer if the
    /// batch is one signature.
    fn run_batch(
        &self,
        batch: &[Item<'_>],
        version: Version,
    ) -> Result<Vec<Option<Outcome>>, Answer> {
        let sources: Vec<_> = batch.iter().map(|item| item.source).collect();
        let flag = clang_source::version_flag(version);
        let expects_hang = matches!(batch, [only] if only.expects_hang);
        let run = self
            .run(&clang_source::shader(&sources), &[LIBRARY[0], LIBRARY[1], &flag], expects_hang)
            .map_err(Answer::Fault)?;
        let unreadable = || Answer::Fault(Fault::new("printed what is no outcome", &run.stderr));
        let started = clang_source::started(&run.stderr);
        if run.status.is_some_and(process::crashed) {
            return Err(Answer::Outcome(Outcome::new(Status::Crashed, Vec::new())));
        } else if started == 0
            && String::from_utf8_lossy(&run.stderr).contains(&format!("in '{flag}'"))
        {
            return Ok(vec![Some(Outcome::new(Status::Unsupported, Vec::new())); batch.len()]);
        }

        let diagnostics =
            clang_source::diagnostics(&run.stderr, &sources).ok_or_else(unreadable)?;
        let has_errors = diagnostics.iter().any(|each| !each.is_empty());
        let got_through = started == batch.len() + 1;
        let rejected = |each: Vec<Diagnostic>| {
            (!each.is_empty()).then(|| Outcome::new(Status::Rejected, each))
        };
        match run.status {
            None if (1..=batch.len()).contains(&started) => {
                let outcome = |(index, each)| {
                    if index + 1 == started {
                        Some(Outcome::new(Status::Hung, each))
                    } else {
                        rejected(each)
                    }
                };
                Ok(diagnostics.into_iter().enumerate().map(outcome).collect())
            }
            None => Err(Answer::Fault(Fault::timed_out(b""))),
            Some(status) if got_through && !status.success() && has_errors => {
                Ok(diagnostics.into_iter().map(rejected).collect())
            }
            Some(status) if got_through && status.success() && !has_errors => {
                let ir = String::from_utf8_lossy(&run.stdout);
                let mut found: HashMap<_, _> =
                    clang_ir::signatures(&ir).ok_or_else(unreadable)?.into_iter().collect();
                let outcome =
                    |index| match found.remove(clang_source::function_name(index).as_str()) {
                        Some(signature) => Outcome::accepted(signature),
                        None => Outcome::new(Status::Dropped, Vec::new()),
                    };
                Ok((0..batch.len()).map(outcome).map(Some).collect())
            }
            Some(status) => Err(Answer::Fault(Fault::ended(status, &run.stderr))),
        }
    }

    /// A whole shader runs alone, and its diagnostics have no offsets.
    fn compile(&self, shader: &Shader, expects_hang: bool) -> Result<Outcome, Fault> {
        let arguments = clang_source::arguments(&shader.flags);
        let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
        let run = self.run(&clang_source::marked(&shader.text), &arguments, expects_hang)?;
        let stderr = String::from_utf8_lossy(&run.stderr);
        let diagnostics: Vec<_> =
            stderr.lines().filter_map(clang_source::parse_line).map(|(it, _)| it).collect();
        match run.status {
            None => Ok(Outcome::new(Status::Hung, diagnostics)),
            Some(status) if process::crashed(status) => {
                Ok(Outcome::new(Status::Crashed, Vec::new()))
            }
            Some(status) if status.success() => {
                let ir = String::from_utf8_lossy(&run.stdout);
                let found =
                    clang_ir::signatures(&ir).ok_or_else(|| Fault::ended(status, &run.stderr))?;
                let first =
                    found.into_iter().next().map(|(_, signature)| Outcome::accepted(signature));
                Ok(first.unwrap_or(Outcome::new(Status::Dropped, Vec::new())))
            }
            Some(status) if diagnostics.is_empty() => Err(Fault::ended(status, &run.stderr)),
            Some(_) => Ok(Outcome::new(Status::Rejected, diagnostics)),
        }
    }

    /// Asks once whether this clang knows the subobject, since every local signature depends on it.
    fn local_signature(&self) -> Answer {
        let ask = || match self.run("LocalRootSignature it = {\"\"};\n", &LIBRARY, false) {
            Ok(run) if String::from_utf8_lossy(&run.stderr).contains("unknown type name") => {
                Answer::Outcome(Outcome::new(Status::Unsupported, Vec::new()))
            }
            Ok(_) => Answer::Skipped(
                "this clang knows subobjects, and we cannot yet read them from its IR",
            ),
            Err(fault) => Answer::Fault(fault),
        };
        self.local_signatures.get_or_init(ask).clone()
    }
}

impl Driver for Clang {
    fn answer(
        &self,
        _: Compiler,
        questions: &[Question<'_>],
        progress: &ProgressBar,
    ) -> Vec<Answer> {
        let (mut answers, mut shaders) = (Vec::new(), Vec::new());
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, &Question { input, expects_hang }) in questions.iter().enumerate() {
            match input {
                Input::Shader(shader) => shaders.push((index, &**shader, expects_hang)),
                Input::Signature(request) if request.context == Context::Local => {
                    answers.push((index, self.local_signature()));
                }
                Input::Signature(request) => {
                    let item = Item { index, source: &request.source, expects_hang };
                    groups.entry((request.version, expects_hang)).or_default().push(item);
                }
            }
        }
        let compile = |(index, shader, expects_hang): (_, &Shader, _)| {
            (index, self.compile(shader, expects_hang).into())
        };
        answers.par_extend(shaders.into_par_iter().map(compile));
        progress.inc(answers.len() as u64);
        // An expected hang runs alone, so that no other signature waits for it.
        let batches = groups.iter().flat_map(|(&(version, expects_hang), items)| {
            let size = if expects_hang { 1 } else { self.settings.batch_size };
            items.chunks(size).map(move |batch| (batch, version))
        });
        let batches: Vec<_> = batches.collect();
        answers.par_extend(
            batches
                .into_par_iter()
                .with_max_len(1)
                .flat_map_iter(|(batch, version)| self.settle(batch, version, progress)),
        );
        answers.sort_by_key(|(index, _)| *index);
        answers.into_iter().map(|(_, answer)| answer).collect()
    }
}

/// Tells a loop from a slow start or a busy machine, by processor time since the last marker.
struct Watch {
    first_progress: Option<Instant>,
    last_progress: Instant,
    /// Where the last whole line of standard error that was looked at ends.
    read: usize,
    time_at_stall: Option<Duration>,
}

impl Watch {
    fn new() -> Self {
        Self { first_progress: None, last_progress: Instant::now(), read: 0, time_at_stall: None }
    }

    fn note_progress(&mut self, process: &Process) {
        let unread = &process.stderr[self.read..];
        let Some(end) = unread.iter().rposition(|byte| *byte == b'\n') else { return };
        self.read += end;
        if clang_source::started(&unread[..end]) > 0 {
            self.last_progress = Instant::now();
            self.first_progress.get_or_insert(self.last_progress);
            self.time_at_stall = None;
        }
    }

    /// Nothing counts before the first marker, however long it takes.
    fn has_spun(&mut self, process: &Process, limit: Duration, wanted_now: bool) -> bool {
        // Measuring reads every process on the machine, so a run that is getting on is spared it.
        let stalled = self.last_progress.elapsed();
        if self.first_progress.is_none() || stalled < Duration::from_millis(30) {
            return false;
        }
        let at_stall = *self.time_at_stall.get_or_insert_with(|| process.processor_time());
        wanted_now && stalled > limit && process.processor_time().saturating_sub(at_stall) >= limit
    }
}
