//! Puts generated requests to two implementations, and groups their disagreements by cause.

use std::collections::BTreeMap;

use anyhow::Result;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::minimise::{Grain, minimise};
use crate::divergence;
use crate::harness::by_compiler::ByCompiler;
use crate::harness::case::Case;
use crate::harness::judge::{Level, judge};
use crate::harness::subjects::{Answer, Input, Question, Subject};
use crate::harness::verdict::Verdict;
use crate::{Compiler, Outcome, Request, Status};

const BLOCK: usize = 4096;

/// An implementation, and the one release that it stands for here.
pub struct Side<'a> {
    pub subject: &'a Subject,
    pub release: Compiler,
}

/// Why two answers disagree.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    Catalogued(divergence::Cause),
    /// How they differ, without the particulars of one input.
    New(String),
}

/// For each reason, how often it came up and the shortest request that showed it.
pub type Reasons = BTreeMap<Reason, (usize, Request)>;

#[derive(Default)]
pub struct Tally {
    pub compared: usize,
    pub disagreed: usize,
    /// Not run: the outcome is undefined, the request cannot be put, or a hang was not in the sample.
    pub undefined: usize,
    pub skipped: usize,
    pub hangs_left_out: usize,
    pub hangs_run: usize,
    pub reasons: Reasons,
}

pub struct Differential<'a> {
    pub sides: [Side<'a>; 2],
    /// How many of the requests that should hang a real compiler are run.
    pub most_hangs: usize,
}

impl Differential<'_> {
    pub fn run(
        &self,
        mut requests: impl Iterator<Item = Request>,
        progress: &ProgressBar,
    ) -> Result<Tally> {
        let mut tally = Tally::default();
        loop {
            let mut block: Vec<_> = requests.by_ref().take(BLOCK).collect();
            let generated = block.len();
            if generated == 0 {
                return Ok(tally);
            }
            block.retain(|request| self.admit(request, &mut tally));
            progress.inc((generated - block.len()) as u64);
            for (request, reasons) in block.iter().zip(self.reasons(&block, progress)?) {
                let Some(reasons) = reasons else {
                    tally.skipped += 1;
                    continue;
                };
                tally.compared += 1;
                tally.disagreed += usize::from(!reasons.is_empty());
                reasons
                    .into_iter()
                    .for_each(|reason| record(&mut tally.reasons, reason, 1, request));
            }
        }
    }

    /// What the reference expects of the sides that are real programs.
    fn predictions(&self, request: &Request) -> impl Iterator<Item = Outcome> {
        self.sides.iter().filter(|side| side.subject.is_live).map(|side| side.release.run(request))
    }

    fn admit(&self, request: &Request, tally: &mut Tally) -> bool {
        let predictions: Vec<_> = self.predictions(request).collect();
        let is_undefined = predictions.iter().any(|it| it.undefined);
        let hangs = !is_undefined && predictions.iter().any(|it| it.status == Status::Hung);
        let is_left_out = hangs && tally.hangs_run >= self.most_hangs;
        tally.undefined += usize::from(is_undefined);
        tally.hangs_left_out += usize::from(is_left_out);
        tally.hangs_run += usize::from(hangs && !is_left_out);
        !is_undefined && !is_left_out
    }

    fn answers(
        &self,
        requests: &[Request],
        progress: &ProgressBar,
    ) -> Result<Vec<(Answer, Answer)>> {
        let inputs: Vec<_> = requests.iter().cloned().map(Input::Signature).collect();
        let ask = |Side { subject, release }: &Side<'_>, progress| {
            let expects_hang =
                |input: &Input| subject.is_live && input.predict(*release).status == Status::Hung;
            let questions: Vec<_> = inputs
                .iter()
                .map(|input| Question { input, expects_hang: expects_hang(input) })
                .collect();
            subject.ask(*release, &questions, progress)
        };
        Ok(ask(&self.sides[0], &ProgressBar::hidden())?
            .into_iter()
            .zip(ask(&self.sides[1], progress)?)
            .collect())
    }

    /// For each request: no reasons if the two agree, and `None` if it could not be put to both.
    fn reasons(
        &self,
        requests: &[Request],
        progress: &ProgressBar,
    ) -> Result<Vec<Option<Vec<Reason>>>> {
        let reasons = |(request, answers): (&Request, (Answer, Answer))| match answers {
            (Answer::Skipped(_), _) | (_, Answer::Skipped(_)) => None,
            (Answer::Fault(fault), _) | (_, Answer::Fault(fault)) => {
                Some(vec![Reason::New(fault.what)])
            }
            (Answer::Outcome(left), Answer::Outcome(right)) => {
                Some(self.explain(request, left, right))
            }
        };
        Ok((requests, self.answers(requests, progress)?).into_par_iter().map(reasons).collect())
    }

    fn explain(&self, request: &Request, left: Outcome, right: Outcome) -> Vec<Reason> {
        let releases = self.sides.each_ref().map(|side| side.release);
        if releases[0].family() == releases[1].family() {
            let judgement =
                judge(&crate::harness::case::as_stored(left), right, Level::Exact, true);
            return Vec::from_iter(
                judgement
                    .difference
                    .map(|how| Reason::New(describe(&judgement.expected, &judgement.actual, &how))),
            );
        } else if !divergence::disagree(&left, &right) {
            return Vec::new();
        }
        let dxc = releases.iter().find_map(|release| release.dxc_release()).unwrap_or_default();
        let mut reasons: Vec<_> = divergence::compare(request, dxc)
            .divergences
            .iter()
            .map(|it| Reason::Catalogued(it.cause))
            .collect();
        reasons.sort();
        reasons.dedup();
        if reasons.is_empty() {
            reasons.push(Reason::New(describe(&left, &right, "the meanings differ")));
        }
        reasons
    }

    /// Minimises each reason's example. Reasons that turn out to share a cause are merged.
    pub fn minimised(&self, reasons: &Reasons) -> Result<Reasons> {
        let minimise = |(reason, (count, request)): (&Reason, &(usize, Request))| {
            Ok((self.minimise(reason, request.clone())?, *count))
        };
        let mut merged = Reasons::new();
        for ((reason, request), count) in
            reasons.par_iter().map(minimise).collect::<Result<Vec<_>>>()?
        {
            record(&mut merged, reason, count, &request);
        }
        Ok(merged)
    }

    fn minimise(&self, reason: &Reason, request: Request) -> Result<(Reason, Request)> {
        if matches!(reason, Reason::Catalogued(_)) || !self.end_alike(&request)? {
            return Ok((reason.clone(), self.shrink(request, Grain::Anything, |it| it == reason)?));
        }
        // After one difference, recovery can change any later message. So once the unrelated items
        // are gone, the example may shrink to whatever still differs, and is filed under that.
        let request = self.shrink(request, Grain::Items, |it| it == reason)?;
        let request = self.shrink(request, Grain::Anything, |it| matches!(it, Reason::New(_)))?;
        let found = self.reasons(std::slice::from_ref(&request), &ProgressBar::hidden())?;
        Ok((found.into_iter().flatten().flatten().next().unwrap_or(reason.clone()), request))
    }

    fn end_alike(&self, request: &Request) -> Result<bool> {
        let answers = self.answers(std::slice::from_ref(request), &ProgressBar::hidden())?;
        Ok(
            matches!(&answers[..], [(Answer::Outcome(left), Answer::Outcome(right))] if left.status == right.status),
        )
    }

    fn shrink(
        &self,
        request: Request,
        grain: Grain,
        is_wanted: impl Fn(&Reason) -> bool,
    ) -> Result<Request> {
        let may_hang = self.predictions(&request).any(|it| it.status == Status::Hung);
        let is_sound = |it: &Request| {
            self.predictions(it).all(|it| !it.undefined && (may_hang || it.status != Status::Hung))
        };
        minimise(request, grain, |batch| {
            let (indices, sound): (Vec<_>, Vec<_>) =
                batch.iter().cloned().enumerate().filter(|(_, it)| is_sound(it)).unzip();
            let shows = |reasons: &Option<Vec<_>>| reasons.iter().flatten().any(&is_wanted);
            Ok(self
                .reasons(&sound, &ProgressBar::hidden())?
                .iter()
                .position(shows)
                .map(|it| indices[it]))
        })
    }

    /// The text of a case file for a finding.
    pub fn case(&self, reason: &Reason, request: &Request) -> Result<String> {
        // The second side is the real compiler if there is one, and so has the last word.
        let mut expect = ByCompiler::default();
        for (left, right) in self.answers(std::slice::from_ref(request), &ProgressBar::hidden())? {
            for (side, answer) in self.sides.iter().zip([left, right]) {
                let Answer::Outcome(outcome) = answer else { continue };
                let is_alike = |it: &Compiler| it.run(request) == side.release.run(request);
                expect.0.extend(
                    side.release
                        .family()
                        .releases()
                        .filter(is_alike)
                        .map(|it| (it, Verdict::pinning(&outcome))),
                );
            }
        }
        for &release in Compiler::ALL {
            expect.0.entry(release).or_insert_with(|| Verdict::pinning(&release.run(request)));
        }
        let about = match reason {
            Reason::Catalogued(cause) => format!("Generated, to be reviewed: {}.", cause.summary()),
            Reason::New(how) => format!(
                "Generated, to be reviewed: {how}. Tested: {}.",
                self.sides[1].subject.description
            ),
        };
        Ok(Case::render(about, request, expect))
    }
}

