//! Each case of the corpus as a test of its own, through the call that any other parser would use.

use rootsig::Compiler;
use rootsig::conformance::{libtest_mimic, trials};

fn main() -> std::process::ExitCode {
    let trials = trials(Compiler::ALL.iter().copied());
    libtest_mimic::run(&libtest_mimic::Arguments::from_args(), trials).exit_code()
}
