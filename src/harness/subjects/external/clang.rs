//! Drives a real clang's front end, with many signatures in each run.
//!
//! A run decides the signatures that had errors, and the one that it hung on. The rest are run
//! again, since clang writes IR only when there are no errors. A batch that decides nothing is
//! bisected, so a crash or unrecognised output is only ever blamed on a signature that ran alone.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Result, bail};
use rayon::prelude::*;

use super::clang_run::Runner;
use super::clang_source::{self, LIBRARY};
use super::settings::Settings;
use super::unrelated::{self, SignatureScope};
use super::{clang_back_end, clang_outcome, scratch};
use crate::harness::subjects::driver::{Driver, TRIVIAL};
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{Input, Job, Response};
use crate::hlsl::invocation::{clang_arguments, clang_version_flag};
use crate::hlsl::reproducer::{EMIT_CONTAINER, LiteralPlacement, Reproducer};
use crate::hlsl::shader::Shader;
use crate::hlsl::wrapper::ALLOW_NUL;
use crate::signature::Version;
use crate::support::progress::{Progress, Silent};
use crate::support::{files, parallel};
use crate::{BackEnd, Compiler, Context, Family, Outcome, Request, Status};

pub struct Clang {
    runner: Runner,
    batch_size: usize,
    runs_back_end: bool,
    local_signature_response: OnceLock<Response>,
}

/// A signature, with the index of its job.
#[derive(Clone, Copy)]
struct BatchItem<'a> {
    index: usize,
    source: &'a str,
}

/// What the signatures in a batch have in common.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct BatchKind {
    version: Version,
    expects_hang: bool,
}

impl Clang {
    pub fn start(program: &Path, settings: Settings) -> Result<Self> {
        Ok(Self {
            runner: Runner::new(program, settings.timeout)?,
            batch_size: settings.batch_size,
            runs_back_end: false,
            local_signature_response: OnceLock::new(),
        })
    }

    /// Applies the settings for the cases, once the build has been identified. It fails if they ask
    /// for a back end that the build lacks.
    pub fn with(mut self, settings: Settings) -> Result<Self> {
        if settings.runs_back_end {
            self.ensure_back_end()?;
        }
        self.runner.timeout = settings.timeout;
        self.runs_back_end = settings.runs_back_end;
        Ok(self)
    }

    fn ensure_back_end(&self) -> Result<()> {
        let Runner { program, timeout, .. } = &self.runner;
        let trivial = Input::Signature(Request::new(TRIVIAL));
        let why = match clang_back_end::compile(&trivial, program, *timeout) {
            Ok(Some(BackEnd::Rejected { message })) => message,
            Ok(_) => return Ok(()),
            Err(response) => match *response {
                Response::Fault(fault) => format!("it {fault}"),
                _ => "it crashed".into(),
            },
        };
        bail!(
            "--back-end needs a clang with the DirectX target (LLVM_EXPERIMENTAL_TARGETS_TO_BUILD=DirectX), and {} cannot compile to a container: {why}",
            files::shown(program)
        )
    }

