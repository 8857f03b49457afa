//! The `rootsig` program.

fn main() -> std::process::ExitCode {
    rootsig::internal::main()
}
