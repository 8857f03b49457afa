//! What a bug report for a compiler needs: the shader, each command, and what it does.

use std::io::{self, Write};

use super::input::Input;
use super::reproducer::{EMIT_CONTAINER, LiteralPlacement, Reproducer};
use super::shader::Shader;
use crate::signature::Signature;
use crate::support::text::{is_unprintable, one_line, shortened};
use crate::{BackEnd, Compiler, Outcome, Status};

const REFUSED_BY_BACK_END: &str = "accepts it in the front end, and the back end rejects it";

/// Writes Markdown that also reads well in a terminal.
pub fn write(
    out: &mut dyn Write,
    input: &Input,
    outcomes: &[(Compiler, Outcome)],
) -> io::Result<()> {
    write_with_names(out, input, outcomes, |compiler| compiler.name())
}

/// As [`write`], with another name for each release.
pub fn write_with_names<'a>(
    out: &mut dyn Write,
    input: &Input,
    outcomes: &[(Compiler, Outcome)],
    name_of: impl Fn(Compiler) -> &'a str,
) -> io::Result<()> {
    let reproducers: Vec<_> =
        outcomes.iter().map(|(compiler, outcome)| reproducer(input, *compiler, outcome)).collect();
    let listing = common_listing(reproducers.iter().flatten().collect());
    for (name, text) in listing.iter().flatten() {
        writeln!(out, "\n    // {}", one_line(name))?;
        for line in text.lines() {
            writeln!(out, "{}", format!("    {line}").trim_end())?;
        }
    }
    for ((compiler, outcome), reproducer) in outcomes.iter().zip(&reproducers) {
        let program = compiler.family().name();
        let compiler = name_of(*compiler);
        match reproducer {
            Ok(reproducer) if listing.is_some() => {
                writeln!(out, "\n    $ {}", reproducer.command(program, Shader::NAME))?
            }
            Ok(reproducer) => writeln!(out, "\n    $ {}", reproducer.shell_command(program))?,
            Err(reason) => writeln!(out, "\n    ({reason})")?,
        }
        if let Some(BackEnd::Rejected { message }) = &outcome.back_end {
            writeln!(out, "    {compiler} {REFUSED_BY_BACK_END}")?;
            for error in message.lines() {
                writeln!(out, "      error: {}", one_line(&shortened(error, 400)))?;
            }
            continue;
        }
        writeln!(out, "    {compiler} {}", one_line(&shortened(&behaviour(outcome), 400)))?;
        for diagnostic in &outcome.diagnostics {
            let message = shortened(&diagnostic.message, 400);
            writeln!(out, "      {}: {}", diagnostic.severity, one_line(&message))?;
        }
        if outcome.status == Status::Rejected && outcome.diagnostics.is_empty() {
            writeln!(out, "      (no message)")?;
        }
    }
    Ok(())
}

/// The run that shows `outcome`. It uses clang's back end only if the outcome depends on that, since
/// many builds lack it.
fn reproducer(
    input: &Input,
    compiler: Compiler,
    outcome: &Outcome,
) -> Result<Reproducer, &'static str> {
    let mut reproducer = Reproducer::new(input, compiler.family(), LiteralPlacement::Plain)?;
    if outcome.is_refused_by_back_end() {
        reproducer.output = &EMIT_CONTAINER;
    }
    Ok(reproducer)
}

/// The files, if every compiler gets the same ones and they can be copied from a terminal.
/// Otherwise each command has to hold its own.
fn common_listing(reproducers: Vec<&Reproducer>) -> Option<Vec<(&str, &str)>> {
    let (first, rest) = reproducers.split_first()?;
    let headers = first.files.iter().map(|(path, text)| (path.as_str(), text.as_str()));
    let files: Vec<_> = headers.chain([(Shader::NAME, first.shader.as_str())]).collect();
    let is_printable = |text: &str| !text.contains(|it| it != '\n' && is_unprintable(it));
    let is_common = rest.iter().all(|other| other.shader == first.shader);
    (is_common && files.iter().all(|(_, text)| is_printable(text))).then_some(files)
}

/// What a compiler does, as a phrase that follows its name.
pub fn behaviour(outcome: &Outcome) -> String {
    match (outcome.status, &outcome.signature) {
        _ if let Some(BackEnd::Rejected { message }) = &outcome.back_end => {
            format!("{REFUSED_BY_BACK_END}: {message}")
        }
        (_, Some(signature)) => format!("accepts it {}", meaning(signature)),
        (Status::Accepted, None) => "accepts it".into(),
        (Status::Rejected, None) if outcome.undefined => {
            "reads or writes outside a buffer, and then usually rejects it".into()
        }
        (Status::Rejected, None) => "rejects it".into(),
        (Status::Dropped, None) => "succeeds, and writes no root signature".into(),
        (Status::Hung, None) => "never finishes".into(),
        (Status::Crashed, None) => "crashes".into(),
        (Status::Unsupported, None) => "does not support it".into(),
    }
}

/// As a phrase that follows "accepts it".
pub fn meaning(signature: &Signature) -> String {
    match signature.without_implied_flags().to_string() {
        text if text.is_empty() => format!("for {} as an empty signature", signature.version),
        text => format!("for {} as `{text}`", signature.version),
    }
}
