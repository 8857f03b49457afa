//! The runner: loads cases, puts them to each implementation, and has the answers judged.

use std::collections::BTreeMap;

use anyhow::Result;
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::case::{Case, Expectation};
use super::corpus::{Corpus, Entry};
use super::judge::{self, Level};
use super::results::{self, CaseResult, Defect, Details, Grade, Implementation, Results, Summary};
use crate::harness::subjects::{Input, Job, Response, Subject};
use crate::support::{files, yaml_writer};
use crate::{Compiler, Outcome};

/// Cases are loaded this many at a time, so that memory does not grow with the corpus.
pub const BLOCK_SIZE: usize = 2048;

#[derive(Clone, Copy, Default)]
pub struct Options {
    pub level: Level,
    /// Whether passing cases get an details too, which only a written report needs.
    pub details_for_all: bool,
}

struct Loaded {
    case: Case,
    expected: Expectation,
}

pub fn run(
    corpus: &Corpus,
    entries: &[&Entry],
    subjects: &[Subject],
    options: Options,
) -> Result<Results> {
    let mut results = Results {
        format: results::FORMAT,
        level: options.level,
        summary: Summary::default(),
        implementations: Vec::new(),
        baseline_departures: Vec::new(),
        results: Vec::new(),
    };
    for (index, subject) in subjects.iter().enumerate() {
        let name =
            match subjects[..index].iter().filter(|other| other.name() == subject.name()).count() {
                0 => subject.name().to_owned(),
                earlier => format!("{} ({})", subject.name(), earlier + 1),
            };
        let progress = subject.progress_bar(entries.len());
        for block in entries.chunks(BLOCK_SIZE) {
            let graded = run_block(corpus, block, subject, options, &progress)?;
            let named = block.iter().zip(graded).map(|(entry, result)| CaseResult {
                case: entry.name.clone(),
                implementation: name.clone(),
                ..result
            });
            results.results.extend(named);
        }
        let (description, releases) = (subject.description.clone(), subject.releases.clone());
        results.implementations.push(Implementation {
            name,
            description,
            releases,
            summary: Summary::default(),
        });
    }
    results.recount();
    Ok(results)
}

fn run_block(
    corpus: &Corpus,
    block: &[&Entry],
    subject: &Subject,
    options: Options,
    progress: &ProgressBar,
) -> Result<Vec<CaseResult>> {
    let loaded: Vec<_> = block.par_iter().map(|entry| load(corpus, entry, subject)).collect();
    let answers = ask_all(subject, block.len(), progress, |index, release| {
        let Loaded { case, expected } = loaded[index].as_ref().ok()?;
        case.job(release).filter(|_| !is_excused(subject, expected, release))
    })?;
    let graded =
        (block, &loaded, answers).into_par_iter().map(|(entry, loaded, answers)| match loaded {
            Ok(loaded) => grade(entry, loaded, answers, subject, options),
            Err((defect, reason)) => CaseResult {
                defect: Some(*defect),
                reason: Some(reason.clone()),
                ..CaseResult::default()
            },
        });
    Ok(graded.collect())
}

/// The answers of each release of `subject` to each of `count` cases that has a job for it.
pub fn ask_all<'a>(
    subject: &Subject,
    count: usize,
    progress: &ProgressBar,
    job: impl Fn(usize, Compiler) -> Option<Job<'a>>,
) -> Result<Vec<BTreeMap<Compiler, Response>>> {
    let mut answers = vec![BTreeMap::new(); count];
    for &release in &subject.releases {
        let (indices, jobs): (Vec<_>, Vec<_>) =
            (0..count).filter_map(|index| Some((index, job(index, release)?))).unzip();
        progress.inc((count - jobs.len()) as u64);
        for (index, answer) in indices.into_iter().zip(subject.ask(release, &jobs, progress)?) {
            answers[index].insert(release, answer);
        }
    }
    Ok(answers)
}

fn is_excused(subject: &Subject, expected: &Expectation, release: Compiler) -> bool {
    subject.is_external && expected.get(release).is_some_and(|outcome| outcome.undefined)
}

