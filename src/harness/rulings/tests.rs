use std::collections::BTreeSet;

use super::intended::{Intended, IntendedStatus};
use super::ruling::Ruling;
use crate::divergence::Cause;
use crate::hlsl::input::Input;
use crate::hlsl::shader::Shader;
use crate::signature::Version;
use crate::{Compiler, Diagnostic, Family, Outcome, Request, Severity};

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
fn each_bug_in_a_message_proposes_a_better_one() {
    for ruling in Ruling::all() {
        assert_eq!(ruling.proposal.is_some(), ruling.untrue.is_some(), "{}", ruling.id);
    }
}

#[test]
fn an_issue_belongs_to_one_compiler() {
    for ruling in Ruling::all().iter().filter(|it| it.issue_of(Family::Dxc).is_some()) {
        let bugs = Family::ALL.iter().filter_map(|family| ruling.bug_of(*family));
        assert_eq!(bugs.count(), 1, "{}", ruling.id);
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
        ("UAV(u4294967295)", Version::V1_1, Either),
        ("UAV(u3, flags=+0)", Version::V1_1, Either),
        ("UAV(u2e2,)", Version::V1_1, Rejected),
        // Each compiler gets one part wrong, so neither shows the meaning.
        ("UAV(u017),\tSRV(t0)", Version::V1_1, Either),
        // Each refuses it, and neither for a mistake.
        ("UAV(u018),\tSRV(t0)", Version::V1_1, Either),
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

/// What is wrong with a release's outcome once `spoil` has changed it, and the bug that is blamed.
fn flaw_after(
    release: Compiler,
    source: &str,
    spoil: impl Fn(&mut Vec<Diagnostic>),
) -> Option<String> {
    let mut outcome = release.run(&Request::new(source));
    spoil(&mut outcome.diagnostics);
    outcome.diagnostics.iter_mut().for_each(|diagnostic| diagnostic.id = None);
    let miss = intended(source, Version::V1_1).miss(&outcome, Some(release.family()))?;
    let flaw = miss.flaw.map_or(miss.how, |flaw| flaw.to_string());
    Some(miss.bug.map_or(flaw, |bug| bug.ruling.id.clone()))
}

#[test]
fn a_message_passes_only_if_it_is_true() {
    let source = "CBV(b0, space=1, space=2), SRV(t0), UAV(u0, flags=1)";
    let flaw = |spoil: fn(&mut Vec<Diagnostic>)| flaw_after(Compiler::Clang23, source, spoil);
    assert_eq!(flaw(|_| {}), None);
    assert_eq!(flaw(|all| all.reverse()), None);
    assert_eq!(flaw(|all| all[0].offset = Some(1)), None);
    for (wanted, spoil) in [
        ("it rejects the input, and gives no reason", Vec::clear as fn(&mut Vec<Diagnostic>)),
        ("is not recognised", |all| all[1].message = "banana".into()),
        ("is a note on no error", |all| all[0].severity = Severity::Note),
        ("reports a mistake that is not there", |all| all[0].message = "expected '='".into()),
        ("points away from the mistake", |all| all[0].offset = Some(28)),
        ("gives `flags` as the parameter instead of `space`", |all| {
            all[0].message = all[0].message.replace("space", "flags")
        }),
        ("is repeated", |all| all.push(all[0].clone())),
    ] {
        assert_eq!(flaw(spoil).as_deref(), Some(wanted));
    }
}

#[test]
fn a_later_syntax_error_must_be_one_that_recovery_could_meet() {
    let with_error = |message: &str, offset| {
        flaw_after(Compiler::Clang23, "CBV(b0, x SRV(t0, space)), UAV(u0)", |all| {
            all[1] = Diagnostic { message: message.into(), offset: Some(offset), ..all[0].clone() };
            all.truncate(2);
        })
    };
    assert_eq!(with_error("expected '='", 18), None);
    assert_eq!(with_error("expected '='", 31).as_deref(), Some("points away from the mistake"));
    let invented = with_error("did not specify mandatory parameter 'space'", 18);
    assert_eq!(invented.as_deref(), Some("reports a mistake that is not there"));
}

#[test]
fn a_known_bug_is_named_only_for_what_a_release_prints_and_passes_once_it_is_fixed() {
    let flaw = |spoil: fn(&mut Vec<Diagnostic>)| {
        flaw_after(Compiler::Clang23, "SRV(t0), CBV(b0), CBV(b0)", spoil)
    };
    assert_eq!(flaw(|_| {}).as_deref(), Some("overlap-wrong-partner"));
    let other_class = flaw(|all| all[0].message = all[0].message.replace("t[", "u["));
    let wanted = "gives `u` as the other range's register class instead of `b`, \
                  and has a note that points at the wrong element";
    assert_eq!(other_class.as_deref(), Some(wanted));
    let hidden = flaw(|all| all.push(Diagnostic::new(Severity::Error, "banana")));
    assert_eq!(hidden.as_deref(), Some("is not recognised"));
    let fixed =
        flaw(|all| (all[0].message, all[1].offset) = (all[0].message.replace("t[", "b["), Some(9)));
    assert_eq!(fixed, None);
}

#[test]
fn a_misreading_is_blamed_for_the_errors_that_it_causes() {
    for (release, source, wanted) in [
        (Compiler::Dxc1_9, "CBV(b0),\tSRV()", "control-space"),
        (Compiler::Dxc1_9, "CBV(b0, space=+),\tSRV(t0)", "stale-token-text"),
        (Compiler::Clang23, "CBV(b08), SRV()", "octal-number"),
        (Compiler::Clang23, "CBV(b010), RootFlags(0 ", "root-flags-offers-comma"),
    ] {
        assert_eq!(flaw_after(release, source, |_| {}).as_deref(), Some(wanted), "{source}");
    }
}

#[test]
fn only_clang_may_leave_a_rejection_to_its_back_end() {
    let source = "DescriptorTable(SRV(t4294967294, numDescriptors=3))";
    let front_end = Outcome { back_end: None, ..Compiler::Clang22.run(&Request::new(source)) };
    let intended = intended(source, Version::V1_1);
    assert!(intended.miss(&front_end, Some(Family::Clang)).is_none());
    assert!(intended.miss(&front_end, None).is_some());
}

#[test]
fn dxc_must_decode_in_a_macro_just_the_escapes_that_it_does_in_an_attribute() {
    use super::IntendedStatus::{Accepted, Either, Rejected};
    for (escape, of_dxc, of_clang) in [
        (r"\x20", Accepted, Either),
        (r"\040", Accepted, Either),
        (r"\n", Accepted, Accepted),
        (r"\u0020", Either, Either),
        (r"\x21", Rejected, Rejected),
    ] {
        for arguments in ["-T rootsig_1_1 -E RS", "-T vs_6_0 -rootsig-define RS"] {
            let text = format!("#define RS \"CBV(b1){escape}\"\nvoid main() {{}}\n");
            let shader = Shader::new(text, Default::default(), arguments.into()).unwrap();
            let intended = Intended::of(&Input::Shader(shader.into()));
            let statuses = [Family::Dxc, Family::Clang].map(|it| intended.status_for(Some(it)));
            assert_eq!(statuses, [of_dxc, of_clang], "{escape} under {arguments}");
        }
    }
}
