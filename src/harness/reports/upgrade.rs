//! Brings a JSON report up to date as it is loaded.
//!
//! All releases wrote format 1, and each added fields. 0.1.0 and 0.1.1 did not say whether an answer
//! is intended, and 0.1.2 passed any message that it did not know. So today's rules judge them here.

use rayon::prelude::*;
use regex::regex;

use crate::harness::baseline::upgrade::parse_answer;
use crate::harness::cases::corpus::Corpus;
use crate::harness::cases::load::load;
use crate::harness::judge::answer::Answer;
use crate::harness::judge::comparison::OptionalField;
use crate::harness::judge::results::{CaseResult, Details, Grade, ImplementationResults, Results};
use crate::harness::rulings::Intended;
use crate::harness::subjects::{Input, Level, Standard, Wording};
use crate::hlsl::shader::{Headers, Shader};
use crate::{Request, Status};

/// Gives each result that was compared its `observed`, and in an old report its `conforming`.
pub fn upgrade(results: &mut Results, corpus: &Corpus) {
    let Results { results, implementations, level, judges_messages, .. } = results;
    // Each answer is a YAML text, and parsing those is most of the time that `compare` takes.
    results.par_iter_mut().filter(|result| result.status.was_compared()).for_each(|result| {
        result.observed = answer(result);
        if *judges_messages {
            restore_empty_warnings(result);
        } else {
            let own = implementations
                .iter()
                .find(|implementation| implementation.name == result.implementation);
            apply_rulings(result, own, *level, corpus);
        }
    });
}

/// A report stores an answer in the same form as a baseline from the same version of rootsig.
fn answer(result: &CaseResult) -> Option<Answer> {
    let Details { actual, expected, .. } = result.details.as_deref()?;
    result.fault.map(Answer::Fault).or_else(|| parse_answer(actual.as_ref().unwrap_or(expected)))
}

/// A report leaves out `warnings: []`. Without it, a warning that comes or goes would count as not
/// observed, and so as no change.
fn restore_empty_warnings(result: &mut CaseResult) {
    let is_observed =
        !result.has_own_words && !result.not_observed.contains(&OptionalField::Warnings);
    if is_observed && let Some(Answer::Outcome(record)) = &mut result.observed {
        record.warnings.get_or_insert_default();
    }
}

fn apply_rulings(
    result: &mut CaseResult,
    own: Option<&ImplementationResults>,
    level: Level,
    corpus: &Corpus,
) {
    let standards = [Standard::Portable, Standard::Spec].map(Standard::name);
    // Such a program is named after its standard, as in `spec` or `spec (2)`.
    result.has_own_words = standards.contains(&result.implementation.split(' ').next());
    let only = own.filter(|_| !result.has_own_words).and_then(|it| it.releases.first());
    let mut records: Vec<_> = match &result.observed {
        Some(Answer::Outcome(record)) => vec![(only, &**record)],
        Some(Answer::ByRelease(records)) => {
            records.0.iter().map(|(release, record)| (Some(release), record)).collect()
        }
        // With no outcome to judge, only the report's own grade is left.
        Some(Answer::Fault(_)) | None => {
            result.conforming = Some(result.status == Grade::Passed);
            return;
        }
    };
    records.retain(|(_, record)| record.outcome.status != Status::Unsupported);
    if records.is_empty() {
        return;
    }
    let Some(intended) = intended(result, corpus) else { return };
    let misses = records.iter().filter_map(|(release, record)| {
        intended.miss_in_wording(
            record,
            release.map(|release| release.family()),
            &Wording::default(),
        )
    });
    // Only a real compiler's description says which release it behaves as.
    let is_real_compiler = own.is_some_and(|it| it.description.contains(", which "));
    let (own_words, misses): (Vec<_>, Vec<_>) = misses
        .filter(|miss| miss.counts_at(level))
        .partition(|miss| miss.is_unrecognised() && !is_real_compiler);
    let worst = misses.into_iter().min_by_key(|miss| miss.harm);
    result.has_own_words |= !own_words.is_empty();
    result.conforming = Some(worst.is_none());
    result.harm = worst.as_ref().map(|miss| miss.harm);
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
    let mut records = expected.iter().flat_map(Answer::records);
    match records.find(|record| !intended.is_known(&record.outcome)) {
        Some(new) => Some(intended.overruled_by(new)),
        None => Some(intended),
    }
}

fn input(Details { source, settings, .. }: &Details) -> Option<Input> {
    let Some(found) = regex!(r"^version (\S+), (\w+)$").captures(settings) else {
        let shader = Shader::new(source.clone(), Headers::new(), settings.clone());
        return Some(Input::Shader(Box::new(shader.ok()?)));
    };
    let (version, context) = (found[1].parse().ok()?, found[2].parse().ok()?);
    Some(Input::Signature(Request { source: source.clone(), version, context }))
}
