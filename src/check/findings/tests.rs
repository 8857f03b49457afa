//! How diagnostics and divergences are grouped into findings.

use super::signature;
use crate::check::inputs::signature_source::SignatureSource;
use crate::check::inputs::tree::SignatureUsage;
use crate::hlsl::source::SourceFile;
use crate::{Compiler, Request};

/// For each finding: the text that it marks, its id, and the ids of its diagnostics.
fn findings(source: &str, compilers: &[Compiler]) -> Vec<String> {
    let file = SourceFile::in_memory("<text>", source.into());
    let signature = SignatureSource::bare(&file, Request::new(source), compilers);
    let checked = signature::check(&signature, &SignatureUsage::default(), compilers);
    let describe = |finding: &super::Finding| {
        let ids: Vec<_> =
            finding.diagnostics.iter().map(|diagnostic| diagnostic.rule.id()).collect();
        format!("`{}` {}: {}", &source[finding.location.range.clone()], finding.rule, ids.join(" "))
    };
    checked.findings.iter().map(describe).collect()
}

const BOTH: &[Compiler] = &[Compiler::Dxc1_9, Compiler::Clang23];

#[test]
fn one_mistake_is_one_finding() {
    for (source, expected) in [
        ("CBV(b0), SRV(t0, spaec=1)", "`spaec` 4612: 4612 err_hlsl_invalid_token"),
        ("CBV(b0) SRV(t0)", "`SRV` 4612: 4612 err_expected_either"),
        ("CBV(b0", "`` 4612: 4612 err_expected_either"),
        ("CBV(b0), CBV(b0)", "`CBV(b0)` validation: validation err_hlsl_resource_range_overlap"),
        ("StaticSampler(s0, maxLOD=FLT_MAX)", "`FLT_MAX` dropped-float: 4612 dropped"),
        ("CBV(b0;)", "`;` hang-on-stray-byte: 4612 err_expected_either hung"),
        ("CBV(b0,)", "`,` trailing-comma: 4612"),
        ("CBV(b010), CBV(b8)", "`b010` octal-number: err_hlsl_resource_range_overlap"),
    ] {
        assert_eq!(findings(source, BOTH), [expected], "{source}");
    }
}

#[test]
fn two_mistakes_are_two_findings() {
    let expected = [
        "`x1` 4612: 4612 err_hlsl_invalid_token",
        "`x2` err_hlsl_invalid_token: err_hlsl_invalid_token",
    ];
    assert_eq!(findings("CBV(x1), SRV(x2)", BOTH), expected);
    let expected = ["`b010` octal-number: ", "`,` trailing-comma: 4612"];
    assert_eq!(findings("CBV(b010, space=1,)", BOTH), expected);
}

#[test]
fn one_compiler_alone_is_told_where_it_goes_wrong() {
    let clang = &[Compiler::Clang23];
    assert_eq!(
        findings("StaticSampler(s0, maxLOD= FLT_MAX)", clang),
        ["`FLT_MAX` dropped: dropped"]
    );
    assert_eq!(findings("CBV(b010)", clang), [""; 0]);
}
