//! `rootsig check`.

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::progress::Bar;
use super::shader_flags::{ShaderFlags, read_standard_input};
use crate::check::{self, Denied, Fixing, Format, Inputs, Options, Rule};
use crate::support::exit::Conclusion;
use crate::{Compiler, Context};

/// Show what DXC and clang do with each signature, and where they disagree
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig check -e \"CBV(b010)\"
  rootsig check shaders/ -I include -D QUALITY=2
  rootsig check --commands dxc-commands.txt --baseline known.yaml --format sarif
  rootsig check lighting.cso --signature engine.rootsig
  rootsig check shaders/ --fix")]
pub struct Arguments {
    /// Shaders, compiled shaders, serialized signatures, or folders to search for .hlsl and .fx.
    /// With no input at all, or `-`, one signature is read from standard input
    paths: Vec<PathBuf>,
    /// The text of a signature
    #[arg(short = 'e', value_name = "TEXT", allow_hyphen_values = true)]
    text: Vec<String>,
    /// A file with a JSON request on each line, or `-`
    #[arg(long, value_name = "FILE")]
    requests: Vec<PathBuf>,
    /// A file with a dxc command line on each line
    #[arg(long, value_name = "FILE")]
    commands: Vec<PathBuf>,
    /// Compare the shaders with the signature in this file (text, a container or a blob), in place
    /// of their own
    #[arg(long, value_name = "FILE", conflicts_with_all = ["text", "requests", "fix", "diff"])]
    signature: Option<PathBuf>,
    /// The releases to check against [default: dxc,clang, the newest of each]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = super::compiler)]
    compiler: Vec<Compiler>,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Accept every finding with this id. `rootsig explain` lists the ids
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    allow: Vec<Rule>,
    /// Make the warnings with this id errors. `warnings` stands for all of them
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    deny: Vec<Denied>,
    /// Accept the findings that this file lists
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Rewrite the baseline from this run, keeping notes and the entries of other shaders
    #[arg(long, requires = "baseline")]
    update_baseline: bool,
    /// Succeed even if there is no signature to compare
    #[arg(long)]
    allow_empty: bool,
    /// Write the portable spelling into the shaders, and report what is left
    #[arg(long, conflicts_with_all = ["text", "requests"])]
    fix: bool,
    /// Print what --fix would change as a patch, and what would be left on standard error
    #[arg(long, conflicts_with_all = ["text", "requests", "format"])]
    diff: bool,
    #[command(flatten)]
    shader: ShaderFlags,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        let inputs = Inputs {
            texts: self.texts()?,
            flags: self.shader.flags(),
            paths: self.paths.into_iter().filter(|path| path != "-").collect(),
            commands: self.commands,
            requests: self.requests,
            signature: self.signature,
        };
        let options = Options {
            inputs,
            compilers: self.compiler,
            format: self.format,
            allowed: self.allow,
            denied: self.deny,
            baseline: self.baseline,
            updates_baseline: self.update_baseline,
            allows_empty: self.allow_empty,
            fixing: match (self.diff, self.fix) {
                (true, _) => Fixing::Diff { is_for_terminal: std::io::stdout().is_terminal() },
                (false, true) => Fixing::Write,
                (false, false) => Fixing::Off,
            },
        };
        // The usual output stream would strip a patch of bytes that look like colour codes.
        let out = if self.diff { &mut std::io::stdout() } else { out };
        check::check(out, &mut anstream::stderr(), &options, &Bar::new())
    }

    fn texts(&self) -> Result<Vec<(String, crate::Request)>> {
        let mut texts: Vec<_> = self.text.iter().map(|text| ("<text>", text.clone())).collect();
        let has_no_input = texts.is_empty()
            && [&self.paths, &self.requests, &self.commands].iter().all(|it| it.is_empty());
        if has_no_input || self.paths.iter().any(|path| path == "-") {
            ensure!(self.signature.is_none(), "--signature needs shaders to compare with it");
            ensure!(!self.fix && !self.diff, "--fix and --diff need shader files");
            ensure!(
                !has_no_input || !std::io::stdin().is_terminal(),
                "name a shader or a folder, or pass -e TEXT"
            );
            texts.push(("<stdin>", read_standard_input()?));
        }
        let request = |(name, text): (&str, _)| {
            Ok((name.into(), self.shader.request(text, Context::Global)?))
        };
        texts.into_iter().map(request).collect()
    }
}
