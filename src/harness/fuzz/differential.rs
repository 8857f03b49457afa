//! Runs generated requests on two implementations, and minimises their disagreements.

use std::slice;

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::minimise::{Granularity, minimise};
use super::reason::{self, Disagreement, Group, Groups};
use crate::harness::judge::rewording;
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{
    BuildKind, Input, Job, Level, NoOutcome, Response, Standard, Subject,
};
use crate::support::progress::{Progress, Silent};
use crate::{Family, Outcome, Request, Status, clang};

const BLOCK_SIZE: usize = 4096;

type Answer = Result<Record, NoOutcome>;

#[derive(Default)]
pub struct Statistics {
    pub compared: usize,
    pub disagreed: usize,
    /// Not run, because a real compiler's behaviour is undefined.
    pub undefined: usize,
    /// Not compared, because one implementation cannot be given the request.
    pub skipped: usize,
    pub hangs_run: usize,
    pub hangs_not_run: usize,
}

pub struct Differential<'a> {
    /// Each is tested as one release.
    pub subjects: &'a [Subject; 2],
    /// How many of the requests that are predicted to hang a real compiler are run.
    pub max_hangs: usize,
}

/// Why two answers disagree: empty if they agree, and `None` if they could not be compared.
type Comparison = Option<Vec<Disagreement>>;

