//! A real dxc executable: one run a question, since it stops at its first error.

use std::path::{Path, PathBuf};

use anyhow::Result;
use indicatif::ProgressBar;

use super::process::{self, Process, Scratch};
use super::{Answer, Driver, Fault, Input, Question, Settings, dxc_output, each};
use crate::hlsl::flags::{self, Flags};
use crate::signature::{Signature, Version, container};
use crate::support::{files, limits};
use crate::{Compiler, Context, Outcome, Request, Status};

const OUTPUT: &str = "out.bin";

pub struct Dxc {
    program: PathBuf,
    pub settings: Settings,
}

impl Dxc {
    pub fn new(program: &Path, settings: Settings) -> Result<Self> {
        Ok(Self { program: process::resolve_program(program)?, settings })
    }

    fn compile(&self, shader: &str, arguments: &[String]) -> Result<Outcome, Fault> {
        let scratch = Scratch::with_source(shader)?;
        let mut command = scratch.command(&self.program);
        // `-Vd` leaves out the later stage that compares a shader's resources with its signature.
        command.args(arguments).args(["-Vd", "-Fo", OUTPUT, Scratch::SOURCE]);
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
    fn answer(
        &self,
        _: Compiler,
        questions: &[Question<'_>],
        progress: &ProgressBar,
    ) -> Vec<Answer> {
        each(questions, progress, |input| match input {
            Input::Shader(shader) => {
                self.compile(&shader.text, &arguments_for(&shader.flags)).into()
            }
            Input::Signature(request) => match shader_for(request) {
                Ok((shader, arguments)) => self.compile(&shader, &arguments).into(),
                Err(reason) => Answer::Skipped(reason),
            },
        })
    }
}

fn read_container(path: &Path) -> Result<Outcome> {
    let file = files::read(path, limits::CONTAINER)?;
    Ok(match container::blobs(&file)?.first() {
        Some(first) => Outcome {
            blob: Some(first.blob.to_vec()),
            ..Outcome::accepted(Signature::from_blob(first.blob)?)
        },
        None => Outcome::new(Status::Dropped, Vec::new()),
    })
}

/// A shader that hands dxc exactly this text in this context, and the arguments for it.
fn shader_for(request: &Request) -> Result<(String, Vec<String>), &'static str> {
    let Request { source, version, context } = request;
    let profile = flags::profile(*version);
    let shader = |text: String, target: &str| {
        Ok((text, ["-T", target, "-force-rootsig-ver", &profile].map(String::from).into()))
    };
    match context {
        // The flag is the one way to ask for 1.2 that every release refuses in the same words.
        _ if *context == Context::Global || *version > Version::V1_1 => shader(
            format!(
                "[RootSignature(\n{})]\n[numthreads(1, 1, 1)] void main() {{}}\n",
                literal(source)
            ),
            "cs_6_0",
        ),
        Context::Local if source.is_empty() => {
            Err("dxc refuses an empty subobject before it reads the signature")
        }
        Context::Local => {
            shader(format!("LocalRootSignature it = {{\"\"\n{}}};\n", literal(source)), "lib_6_3")
        }
        _ if source.contains(['"', '\\', '\n', '\r', '\0']) => Err(
            "dxc decodes no escapes under -T rootsig, so no literal holds a quote, backslash, line break or NUL",
        ),
        _ => Ok((
            format!("#define RS \\\n \"{source}\"\n"),
            ["-T", &profile, "-E", "RS"].map(String::from).into(),
        )),
    }
}

/// Only the flags that we understand are passed on, so a case cannot make dxc write elsewhere.
fn arguments_for(flags: &Flags) -> Vec<String> {
    let named = [
        ("-T", flags.target.map(|it| it.to_string())),
        ("-E", flags.entry.clone().filter(|_| !flags.is_library())),
        ("-rootsig-define", flags.signature_macro.clone()),
        ("-force-rootsig-ver", flags.forced_version.map(flags::profile)),
        ("-HV", flags.language_version.clone()),
    ];
    let named =
        named.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten();
    named.chain(flags.defines.iter().map(|define| format!("-D{define}"))).collect()
}

/// An octal escape ends after three digits, so no following text can join it.
fn literal(source: &str) -> String {
    let spell = |byte: u8| match byte {
        b' '..=b'~' if !b"\"\\?".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", source.bytes().map(spell).collect::<String>())
}
