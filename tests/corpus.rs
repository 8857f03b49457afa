//! Each case of the corpus as a test of its own, through the runner that any other parser would use.

use std::process::ExitCode;

use rootsig::Compiler;
use rootsig::conformance::libtest_mimic::{Arguments, FormatSetting};

fn main() -> ExitCode {
    let mut arguments = Arguments::from_args();
    // A line for each case would bury the result. A filter or `--format pretty` brings them back.
    if arguments.filter.is_none() && arguments.format.is_none() && !arguments.list {
        arguments.format = Some(FormatSetting::Terse);
        let releases: Vec<_> = Compiler::ALL.iter().map(|release| release.name()).collect();
        println!("\nThe corpus: a test for each case, on {}", releases.join(", "));
    }
    rootsig::conformance::run_with(&arguments, Compiler::ALL.iter().copied())
}