impl Differential<'_> {
    pub fn run(
        &self,
        mut requests: impl Iterator<Item = Request>,
        progress: &dyn Progress,
    ) -> Result<(Statistics, Groups)> {
        let mut statistics = Statistics::default();
        let mut groups = Groups::default();
        loop {
            let mut block: Vec<_> = requests.by_ref().take(BLOCK_SIZE).collect();
            let generated = block.len();
            if generated == 0 {
                return Ok((statistics, groups));
            }
            block.retain(|request| self.should_run(request, &mut statistics));
            progress.advance(generated - block.len());
            for (request, comparison) in block.iter().zip(self.compare(&block, progress)?) {
                let Some(reasons) = comparison else {
                    statistics.skipped += 1;
                    continue;
                };
                statistics.compared += 1;
                statistics.disagreed += usize::from(!reasons.is_empty());
                for reason in reasons {
                    groups.add(reason, 1, request);
                }
            }
        }
    }

    /// What the reference predicts for each subject that is an external program.
    fn predictions(&self, request: &Request) -> impl Iterator<Item = Outcome> {
        self.subjects.iter().filter(|it| it.is_external).map(|subject| {
            let mut outcome = subject.release().run(request);
            outcome.undefined |= subject.build == Some(BuildKind::ClangWithAssertions)
                && clang::fails_assertion(&request.source);
            outcome
        })
    }

    fn is_portable(&self) -> bool {
        self.subjects.iter().any(|subject| subject.standard == Standard::Portable)
    }

    fn should_run(&self, request: &Request, statistics: &mut Statistics) -> bool {
        if self.is_portable() && !is_portable(request) {
            statistics.skipped += 1;
            return false;
        }
        let predictions: Vec<_> = self.predictions(request).collect();
        if predictions.iter().any(|it| it.undefined) {
            statistics.undefined += 1;
            return false;
        }
        if predictions.iter().any(|it| it.status == Status::Hung) {
            if statistics.hangs_run >= self.max_hangs {
                statistics.hangs_not_run += 1;
                return false;
            }
            statistics.hangs_run += 1;
        }
        true
    }

    fn run_both(&self, requests: &[Request], progress: &dyn Progress) -> Result<Vec<[Answer; 2]>> {
        let inputs: Vec<_> = requests.iter().cloned().map(Input::Signature).collect();
        let run = |subject: &Subject, progress: &dyn Progress| {
            let release = subject.release();
            let hangs = |input: &Input| {
                subject.is_external && input.predict(release).outcome.status == Status::Hung
            };
            let jobs: Vec<_> =
                inputs.iter().map(|input| Job { input, expects_hang: hangs(input) }).collect();
            let responses = subject.run(release, &jobs, progress)?;
            let answer = |(input, response): (&Input, Response)| {
                let mut record = response.into_record()?;
                if subject.is_real_compiler && record.is_silent_rejection() {
                    return Err(NoOutcome::Skipped("this dxc loses its message"));
                }
                if subject.wording.is_taught() {
                    let predicted = input.predict(release).into();
                    rewording::restore(&predicted, &mut record, release.family(), &subject.wording);
                }
                Ok(record)
            };
            anyhow::Ok(inputs.iter().zip(responses).map(answer).collect::<Vec<_>>())
        };
        let left = run(&self.subjects[0], &Silent)?;
        let right = run(&self.subjects[1], progress)?;
        Ok(left.into_iter().zip(right).map(|(a, b)| [a, b]).collect())
    }

    pub fn run_one(&self, request: &Request) -> Result<[Answer; 2]> {
        self.run_both(slice::from_ref(request), &Silent)?.pop().context("there is no response")
    }

    fn compare(&self, requests: &[Request], progress: &dyn Progress) -> Result<Vec<Comparison>> {
        let releases = self.subjects.each_ref().map(Subject::release);
        let compare = |(request, answers): (&Request, [Answer; 2])| match answers {
            [Err(NoOutcome::Skipped(_)), _] | [_, Err(NoOutcome::Skipped(_))] => None,
            [Err(NoOutcome::Fault(fault)), _] | [_, Err(NoOutcome::Fault(fault))] => {
                Some(vec![Disagreement::Uncatalogued(fault.kind.to_string())])
            }
            [Ok(left), Ok(right)] if self.is_portable() => {
                let is_declined = [&left, &right]
                    .iter()
                    .any(|record| record.outcome.status == Status::Unsupported)
                    && Input::Signature(request.clone()).has_settings();
                (!is_declined && is_portable(request))
                    .then(|| reason::of_one_compiler([left, right], Level::Meaning))
            }
            [Ok(left), Ok(right)] => {
                // An unrecognised message is a finding even if both programs print it.
                let unrecognised = reason::unrecognised(&self.subjects[0], &left)
                    .or_else(|| reason::unrecognised(&self.subjects[1], &right));
                let reasons = reason::reasons(request, releases, [left, right]);
                let is_explained = reasons.iter().all(Disagreement::is_catalogued);
                match unrecognised {
                    Some(reason) if is_explained => Some(vec![reason]),
                    _ => Some(reasons),
                }
            }
        };
        Ok((requests, self.run_both(requests, progress)?).into_par_iter().map(compare).collect())
    }

    /// Minimises each group's example, and merges groups that turn out to have the same reason.
    pub fn minimise_all(&self, groups: &Groups) -> Result<Groups> {
        let minimise = |(reason, group): (&Disagreement, &Group)| {
            Ok((self.minimise(reason, group.shortest.clone())?, group.count))
        };
        let minimised = groups.0.par_iter().map(minimise).collect::<Result<Vec<_>>>()?;
        let mut merged = Groups::default();
        for ((reason, request), count) in minimised {
            merged.add(reason, count, &request);
        }
        Ok(merged)
    }

    fn minimise(&self, reason: &Disagreement, request: Request) -> Result<(Disagreement, Request)> {
        let is_same = |found: &Disagreement| found == reason;
        let has_same_status = |answers: [Answer; 2]| match answers {
            [Ok(left), Ok(right)] => left.outcome.status == right.outcome.status,
            _ => false,
        };
        if reason.is_catalogued() || !has_same_status(self.run_one(&request)?) {
            return Ok((reason.clone(), self.shrink(request, Granularity::Tokens, is_same)?));
        }
        // After one difference, error recovery can change any later message. So first remove the
        // unrelated items, then shrink to whatever still differs, and group the example under that.
        let request = self.shrink(request, Granularity::Items, is_same)?;
        let request = self.shrink(request, Granularity::Tokens, |it| !it.is_catalogued())?;
        let comparisons = self.compare(slice::from_ref(&request), &Silent)?;
        let reason = comparisons.iter().flatten().flatten().next().unwrap_or(reason);
        Ok((reason.clone(), request))
    }

    /// Shrinks the request while it has a wanted reason, and never into undefined behaviour or a
    /// new hang.
    fn shrink(
        &self,
        request: Request,
        granularity: Granularity,
        is_wanted: impl Fn(&Disagreement) -> bool,
    ) -> Result<Request> {
        let may_hang = self.predictions(&request).any(|it| it.status == Status::Hung);
        let is_safe =
            |outcome: Outcome| !outcome.undefined && (may_hang || outcome.status != Status::Hung);
        let reproduces = |comparison: &Comparison| comparison.iter().flatten().any(&is_wanted);
        minimise(request, granularity, |batch| {
            let mut candidates = batch.to_vec();
            candidates.retain(|candidate| self.predictions(candidate).all(is_safe));
            let first = self.compare(&candidates, &Silent)?.iter().position(reproduces);
            Ok(first.map(|index| candidates.swap_remove(index)))
        })
    }
}

fn is_portable(request: &Request) -> bool {
    let [dxc, clang] = [Family::Dxc, Family::Clang].map(|family| family.newest().run(request));
    dxc.agrees_with(&clang) && !dxc.undefined && !clang.undefined
}
