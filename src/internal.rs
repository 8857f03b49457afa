//! What this project's own program, tests, tasks, benchmarks and fuzz targets call.
//!
//! It is no part of the public API, and may change in any release.

use std::io::Write;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use anyhow::Result;

use crate::check::catalogue;
#[cfg(feature = "cli")]
pub use crate::cli::main;
use crate::harness::corpus::Corpus;
use crate::harness::fuzz::generate::Generator;
use crate::harness::reports::terminal;
use crate::harness::results::Grade;
use crate::harness::subjects::{Choice, Settings, Subject, clang_ir, clang_source, dxc_output};
use crate::harness::{bless, run};
use crate::hlsl::{flags::Flags, preprocessor, shader::Shader, sources::Sources};
use crate::protocol;
pub use crate::support::exit::with_output;
use crate::support::files;
use crate::support::text::one_line;
use crate::{Compiler, Family, Request};

/// One case as a test of the reference parser.
pub struct CaseTest {
    /// The case's name, safe to print.
    pub name: String,
    /// Fails with the text to show.
    pub run: Box<dyn FnOnce() -> Result<(), String> + Send>,
}

/// A test for each case under `root`. With `only`, the folders need not be walked.
pub fn case_tests(root: &Path, only: Option<&str>) -> Result<Vec<CaseTest>> {
    let one =
        only.map(|name| Corpus::open_one(root, name)).filter(|it| it.entries().next().is_some());
    let corpus = Arc::new(one.map_or_else(|| Corpus::open(root), Ok)?);
    let test = |name: String| {
        let corpus = Arc::clone(&corpus);
        CaseTest { name: one_line(&name).into(), run: Box::new(move || run_case(&corpus, &name)) }
    };
    Ok(corpus.entries().map(|entry| test(entry.name.clone())).collect())
}

fn run_case(corpus: &Corpus, name: &str) -> Result<(), String> {
    let entry = corpus.entries().find(|entry| entry.name == name).ok_or("the case is gone")?;
    let results = run::run(corpus, &[entry], &[Subject::reference(None)], run::Options::default());
    match &results.map_err(|error| error.to_string())?.results[..] {
        [result] if result.status != Grade::Passed => {
            Err(terminal::failure(result, Some("cargo xtask bless")))
        }
        _ => Ok(()),
    }
}

/// Blesses the corpus under `root` from the reference parser.
pub fn bless(
    out: &mut dyn Write,
    root: &Path,
    filter: Option<&str>,
    check_only: bool,
) -> Result<bool> {
    let blessing =
        bless::bless(&Corpus::open(root)?, filter, &Subject::reference(None), check_only)?;
    terminal::blessing(out, &blessing)?;
    blessing.verdict()
}

/// Runs the corpus under `root` against real compilers.
pub fn verify(
    out: &mut dyn Write,
    root: &Path,
    filter: Option<&str>,
    programs: &[(Family, &Path)],
) -> Result<bool> {
    let start = |&(family, program): &(Family, &Path)| {
        let choice = if family == Family::Dxc { Choice::Dxc } else { Choice::Clang };
        Subject::start(&choice(program.into(), None), Settings::default())
    };
    let corpus = Corpus::open(root)?;
    let subjects = programs.iter().map(start).collect::<Result<Vec<_>>>()?;
    let results = run::run(&corpus, &corpus.select(filter)?, &subjects, run::Options::default())?;
    terminal::run(out, &results, &[])?;
    results.verdict()
}

/// Writes the page of divergences under `root`, or with `check_only` says whether it is current.
pub fn write_docs(out: &mut dyn Write, root: &Path, check_only: bool) -> Result<bool> {
    let (path, page) = (root.join("docs/divergences.md"), catalogue::page(&Corpus::open(root)?)?);
    let is_current =
        std::fs::read_to_string(&path).is_ok_and(|old| old.replace("\r\n", "\n") == page);
    let state = match (is_current, check_only) {
        (true, _) => "is current",
        (false, true) => "is stale: run `cargo xtask docs`",
        (false, false) => files::write(&path, page).map(|()| "was written")?,
    };
    writeln!(out, "{} {state}", files::shown(&path))?;
    Ok(is_current || !check_only)
}

/// The generator's requests: valid and nearly valid, or with `only_valid` of ordinary size.
pub fn generate(seed: u64, only_valid: bool) -> impl Iterator<Item = Request> {
    if only_valid { Generator::valid(seed) } else { Generator::new(seed) }
}

/// The tokens of a shader after preprocessing as for clang, or its first error.
pub fn preprocess(path: &Path) -> Result<Vec<String>> {
    let (mut sources, flags) = (Sources::default(), Flags::default());
    let file = sources.load(path)?;
    let unit = preprocessor::preprocess(&mut sources, file, Compiler::Clang22, &flags);
    if let Some(problem) = unit.problems.first() {
        anyhow::bail!("{}", problem.message);
    }
    Ok(unit.spellings(&sources).map(String::from).collect())
}

/// Runs only the front end of a real clang, on HLSL as a library.
pub fn clang_front_end(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.arg("-cc1").args(clang_source::LIBRARY).args(["-x", "hlsl"]);
    command
}

/// One shader with these signatures for a real clang, as `rootsig test` would batch them.
pub fn clang_batch(sources: &[&str]) -> String {
    clang_source::shader(sources)
}

/// Takes arbitrary text through the preprocessor, the scanner and the check of each signature.
pub fn fuzz_shader(text: &str, arguments: &str) -> usize {
    let shader = Shader::new(text.into(), arguments.into());
    shader.map_or(0, |shader| crate::check::shaders::causes(&shader, Compiler::Dxc1_9).len())
}

/// Takes arbitrary bytes through each reader of another program's output.
pub fn fuzz_output(bytes: &[u8]) -> [bool; 4] {
    [
        dxc_output::failure(bytes).is_some(),
        clang_source::diagnostics(bytes, &["CBV(b0)", "\"\u{e9}?\n"]).is_some(),
        clang_ir::signatures(&String::from_utf8_lossy(bytes)).is_some(),
        protocol::parse_outcome(bytes).is_ok(),
    ]
}
