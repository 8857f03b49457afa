//! `rootsig serve`.

use std::io::Write;

use anyhow::Result;

use crate::Compiler;
use crate::harness::{self, Conclusion};

/// Read JSON requests from standard input and print JSON outcomes, one per line
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  echo '{\"source\": \"CBV(b0)\"}' | rootsig serve --compiler dxc"
)]
pub struct Arguments {
    /// The compiler release to emulate: dxc, clang or a version such as dxc-1.9.2602 or clang-22
    #[arg(long, value_name = "NAME", value_parser = super::compiler)]
    compiler: Compiler,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        harness::serve(out, &mut std::io::stdin().lock(), self.compiler)
    }
}
