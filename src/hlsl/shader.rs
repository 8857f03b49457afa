//! A whole shader as a case puts it: its text and its flags, and the outcome of compiling it.

use anyhow::{Result, ensure};

use super::flags::{Flags, Target};
use super::host;
use super::sources::Sources;
use crate::support::command_line;
use crate::{Compiler, Diagnostic, Family, Outcome, Severity, Status};

#[derive(Clone, Debug, PartialEq)]
pub struct Shader {
    pub text: String,
    /// As the case has them.
    pub arguments: String,
    pub flags: Flags,
}

impl Shader {
    pub fn new(text: String, arguments: String) -> Result<Self> {
        let mut flags = Flags::default();
        let words = command_line::split(&arguments)?;
        ensure!(flags.add(&words)?.is_empty(), "`args` holds flags alone, and no file");
        ensure!(
            flags.target.is_some() && flags.entry.is_some() || flags.is_library(),
            "`args` needs -T, and -E unless that is a library"
        );
        ensure!(flags.include_folders.is_empty(), "a case is one file, so `args` takes no -I");
        // In a library the compilers go by `[shader(...)]`, which any -E makes us do too.
        flags.entry.get_or_insert_default();
        ensure!(flags.defines.iter().all(|it| !it.is_empty()), "-D needs a name");
        Ok(Self { text, arguments, flags })
    }

    /// The outcome of the whole compilation. It is `dropped` if that succeeds with no signature.
    /// Diagnostics have no offsets, and DXC's stop at the first.
    pub fn outcome(&self, compiler: Compiler) -> Outcome {
        let mut sources = Sources::default();
        let file = sources.add_text("in.hlsl", self.text.clone());
        let (readings, problems) = host::read(&mut sources, file, compiler, &self.flags);
        let errors = problems.into_iter().filter(|it| it.kind.severity() == Severity::Error);
        let mut diagnostics: Vec<_> =
            errors.map(|it| Diagnostic::new(Severity::Error, it.message)).collect();
        let mut used = None;
        for reading in &readings {
            let Some(mut outcome) = reading.outcome(compiler) else { continue };
            diagnostics.extend(outcome.diagnostics.drain(..).map(|it| Diagnostic {
                offset: None,
                span: None,
                ..it
            }));
            match outcome.status {
                Status::Hung | Status::Crashed | Status::Unsupported => {
                    return Outcome { diagnostics, ..outcome };
                }
                Status::Accepted
                    if reading.is_used && (used.is_none() || reading.owner.is_macro()) =>
                {
                    used = Some(outcome)
                }
                _ => {}
            }
        }
        let is_standalone = matches!(self.flags.target, Some(Target::RootSignature(_)));
        if compiler.family() == Family::Clang && is_standalone && used.is_none() {
            let name = self.flags.watched_macro().unwrap_or_default();
            let message = format!(
                "rootsignature specified as target environment but entry, {name}, was not defined"
            );
            diagnostics.push(Diagnostic::new(Severity::Error, message));
        }
        if compiler.family() == Family::Dxc {
            diagnostics.truncate(1);
        }
        match used {
            _ if !diagnostics.is_empty() => Outcome::new(Status::Rejected, diagnostics),
            Some(outcome) => outcome,
            None => Outcome::new(Status::Dropped, Vec::new()),
        }
    }
}
