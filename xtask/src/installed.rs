//! Finds the real compilers on this machine.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use rootsig::Family;

/// Earlier releases are not modelled, and would only fail.
const OLDEST_CLANG: u32 = 22;

/// The environment variable that names a compiler: `ROOTSIG_DXC` or `ROOTSIG_CLANG`.
pub fn variable(family: Family) -> String {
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
    // A name such as `clang-22` says its version, while a plain `clang` must be asked.
    let numbered = Family::Clang.releases().find_map(|release| on_path(release.name()));
    let is_modelled = |clang: &PathBuf| major_version(clang) >= Some(OLDEST_CLANG);
    numbered.or_else(|| on_path("clang").filter(is_modelled))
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
