//! Finds the real compilers on this machine, and holds them to the corpus.

use std::env;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};
use rootsig::{Family, internal};

/// Earlier releases are not modelled, and would only fail.
const OLDEST_CLANG: u32 = 22;

pub fn run(out: &mut dyn Write, root: &Path, filter: Option<&str>) -> Result<bool> {
    let mut found = Vec::new();
    for &family in Family::ALL {
        match find(family) {
            Some(program) => {
                writeln!(out, "found {family}: {}", program.display())?;
                found.push((family, program));
            }
            None => {
                writeln!(out, "found no {family}: set {}, or put it on PATH", variable(family))?
            }
        }
    }
    out.flush()?;
    ensure!(!found.is_empty(), "there is no real compiler to verify against");
    let programs: Vec<_> =
        found.iter().map(|(family, program)| (*family, program.as_path())).collect();
    internal::verify(out, root, filter, &programs)
}

fn variable(family: Family) -> String {
    format!("ROOTSIG_{}", family.name().to_uppercase())
}

pub fn find(family: Family) -> Option<PathBuf> {
    let named = env::var_os(variable(family)).filter(|value| !value.is_empty());
    named.map(PathBuf::from).or_else(|| search(family))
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
