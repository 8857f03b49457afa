use snapbox::str;

use super::super::known_bug::KnownBug;
use crate::Family;
use crate::harness::cases::survey;
use crate::harness::rulings::Ruling;

fn bugs() -> impl Iterator<Item = KnownBug<'static>> {
    Ruling::all().iter().flat_map(|ruling| {
        Family::ALL.iter().filter_map(|family| KnownBug::find(survey::built_in(), ruling, *family))
    })
}

fn report(bug: &KnownBug<'_>) -> String {
    let mut text = Vec::new();
    super::write(&mut text, bug).unwrap();
    String::from_utf8(text).unwrap()
}

fn report_of(id: &str) -> String {
    report(&bugs().find(|bug| bug.ruling.id == id).unwrap())
}

#[test]
fn a_report_has_what_a_maintainer_needs() {
    for (id, wanted) in [
        ("mirror-once", "clang should accept it"),
        ("mirror-once", "/blob/main/clang/test/CodeGenHLSL/RootSignature.hlsl)"),
        ("sampler-flags-unchecked", "COLOR conflicts with this sampler's borderColor."),
        ("sampler-flags-unchecked", "COORDINATES conflicts with this sampler's filter, addressU"),
        ("sampler-flags-unchecked", "`UINT_BORDER_COLOR` needs a `borderColor` that"),
        ("hang-on-stray-byte", "lexer never moves past"),
        ("overflow-names-wrong-type", "as the type instead of `32-bit unsigned integer`"),
        ("stale-token-text", "quotes `+pace` where the text has `+)`"),
        ("full-table-called-unbounded", "of its table. That is the error to report"),
        ("digit-caret-outside-text", "points away from the mistake, at 1:"),
        ("back-end-repeats-error", "-emit-obj"),
        ("back-end-repeats-error", "PATH --back-end"),
        ("value-blamed-on-address-mode", "DirectXShaderCompiler/issues/8246"),
        ("value-blamed-on-address-mode", "It is fixed in dxc 1.9.2607"),
        ("message-lost", "dxc 1.8.2505.1 for Linux rejects it\n      (no message)\n"),
        ("message-lost", "**Affects:** dxc for Linux, up to 1.8.2505.1."),
    ] {
        let text = report_of(id);
        assert!(text.contains(wanted), "{wanted}\n{text}");
    }
}

#[test]
fn a_report_starts_with_the_faulty_release_and_gives_no_advice() {
    for bug in bugs() {
        let text = report(&bug);
        let mut lines = text.lines().skip_while(|line| !line.starts_with("    $ "));
        let build = super::build_name(&bug, bug.release);
        assert!(lines.nth(1).unwrap().trim().starts_with(build), "{text}");
        assert!(!text.contains("dxc-1."), "{text}");
        assert!(!text.contains("Write `") && !text.contains("does not support it"), "{text}");
    }
}

#[test]
fn the_example_that_a_ruling_names_shows_its_bug() {
    for bug in bugs() {
        let named = bug.ruling.example.as_deref();
        assert!(named.is_none_or(|name| name == bug.example.name), "{}", bug.ruling.id);
    }
}

#[test]
fn a_report_counts_the_cases_that_the_manual_does() {
    let manual = include_str!("../../../../docs/bugs.md");
    for bug in bugs() {
        let row = format!("| `{}`: it {} | {} |", bug.ruling.id, bug.title, bug.count);
        assert!(manual.contains(&row), "{row}");
        assert!(report(&bug).contains(&format!("shows in {} case", bug.count)));
    }
}

#[test]
fn a_bug_in_a_message_is_reported_with_that_message() {
    snapbox::assert_data_eq!(
        report_of("overlap-wrong-partner"),
        str![[r###"
## clang reports an overlap with an element of another class or space

    // in.hlsl
    [RootSignature("SRV(t0), CBV(b0), CBV(b0)")]
    [numthreads(1, 1, 1)] void main() {}

    $ clang -cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - in.hlsl
    clang-23 rejects it
      error: resource ranges b[0;0] and t[0;0] overlap within space = 0 and visibility = All
      note: overlapping resource range here

    $ dxc -T cs_6_0 -Vd -Fo out.bin in.hlsl
    dxc 1.9.2607 rejects it
      error: Shader register range of type CBV (root parameter [2], visibility ALL) overlaps with another shader register range (root parameter [1], visibility ALL).

**What is wrong:** The message `resource ranges b[0;0] and t[0;0] overlap within space = 0 and visibility = All` gives `t` as the other range's register class instead of `b`, and has a note that points at the wrong element.

**Expected:** clang should still reject it, with a correct message.

**Proposed:** Keep the words, and take the second range and the note from the element that is overlapped. For two of `CBV(b0)`: `resource ranges b[0;0] and b[0;0] overlap within space = 0 and visibility = All`.

**Why:** An overlap must be reported against an element that it overlaps, of the same class and space.

**Affects:** clang-22, clang-23.

The output above comes from rootsig's model of each compiler. The bug shows in 6 cases of its corpus: `rootsig test --clang PATH --as spec --cause overlap-wrong-partner`. What is intended rests on rootsig's rulings, which are model-labelled and have no standing upstream.

"###]]
    );
}
