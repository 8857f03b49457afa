//! The `rootsig` program: one file for each command, which reads flags and makes one call.

mod bless;
mod check;
mod compare;
mod compile;
mod decode;
mod diagnostics;
mod diff;
mod explain;
mod export;
mod fuzz;
mod implementations;
mod import;
mod progress;
mod selection;
mod serve;
mod shader_flags;
mod test;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use crate::release_name::NamedRelease;
use crate::support::exit::{self, Conclusion};
use crate::support::text;
use crate::{Compiler, UnknownName};

/// Test, check and compile HLSL root signatures as DXC and clang read them.
#[derive(Parser)]
#[command(
    name = "rootsig",
    version,
    after_help = "\
Examples:
  rootsig check -e \"CBV(b010)\"     see what each compiler makes of a signature
  rootsig check shaders/           check every signature in a tree of shaders
  rootsig test --clang clang-22    test a real compiler against the built-in corpus

Exit status: 0 on success, 1 if failures were found, 2 if the command could not do its job."
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Check(Box<check::Arguments>),
    Explain(explain::Arguments),
    Compile(compile::Arguments),
    Decode(decode::Arguments),
    Diff(diff::Arguments),
    Test(test::Arguments),
    Bless(bless::Arguments),
    Compare(compare::Arguments),
    Diagnostics(diagnostics::Arguments),
    Import(import::Arguments),
    Export(export::Arguments),
    Fuzz(fuzz::Arguments),
    Serve(serve::Arguments),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  rootsig completions powershell >> $PROFILE")]
    Completions {
        /// The shell to print the script for
        shell: clap_complete::Shell,
    },
}

/// Runs the program.
pub fn main() -> ExitCode {
    let command =
        match Arguments::try_parse_from(shader_flags::with_two_dashes(std::env::args_os())) {
            Ok(arguments) => arguments.command,
            // A usage error quotes the arguments, which may hold anything.
            Err(mut error) if error.use_stderr() => {
                point_to_dxc_arguments(&mut error);
                let _ = write!(std::io::stderr(), "{}", text::lines(&error.render().to_string()));
                return ExitCode::from(2);
            }
            Err(help) => {
                return exit::status(
                    help.print().map(|()| Conclusion::Success).map_err(Into::into),
                );
            }
        };
    exit::with_output(|out| run(command, out))
}

/// An argument that `check` does not know is most likely one of dxc's.
fn point_to_dxc_arguments(error: &mut clap::Error) {
    let is_check = std::env::args_os().nth(1).is_some_and(|command| command == "check");
    if is_check && error.kind() == ErrorKind::UnknownArgument {
        let tips = ContextValue::StyledStrs(vec![shader_flags::DXC_FLAGS_TIP.into()]);
        error.insert(ContextKind::Suggested, tips);
    }
}

fn run(command: Command, out: &mut dyn Write) -> Result<Conclusion> {
    match command {
        Command::Check(arguments) => arguments.run(out),
        Command::Explain(arguments) => arguments.run(out),
        Command::Compile(arguments) => arguments.run(),
        Command::Decode(arguments) => arguments.run(out),
        Command::Diff(arguments) => arguments.run(out),
        Command::Fuzz(arguments) => arguments.run(out),
        Command::Test(arguments) => arguments.run(out),
        Command::Bless(arguments) => arguments.run(out),
        Command::Compare(arguments) => arguments.run(out),
        Command::Diagnostics(arguments) => arguments.run(out),
        Command::Import(arguments) => arguments.run(out),
        Command::Export(arguments) => arguments.run(out),
        Command::Serve(arguments) => arguments.run(out),
        Command::Completions { shell } => {
            // The generator panics if it cannot write, so it gets a buffer.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "rootsig", &mut script);
            out.write_all(&script)?;
            Ok(Conclusion::Success)
        }
    }
}

/// Parses a release's name or a compiler's version, and prints a note if rootsig models that version
/// under another name.
fn compiler(name: &str) -> Result<Compiler, UnknownName> {
    let NamedRelease { release, note } = name.parse()?;
    if let Some(note) = note {
        let _ = writeln!(std::io::stderr(), "note: {note}");
    }
    Ok(release)
}
