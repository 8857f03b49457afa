//! `rootsig compile`.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::shader_flags::{ShaderFlags, read_standard_input};
use crate::check::formats::{Format, Printer};
use crate::check::shaders::Tree;
use crate::check::{Checked, signature};
use crate::hlsl::flags::Compilation;
use crate::signature::container;
use crate::support::files;
use crate::{Compiler, Context, Family, Status};

/// Write the container that `dxc -T rootsig_1_x` writes for a signature
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig compile -e \"CBV(b0), SRV(t0)\" -o signature.bin
  rootsig compile -T rootsig_1_1 -E MY_SIGNATURE common.hlsli -o signature.bin
  rootsig compile -E main shader.hlsl -o signature.bin")]
pub struct Arguments {
    /// A shader with one signature, or with -E to pick one. Without it or -e, the text of a
    /// signature is read from standard input
    path: Option<PathBuf>,
    /// The text of a signature
    #[arg(short = 'e', value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "path")]
    text: Option<String>,
    /// Where to write [default: standard output]
    #[arg(short, long, value_name = "FILE", alias = "Fo")]
    output: Option<PathBuf>,
    /// Write the serialized signature alone, with no container
    #[arg(long)]
    bare: bool,
    /// The release of DXC to behave as
    #[arg(long, value_name = "NAME", default_value = "dxc", value_parser = super::compiler)]
    compiler: Compiler,
    #[command(flatten)]
    shader: ShaderFlags,
}

impl Arguments {
    pub fn run(self) -> Result<bool> {
        ensure!(
            self.compiler.family() == Family::Dxc,
            "only DXC's output is modelled, so --compiler must name a DXC"
        );
        let output = self.output.as_deref().filter(|it| *it != "-");
        ensure!(
            output.is_some() || !std::io::stdout().is_terminal(),
            "the output is binary: pass -o FILE"
        );
        let mut errors = anstream::stderr();
        let mut printer = Printer::new(&mut errors, Format::Human);
        let checked = match self.path.as_deref().filter(|it| *it != "-") {
            Some(path) => self.in_shader(path, &mut printer)?,
            None => {
                let request = self.shader.request(
                    self.text.clone().map_or_else(read_standard_input, Ok)?,
                    Context::Standalone,
                )?;
                let mut checked = signature::check(&request, &[self.compiler], "<text>", None);
                checked.portable = None;
                printer.signature(&checked)?;
                Some(checked)
            }
        };
        let Some(outcome) = checked.and_then(|mut it| it.outcomes.remove(&self.compiler)?) else {
            return Ok(false);
        };
        ensure!(
            outcome.status != Status::Unsupported,
            "{} cannot compile for this version",
            self.compiler
        );
        let Some(blob) = outcome.blob else { return Ok(false) };
        let bytes = if self.bare { blob } else { container::wrap(&blob) };
        match output {
            Some(path) => files::write(path, bytes)?,
            // The usual output would take bytes that look like colours for colours.
            None => std::io::stdout().write_all(&bytes).and_then(|()| std::io::stdout().flush())?,
        }
        Ok(true)
    }

    /// `None` after printing the errors that dxc would stop at.
    fn in_shader(&self, path: &Path, printer: &mut Printer<'_>) -> Result<Option<Checked>> {
        let flags = self.shader.flags();
        let wanted = flags.watched_macro().or(flags.entry.as_deref()).map(String::from);
        let mut tree = Tree::check([&Compilation { path: path.into(), flags }], &[self.compiler]);
        tree.failures.pop().map_or(Ok(()), Err)?;
        tree.problems.iter().try_for_each(|problem| printer.finding(problem, None))?;
        tree.signatures.iter().try_for_each(|checked| printer.signature(checked))?;
        if tree
            .signatures
            .iter()
            .flat_map(|it| &it.findings)
            .chain(&tree.problems)
            .any(|it| it.fails())
        {
            return Ok(None);
        }
        let is_named =
            |checked: &Checked| checked.uses.iter().any(|it| Some(&it.name) == wanted.as_ref());
        let any_named = tree.signatures.iter().any(is_named);
        tree.signatures
            .retain(|it| it.uses.iter().any(|it| it.is_compiled) && (is_named(it) || !any_named));
        match &tree.signatures[..] {
            [] => bail!(
                "{}: no signature was found; a macro needs -T rootsig_1_1 -E NAME",
                files::shown(path)
            ),
            [_] => Ok(tree.signatures.pop()),
            several => {
                let names: Vec<_> = several.iter().map(|it| it.uses[0].name.as_str()).collect();
                bail!(
                    "{}: there are several signatures, so pick one with -E: {}",
                    files::shown(path),
                    names.join(", ")
                )
            }
        }
    }
}
