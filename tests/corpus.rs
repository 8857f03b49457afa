//! Each case of the corpus as a test of its own.

use std::path::Path;

use libtest_mimic::{Arguments, Failed, Trial};

fn main() -> std::process::ExitCode {
    let arguments = Arguments::from_args();
    // nextest starts a process for each case, and names it with `--exact`.
    let only = arguments.filter.as_deref().filter(|_| arguments.exact);
    // Cargo runs tests in the package's folder, and relative paths read better in failures.
    let trials = match rootsig::harness::case_tests(Path::new("."), only) {
        Ok(tests) => tests
            .into_iter()
            .map(|test| Trial::test(test.name(), move || test.run().map_err(Failed::from)))
            .collect(),
        Err(error) => vec![Trial::test("corpus", move || Err(format!("{error:#}").into()))],
    };
    libtest_mimic::run(&arguments, trials).exit_code()
}
