//! `rootsig export`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::selection::{self, Cases};
use crate::Compiler;
use crate::harness::{self, Conclusion, ExportFormat, ExportOptions};

/// Write the corpus as tests for clang's or DXC's own tree, or as plain data
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig export root-flags/given-twice --format lit --out clang/test/SemaHLSL/RootSignature
  rootsig export --format filecheck --out tools/clang/test/DXC/RootSignature
  rootsig export --format json --out data")]
pub struct Arguments {
    #[command(flatten)]
    cases: Cases,
    /// lit for clang, filecheck for DXC, or json for one file of requests and outcomes
    #[arg(long)]
    format: ExportFormat,
    /// The folder to write into. Files of the same names are replaced, and others are left
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The release whose outcomes are written [default: the newest, or for json all]
    #[arg(long = "as", value_name = "NAME", value_parser = super::compiler)]
    release: Option<Compiler>,
    /// Export DIR/corpus and DIR/expected, instead of the built-in corpus
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        let options = ExportOptions {
            selection: self.cases.selection(),
            format: self.format,
            release: self.release,
            folder: self.out,
        };
        harness::export(out, &selection::corpus(self.root.as_ref())?, &options)
    }
}
