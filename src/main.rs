//! The `rootsig` program.

fn main() -> std::process::ExitCode {
    rootsig::cli::main()
}
