//! Tests that the project's own corpus is complete.

use std::collections::BTreeSet;

use strum::VariantNames;

use super::case::Case;
use super::survey::{self, SurveyedCase};
use crate::harness::rulings::{IntendedStatus, Ruling};
use crate::harness::subjects::{BuildKind, Input};
use crate::signature::keyword::Keyword;
use crate::{Compiler, Family, Request, Status, clang, dxc};

fn cases() -> impl Iterator<Item = (&'static str, &'static Case)> {
    survey::built_in().iter().map(|it| (it.name.as_str(), &it.loaded.case))
}

fn requests() -> impl Iterator<Item = &'static Request> {
    cases().filter_map(|(_, case)| match &case.input {
        Input::Signature(request) => Some(request),
        Input::Shader(_) => None,
    })
}

#[track_caller]
fn assert_covers<T: VariantNames>(seen: &BTreeSet<&str>) {
    let missing: Vec<_> = T::VARIANTS.iter().filter(|name| !seen.contains(**name)).collect();
    assert!(missing.is_empty(), "no case has {missing:?} of {}", std::any::type_name::<T>());
}

#[test]
fn every_kind_of_dxc_error_has_a_case() {
    let [mut kinds, mut wants, mut requirements] = <[BTreeSet<&str>; 3]>::default();
    for request in requests() {
        let options = dxc::Options {
            version: request.version,
            context: request.context,
            ..Default::default()
        };
        let Err(error) = dxc::parse(&request.source, options) else { continue };
        kinds.insert(error.kind().into());
        match error.kind() {
            dxc::ErrorKind::Unexpected { wanted, .. } => wants.insert(wanted.into()),
            dxc::ErrorKind::Missing(required) => requirements.insert(required.into()),
            _ => false,
        };
    }
    assert_covers::<dxc::ErrorKind>(&kinds);
    assert_covers::<dxc::Wanted>(&wants);
    assert_covers::<dxc::Required>(&requirements);
}

#[test]
fn every_kind_of_clang_diagnostic_has_a_case() {
    let [mut kinds, mut limits] = <[BTreeSet<&str>; 2]>::default();
    let failures = requests().filter_map(|it| clang::parse(&it.source, it.version).err());
    for report in failures.flat_map(|failure| failure.reports) {
        if let clang::DiagnosticKind::OutOfRange(limit) = report.kind {
            limits.insert(limit.into());
        }
        kinds.insert(report.kind.into());
    }
    assert_covers::<clang::DiagnosticKind>(&kinds);
    assert_covers::<clang::Limit>(&limits);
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
            let has_code_and_id = |it: &crate::Diagnostic| (it.code.is_some(), it.id.is_some());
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
