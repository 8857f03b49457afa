//! Drives a parser that is linked into this process.

use super::driver::Driver;
use super::job::{Job, Response};
use super::subject::Subject;
use crate::hlsl::input::Input;
use crate::support::progress::Progress;
use crate::{Compiler, Outcome, Request};

struct InProcess<F>(F);

impl<F: Fn(&Request) -> Outcome + Send + Sync> Driver for InProcess<F> {
    fn run(&self, _: Compiler, jobs: &[Job<'_>], _: &dyn Progress) -> Vec<Response> {
        let respond = |job: &Job<'_>| match job.input {
            Input::Signature(request) => Response::Outcome(self.0(request).into()),
            Input::Shader(_) => Response::Skipped("the case is a whole shader"),
        };
        jobs.iter().map(respond).collect()
    }
}

impl Subject {
    /// A subject that calls `parse`, and is tested as `release`.
    pub fn in_process(
        release: Compiler,
        parse: impl Fn(&Request) -> Outcome + Send + Sync + 'static,
    ) -> Self {
        Self {
            name: release.family().name(),
            is_external: true,
            driver: Box::new(InProcess(parse)),
            ..Self::reference(&[release])
        }
    }
}
