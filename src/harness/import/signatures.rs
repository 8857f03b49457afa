//! Finds the inputs for cases in one file.

use std::path::Path;

use anyhow::{Result, anyhow, bail};

use super::parsed::{Holder, ParsedByBoth};
use super::run_lines::{self, Run};
use super::{reduce, whole_shader};
use crate::hlsl::host::SignatureDeclaration;
use crate::hlsl::input::Input;
use crate::hlsl::lines::Lines;
use crate::hlsl::problem::ShaderProblemKind;
use crate::hlsl::shader::Shader;
use crate::support::files;
use crate::{Family, Status};

/// One signature of a file, under one set of flags.
pub struct Candidate {
    /// The file and the line, for messages.
    pub place: String,
    /// What holds the signature. `None` if it is about the file as a whole.
    pub holder: Option<Holder>,
    /// An error says why it cannot be a case.
    pub input: Result<Input>,
}

/// Empty if the file has no signature. `arguments` are added to those of each `RUN` line.
pub fn candidates(path: &Path, text: &str, arguments: &[String]) -> Vec<Candidate> {
    let mut file = CandidateCollector {
        path,
        text,
        lines: Lines::default(),
        read: Vec::new(),
        unread: Vec::new(),
    };
    let mut runs = run_lines::runs(text);
    if runs.is_empty() {
        runs.push((1, Run::of_driver(Family::Dxc, &[])));
    }
    let mut done = Vec::new();
    for (line, run) in runs {
        let result = run.and_then(|mut run| {
            run.add_user_arguments(arguments)?;
            if done.contains(&run) {
                return Ok(());
            }
            done.push(run.clone());
            file.add(&run)
        });
        if let Err(error) = result {
            let place = format!("{}:{line}", files::shown(path));
            file.read.push(Candidate { place, holder: None, input: Err(error) });
        }
    }
    // A run for one entry point ignores the attributes of the others. Keep such a candidate only if no run
    // reads that signature.
    let CandidateCollector { mut read, unread, .. } = file;
    for candidate in unread {
        if read.iter().all(|it| it.holder != candidate.holder) {
            read.push(candidate);
        }
    }
    read
}

struct CandidateCollector<'a> {
    path: &'a Path,
    text: &'a str,
    lines: Lines,
    read: Vec<Candidate>,
    /// The candidates whose signature the run's compiler ignores.
    unread: Vec<Candidate>,
}

impl CandidateCollector<'_> {
    fn add(&mut self, run: &Run) -> Result<()> {
        let parsed = ParsedByBoth::of_file(self.path, &run.flags)?;
        let holders = parsed.holders();
        if holders.is_empty() {
            return self.add_without_signature(run, &parsed);
        }
        for (holder, declaration) in &holders {
            let position = self.lines.position(&declaration.site)?;
            // A macro may come from a `-D` flag.
            let place = if declaration.site.file.is_on_disk() {
                format!("{}:{}", position.file, position.line)
            } else {
                files::shown(self.path)
            };
            let inputs = self.inputs(run, &parsed, holder, declaration);
            let list =
                if parsed.is_read(holder, run.family) { &mut self.read } else { &mut self.unread };
            let candidate =
                |input| Candidate { place: place.clone(), holder: Some(holder.clone()), input };
            list.extend(inputs.into_iter().map(candidate));
        }
        Ok(())
    }

    /// A misspelt attribute is worth a case, and a missing header may have hidden one.
    fn add_without_signature(&mut self, run: &Run, parsed: &ParsedByBoth) -> Result<()> {
        for problem in parsed.both().into_iter().flat_map(|shader| &shader.problems) {
            match &problem.kind {
                ShaderProblemKind::MissingInclude(_) | ShaderProblemKind::UndefinedMacro(_) => {
                    bail!("{}", problem.kind)
                }
                ShaderProblemKind::IgnoredAttribute(_) => {
                    let holder = Holder::Misplaced(0);
                    let flags = whole_shader::with_target(
                        &run.flags,
                        self.text,
                        &holder,
                        &problem.location,
                    )?;
                    let shader = whole_shader::pack(self.path, self.text, &flags)?;
                    let place = files::shown(self.path);
                    let input = smallest(shader, None);
                    self.read.push(Candidate { place, holder: None, input: Ok(input) });
                    break;
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn inputs(
        &self,
        run: &Run,
        parsed: &ParsedByBoth,
        holder: &Holder,
        declaration: &SignatureDeclaration,
    ) -> Vec<Result<Input>> {
        let has_all_flags = run.flags.is_whole_command;
        // Without the build's flags, an undefined macro more likely means a missing `-D` than a bug.
        if let Some(unresolved) = declaration.reading.unresolved.as_ref()
            && !has_all_flags
            && unresolved.name.starts_with(|it: char| it.is_alphabetic() || it == '_')
        {
            return vec![Err(anyhow!("{} (in --args)", unresolved.advice))];
        }
        let pack = || {
            let flags =
                whole_shader::with_target(&run.flags, self.text, holder, &declaration.site)?;
            whole_shader::pack(self.path, self.text, &flags)
        };
        let replaces_attribute = matches!(holder, Holder::Macro(_)) && parsed.holders().len() > 1;
        let plain = match parsed.bare_request(holder, run.family) {
            Some(request) if !replaces_attribute => Ok(Input::Signature(request)),
            _ => pack().map(|shader| smallest(shader, Some(holder))),
        };
        let status = |input: &Input| input.predict(Family::Dxc.newest()).outcome.status;
        let is_accepted = plain.as_ref().is_ok_and(|input| status(input) == Status::Accepted);
        if run.is_validated
            && is_accepted
            && declaration.reading.is_used
            && let Ok(mut shader) = pack()
            && shader.compile(Family::Dxc.newest()).outcome.status == Status::Accepted
        {
            shader.is_validated = true;
            let validated = Input::Shader(shader.into());
            if status(&validated) == Status::Rejected {
                // With a whole command line, as in a test, the case is about the bindings. Without one, as
                // in a bug report, it may be about the signature too.
                return if has_all_flags {
                    vec![Ok(validated)]
                } else {
                    vec![plain, Ok(validated)]
                };
            }
        }
        vec![plain]
    }
}

fn smallest(whole: Shader, holder: Option<&Holder>) -> Input {
    Input::Shader(reduce::reduced(&whole, holder).unwrap_or(whole).into())
}
