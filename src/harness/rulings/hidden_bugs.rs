//! Finds the bugs that one outcome hides behind another.
//!
//! A compiler that refuses `MIRROR_ONCE` never shows that it also misreads `t010`. So the model is given
//! the signature again, with one such pitfall left in it at a time.

use std::collections::HashSet;

use indexmap::IndexSet;

use super::intended::{Harm, Intended, IntendedStatus, Miss};
use super::messages::Flaw;
use super::ruling::{Bug, Intent, Ruling};
use crate::harness::mistakes::{self, Review};
use crate::hlsl::input::Input;
use crate::{Compiler, Family, Request};

/// The bug behind `miss`, and then each other that would keep the release from the intended result.
pub fn all_bugs(input: &Input, intended: &Intended, release: Compiler, miss: &Miss) -> Vec<Bug> {
    let Some(first) = miss.bug else { return Vec::new() };
    let mut found = vec![first];
    if matches!(input, Input::Shader(_)) {
        let of_valid_input = intended.rulings.iter().filter(|ruling| !rejects(ruling));
        found.extend(of_valid_input.filter_map(|ruling| Bug::new(ruling, release.family())));
    }
    for review in reviews(input, intended, release) {
        found.extend(in_signature(&review, release));
    }
    let mut seen = HashSet::new();
    found.retain(|bug| seen.insert(&bug.ruling.id));
    found
}

/// The signatures that the release may read, once it reads the shader rightly.
fn reviews(input: &Input, intended: &Intended, release: Compiler) -> Vec<Review> {
    if let Input::Signature(request) = input {
        return vec![mistakes::review(request)];
    }
    let mut releases = vec![release];
    for &family in Family::ALL {
        if input.suits(family) {
            releases.push(family.newest());
        }
    }
    let used: Vec<_> = releases.into_iter().filter_map(|it| input.predict(it).text).collect();
    // If the shader is valid, a text with a mistake is one that a compiler has misread.
    let is_right = |review: &&Review| {
        used.contains(&review.request.source)
            && (review.mistakes.is_empty() || intended.status == IntendedStatus::Rejected)
    };
    let reviews = intended.evidence().reviews().filter(is_right);
    reviews.map(|review| mistakes::review(&review.request)).collect()
}

/// The release's bugs that show with all the pitfalls repaired, or with those of one ruling left
/// in.
fn in_signature(review: &Review, release: Compiler) -> Vec<Bug> {
    // Some pitfalls, such as `b0x10`, are the very mistake that is to be reported.
    let is_valid_text = |id: &str| Ruling::named(id).is_ok_and(|ruling| !rejects(ruling));
    let pitfalls: IndexSet<_> = review.pitfalls.iter().map(|pitfall| pitfall.ruling).collect();
    let mut misses = Vec::from_iter(miss_of(review.repaired(is_valid_text), release));
    for kept in pitfalls.into_iter().filter(|id| is_valid_text(id)) {
        misses.extend(miss_of(review.repaired(|id| id != kept && is_valid_text(id)), release));
    }
    // clang goes on after an error, so a false one will show once a hang or a drop is gone.
    if release.family() == Family::Clang && !review.mistakes.is_empty() {
        let alone = valid_elements(&review.request).filter_map(|element| miss_of(element, release));
        misses.extend(alone.filter(|miss| miss.harm == Harm::WrongVerdict));
    }
    // An error for the right mistake is the intended result, even if it misquotes something.
    let changes_result =
        |miss: &Miss| miss.harm != Harm::WrongMessage || miss.flaw == Some(Flaw::NoSuchMistake);
    misses.into_iter().filter(changes_result).filter_map(|miss| miss.bug).collect()
}

/// Each element that has no mistake, as a signature of its own.
fn valid_elements(request: &Request) -> impl Iterator<Item = Request> {
    let mut depth = 0;
    let ends_element = move |character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ',' && depth == 0
    };
    let elements = request.source.split(ends_element).map(|text| request.with_source(text));
    elements.filter(|element| mistakes::review(element).mistakes.is_empty())
}

/// How the release's front end misses what is intended.
fn miss_of(request: Request, release: Compiler) -> Option<Miss> {
    let intended = Intended::of(&Input::Signature(request));
    let outcome = intended.modelled(release).filter(|it| !it.is_refused_by_back_end())?;
    intended.miss(outcome, Some(release.family()))
}

fn rejects(ruling: &Ruling) -> bool {
    ruling.intended == Some(Intent::Rejected)
}
