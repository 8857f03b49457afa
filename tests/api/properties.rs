//! No input makes a front end or a binary reader panic or loop, and spans point where they should.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::string::string_regex;
use proptest::test_runner::RngSeed;
use rootsig::signature::{Signature, Version, container};
use rootsig::{Compiler, Context, Request, Status};

/// A signature with every kind of element. Splitting it at spaces gives the tokens for random
/// input.
const VALID: &str = "RootFlags ( ALLOW_STREAM_OUTPUT | DENY_HULL_SHADER_ROOT_ACCESS ) , \
    RootConstants ( num32BitConstants = 4 , b0 ) , CBV ( b1 , space = 1 , flags = DATA_STATIC ) , \
    DescriptorTable ( SRV ( t0 , numDescriptors = unbounded , offset = 2 ) , \
    UAV ( u0 , offset = 0 , flags = DESCRIPTORS_VOLATILE ) , visibility = SHADER_VISIBILITY_PIXEL ) , \
    DescriptorTable ( Sampler ( s1 , offset = DESCRIPTOR_RANGE_OFFSET_APPEND ) ) , \
    StaticSampler ( s0 , filter = FILTER_ANISOTROPIC , mipLODBias = -1.5f , maxAnisotropy = 8 , \
    addressU = TEXTURE_ADDRESS_CLAMP , comparisonFunc = COMPARISON_NEVER , maxLOD = 1e3 )";

fn token() -> impl Strategy<Value = String> {
    // A bare pattern would be compiled again for every token.
    let matching = |pattern| string_regex(pattern).unwrap();
    prop_oneof![
        12 => select(VALID.split(' ').collect::<Vec<_>>()).prop_map(String::from),
        2 => matching("[btus+-]?(0|0x|0b|4294967295|2147483648|[0-9]{1,12})"),
        2 => matching(r"[+-]?[0-9]{0,3}\.?[0-9]{0,3}([eE][+-]?[0-9]{0,12})?[fFhHlLuU]?"),
        1 => matching(r"[bt.]?[0-9]{30,300}"),
        2 => matching(r#"[\x00\t\r\n ;"'\\.+|=é\x{1f600}-]"#),
    ]
}

/// A valid signature with a few tokens replaced, which gets further into the parser than random
/// tokens do.
fn damaged() -> impl Strategy<Value = String> {
    let edits = prop::collection::vec((any::<Index>(), prop::option::of(token())), 0..4);
    edits.prop_map(|edits| {
        let mut tokens: Vec<_> = VALID.split(' ').map(String::from).collect();
        for (index, token) in edits {
            *index.get_mut(&mut tokens) = token.unwrap_or_default();
        }
        tokens.concat()
    })
}

fn check(source: &str, version: Version, context: Context) -> Result<(), TestCaseError> {
    let request = Request::new(source).with_version(version).with_context(context);
    for compiler in Compiler::ALL {
        let outcome = compiler.run(&request);
        prop_assert_eq!(outcome.signature.is_some(), outcome.status == Status::Accepted);
        prop_assert!(outcome.status != Status::Rejected || !outcome.diagnostics.is_empty());
        for diagnostic in outcome.diagnostics {
            let is_inside =
                diagnostic.span.is_some_and(|at| source.as_bytes().get(at.range()).is_some());
            prop_assert!(
                is_inside && diagnostic.offset <= Some(source.len()),
                "{}: {:?}",
                compiler,
                diagnostic
            );
        }
    }
    Ok(())
}

fn blob(version: Version) -> Vec<u8> {
    let source = VALID.replace(", flags = DATA_STATIC", "").replace("DESCRIPTORS_VOLATILE", "0");
    let source = if version == Version::V1_0 { source.replace(", flags = 0", "") } else { source };
    Compiler::Dxc1_9.run(&Request::new(source).with_version(version)).blob.unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        cases: 2000,
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_unicode_gets_an_outcome(source in "(?s).{0,40}", version in select(Version::ALL)) {
        check(&source, version, Context::Global)?;
    }

    #[test]
    fn any_token_sequence_gets_an_outcome(
        tokens in prop::collection::vec(token(), 0..24),
        separator in select(&["", " "]),
        version in select(Version::ALL),
    ) {
        check(&tokens.join(separator), version, Context::Global)?;
    }

    #[test]
    fn any_damaged_signature_gets_an_outcome(
        source in damaged(),
        version in select(Version::ALL),
        context in select(Context::ALL),
    ) {
        check(&source, version, context)?;
    }

    #[test]
    fn corrupted_bytes_are_rejected_or_round_trip(
        version in select(&[Version::V1_0, Version::V1_1]),
        edits in prop::collection::vec((any::<Index>(), prop_oneof![any::<u8>(), 0..4u8, Just(255)]), 1..6),
    ) {
        let mut file = container::wrap(&blob(version));
        for (index, byte) in edits {
            *index.get_mut(&mut file) = byte;
        }
        for embedded in container::blobs(&file).unwrap_or_default() {
            if let Ok(signature) = Signature::from_blob(embedded.blob) {
                prop_assert_eq!(Signature::from_blob(&signature.to_blob()).ok(), Some(signature));
            }
        }
    }
}

#[test]
fn every_truncated_blob_or_container_is_rejected() {
    for blob in [Version::V1_0, Version::V1_1].map(blob) {
        let file = container::wrap(&blob);
        assert!((0..blob.len()).all(|length| Signature::from_blob(&blob[..length]).is_err()));
        assert!((0..file.len()).all(|length| container::blobs(&file[..length]).is_err()));
    }
}

/// In each text, brackets mark the span of the first diagnostic.
fn assert_spans(compiler: Compiler, marked: &[&str]) {
    let mark = |marked: &&str| {
        let mut source = marked.replace(['[', ']'], "");
        let span = compiler.run(&Request::new(&source)).diagnostics[0].span.unwrap();
        source.insert(span.end, ']');
        source.insert(span.start, '[');
        source
    };
    assert_eq!(marked.iter().map(mark).collect::<Vec<_>>(), marked);
}

#[test]
fn dxc_errors_point_at_their_cause() {
    assert_spans(
        Compiler::Dxc1_9,
        &[
            "CBV(b0), [Texture](t0)",
            "CBV(b0[]",
            "CBV([t0])",
            "CBV(b0, space=1, [space]=2)",
            "RootFlags(0), [RootFlags](0)",
            "SRV(t0, visibility=[ALL])",
            "SRV(t0), [CBV(b0, flags=DATA_STATIC|DATA_VOLATILE)]",
            "CBV(b0), SRV(t0), [CBV(b0)]",
            "DescriptorTable(SRV(t0), [UAV(u0, numDescriptors=0)])",
            "StaticSampler(s0), [StaticSampler(s1, maxAnisotropy=17)]",
        ],
    );
}

#[test]
fn clang_errors_point_at_their_cause() {
    assert_spans(
        Compiler::Clang23,
        &[
            "CBV(b0), [Texture](t0)",
            "CBV(b0, space=1, [space]=2)",
            "RootFlags(0), [RootFlags](0)",
            "CBV(b0, space=[4294967296])",
            "SRV(t0, visibility=[ALL])",
            "DescriptorTable(SRV(t0), [UAV](u0, numDescriptors=0))",
            "StaticSampler(s0), [StaticSampler](s1, maxAnisotropy=17)",
        ],
    );
}
