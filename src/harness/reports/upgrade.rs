//! Brings a JSON report up to date as it is loaded.
//!
//! All releases wrote format 1, and each added fields. 0.1.0 and 0.1.1 wrote what an implementation
//! answered, and not whether that is intended, so today's rulings judge it here.

use regex::regex;

use crate::harness::baseline::upgrade::parse_answer;
use crate::harness::cases::corpus::Corpus;
use crate::harness::cases::load::load;
use crate::harness::judge::answer::Answer;
use crate::harness::judge::results::{CaseResult, Details, Grade, ImplementationResults, Results};
use crate::harness::rulings::Intended;
use crate::harness::subjects::{Input, Level, Standard};
use crate::hlsl::shader::{Headers, Shader};
use crate::{Family, Request, Status};

/// Gives each result that was compared its `observed`, and its `conforming` if it has none.
pub fn upgrade(results: &mut Results, corpus: &Corpus) {
    for result in results.results.iter_mut().filter(|result| result.status.was_compared()) {
        result.observed = answer(result);
        if result.conforming.is_none() {
            let own = results.implementations.iter().find(|it| it.name == result.implementation);
            apply_rulings(result, own.and_then(family), results.level, corpus);
        }
    }
}

/// A report holds an answer as a baseline of its release does.
fn answer(result: &CaseResult) -> Option<Answer> {
    let Details { actual, expected, .. } = result.details.as_deref()?;
    result.fault.map(Answer::Fault).or_else(|| parse_answer(actual.as_ref().unwrap_or(expected)))
}

/// The one compiler that the implementation was tested as, if there is one.
fn family(ImplementationResults { name, releases, .. }: &ImplementationResults) -> Option<Family> {
    match releases[..] {
        [only] if Standard::Portable.name() != Some(name) => Some(only.family()),
        _ => None,
    }
}

fn apply_rulings(result: &mut CaseResult, family: Option<Family>, level: Level, corpus: &Corpus) {
    let mut records = match &result.observed {
        Some(outcomes @ (Answer::Outcome(_) | Answer::ByRelease(_))) => outcomes.records(),
        // With no outcome to judge, only the report's own grade is left.
        Some(Answer::Fault(_)) | None => {
            result.conforming = Some(result.status == Grade::Passed);
            return;
        }
    };
    records.retain(|record| record.outcome.status != Status::Unsupported);
    if records.is_empty() {
        return;
    }
    let Some(intended) = intended(result, corpus) else { return };
    let misses = records.iter().filter_map(|record| intended.miss_by(record, family));
    let worst = misses.filter(|miss| miss.counts_at(level)).min_by_key(|miss| miss.harm);
    result.conforming = Some(worst.is_none());
    result.bug = worst.and_then(|miss| Some(miss.bug?.ruling.id.clone()));
}

fn intended(result: &CaseResult, corpus: &Corpus) -> Option<Intended> {
    let details = result.details.as_ref()?;
    // A report has neither a shader's headers nor `validate`, which the corpus does.
    let known = corpus.get(&result.case).and_then(|entry| load(corpus, entry, &[]).ok());
    if let Some(known) = known.filter(|it| it.case.input.text() == details.source) {
        return Some(Intended::of(&known.case.input));
    }
    let intended = Intended::of(&input(details)?);
    let expected = parse_answer(&details.expected);
    Some(
        match expected.iter().flat_map(Answer::records).find(|it| !intended.is_known(&it.outcome)) {
            Some(new) => intended.overruled_by(new),
            None => intended,
        },
    )
}

fn input(Details { source, settings, .. }: &Details) -> Option<Input> {
    let Some(found) = regex!(r"^version (\S+), (\w+)$").captures(settings) else {
        let shader = Shader::new(source.clone(), Headers::new(), settings.clone());
        return Some(Input::Shader(Box::new(shader.ok()?)));
    };
    let (version, context) = (found[1].parse().ok()?, found[2].parse().ok()?);
    Some(Input::Signature(Request { source: source.clone(), version, context }))
}
