//! Gives an input its verdicts and its expectation, and says where they came from.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail, ensure};

use super::warnings::UnrelatedWarnings;
use crate::harness::cases::by_compiler::ByCompiler;
use crate::harness::cases::case::{Case, Expectation};
use crate::harness::cases::verdict::Verdict;
use crate::harness::judge::comparison::judge;
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{Input, Job, Level, NoOutcome, Omissions, Response, Subject};
use crate::support::progress::Progress;
use crate::support::{limits, yaml_writer};
use crate::{Compiler, Outcome, Status};

const REFERENCE: &str = "the reference, unconfirmed by a real compiler";

/// What each real compiler said to one input.
pub type Answers<'a> = Vec<(&'a Subject, Response)>;

/// The texts of the two files.
pub struct NewCase {
    pub case: String,
    pub expectation: String,
    /// Where a real compiler gave no verdict, or differs from the reference.
    pub notes: Vec<String>,
}

pub fn ask<'a>(
    subjects: &'a [Subject],
    inputs: &[&Input],
    progress: &dyn Progress,
) -> Result<Vec<Answers<'a>>> {
    let mut answers = vec![Answers::new(); inputs.len()];
    for subject in subjects {
        let responses = subject.with_progress(progress, inputs.len(), |progress| {
            subject.run_all_releases(inputs, progress, |&input, release| {
                let predicted = input.predict(release).outcome;
                // One run proves nothing about undefined behaviour.
                let job = Job { input, expects_hang: predicted.status == Status::Hung };
                (input.suits(release.family()) && !predicted.undefined).then_some(job)
            })
        })?;
        for (answers, responses) in answers.iter_mut().zip(responses) {
            answers.extend(responses.into_values().map(|response| (subject, response)));
        }
    }
    Ok(answers)
}

/// `origin` says where the input was found.
pub fn new_case(input: &Input, origin: &str, answers: Answers<'_>) -> Result<NewCase> {
    let releases = Compiler::ALL.iter().copied().filter(|it| input.suits(it.family()));
    let predicted: Expectation = releases.map(|it| (it, input.predict(it).into())).collect();
    let Observations { by_release, unrelated, notes } =
        Observations::of(input, &predicted, answers)?;

    let mut expect = ByCompiler::default();
    let mut expectation = Expectation::default();
    let mut witnesses = BTreeMap::new();
    for (&release, prediction) in &predicted.0 {
        let (witness, witnessed, stored) = match by_release.get(&release) {
            None => (REFERENCE, prediction, prediction),
            // Store what `bless` would: the reference adds what a real run does not show.
            Some(real) if real.is_as_predicted => (real.witness, &real.record, prediction),
            Some(real) => (real.witness, &real.record, &real.record),
        };
        witnesses.insert(release, witness);
        expect.0.insert(release, verdict_of(release, &witnessed.outcome)?);
        expectation.0.insert(release, stored.clone());
    }
    let case = Case {
        provenance: Some(format!("Verdicts: {}.", credits(&witnesses))),
        ignored_warnings: unrelated.pattern(),
        ..Case::new(format!("Imported from {origin}."), input.clone(), expect)
    };
    let case = case.render();
    let expectation = yaml_writer::render(&expectation);
    limits::CASE_FILE.check(case.len().max(expectation.len()))?;
    ensure!(Case::parse(&case)?.input == *input, "a case file cannot hold it unchanged");
    Ok(NewCase { case, expectation, notes })
}

/// What the real compilers made of one input.
struct Observations<'a> {
    by_release: BTreeMap<Compiler, Observation<'a>>,
    unrelated: UnrelatedWarnings,
    notes: Vec<String>,
}

#[derive(Clone)]
struct Observation<'a> {
    /// The label of the compiler that was run.
    witness: &'a str,
    record: Record,
    is_as_predicted: bool,
}

impl<'a> Observations<'a> {
    fn of(input: &Input, predicted: &Expectation, answers: Answers<'a>) -> Result<Self> {
        let mut by_release = BTreeMap::new();
        let mut unrelated = UnrelatedWarnings::foreseen(input, predicted);
        let mut notes = Vec::new();
        let mut asked = Vec::new();
        for (subject, response) in answers {
            let witness = subject.label.as_str();
            let mut record = match response.into_record() {
                Ok(record) => record,
                Err(NoOutcome::Skipped(why)) => {
                    notes.push(format!("{witness} gave no verdict: {why}"));
                    continue;
                }
                Err(NoOutcome::Fault(fault)) => bail!("{witness} {fault}"),
            };
            let release = subject.release();
            let prediction = &predicted.0[&release];
            if matches!(input, Input::Shader(_)) {
                unrelated.take_from(&mut record, prediction, release.family());
            }
            let difference =
                judge(prediction, record.clone(), Level::Exact, Omissions::Allowed).difference;
            if let Some(how) = &difference {
                notes.push(format!("the reference will fail it, since {witness} differs: {how}"));
            }
            record.is_of_signature_alone = false;
            let observation =
                Observation { witness, record, is_as_predicted: difference.is_none() };
            // The outcome also stands for each release that was not run and has the same prediction.
            for sibling in release.family().releases() {
                let follows =
                    !asked.contains(&sibling) && predicted.get(sibling) == Some(prediction);
                if sibling == release || follows {
                    by_release.insert(sibling, observation.clone());
                }
            }
            asked.push(release);
        }
        Ok(Self { by_release, unrelated, notes })
    }
}

/// Fails if the outcome does not satisfy its own verdict.
fn verdict_of(release: Compiler, outcome: &Outcome) -> Result<Verdict> {
    let verdict = Verdict::from_outcome(release.family(), outcome);
    verdict.check(outcome, Omissions::Allowed).map_err(|how| anyhow!("{release}: {how}"))?;
    Ok(verdict)
}

/// Says where each verdict came from, as in `dxc from the reference; clang from clang 22.1.8`.
fn credits(witnesses: &BTreeMap<Compiler, &str>) -> String {
    let mut names = BTreeMap::<&str, Vec<&str>>::new();
    for (release, witness) in witnesses {
        let family = release.family();
        let is_shared = family.releases().all(|it| witnesses.get(&it) == Some(witness));
        let names = names.entry(witness).or_default();
        names.push(if is_shared { family.name() } else { release.name() });
        names.dedup();
    }
    let credit = |(witness, names): (_, Vec<_>)| format!("{} from {witness}", names.join(" and "));
    names.into_iter().map(credit).collect::<Vec<_>>().join("; ")
}
