//! `rootsig fuzz`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::implementations::Implementations;
use super::progress::Bar;
use crate::harness::{self, Conclusion, FuzzOptions};

/// Compare two implementations on generated signatures, and minimise their disagreements
#[derive(clap::Args)]
#[command(after_help = "\
With no program named, rootsig's models of DXC and clang are compared. One program is compared with
rootsig's model, and two with each other. The run fails on any disagreement that is not a known divergence.

Examples:
  rootsig fuzz --count 1000000
  rootsig fuzz --clang build/bin/clang --count 50000 --seed 7
  rootsig fuzz --exec \"./my-parser\" --as dxc --out my-cases")]
pub struct Arguments {
    /// How many signatures to generate
    #[arg(long, short = 'n', default_value_t = 10_000)]
    count: usize,
    /// The seed of the random generator. The same seed gives the same signatures
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Run at most this many signatures that are predicted to hang a real compiler, since each is slow
    #[arg(long, value_name = "N", default_value_t = 20)]
    hangs: usize,
    /// Write a case for each cause of disagreement into DIR/corpus/found. Existing files are kept
    #[arg(long, value_name = "DIR", default_value = "findings")]
    out: PathBuf,
    /// Print the generated signatures as JSON requests, one per line, and compare nothing
    #[arg(long)]
    print: bool,
    #[command(flatten)]
    implementations: Implementations,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        if self.print {
            return harness::print_requests(out, self.seed, self.count);
        }
        let options = FuzzOptions {
            subjects: self.implementations.subjects()?,
            count: self.count,
            seed: self.seed,
            max_hangs: self.hangs,
            root: self.out,
        };
        harness::fuzz(out, &options, &Bar::new())
    }
}
