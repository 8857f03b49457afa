use super::signature::review;
use crate::Request;
use crate::diagnostics::Fact;
use crate::signature::Version;

/// Each mistake as `kind in ELEMENT`, with `?` after one that is disputed.
fn found(source: &str) -> Vec<String> {
    let padded = format!("{source}$");
    let describe = |mistake: super::Mistake| {
        let mark = if mistake.is_disputed { "?" } else { "" };
        format!("{}{mark} in {}", mistake.kind, &padded[mistake.element.range()])
    };
    review(&Request::new(source)).mistakes.into_iter().map(describe).collect()
}

#[test]
fn each_mistake_is_placed_in_its_own_element() {
    for (source, wanted) in [
        ("CBV(b010),\tSRV(t0)", &[][..]),
        (
            "CBV(b0), Foo(1, 2), SRV()",
            &[
                "unknown-element in Foo(1, 2)",
                "missing-item in SRV()",
                "missing-parameter in SRV()",
            ],
        ),
        ("CBV(b0) SRV(t0)", &["missing-punctuation in CBV(b0) SRV(t0)"]),
        ("CBV(b0,), SRV(t0),", &["missing-item? in CBV(b0,)", "missing-item? in ,$"]),
        (
            "CBV(b4294967295), RootFlags(+0)",
            &["numeric-flags? in RootFlags(+0)", "reserved-register? in CBV(b4294967295)"],
        ),
        ("CBV(b0", &["missing-punctuation in CBV(b0$"]),
        (
            "DescriptorTable(SRV(u0), UAV(u0, space=x))",
            &["wrong-register-class in SRV(u0)", "missing-value in UAV(u0, space=x)"],
        ),
        (
            "CBV(b1.5), RootFlags(1)",
            &["malformed-number in CBV(b1.5)", "numeric-flags in RootFlags(1)"],
        ),
        (
            "StaticSampler(s0, maxLOD=1f, minLOD=1e39)",
            &[
                "malformed-number? in StaticSampler(s0, maxLOD=1f, minLOD=1e39)",
                "number-too-large in StaticSampler(s0, maxLOD=1f, minLOD=1e39)",
            ],
        ),
        ("SRV(t0), CBV(b0), CBV(b00)", &["overlap in CBV(b0)", "overlap in CBV(b00)"]),
        (
            "DescriptorTable(SRV(t0, numDescriptors=unbounded), UAV(u0))",
            &["append-after-unbounded in UAV(u0)"],
        ),
        (
            "DescriptorTable(SRV(t0, offset=4294967294, numDescriptors=2), UAV(u0))",
            &["offset-overflow in UAV(u0)"],
        ),
    ] {
        assert_eq!(found(source), wanted, "{source}");
    }
}

#[test]
fn a_contradicted_sampler_flag_is_quoted_as_the_samplers_own_flags() {
    let source = "StaticSampler(s0, flags=NON_NORMALIZED_COORDINATES)";
    let request = Request { version: Version::V1_2, ..Request::new(source) };
    let mistakes = review(&request).mistakes;
    assert_eq!(["2", "0"].map(|flags| mistakes[0].has(Fact::Flags, flags, source)), [true, false]);
}

#[test]
fn a_word_is_quoted_whole_and_a_number_from_any_of_its_bytes() {
    for (source, quoted, is_right) in [
        ("CBV(b0, spaec=1)", "spaec", true),
        ("CBV(b0, spaec=1)", "spa", false),
        ("CBV(b0, spaec=1)", "b0", false),
        ("CBV(b0, space=0x10)", "x10", true),
        ("CBV(b0, space=+)", "+pace", false),
        ("CBV(b0;)", ";)", true),
        ("CBV(b0;)", "", false),
        ("CBV(b0", "", true),
    ] {
        let mistakes = review(&Request::new(source)).mistakes;
        assert_eq!(mistakes[0].has(Fact::Token, quoted, source), is_right, "{quoted} in {source}");
    }
}
