//! `rootsig compile`.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::shader_flags::{ShaderFlags, read_standard_input};
use crate::check::{self, Source};
use crate::signature::container;
use crate::support::exit::Conclusion;
use crate::support::files;
use crate::{Compiler, Context};

/// Serialize a signature as DXC or clang does, in the container that `dxc -T rootsig_1_x` writes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig compile -e \"CBV(b0), SRV(t0)\" -o signature.bin
  rootsig compile -T rootsig_1_1 -E MY_SIGNATURE common.hlsli -o signature.bin
  rootsig compile -E main shader.hlsl -o signature.bin")]
pub struct Arguments {
    /// The shader whose signature to compile. If it has several, choose one with -E
    /// [default: read a signature's text from standard input]
    path: Option<PathBuf>,
    /// Compile this root signature text
    #[arg(short = 'e', value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "path")]
    text: Option<String>,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE", alias = "Fo")]
    output: Option<PathBuf>,
    /// Write the serialized signature without a container
    #[arg(long)]
    bare: bool,
    /// Write the bytes that this compiler would write. Only clang supports root signature version 1.2
    #[arg(long, value_name = "NAME", default_value = "dxc", value_parser = super::compiler)]
    compiler: Compiler,
    #[command(flatten)]
    shader: ShaderFlags,
}

impl Arguments {
    pub fn run(self) -> Result<Conclusion> {
        let output = self.output.as_deref().filter(|it| *it != "-");
        ensure!(
            output.is_some() || !std::io::stdout().is_terminal(),
            "the output is binary: pass -o FILE"
        );
        let flags = self.shader.flags();
        let source = match self.path.as_deref().filter(|path| *path != "-") {
            Some(path) => Source::Shader(path, &flags),
            None => {
                let text = self.text.clone().map_or_else(read_standard_input, Ok)?;
                Source::Text(self.shader.request(text, Context::Standalone)?)
            }
        };
        let Some(blob) = check::compile(&mut anstream::stderr(), source, self.compiler, output)?
        else {
            return Ok(Conclusion::Failure);
        };
        let bytes = if self.bare { blob } else { container::wrap(&blob) };
        match output {
            Some(path) => files::write(path, bytes)?,
            // The usual output stream would strip bytes that look like colour codes.
            None => std::io::stdout().write_all(&bytes).and_then(|()| std::io::stdout().flush())?,
        }
        Ok(Conclusion::Success)
    }
}
