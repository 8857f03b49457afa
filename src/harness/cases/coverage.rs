//! Tests that the project's own corpus is complete.

use std::collections::BTreeSet;

use super::case::Case;
use super::survey::{self, SurveyedCase};
use super::usage;
use crate::diagnostics::Definition;
use crate::harness::rulings::{IntendedStatus, Ruling};
use crate::harness::subjects::{BuildKind, Input};
use crate::signature::keyword::Keyword;
use crate::{Compiler, Family, Request, Status, clang};

fn cases() -> impl Iterator<Item = (&'static str, &'static Case)> {
    survey::built_in().iter().map(|it| (it.name.as_str(), &it.loaded.case))
}

fn requests() -> impl Iterator<Item = &'static Request> {
    cases().filter_map(|(_, case)| match &case.input {
        Input::Signature(request) => Some(request),
        Input::Shader(_) => None,
    })
}

#[test]
fn every_message_of_the_reference_is_recognised_as_the_diagnostic_that_printed_it() {
    for SurveyedCase { name, loaded, .. } in survey::built_in() {
        for (release, record) in &loaded.expected.0 {
            for diagnostic in &record.outcome.diagnostics {
                let recognised = Definition::recognise(release.family(), &diagnostic.message);
                let id = recognised.map(|(definition, _)| definition.id);
                assert_eq!(id, diagnostic.id.as_deref(), "{name}: {}", diagnostic.message);
            }
        }
    }
}

#[test]
fn every_diagnostic_has_three_cases() {
    let cases = survey::built_in().iter().map(|it| (it.name.as_str(), &it.loaded));
    let usages = usage::of(cases);
    let short = usages.iter().filter(|usage| usage.cases.len() < 3);
    let ids: Vec<_> = short.map(|usage| usage.definition.id).collect();
    assert_eq!(ids, [""; 0]);
}

#[test]
fn every_keyword_is_in_a_case_that_is_accepted() {
    let is_accepted = |request: &&Request| {
        Compiler::ALL.iter().any(|release| release.run(request).status == Status::Accepted)
    };
    let sources: Vec<_> = requests().filter(is_accepted).map(|it| &it.source).collect();
    let words: BTreeSet<_> =
        sources.iter().flat_map(|source| source.split([',', '(', ')', '=', '|', ' '])).collect();
    let missing: Vec<_> =
        Keyword::all().map(|(name, _)| name).filter(|name| !words.contains(name)).collect();
    assert!(missing.is_empty(), "no accepted case has {missing:?}");
}

#[test]
fn every_case_names_every_compiler_it_can_and_is_unique() {
    let cases: Vec<_> = cases().collect();
    assert!(cases.len() >= 400);
    for (index, (name, case)) in cases.iter().enumerate() {
        let is_validated = matches!(&case.input, Input::Shader(shader) if shader.is_validated);
        let releases =
            if is_validated { Family::Dxc.releases().count() } else { Compiler::ALL.len() };
        assert_eq!(case.expect.0.len(), releases, "{name} leaves a compiler out");
        for (other_name, other) in &cases[..index] {
            assert!(
                other.input != case.input && other.about != case.about,
                "{name} repeats {other_name}"
            );
        }
    }
}

/// The judge ignores optional fields that an expectation lacks, so ours must have them all.
#[test]
fn every_expectation_has_its_codes_ids_blob_back_end_and_warnings() {
    for SurveyedCase { name, loaded, .. } in survey::built_in() {
        let present_fields = |outcome: &crate::Outcome| {
            let has_code_and_id = |diagnostic: &crate::Diagnostic| {
                (diagnostic.code.is_some(), diagnostic.id.is_some())
            };
            (
                outcome.blob.is_some(),
                outcome.back_end.is_some(),
                outcome.diagnostics.iter().map(has_code_and_id).collect::<Vec<_>>(),
            )
        };
        for (release, record) in &loaded.expected.0 {
            assert!(record.warnings.is_some(), "{name} has no warnings for {release}");
            let modelled = loaded.intended().modelled(*release).cloned();
            let modelled = modelled.unwrap_or_else(|| loaded.case.input.predict(*release).outcome);
            assert_eq!(
                present_fields(&record.outcome),
                present_fields(&modelled),
                "{name} for {release}"
            );
        }
    }
}

#[test]
fn a_build_with_assertions_is_excused_from_just_the_cases_that_fail_one() {
    let is_wrongly_marked = |(_, case): &(&str, &Case)| {
        let is_local =
            matches!(&case.input, Input::Signature(it) if it.context == crate::Context::Local);
        let text = case.input.predict(Family::Clang.newest()).text.filter(|_| !is_local);
        text.is_some_and(|text| clang::fails_assertion(&text))
            != case.excuse(Some(BuildKind::ClangWithAssertions)).is_some()
    };
    let names: Vec<_> = cases().filter(is_wrongly_marked).map(|(name, _)| name).collect();
    assert_eq!(names, [""; 0]);
}

#[test]
fn every_miss_in_the_corpus_has_a_bug_and_every_ruling_has_a_case() {
    let (mut bugs, mut applied) = (BTreeSet::new(), BTreeSet::new());
    for SurveyedCase { name, loaded, misses } in survey::built_in() {
        let intended = loaded.intended();
        let is_settled = intended.status != IntendedStatus::Either || !intended.rulings.is_empty();
        assert!(is_settled, "{name} needs a ruling");
        applied.extend(intended.rulings.iter().map(|ruling| &ruling.id));
        for (release, miss) in misses {
            let bug = miss.bug.unwrap_or_else(|| panic!("{name} on {release}: {}", miss.how));
            bugs.insert((&bug.ruling.id, release.family()));
        }
    }
    for ruling in Ruling::all() {
        assert_eq!(applied.contains(&ruling.id), ruling.intended.is_some(), "{}", ruling.id);
        for &family in Family::ALL {
            let is_shown = bugs.contains(&(&ruling.id, family));
            assert_eq!(is_shown, ruling.bug_of(family).is_some(), "{} in {family}", ruling.id);
        }
    }
}
