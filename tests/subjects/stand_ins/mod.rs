//! Programs for rootsig to run. Each is this executable under another name, beside a file that
//! gives its role.

pub mod acts;
mod clang;
mod dxc;
mod program;

use std::env::{self, consts::EXE_SUFFIX};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use self::acts::Act;
pub use self::clang::Clang;
pub use self::dxc::Dxc;
pub use self::program::Program;
use crate::support::Project;

#[derive(Serialize, Deserialize)]
pub enum Role {
    Clang(Clang),
    Dxc(Dxc),
    Program(Program),
    /// Does these things and exits, whatever it is asked.
    Only(Vec<Act>),
}

impl Project {
    /// Makes `./NAME` a program that plays `role`, or gives it a new role.
    pub fn install(&self, name: &str, role: Role) {
        self.write(&format!("{name}.role"), serde_json::to_string(&role).unwrap());
        let (this, program) =
            (env::current_exe().unwrap(), self.path(&format!("{name}{EXE_SUFFIX}")));
        if !program.exists() {
            // Another test's child could inherit a copy while it is open, and make it "busy".
            #[cfg(unix)]
            std::os::unix::fs::symlink(this, program).unwrap();
            // A symbolic link needs a privilege.
            #[cfg(windows)]
            fs::copy(this, program).unwrap();
        }
    }
}

/// If this process was started as a stand-in, plays its role and exits.
pub fn play_if_installed() {
    if env::args().nth(1).as_deref() == Some(acts::LINGER) {
        acts::linger();
    }
    let Ok(role) = fs::read(own_path().with_extension("role")) else { return };
    match serde_json::from_slice(&role).unwrap() {
        Role::Clang(clang) => clang.play(),
        Role::Dxc(dxc) => dxc.play(),
        Role::Program(program) => program.play(),
        Role::Only(acts) => acts.iter().for_each(Act::perform),
    }
    std::process::exit(0);
}

/// The path that was run, even if it is a link.
fn own_path() -> PathBuf {
    if cfg!(unix) { env::args_os().next().unwrap().into() } else { env::current_exe().unwrap() }
}

/// A file in the test's project, whose path [`Project::command`] puts in the environment.
fn in_project(name: &str) -> PathBuf {
    Path::new(&env::var_os("PROJECT").unwrap()).join(name)
}

fn arguments() -> Vec<String> {
    env::args().skip(1).collect()
}

/// Adds to the project's file `runs`. Stand-ins run in parallel, and an append is not atomic on
/// every platform.
fn record_run(text: &str) {
    let lock = File::create(in_project("runs.lock")).unwrap();
    lock.lock().unwrap();
    let mut runs = File::options().append(true).create(true).open(in_project("runs")).unwrap();
    runs.write_all(text.as_bytes()).unwrap();
}
