//! Each case of the corpus as a test of its own, through the call that any other parser would use.

fn main() -> std::process::ExitCode {
    rootsig::conformance::run(rootsig::Compiler::ALL.iter().copied())
}
