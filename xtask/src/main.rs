//! Tasks for working on rootsig: `cargo xtask --help`.

mod docs;
mod installed;
mod lookup;
mod msbuild;
mod preprocess;
mod progress;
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
        /// Write nothing, and fail if any page would change
        #[arg(long)]
        check: bool,
    },
    /// Check on generated shaders that rootsig finds every resource that a real DXC keeps
    Lookup(lookup::Options),
    /// Check on generated projects that rootsig finds the same compiles as MSBuild. Needs `dotnet`
    Msbuild(msbuild::Options),
    /// Compare rootsig's preprocessor with a real clang's: ROOTSIG_CLANG, or else the one on PATH
    Preprocess {
        /// The shaders to preprocess. They get no -D or -I flags [default: tests/data/preprocessor/*.hlsl]
        shaders: Vec<PathBuf>,
    },
    /// Run real compilers on the inputs recorded in tests/data, and report the answers that differ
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

/// The checkout's root. It is `.` if that is the working folder, so that printed paths are short.
fn project_root() -> Result<PathBuf> {
    // `cargo run` sets this, and unlike the value at build time it follows a copied checkout.
    let xtask_folder =
        std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let root = Path::new(&xtask_folder).parent().unwrap_or(Path::new(".."));
    Ok(if std::env::current_dir()? == root { ".".into() } else { root.into() })
}

fn run(task: Task, out: &mut dyn Write) -> Result<Conclusion> {
    let root = &project_root()?;
    let selection = |filters| Selection { filters, ..Selection::default() };
    match task {
        Task::Bless { filters, check } => {
            let options = BlessOptions {
                subjects: Subjects::default(),
                root: root.into(),
                selection: selection(filters),
                check_only: check,
            };
            harness::bless(out, &options, &Silent)
        }
        Task::Docs { check } => docs::run(out, root, check),
        Task::Lookup(options) => lookup::run(out, &options),
        Task::Msbuild(options) => msbuild::run(out, root, &options),
        Task::Preprocess { shaders } => preprocess::run(out, root, shaders),
        Task::Record(options) => record::run(out, root, &options),
        Task::Verify { filters } => verify::run(out, root, selection(filters)),
    }
}