    /// Runs clang until every item has a response, and returns each with its job's index.
    fn run_until_decided(
        &self,
        items: &[BatchItem<'_>],
        kind: BatchKind,
        progress: &dyn Progress,
    ) -> Vec<(usize, Response)> {
        let mut responses = Vec::new();
        let mut pending = vec![items.to_vec()];
        while let Some(batch) = pending.pop() {
            let before = responses.len();
            match self.run_batch(&batch, kind) {
                Ok(outcomes) => {
                    let mut undecided = Vec::new();
                    for (item, outcome) in batch.into_iter().zip(outcomes) {
                        match outcome {
                            Some(record) => responses.push((item.index, Response::Outcome(record))),
                            None => undecided.push(item),
                        }
                    }
                    if !undecided.is_empty() {
                        pending.push(undecided);
                    }
                }
                Err(response) if batch.len() == 1 => responses.push((batch[0].index, *response)),
                Err(_) => {
                    let halves = batch.chunks(batch.len().div_ceil(2));
                    pending.extend(halves.map(|half| half.to_vec()));
                }
            }
            progress.advance(responses.len() - before);
        }
        responses
    }

    fn run_batch(
        &self,
        batch: &[BatchItem<'_>],
        kind: BatchKind,
    ) -> Result<Vec<Option<Record>>, Box<Response>> {
        let sources: Vec<_> = batch.iter().map(|item| item.source).collect();
        let version_flag = clang_version_flag(kind.version);
        let arguments = [LIBRARY[0], LIBRARY[1], &version_flag, ALLOW_NUL];
        let run = self.runner.run(&clang_source::batch(&sources), &arguments, kind.expects_hang);
        clang_outcome::of_batch(&run.map_err(Response::Fault)?, &sources, &version_flag)
    }

    fn run_shader(&self, shader: &Shader, expects_hang: bool) -> Response {
        let arguments = clang_arguments(&shader.flags);
        let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
        let text = clang_source::with_marker(&shader.text);
        let run = self.runner.run_with_headers(&text, &shader.files, &arguments, expects_hang);
        run.map_or_else(Response::Fault, |run| clang_outcome::of_shader(&run, shader))
    }

    /// Drops a shader's errors that are not about its signature. If none is left, the signature is
    /// run alone.
    ///
    /// A bare signature is left as it is, since an error outside its literal is already a fault.
    fn without_unrelated_errors(
        &self,
        response: Response,
        input: &Input,
        release: Compiler,
    ) -> Response {
        match (response, input) {
            (Response::Outcome(mut record), Input::Shader(_))
                if let Some(first) = record.outcome.diagnostics.first().cloned() =>
            {
                let scope = SignatureScope::new(input, release);
                let outcome = &mut record.outcome;
                scope.retain(&mut outcome.diagnostics);
                if outcome.status == Status::Rejected && outcome.diagnostics.is_empty() {
                    let run = |job: Job<'_>| self.run(release, &[job], &Silent).pop();
                    return unrelated::answer_for_signature(&scope, &first, run);
                }
                Response::Outcome(record)
            }
            (response, _) => response,
        }
    }

    /// Every local signature gets the same response, which depends only on whether this clang
    /// supports the subobject.
    fn local_signature(&self) -> Response {
        let probe = || match self.runner.run("LocalRootSignature it = {\"\"};\n", &LIBRARY, false) {
            Ok(run) if String::from_utf8_lossy(&run.stderr).contains("unknown type name") => {
                Response::Outcome(Outcome::new(Status::Unsupported, Vec::new()).into())
            }
            Ok(_) => Response::Skipped(
                "this clang supports subobjects, but rootsig cannot read them from its IR yet",
            ),
            Err(fault) => Response::Fault(fault),
        };
        self.local_signature_response.get_or_init(probe).clone()
    }
}

impl Driver for Clang {
    fn run(&self, release: Compiler, jobs: &[Job<'_>], progress: &dyn Progress) -> Vec<Response> {
        let mut responses = Vec::new();
        let mut shaders = Vec::new();
        let mut signatures: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, &Job { input, expects_hang }) in jobs.iter().enumerate() {
            match input {
                Input::Shader(shader) => shaders.push((index, shader)),
                Input::Signature(request) if request.context == Context::Local => {
                    responses.push((index, self.local_signature()));
                }
                Input::Signature(request) => {
                    let kind = BatchKind { version: request.version, expects_hang };
                    let item = BatchItem { index, source: &request.source };
                    signatures.entry(kind).or_default().push(item);
                }
            }
        }
        responses.par_extend(
            shaders
                .into_par_iter()
                .map(|(index, shader)| (index, self.run_shader(shader, jobs[index].expects_hang))),
        );
        progress.advance(responses.len());

        let mut batches = Vec::new();
        for (&kind, items) in &signatures {
            // An expected hang runs alone, so that no other signature waits for it.
            let size = if kind.expects_hang { 1 } else { self.batch_size };
            batches.extend(items.chunks(size).map(|batch| (batch, kind)));
        }
        let run = |(batch, kind)| self.run_until_decided(batch, kind, progress);
        responses.par_extend(batches.into_par_iter().with_max_len(1).flat_map_iter(run));
        responses.sort_by_key(|(index, _)| *index);
        let Runner { program, timeout, .. } = &self.runner;
        parallel::map(responses, |(index, mut response)| {
            let input = jobs[index].input;
            if self.runs_back_end {
                response = clang_back_end::add_to(response, input, program, *timeout);
            }
            self.without_unrelated_errors(response, input, release)
        })
    }

    fn reproduce(&self, input: &Input) -> Option<String> {
        let mut reproducer = Reproducer::new(input, Family::Clang, LiteralPlacement::Plain).ok()?;
        if self.runs_back_end {
            reproducer.output = &EMIT_CONTAINER;
        }
        scratch::reproduce(&self.runner.program, reproducer)
    }
}
