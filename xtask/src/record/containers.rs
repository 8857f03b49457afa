//! `containers`: a valid signature, and the file that dxc writes for it.

use anyhow::{Result, anyhow};
use rootsig::harness::Progress;
use rootsig::harness::recorder::{Input, LiteralPlacement, Reproducer};
use rootsig::{Compiler, Family, Request, Status};
use serde::{Deserialize, Serialize};

use super::compiler::{RealCompiler, in_parallel};
use super::format::{Answered, Record, Reply, Unanswered};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ContainerRecord {
    request: Request,
    container: String,
}

impl Record for ContainerRecord {
    const RELEASES: Option<&[Compiler]> = Some(&[Compiler::Dxc1_9]);

    fn ask(
        records: &[&Self],
        compiler: &RealCompiler,
        progress: &dyn Progress,
    ) -> Result<Vec<Reply<Self>>> {
        in_parallel(records, progress, |Self { request, .. }| {
            let input = Input::Signature(request.clone());
            let mut reproducer =
                Reproducer::new(&input, Family::Dxc, LiteralPlacement::LiteralApart)
                    .map_err(Unanswered::Skipped)?;
            // It is the validator that writes the digest.
            reproducer.arguments.retain(|argument| argument != "-Vd");
            let run = compiler.run_dxc(&reproducer)?;
            if run.outcome.status != Status::Accepted {
                return Err(anyhow!("the outcome is `{}`", run.outcome.status).into());
            }
            let record = Self { request: request.clone(), container: hex::encode(run.container) };
            Ok(Answered { record, unobserved: Vec::new() })
        })
    }
}
