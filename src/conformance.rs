//! Runs rootsig's corpus on your own parser, as part of your `cargo test`.
//!
//! ```toml
//! [dev-dependencies]
//! rootsig = { version = "0.2.0", default-features = false, features = ["conformance"] }
//!
//! [[test]]
//! name = "conformance"
//! harness = false
//! ```
//!
//! ```no_run
//! use rootsig::conformance::{Parser, run};
//! use rootsig::{Outcome, Request};
//! # fn my_parse(_: &str) -> Result<rootsig::signature::Signature, String> { Err("no".into()) }
//!
//! struct MyParser;
//!
//! impl Parser for MyParser {
//!     fn parse(&self, request: &Request) -> Outcome {
//!         if *request != Request::new(&request.source) {
//!             // Another version than 1.1, or another context than the attribute.
//!             return Outcome::unsupported();
//!         }
//!         match my_parse(&request.source) {
//!             Ok(signature) => Outcome::accepted(signature),
//!             Err(message) => Outcome::rejected(message),
//!         }
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     run([MyParser])
//! }
//! ```

use std::process::ExitCode;
use std::sync::Arc;

/// The version of `libtest-mimic` that [`trials`] is for.
pub use libtest_mimic;
use libtest_mimic::{Arguments, Failed, Trial};

use crate::harness::trial::Suite;
use crate::harness::{Level, Standard, Subject};
use crate::{Compiler, Family, Outcome, Request, Status};

/// A parser of root signatures.
pub trait Parser: Send + Sync + 'static {
    /// Parses and checks one signature. A panic fails the case, and there is no timeout.
    fn parse(&self, request: &Request) -> Outcome;

    /// The behaviour that the parser aims for.
    fn target(&self) -> Target {
        Target::Portable
    }

    /// Only rootsig's own parser is given whole shaders, and may leave out no code or id.
    #[doc(hidden)]
    fn is_reference(&self) -> bool {
        false
    }
}

/// Which cases a parser gets, and how its outcomes are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// The cases on which the newest DXC and clang agree, by status and meaning. Answering
    /// [`Outcome::unsupported`] skips only a case with another version than 1.1, or another context
    /// than the attribute.
    Portable,
    /// All the cases of one release, by status and meaning.
    Meaning(Compiler),
    /// All the cases of one release, with every message and decoded field.
    Exact(Compiler),
    /// All the cases, by their intended status and meaning. Answering [`Outcome::unsupported`]
    /// skips only a case with version 1.2 or a local signature.
    Spec,
}

/// The reference parser, as this release.
impl Parser for Compiler {
    fn parse(&self, request: &Request) -> Outcome {
        self.run(request)
    }

    fn target(&self) -> Target {
        Target::Exact(*self)
    }

    fn is_reference(&self) -> bool {
        true
    }
}

/// A test for each case of the built-in corpus, which runs it on each of the parsers.
///
/// A case that none of them is given, such as a whole shader, is reported as ignored. So that
/// a run cannot pass by ignoring every case, one more test requires support for `CBV(b0)`.
pub fn trials(parsers: impl IntoIterator<Item = impl Parser>) -> Vec<Trial> {
    match suite_and_trials(parsers) {
        Ok((_, trials)) => trials,
        Err(error) => vec![Trial::test("corpus", move || Err(format!("{error:#}").into()))],
    }
}

/// The whole `main` of a test target: runs the [`trials`] that the command line selects.
///
/// If more than a few fail, it prints them by cause, with one example of each.
pub fn run(parsers: impl IntoIterator<Item = impl Parser>) -> ExitCode {
    run_with(&Arguments::from_args(), parsers)
}

/// As [`run`], with a command line that the caller has read.
#[doc(hidden)]
pub fn run_with(arguments: &Arguments, parsers: impl IntoIterator<Item = impl Parser>) -> ExitCode {
    let failure = |message| {
        println!("\n{message}\n");
        ExitCode::from(101)
    };
    let (suite, trials) = match suite_and_trials(parsers) {
        Ok(both) => both,
        Err(error) => return failure(format!("error: {error:#}")),
    };
    let is_run = |trial: &&Trial| {
        !(arguments.list || arguments.is_filtered_out(trial) || arguments.is_ignored(trial))
    };
    let names: Vec<_> = trials.iter().filter(is_run).map(Trial::name).collect();
    match suite.summary_of_failures(&names) {
        Some(summary) => failure(summary),
        None => libtest_mimic::run(arguments, trials).exit_code(),
    }
}

fn suite_and_trials(
    parsers: impl IntoIterator<Item = impl Parser>,
) -> anyhow::Result<(Arc<Suite>, Vec<Trial>)> {
    let parsers: Vec<_> = parsers.into_iter().map(Arc::new).collect();
    let suite = Arc::new(Suite::new(parsers.iter().cloned().map(subject).collect())?);
    let needs_guard = parsers.is_empty() || !parsers.iter().all(|parser| parser.is_reference());
    let guard =
        needs_guard.then(|| Trial::test("some-case-is-compared", move || supports_any(&parsers)));
    let trial = |name: &String| {
        let (suite, name) = (Arc::clone(&suite), name.clone());
        Trial::ignorable_test(name.clone(), move || suite.run_trial(&name))
    };
    let trials = suite.names().map(trial).chain(guard).collect();
    Ok((suite, trials))
}

fn supports_any(parsers: &[Arc<impl Parser>]) -> Result<(), Failed> {
    let trivial = Request::new("CBV(b0)");
    if parsers.is_empty()
        || parsers.iter().any(|parser| parser.parse(&trivial).status == Status::Unsupported)
    {
        return Err("no parser was given, or one answers `unsupported` even to `CBV(b0)`".into());
    }
    Ok(())
}

fn subject(parser: Arc<impl Parser>) -> (Subject, Level) {
    let (release, level, standard) = match parser.target() {
        Target::Portable => (Family::Dxc.newest(), Level::Meaning, Standard::Portable),
        Target::Spec => (Family::Dxc.newest(), Level::Meaning, Standard::Spec),
        Target::Meaning(release) => (release, Level::Meaning, Standard::Own),
        Target::Exact(release) => (release, Level::Exact, Standard::Own),
    };
    let mut subject = if parser.is_reference() {
        Subject::reference(&[release])
    } else {
        Subject::in_process(release, move |request| parser.parse(request))
    };
    subject.standard = standard;
    subject.is_any_parser = standard != Standard::Own;
    (subject, level)
}
