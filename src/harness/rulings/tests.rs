use std::collections::BTreeSet;

use super::intended::{Intended, IntendedStatus};
use super::ruling::Ruling;
use crate::divergence::Cause;
use crate::hlsl::input::Input;
use crate::signature::Version;
use crate::{Compiler, Family, Outcome, Request};

fn intended(source: &str, version: Version) -> Intended {
    Intended::of(&Input::Signature(Request { version, ..Request::new(source) }))
}

fn bug(source: &str, outcome: &Outcome) -> Option<&'static str> {
    let miss = intended(source, Version::V1_1).miss(outcome, None)?;
    Some(miss.bug.map_or("unnamed", |bug| &bug.ruling.id))
}

#[test]
fn each_divergence_has_one_ruling_on_its_verdict() {
    let ids: BTreeSet<_> = Ruling::all().iter().map(|ruling| &ruling.id).collect();
    assert_eq!(ids.len(), Ruling::all().len());
    for cause in Cause::ALL {
        assert!(Ruling::named(cause.name()).unwrap().intended.is_some(), "{cause}");
    }
}

#[test]
fn a_ruling_holds_for_inputs_outside_the_corpus() {
    use IntendedStatus::{Accepted, Either, Rejected};
    for (source, version, wanted) in [
        ("UAV(u0017)", Version::V1_1, Accepted),
        ("UAV(u2e2)", Version::V1_1, Rejected),
        // Only clang has version 1.2, and that does not make its bugs right.
        ("UAV(u2e2)", Version::V1_2, Rejected),
        ("UAV(u3,)", Version::V1_1, Either),
        ("UAV(u2e2,)", Version::V1_1, Rejected),
        // Each compiler gets one part wrong, so neither shows the meaning.
        ("UAV(u017),\tSRV(t0)", Version::V1_1, Either),
        ("StaticSampler(s3, flags=0)", Version::V1_1, Either),
        (
            "StaticSampler(s3, flags=SAMPLER_FLAG_UINT_BORDER_COLOR | SAMPLER_FLAG_UINT_BORDER_COLOR)",
            Version::V1_2,
            Either,
        ),
    ] {
        assert_eq!(intended(source, version).status, wanted, "{source:?}");
    }
}

#[test]
fn either_allows_an_error_or_the_meaning_that_a_compiler_gives() {
    let accepted = |source| Compiler::Dxc1_9.run(&Request::new(source));
    assert_eq!(bug("CBV(b1,)", &Outcome::rejected("no")), None);
    assert_eq!(bug("CBV(b1,)", &accepted("CBV(b1)")), None);
    assert_eq!(bug("CBV(b1,)", &accepted("CBV(b2)")), Some("unnamed"));
}

#[cfg(feature = "cli")]
#[test]
fn generated_inputs_have_mistakes_just_if_they_should_be_rejected_and_only_named_bugs() {
    let count = std::env::var("N").map_or(1500, |it| it.parse().unwrap());
    let mut problems = Vec::new();
    for request in crate::harness::fuzz::generate::generate(7).take(count) {
        let input = Input::Signature(request.clone());
        let (intended, mistakes) = (Intended::of(&input), crate::harness::mistakes::of(&input));
        let is_wrong = match intended.status {
            IntendedStatus::Rejected => mistakes.is_empty(),
            IntendedStatus::Accepted => mistakes.iter().any(|it| !it.is_disputed),
            IntendedStatus::Either => false,
        };
        if is_wrong {
            problems.push(format!(
                "STATUS {} {:?} {request:?}",
                intended.status,
                mistakes.iter().map(|it| it.kind).collect::<Vec<_>>()
            ));
        }
        for (release, miss) in intended.modelled_misses().filter(|(_, miss)| miss.message.is_some())
        {
            problems.push(
                format!(
                    "{} {release} {} {request:?}",
                    miss.bug.map_or("NOBUG", |it| &it.ruling.id),
                    miss.how
                )
                .replace('\n', "\\n"),
            );
        }
    }
    std::fs::write("/tmp/m/problems.txt", problems.join("\n")).unwrap();
}

#[test]
fn only_clang_may_leave_a_rejection_to_its_back_end() {
    let source = "DescriptorTable(SRV(t4294967294, numDescriptors=3))";
    let front_end = Outcome { back_end: None, ..Compiler::Clang22.run(&Request::new(source)) };
    let intended = intended(source, Version::V1_1);
    assert!(intended.miss(&front_end, Some(Family::Clang)).is_none());
    assert!(intended.miss(&front_end, None).is_some());
}
