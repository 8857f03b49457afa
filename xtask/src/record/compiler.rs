//! A real compiler, run through the harness's subjects.

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use rayon::prelude::*;
use rootsig::harness::recorder::{
    Dxc, Headers, Input, Job, NoOutcome, Reproducer, Shader, Subject, check_interrupt, quote_posix,
};
use rootsig::harness::{Progress, Settings, SubjectSpec, Subjects};
use rootsig::{Family, Outcome, Status};

use super::format::Unanswered;
use super::release::{self, ReleaseName};

pub struct RealCompiler {
    pub name: ReleaseName,
    /// Its release is the model that says which inputs hang, and which are undefined.
    pub subject: Subject,
    dxc: Option<Dxc>,
}

/// One run of dxc, for the formats that keep more than its outcome.
pub struct DxcRun {
    pub outcome: Outcome,
    pub stderr: String,
    pub container: Vec<u8>,
}

impl DxcRun {
    /// For an input that must compile.
    pub fn into_container(self) -> Result<Vec<u8>> {
        match first_error(&self.outcome)? {
            Some(message) => bail!("dxc rejects the shader: {message}"),
            None => Ok(self.container),
        }
    }
}

impl RealCompiler {
    pub fn start(
        family: Family,
        program: &Path,
        name: Option<&ReleaseName>,
        settings: Settings,
    ) -> Result<Self> {
        let spec = SubjectSpec::Compiler { family, program: program.into(), release: None };
        let subjects = Subjects { named: vec![spec], settings, ..Subjects::default() };
        let subject = subjects.start_named()?.pop().context("the compiler did not start")?;
        let name = name.cloned().unwrap_or_else(|| ReleaseName::of(subject.release()));
        let dxc = (family == Family::Dxc).then(|| Dxc::new(program, settings)).transpose()?;
        Ok(Self { name, subject, dxc })
    }

    /// The reference parser under another name, for tests that have no real compiler.
    #[cfg(test)]
    pub fn reference(model: rootsig::Compiler, name: &str) -> Self {
        Self { name: name.parse().unwrap(), subject: Subject::reference(&[model]), dxc: None }
    }

    pub fn is_outside_models(&self) -> bool {
        release::is_outside_models(self.name.family(), &self.subject.label)
    }

    /// Runs all the inputs at once, so that clang can take them in batches. An input that is
    /// already an error stays that error, so the outcomes line up with the inputs.
    pub fn outcomes(
        &self,
        inputs: Vec<Result<Input, Unanswered>>,
        progress: &dyn Progress,
    ) -> Result<Vec<Result<Outcome, Unanswered>>> {
        let model = self.subject.release();
        let hangs = |input: &Input| input.predict(model).outcome.status == Status::Hung;
        let jobs = inputs.iter().flatten().map(|input| Job { input, expects_hang: hangs(input) });
        let jobs: Vec<_> = jobs.collect();
        progress.advance(inputs.len() - jobs.len());
        let mut responses = self.subject.run(model, &jobs, progress)?.into_iter();
        let outcome = |input: Result<_, Unanswered>| {
            input?;
            let record = responses.next().context("there is no response")?.into_record()?;
            if record.is_of_signature_alone {
                return Err(anyhow!("the compiler rejects the shader around the signature").into());
            }
            Ok(record.outcome)
        };
        Ok(inputs.into_iter().map(outcome).collect())
    }

    pub fn run_dxc(&self, reproducer: &Reproducer) -> Result<DxcRun, Unanswered> {
        let dxc = self.dxc.as_ref().context("only dxc can answer this record")?;
        let run = dxc.compile(reproducer).map_err(NoOutcome::Fault)?;
        Ok(DxcRun {
            outcome: run.response.into_record()?.outcome,
            stderr: String::from_utf8_lossy(&run.stderr).into(),
            container: run.container,
        })
    }

    /// dxc gets the arguments as they were recorded. A subject would pass on only those that the
    /// model reads, and so lose `-Od`, which changes the container.
    pub fn compile_with_dxc(
        &self,
        text: &str,
        headers: Headers,
        arguments: &[String],
    ) -> Result<DxcRun, Unanswered> {
        let Shader { text, files, .. } = shader(text, headers, arguments)?;
        let arguments = arguments.into();
        self.run_dxc(&Reproducer::of_shader(Family::Dxc, text, files, arguments))
    }
}

/// Fails if an argument is wrong, or a path leads out of the shader's folder.
pub fn shader(text: &str, headers: Headers, arguments: &[String]) -> Result<Shader> {
    let words: Vec<_> = arguments.iter().map(|word| quote_posix(word)).collect();
    Shader::new(text.into(), headers, words.join(" "))
}

/// `None` if the shader compiled. The formats for whole shaders have no room for a crash or a hang.
pub fn first_error(outcome: &Outcome) -> Result<Option<String>> {
    match (outcome.status, outcome.diagnostics.first()) {
        (Status::Accepted | Status::Dropped, _) => Ok(None),
        (Status::Rejected, Some(first)) => Ok(Some(first.message.clone())),
        (status, _) => bail!("the outcome is `{status}`"),
    }
}

/// For records that each need runs of their own.
pub fn in_parallel<R: Sync, T: Send>(
    records: &[&R],
    progress: &dyn Progress,
    ask: impl Fn(&R) -> T + Sync,
) -> Result<Vec<T>> {
    let replies = records.par_iter().map(|it| ask(it)).inspect(|_| progress.advance(1)).collect();
    check_interrupt()?;
    Ok(replies)
}
