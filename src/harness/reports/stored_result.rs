//! Reads a result of a JSON report back: what the implementation answered, and whether that is
//! intended. rootsig 0.1.0 and 0.1.1 wrote only the former.

use regex::regex;

use crate::harness::cases::case::Expectation;
use crate::harness::cases::corpus::Corpus;
use crate::harness::cases::load::load;
use crate::harness::judge::results::{CaseResult, Details, Grade, Results};
use crate::harness::rulings::Intended;
use crate::harness::subjects::record::Record;
use crate::harness::subjects::{FaultKind, Input, Standard};
use crate::hlsl::shader::{Headers, Shader};
use crate::support::yaml;
use crate::{Request, Status};

pub enum Answer {
    Fault(FaultKind),
    /// Only the reference has more than one: one for each release.
    Outcomes(Vec<Record>),
}

impl Answer {
    /// `None` if the case was not run.
    pub fn of(result: &CaseResult) -> Option<Self> {
        let details = result.details.as_ref().filter(|_| result.status.was_compared())?;
        let text = details.actual.as_ref().unwrap_or(&details.expected);
        let fault = result.fault.or_else(|| FaultKind::from_old_wording(text));
        fault.map(Self::Fault).or_else(|| records(text).map(Self::Outcomes))
    }
}

fn records(text: &str) -> Option<Vec<Record>> {
    let by_release = |_| yaml::parse(text).map(|all: Expectation| all.0.into_values().collect());
    yaml::parse(text).map(|only| vec![only]).or_else(by_release).ok()
}

/// Judges by the rulings each result that does not say whether it conforms.
pub fn apply_rulings(results: &mut Results, corpus: &Corpus) {
    for result in results.results.iter_mut().filter(|result| result.conforming.is_none()) {
        let own = results.implementations.iter().find(|it| it.name == result.implementation);
        let family =
            own.filter(|it| it.releases.len() == 1 && Some(&*it.name) != Standard::Portable.name());
        let family = family.map(|it| it.releases[0].family());
        let records = match Answer::of(result) {
            Some(Answer::Outcomes(records)) => records,
            Some(Answer::Fault(_)) => {
                result.conforming = Some(false);
                continue;
            }
            // With no outcome to judge, only the report's own grade is left.
            None => {
                result.conforming =
                    Some(result.status == Grade::Passed && result.known_bug.is_none());
                continue;
            }
        };
        let Some(intended) = intended(result, corpus) else { continue };
        let supported = || records.iter().filter(|it| it.outcome.status != Status::Unsupported);
        let miss = supported()
            .filter_map(|it| intended.miss_by(it, family))
            .filter(|miss| miss.counts_at(results.level))
            .min_by_key(|miss| miss.harm);
        result.conforming = supported().next().map(|_| miss.is_none());
        result.bug = miss.and_then(|miss| Some(miss.bug?.ruling.id.clone()));
    }
}

fn intended(result: &CaseResult, corpus: &Corpus) -> Option<Intended> {
    let details = result.details.as_ref()?;
    // A report has neither a shader's headers nor `validate`, which the corpus does.
    let known = corpus.get(&result.case).and_then(|entry| load(corpus, entry, &[]).ok());
    if let Some(known) = known.filter(|it| it.case.input.text() == details.source) {
        return Some(Intended::of(&known.case.input));
    }
    let intended = Intended::of(&input(details)?);
    let expected = records(&details.expected).unwrap_or_default();
    Some(match expected.iter().find(|it| !intended.is_known(&it.outcome)) {
        Some(new) => intended.overruled_by(new),
        None => intended,
    })
}

fn input(Details { source, settings, .. }: &Details) -> Option<Input> {
    let Some(found) = regex!(r"^version (\S+), (\w+)$").captures(settings) else {
        let shader = Shader::new(source.clone(), Headers::new(), settings.clone());
        return Some(Input::Shader(Box::new(shader.ok()?)));
    };
    let (version, context) = (found[1].parse().ok()?, found[2].parse().ok()?);
    Some(Input::Signature(Request { source: source.clone(), version, context }))
}
