//! Finds the real compilers on this machine, and runs the corpus against them.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, ensure};
use rootsig::Family;
use rootsig::harness::{
    self, Conclusion, Corpus, Progress, Selection, Silent, SubjectSpec, TestOptions,
};

/// Earlier releases are not modelled, and would only fail.
const OLDEST_CLANG: u32 = 22;

pub fn run(out: &mut dyn Write, root: &Path, selection: Selection) -> Result<Conclusion> {
    let mut options = TestOptions { selection, ..TestOptions::default() };
    for &family in Family::ALL {
        match find(family) {
            Some(program) => {
                writeln!(out, "found {family}: {}", program.display())?;
                options.subjects.named.push(SubjectSpec::Compiler {
                    family,
                    program,
                    release: None,
                });
            }
            None if env::var_os(variable(family)).is_some() => {
                writeln!(out, "left out {family}: {} is empty", variable(family))?
            }
            None => {
                writeln!(out, "found no {family}: set {}, or put it on PATH", variable(family))?
            }
        }
    }
    out.flush()?;
    ensure!(!options.subjects.named.is_empty(), "there is no real compiler to verify against");
    let progress: &dyn Progress =
        if io::stderr().is_terminal() { &Counter::default() } else { &Silent };
    harness::test(out, &Corpus::open(root)?, &options, progress)
}

/// Shows progress as `done/total` on standard error.
#[derive(Default)]
pub struct Counter {
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Progress for Counter {
    fn start(&self, label: &str, total: usize) {
        self.done.store(0, Ordering::Relaxed);
        self.total.store(total, Ordering::Relaxed);
        eprintln!("running {total} cases on {label}");
    }

    fn advance(&self, steps: usize) {
        let done = self.done.fetch_add(steps, Ordering::Relaxed) + steps;
        eprint!("\r{done}/{}", self.total.load(Ordering::Relaxed));
    }

    fn finish(&self) {
        eprintln!();
    }
}

fn variable(family: Family) -> String {
    format!("ROOTSIG_{}", family.name().to_uppercase())
}

/// An empty variable leaves that compiler out, even if there is one on `PATH`.
pub fn find(family: Family) -> Option<PathBuf> {
    match env::var_os(variable(family)) {
        Some(program) if program.is_empty() => None,
        Some(program) => Some(program.into()),
        None => search(family),
    }
}

fn search(family: Family) -> Option<PathBuf> {
    if family == Family::Dxc {
        return on_path("dxc");
    }
    let mut numbered = Family::Clang.releases().filter_map(|release| on_path(release.name()));
    numbered
        .next()
        .or_else(|| on_path("clang").filter(|clang| major_version(clang) >= Some(OLDEST_CLANG)))
}

fn on_path(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(&file))
        .find(|path| path.is_file())
}

fn major_version(clang: &Path) -> Option<u32> {
    let output = Command::new(clang).arg("-dumpversion").output().ok()?;
    String::from_utf8_lossy(&output.stdout).split('.').next()?.trim().parse().ok()
}
