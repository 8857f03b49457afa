//! `rootsig import`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::progress::Bar;
use crate::Family;
use crate::harness::{self, Conclusion, ImportOptions, Settings, Standard, SubjectSpec, Subjects};

/// Write a case and its expectation for each signature in shaders, or in clang's or DXC's tests
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig import bug.hlsl --root my-cases --clang clang-22
  rootsig import bug.hlsl --root my-cases --args \"-T ps_6_0 -E PSMain -D SHADOWS\"
  rootsig import llvm-project/clang/test/SemaHLSL --root clang-cases

Exit status: 0 if the corpus now has every signature, 1 if some could not be imported, 2 if none could.")]
pub struct Arguments {
    /// Shaders, tests, or folders to search for .hlsl, .fx and .test files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Add the cases to DIR/corpus and DIR/expected. Existing files are never replaced
    #[arg(long, value_name = "DIR")]
    root: PathBuf,
    /// The dxc flags to compile the shaders with. In a test, they are added to those of each RUN line
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    args: Option<String>,
    /// Take clang's verdicts from this program, instead of from rootsig's model of clang
    #[arg(long, value_name = "PATH")]
    clang: Vec<PathBuf>,
    /// Take DXC's verdicts from this program, instead of from rootsig's model of DXC
    #[arg(long, value_name = "PATH")]
    dxc: Vec<PathBuf>,
    /// A YAML file of patterns that recognise the messages that your compiler rewords or adds
    #[arg(long, value_name = "FILE")]
    messages: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        let mut named = Vec::new();
        for (family, programs) in [(Family::Dxc, self.dxc), (Family::Clang, self.clang)] {
            let spec = |program| SubjectSpec::Compiler { family, program, release: None };
            named.extend(programs.into_iter().map(spec));
        }
        let settings = Settings::default();
        let options = ImportOptions {
            paths: self.paths,
            root: self.root,
            arguments: self.args.unwrap_or_default(),
            subjects: Subjects {
                named,
                standard: Standard::Own,
                settings,
                messages: self.messages,
            },
        };
        harness::import(out, &options, &Bar::new())
    }
}
