//! Tasks for working on rootsig: `cargo xtask --help`.

mod docs;
mod lookup;
mod msbuild;
mod preprocess;
mod record;
mod verify;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use rootsig::harness::{self, BlessOptions, Conclusion, Selection, Silent, Subjects};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about = "Tasks for working on rootsig")]
enum Task {
    /// Rewrite expected/ from the reference parser
    Bless {
        /// Bless only the cases whose name contains one of these
        filters: Vec<String>,
        /// Write nothing, and fail if anything would change
        #[arg(long)]
        check: bool,
    },
    /// Rewrite the pages of docs/ that come from the rules and the corpus
    Docs {
        /// Write nothing, and fail if any would change
        #[arg(long)]
        check: bool,
    },
    /// Compare the resources that we find in generated shaders with those that a real DXC keeps
    Lookup(lookup::Options),
    /// Compare our reader of projects with a real MSBuild, on generated ones. It needs `dotnet`
    Msbuild(msbuild::Options),
    /// Compare our preprocessor with a real clang's, token by token
    Preprocess {
        /// Shaders, with no flags but the default ones [default: tests/data/preprocessor/*.hlsl]
        shaders: Vec<PathBuf>,
    },
    /// Put the inputs of the recordings in tests/data to real compilers, and report what differs
    Record(record::Options),
    /// Run the corpus against real compilers: ROOTSIG_CLANG and ROOTSIG_DXC, or else those on PATH
    Verify {
        /// Run only the cases whose name contains one of these
        filters: Vec<String>,
    },
}

fn main() -> ExitCode {
    let task = Task::parse();
    harness::with_output(|out| run(task, out))
}

fn run(task: Task, out: &mut dyn Write) -> Result<Conclusion> {
    // `cargo run` sets this, and unlike the value at build time it follows a copied checkout.
    let manifest =
        std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let project = Path::new(&manifest).parent().unwrap_or(Path::new(".."));
    let root = if std::env::current_dir()? == project { Path::new(".") } else { project };
    let selection = |filters| Selection { filters, ..Selection::default() };
    match task {
        Task::Bless { filters, check } => {
            let (subjects, root) = (Subjects::default(), root.into());
            harness::bless(
                out,
                &BlessOptions { subjects, root, selection: selection(filters), check_only: check },
                &Silent,
            )
        }
        Task::Docs { check } => docs::run(out, root, check),
        Task::Lookup(options) => lookup::run(out, &options),
        Task::Msbuild(options) => msbuild::run(out, root, &options),
        Task::Preprocess { shaders } => preprocess::run(out, root, shaders),
        Task::Record(options) => record::run(out, root, &options),
        Task::Verify { filters } => verify::run(out, root, selection(filters)),
    }
}
