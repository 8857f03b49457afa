//! Seeded property tests of the divergence finder, and of round trips through text and blobs.

use rootsig::divergence::{Cause, compare};
use rootsig::harness::{generate, generate_valid};
use rootsig::signature::{Signature, container};
use rootsig::{Compiler, Request, Status, dxc};

#[test]
fn every_disagreement_has_a_cause_and_every_rewrite_is_portable() {
    for request in generate(2).take(10_000) {
        let found = compare(&request, dxc::Release::V1_9);
        let is_supported = ![found.dxc.status, found.clang.status].contains(&Status::Unsupported);
        assert_eq!(
            !found.divergences.is_empty(),
            is_supported && !found.dxc.agrees_with(&found.clang),
            "a cause must be found exactly if the compilers disagree: {request:?}"
        );

        let can_rewrite = found.divergences.iter().all(|it| it.replacement.is_some());
        assert_eq!(
            found.portable.is_some(),
            is_supported && can_rewrite && found.dxc.signature.is_some(),
            "{request:?}"
        );
        if let Some(text) = found.portable {
            let portable =
                Request::new(text).with_version(request.version).with_context(request.context);
            assert_eq!(Compiler::Dxc1_9.run(&portable).blob, found.dxc.blob, "{request:?}");
            assert!(Compiler::Clang22.run(&portable).agrees_with(&found.dxc), "{request:?}");
        }
    }
}

#[test]
fn each_cause_has_the_right_span_and_replacement() {
    for (source, cause, marked, replacement) in [
        ("CBV(b07, space=+012)", Cause::OctalNumber, "+012", Some("+12")),
        ("StaticSampler(s0, maxAnisotropy=020)", Cause::OctalNumber, "020", Some("20")),
        ("StaticSampler(s0, minLOD=-010)", Cause::OctalNumber, "-010", Some("-10")),
        ("CBV(b0x10)", Cause::RegisterSuffix, "b0x10", Some("b0")),
        ("CBV(b1e1)", Cause::RegisterAsFloat, "b1e1", Some("b1")),
        ("CBV(b0, space=+ 1)", Cause::DetachedSign, "+ 1", Some("+1")),
        ("StaticSampler(s0, minLOD=0.5f16)", Cause::HalfSuffix, "0.5f16", Some("0.5f")),
        ("CBV(b0) \r\n, SRV(t0)", Cause::ControlSpace, "\r\n", Some(" ")),
        ("CBV(b0 , )", Cause::TrailingComma, ",", Some("")),
        ("CBV(b0),\0 b010", Cause::NulEndsText, "\0 b010", Some("")),
        (
            "StaticSampler(s0, maxLOD = FLT_MAX)",
            Cause::DroppedFloat,
            "FLT_MAX",
            Some("3.402823466e+38f"),
        ),
        ("CBV(b0\u{e9})", Cause::HangOnStrayByte, "\u{e9}", None),
        (
            "DescriptorTable(CBV(b0), SRV(t4294967294, numDescriptors=3))",
            Cause::RegisterOverflow,
            "SRV",
            None,
        ),
    ] {
        let found = compare(&Request::new(source), dxc::Release::V1_9).divergences;
        let found: Vec<_> = found
            .iter()
            .map(|it| (it.cause, &source[it.span.range()], it.replacement.as_deref()))
            .collect();
        assert_eq!(found, [(cause, marked, replacement)], "{source}");
    }
}

#[test]
fn every_release_accepts_the_valid_signatures() {
    for request in generate_valid(3).take(500) {
        for release in Compiler::ALL {
            let outcome = release.run(&request);
            assert_eq!(outcome.status, Status::Accepted, "{release}: {outcome:?} for {request:?}");
        }
    }
}

#[test]
fn signatures_round_trip_through_blobs_and_text() {
    let mut accepted = 0;
    for Request { source, version, context, .. } in generate(4).take(10_000) {
        let options = dxc::Options { version, context, ..Default::default() };
        let Ok(signature) = dxc::parse(&source, options) else { continue };
        let file = container::wrap(&signature.to_blob());
        let decoded = Signature::from_blob(container::blobs(&file).unwrap()[0].blob).unwrap();
        assert_eq!(decoded, signature, "{source:?}");
        assert_eq!(dxc::parse(&decoded.to_string(), options), Ok(signature), "{source:?}");
        accepted += 1;
    }
    assert!(accepted > 2000, "only {accepted} were accepted");
}
