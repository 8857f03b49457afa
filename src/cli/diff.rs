//! `rootsig diff`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use super::shader_flags::ShaderFlags;
use crate::check::{self, DiffOptions, Operand};
use crate::support::exit::Conclusion;
use crate::{Compiler, Context};

/// Say whether two signatures mean the same, and if not, which parameters differ
#[derive(clap::Args)]
#[command(
    override_usage = "rootsig diff [OPTIONS] <A> <B>",
    after_help = "\
Examples:
  rootsig diff vertex.cso pixel.cso
  rootsig diff shader.hlsl shader.hlsl --entry-a VSMain --entry-b PSMain
  rootsig diff signature.bin -e \"CBV(b0), SRV(t0)\"

Exit status: 0 if they mean the same, 1 if they differ, 2 if either could not be read."
)]
pub struct Arguments {
    #[command(flatten)]
    operands: Operands,
    /// The entry point, macro or subobject to take signature A from, in place of -E
    #[arg(long, value_name = "NAME")]
    entry_a: Option<String>,
    /// The entry point, macro or subobject to take signature B from, in place of -E
    #[arg(long, value_name = "NAME")]
    entry_b: Option<String>,
    /// Read signature text and shader source as this compiler does
    #[arg(long, value_name = "NAME", default_value = "dxc", value_parser = super::compiler)]
    compiler: Compiler,
    #[command(flatten)]
    shader: ShaderFlags,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        let operands = <[_; 2]>::try_from(self.operands.0).map_err(|all| {
            anyhow!("`diff` compares two signatures, and was given {}", all.len())
        })?;
        let options = DiffOptions {
            compiler: self.compiler,
            flags: self.shader.flags(),
            entries: [self.entry_a, self.entry_b],
            settings: self.shader.request(String::new(), Context::Standalone)?,
        };
        check::diff(out, &mut anstream::stderr(), &operands, &options)
    }
}

/// The two signatures to compare. `clap::Args` is written by hand, because deriving it would lose
/// the order of a path and an `-e`.
struct Operands(Vec<Operand>);

impl clap::Args for Operands {
    fn augment_args(command: Command) -> Command {
        let paths = Arg::new("paths").value_name("OPERAND").value_parser(value_parser!(PathBuf)).help(
            "The signatures A and B. Each is a container, a compiled shader, a bare blob, a shader's source, a file with a \
             signature's text, `-` for standard input, or the text itself",
        );
        let texts = Arg::new("texts").short('e').value_name("TEXT").allow_hyphen_values(true);
        let texts = texts.help("The text of a signature, in place of A or B");
        command.args([paths, texts].map(|it| it.action(ArgAction::Append)))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Operands {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let indices = |id| matches.indices_of(id).into_iter().flatten();
        let paths = matches.get_many("paths").into_iter().flatten().cloned().map(Operand::Path);
        let texts = matches.get_many("texts").into_iter().flatten().cloned().map(Operand::Text);
        let mut all: Vec<_> =
            indices("paths").zip(paths).chain(indices("texts").zip(texts)).collect();
        all.sort_by_key(|(index, _)| *index);
        Ok(Self(all.into_iter().map(|(_, operand)| operand).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|operands| *self = operands)
    }
}
