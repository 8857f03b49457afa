//! Drives a real dxc. Each job gets its own run, since dxc stops at its first error.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::process::{self, Process, Scratch};
use super::{Driver, Fault, Input, Job, Response, Settings, dxc_library, dxc_output, run_each};
use crate::hlsl::invocation::{NO_VALIDATION, dxc_arguments, version_profile};
use crate::hlsl::shader::Headers;
use crate::signature::{Signature, Version, container};
use crate::support::progress::Progress;
use crate::support::{files, limits};
use crate::{Compiler, Context, Outcome, Request, Status};

const OUTPUT: &str = "out.bin";
const SPIRV_MAGIC: u32 = 0x0723_0203;

pub struct Dxc {
    program: PathBuf,
    settings: Settings,
}

impl Dxc {
    pub fn new(program: &Path, settings: Settings) -> Result<Self> {
        Ok(Self { program: process::resolve_program(program)?, settings })
    }

    fn compile(
        &self,
        shader: &str,
        headers: &Headers,
        arguments: &[String],
    ) -> Result<Outcome, Fault> {
        let scratch = Scratch::with_source(shader, headers)?;
        let mut command = scratch.command(&self.program);
        command.args(arguments).args(["-Fo", OUTPUT, Scratch::SOURCE]);
        let mut process = Process::compile(command, shader.len())?;
        let status = process.wait(self.settings.timeout)?;
        if process::crashed(status) {
            Ok(Outcome::new(Status::Crashed, Vec::new()))
        } else if status.success() {
            read_container(&scratch.path().join(OUTPUT)).map_err(|error| {
                Fault::new("wrote no readable container", error.root_cause().to_string().as_bytes())
            })
        } else {
            dxc_output::failure(&process.stderr)
                .ok_or_else(|| Fault::ended(status, &process.stderr))
        }
    }
}

impl Driver for Dxc {
    fn run(&self, _: Compiler, jobs: &[Job<'_>], progress: &dyn Progress) -> Vec<Response> {
        run_each(jobs, progress, |input| match input {
            Input::Shader(shader) => self
                .compile(
                    &shader.text,
                    &shader.files,
                    &dxc_arguments(&shader.flags, shader.is_validated),
                )
                .into(),
            Input::Signature(request) => match shader_for(request) {
                Ok((shader, arguments)) => {
                    self.compile(&shader, &Headers::new(), &arguments).into()
                }
                Err(reason) => Response::Skipped(reason),
            },
        })
    }
}

fn read_container(path: &Path) -> Result<Outcome> {
    let file = files::read(path, limits::CONTAINER)?;
    // A SPIR-V module has no root signature.
    if file.starts_with(&SPIRV_MAGIC.to_le_bytes()) {
        return Ok(Outcome::new(Status::Dropped, Vec::new()));
    }
    let in_part = container::blobs(&file)?.first().map(|first| first.blob.to_vec());
    Ok(match dxc_library::entry_signature(&file).or(in_part) {
        Some(blob) => {
            Outcome { blob: Some(blob.clone()), ..Outcome::accepted(Signature::from_blob(&blob)?) }
        }
        None => Outcome::new(Status::Dropped, Vec::new()),
    })
}

/// A shader that gives dxc exactly this text in this context, and the arguments to compile it.
fn shader_for(request: &Request) -> Result<(String, Vec<String>), &'static str> {
    let Request { source, version, context } = request;
    let profile = version_profile(*version);
    let shader = |text: String, target: &str| {
        Ok((
            text,
            ["-T", target, "-force-rootsig-ver", &profile, NO_VALIDATION].map(String::from).into(),
        ))
    };
    match context {
        // For 1.2, only `-force-rootsig-ver` gets the same error from every release.
        _ if *context == Context::Global || *version > Version::V1_1 => shader(
            format!(
                "[RootSignature(\n{})]\n[numthreads(1, 1, 1)] void main() {{}}\n",
                literal(source)
            ),
            "cs_6_0",
        ),
        Context::Local if source.is_empty() => {
            Err("dxc rejects an empty subobject before it parses the signature")
        }
        Context::Local => {
            shader(format!("LocalRootSignature it = {{\"\"\n{}}};\n", literal(source)), "lib_6_3")
        }
        _ if source.contains(['"', '\\', '\n', '\r', '\0']) => Err(
            "dxc decodes no escapes under -T rootsig, so the text cannot contain a quote, backslash, line break or NUL",
        ),
        _ => Ok((
            format!("#define RS \\\n \"{source}\"\n"),
            ["-T", &profile, "-E", "RS", NO_VALIDATION].map(String::from).into(),
        )),
    }
}

/// Uses octal escapes: unlike hexadecimal ones, they cannot absorb a following digit.
fn literal(source: &str) -> String {
    let escape = |byte: u8| match byte {
        b' '..=b'~' if !b"\"\\?".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", source.bytes().map(escape).collect::<String>())
}
