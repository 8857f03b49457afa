//! Drives a real dxc. Each job gets its own run, since dxc stops at its first error.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::process::Process;
use super::scratch::{self, Scratch};
use super::settings::Settings;
use super::{dxc_library, dxc_output};
use crate::harness::subjects::driver::{Driver, run_each};
use crate::harness::subjects::postmortem::{self, Postmortem};
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{Fault, FaultKind, Input, Job, Response};
use crate::hlsl::reproducer::{CONTAINER, Layout, Reproducer};
use crate::signature::{Signature, container};
use crate::support::progress::Progress;
use crate::support::{files, limits};
use crate::{Compiler, Family, Outcome, Status};

const SPIRV_MAGIC: u32 = 0x0723_0203;

pub struct Dxc {
    program: PathBuf,
    settings: Settings,
}

/// One run of dxc: its response, and what that was read from.
pub struct Transcript {
    pub response: Response,
    pub stderr: Vec<u8>,
    /// The file that it wrote, or nothing if it failed.
    pub container: Vec<u8>,
}

impl Dxc {
    pub fn new(program: &Path, settings: Settings) -> Result<Self> {
        Ok(Self { program: scratch::resolve_program(program)?, settings })
    }

    pub fn compile(&self, reproducer: &Reproducer) -> Result<Transcript, Fault> {
        let scratch = Scratch::with_source(&reproducer.shader, &reproducer.files)?;
        let mut command = scratch.command(&self.program);
        command.args(reproducer.command_arguments(Scratch::SOURCE));
        let mut process = Process::compile(command, reproducer.shader.len())?;
        let status = process.wait(self.settings.timeout)?;
        let (stderr, mut container) = (&process.stderr, Vec::new());
        if postmortem::crashed(status) || (!status.success() && dxc_output::reports_crash(stderr)) {
            let response = Response::Crash(Postmortem::new(Some(status), stderr));
            return Ok(Transcript { response, stderr: stderr.clone(), container });
        }
        let outcome = if status.success() {
            let mut read = || {
                container = files::read(&scratch.path().join(CONTAINER), limits::CONTAINER)?;
                read_container(&container)
            };
            read().map_err(|error| {
                let cause = error.root_cause().to_string();
                Fault::new(FaultKind::NoContainer, cause.as_bytes()).after(Some(status), stderr)
            })?
        } else {
            dxc_output::failure(stderr).ok_or_else(|| Fault::ended(status, stderr))?
        };
        let response = Response::Outcome(Record::new(outcome, Some(dxc_output::warnings(stderr))));
        Ok(Transcript { response, stderr: stderr.clone(), container })
    }
}

impl Driver for Dxc {
    fn run(&self, _: Compiler, jobs: &[Job<'_>], progress: &dyn Progress) -> Vec<Response> {
        run_each(jobs, progress, |input| {
            match Reproducer::new(input, Family::Dxc, Layout::LiteralApart) {
                Ok(reproducer) => {
                    self.compile(&reproducer).map_or_else(Response::Fault, |it| it.response)
                }
                Err(reason) => Response::Skipped(reason),
            }
        })
    }

    fn reproduce(&self, input: &Input) -> Option<String> {
        scratch::reproduce(&self.program, Reproducer::new(input, Family::Dxc, Layout::Plain).ok()?)
    }
}

fn read_container(file: &[u8]) -> Result<Outcome> {
    // A SPIR-V module has no root signature.
    if file.starts_with(&SPIRV_MAGIC.to_le_bytes()) {
        return Ok(Outcome::new(Status::Dropped, Vec::new()));
    }
    let in_part = container::blobs(file)?.first().map(|first| first.blob.to_vec());
    Ok(match dxc_library::entry_signature(file).or(in_part) {
        // A blob with something new, such as a flag, is compared by its bytes alone.
        Some(blob) => Outcome {
            signature: Signature::from_blob(&blob).ok(),
            blob: Some(blob),
            ..Outcome::new(Status::Accepted, Vec::new())
        },
        None => Outcome::new(Status::Dropped, Vec::new()),
    })
}