fn load(corpus: &Corpus, entry: &Entry, subject: &Subject) -> Result<Loaded, (Defect, String)> {
    let malformed = |error| (Defect::Malformed, format!("{error:#}"));
    let out_of_step = |how: &str| {
        (Defect::Inconsistent, format!("{}: {how}", files::shown(&corpus.expectation_path(entry))))
    };
    let case = entry
        .load_case()
        .map_err(malformed)?
        .ok_or_else(|| out_of_step("the expectation is orphaned: it has no case"))?;
    let expected = entry
        .load_expectation()
        .map_err(malformed)?
        .ok_or_else(|| out_of_step("the expectation is missing"))?;
    let lacks = |release: &&Compiler| {
        case.expect.get(**release).is_some() && expected.get(**release).is_none()
    };
    match subject.releases.iter().find(lacks) {
        Some(release) => Err(out_of_step(&format!("the entry for {release} is missing"))),
        None => Ok(Loaded { case, expected }),
    }
}

fn grade(
    entry: &Entry,
    loaded: &Loaded,
    mut answers: BTreeMap<Compiler, Response>,
    subject: &Subject,
    options: Options,
) -> CaseResult {
    let mut result = CaseResult { status: Grade::Skipped, ..CaseResult::default() };
    let mut failures = Vec::new();
    let (mut wanted, mut found) = (Expectation::default(), Expectation::default());
    let mut fault_text = None;
    for &release in &subject.releases {
        let (Some(verdict), Some(expected)) =
            (loaded.case.expect.get(release), loaded.expected.get(release))
        else {
            continue;
        };
        // The answer is held to the expectation, so this holds it to the verdict too.
        let contradiction = verdict.check(expected, false).err();
        let mut compared = expected.clone();
        match answers.remove(&release) {
            None => {
                (result.status, result.reason) =
                    (Grade::Excused, Some("the outcome is undefined".into()))
            }
            Some(Response::Skipped(reason)) => result.reason = Some(reason.into()),
            Some(Response::Fault(fault)) => {
                failures.push(format!("it {fault}"));
                result.observed = Some(fault.what.clone());
                fault_text = Some(format!("{fault}\n"));
            }
            Some(Response::Outcome(actual)) => {
                // An expectation from a real compiler has no code, but the verdict may.
                let strayed = verdict
                    .check(&actual, !subject.is_external)
                    .err()
                    .filter(|_| options.level == Level::Exact);
                let judgement = judge::judge(expected, actual, options.level, subject.is_external);
                result.status = Grade::Passed;
                result.not_observed.extend(judgement.unobserved);
                result.fixes_known_bug |= judgement.fixes_known_bug;
                failures.extend(judgement.difference.or(strayed));
                compared = judgement.expected;
                found.0.insert(release, judgement.actual);
            }
        }
        if let Some(how) = contradiction {
            failures.push(format!("the expectation contradicts the case's `expect`: {how}"));
            result.defect = Some(Defect::Inconsistent);
        }
        wanted.0.insert(release, compared);
    }

    if let Some(first) = failures.into_iter().next() {
        (result.status, result.reason) = (Grade::Failed, Some(first));
    } else if wanted.0.is_empty() {
        result.reason = Some("the case has no verdict for this compiler".into());
    }
    if result.status == Grade::Failed || options.details_for_all {
        let actual = fault_text
            .or_else(|| (found != wanted && !found.0.is_empty()).then(|| render(&found, subject)));
        if result.status == Grade::Failed {
            // What the level ignores must not make a known failure a different one.
            let seen = found.0.iter().map(|(release, it)| (*release, options.level.view(it)));
            result.observed.get_or_insert_with(|| render(&seen.collect(), subject));
        }
        result.details = Some(Box::new(Details {
            expected: render(&wanted, subject),
            actual,
            ..details(entry, &loaded.case)
        }));
    }
    result
}

/// A live implementation has one outcome, and its text should not change with its release.
fn render(outcomes: &Expectation, subject: &Subject) -> String {
    match outcomes.0.values().collect::<Vec<&Outcome>>()[..] {
        [only] if subject.is_external => yaml_writer::render(only),
        _ => yaml_writer::render(outcomes),
    }
}

fn details(entry: &Entry, case: &Case) -> Details {
    let (source, settings) = match &case.input {
        Input::Shader(it) => (it.text.clone(), it.arguments.clone()),
        Input::Signature(it) => {
            (it.source.clone(), format!("version {}, {}", it.version, it.context))
        }
    };
    let path = entry.case.as_ref().map(|file| files::shown(&file.path)).unwrap_or_default();
    Details { path, about: case.about.clone(), source, settings, ..Details::default() }
}