fn record(reasons: &mut Reasons, reason: Reason, count: usize, request: &Request) {
    let (total, shortest) = reasons.entry(reason).or_insert_with(|| (0, request.clone()));
    *total += count;
    if request.source.len() < shortest.source.len() {
        shortest.clone_from(request);
    }
}

/// The first message that differs, without its numbers, or else `otherwise`.
fn describe(left: &Outcome, right: &Outcome, otherwise: &str) -> String {
    if (left.status == Status::Unsupported) != (right.status == Status::Unsupported) {
        return "only one supports the version or the context".into();
    }
    let same = left.diagnostics.iter().zip(&right.diagnostics).take_while(|(a, b)| a == b).count();
    let differing = [left, right].into_iter().filter_map(|outcome| outcome.diagnostics.get(same));
    let message = differing.min_by_key(|it| it.offset).map(|it| it.message.as_str());
    let gist = |message: &str| {
        // What follows these is the input's own text, or a particular of it.
        let general = message.split(['[', ':']).next().unwrap_or_default();
        let general = if general.starts_with("Unexpected") {
            general.split('\'').next().unwrap_or_default()
        } else {
            general
        };
        general
            .split(' ')
            .filter(|word| word.len() > 1 && !word.contains(|it: char| it.is_ascii_digit()))
            .take(8)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let detail = message.map_or(otherwise.to_owned(), gist);
    if left.status == right.status {
        format!("both {}, but {detail}", left.status)
    } else {
        format!("{} against {}, {detail}", left.status, right.status)
    }
}
