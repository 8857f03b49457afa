//! `rootsig export`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::implementations::{Model, model};
use super::selection::{self, Cases};
use crate::harness::{self, Conclusion, ExportFormat, ExportOptions, Standard};

/// Write the corpus as tests for clang's or DXC's own tree, or as plain data
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig export root-flags/given-twice --format lit --out clang/test/SemaHLSL/RootSignature
  rootsig export --cause octal-number --format lit --group --out clang/test
  rootsig export --diagnostic 4613 --format filecheck --out tools/clang/test/DXC/RootSignature
  rootsig export --format filecheck --out tools/clang/test/DXC/RootSignature
  rootsig export --format json --out data")]
pub struct Arguments {
    #[command(flatten)]
    cases: Cases,
    /// What to write: lit for clang's tests, filecheck for DXC's tests, or json for one file of requests and outcomes
    #[arg(long)]
    format: ExportFormat,
    /// The folder to write into. Other files in it are left alone
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Overwrite existing files that differ. By default, such files are listed and nothing is written
    #[arg(long)]
    force: bool,
    /// Combine the cases into a few files for each topic.
    /// Each known bug gets an XFAIL file that expects the intended outcome
    #[arg(long)]
    group: bool,
    /// Expect the outcomes of this compiler release, or with `spec` the intended outcomes
    /// [default: the newest release, or every release for json]
    #[arg(long = "as", value_name = "NAME", value_parser = model)]
    model: Option<Model>,
    /// Export DIR/corpus and DIR/expected, instead of the built-in corpus
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        let is_portable = self.model == Some(Model::Standard(Standard::Portable));
        ensure!(!is_portable, "export cannot use --as portable; give --as a release, or spec");
        let options = ExportOptions {
            selection: self.cases.selection(),
            root: self.root.clone(),
            format: self.format,
            release: match self.model {
                Some(Model::Release(release)) => Some(release),
                Some(Model::Standard(_)) | None => None,
            },
            as_spec: self.model == Some(Model::Standard(Standard::Spec)),
            is_grouped: self.group,
            folder: self.out,
            force: self.force,
        };
        harness::export(out, &selection::corpus(self.root.as_ref())?, &options)
    }
}
