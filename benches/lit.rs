//! `cargo bench --bench lit -- CLANG`
//!
//! Times the corpus on a real clang, against lit on the same cases as exported tests. `lit`,
//! `FileCheck` and `not` must be on `PATH`.

mod common;

use std::error::Error;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROOTSIG: &str = env!("CARGO_BIN_EXE_rootsig");
const ROUNDS: usize = 3;

fn main() -> Result<()> {
    let Some(arguments) = common::arguments() else { return Ok(()) };
    let Some(clang) = arguments.first() else {
        println!("skipped: give the path of a clang");
        return Ok(());
    };
    let folder = tempfile::tempdir()?;
    time(Command::new(ROOTSIG).args(["export", "--format", "lit", "--out"]).arg(folder.path()))?;

    let mut lit = Command::new("lit");
    lit.args(["examples/lit", "-D", &format!("clang={clang}"), "-D"]);
    lit.arg(format!("tests={}", folder.path().display()));
    let mut whole = Command::new(ROOTSIG);
    whole.args(["test", "--clang", clang]);
    // lit marks the test of a hang as unsupported, so it never waits for one.
    let mut without_hangs = Command::new(ROOTSIG);
    without_hangs.args(["test", "--clang", clang, "--skip", "hangs/"]);

    let mut fastest = [Duration::MAX; 3];
    for _ in 0..ROUNDS {
        for (best, command) in fastest.iter_mut().zip([&mut lit, &mut whole, &mut without_hangs]) {
            *best = time(command)?.min(*best);
        }
    }
    let [lit, whole, without_hangs] = fastest.map(|time| time.as_secs_f64());
    println!("lit takes {lit:.1} s, which is");
    println!("{:5.1} times the whole corpus ({whole:.1} s)", lit / whole);
    println!("{:5.1} times the corpus without hangs/ ({without_hangs:.1} s)", lit / without_hangs);
    Ok(())
}

fn time(command: &mut Command) -> Result<Duration> {
    let start = Instant::now();
    let status =
        command.stdout(Stdio::null()).status().map_err(|error| format!("{command:?}: {error}"))?;
    if status.success() {
        Ok(start.elapsed())
    } else {
        Err(format!("{command:?}: {status}").into())
    }
}
