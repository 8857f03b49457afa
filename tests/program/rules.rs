//! Every rule is explained, can be allowed and denied, and has examples that are true.

use rootsig::check::{Example, Rule};
use serde_json::{Value, json};
use snapbox::str;

use crate::support::{Project, Run};

fn check(example: &Example, more: &[&str]) -> Run {
    let project = Project::new();
    for (name, text) in example.files() {
        project.write(&name, text);
    }
    let own = example.check_arguments();
    let own: Vec<_> = own.iter().map(String::as_str).collect();
    project.run(&[&["check", "--allow-empty"], &own[..], more].concat())
}

fn sarif(example: &Example) -> Value {
    check(example, &["--format", "sarif"]).json_lines().remove(0)["runs"][0].take()
}

/// Whether `text` has the id where a format puts one, and not just as a word of a message.
fn names(text: &str, rule: Rule) -> bool {
    let id = rule.id();
    let forms = [
        format!("[{id}]"),
        format!("error {id}:"),
        format!("warning {id}:"),
        format!("note {id}:"),
    ];
    forms.iter().any(|form| text.contains(form))
}

/// Tries every rule that has examples, so that one failure hides no other.
#[track_caller]
fn for_each_rule(fault: impl Fn(Rule, &Example, &Example) -> Option<String>) {
    let faults = Rule::all().filter_map(|rule| {
        let examples = rule.examples()?;
        Some(format!("{rule}: {}\n", fault(rule, &examples.wrong, &examples.right)?))
    });
    let faults: String = faults.collect();
    assert!(faults.is_empty(), "{faults}");
}

#[test]
fn explain_lists_and_explains_every_id() {
    let project = Project::new();
    let list = project.run(&["explain"]).exits(0).stdout;
    let listed: Vec<_> = list.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(listed, Rule::all().map(Rule::id).collect::<Vec<_>>());
    for rule in Rule::all() {
        assert!(list.contains(rule.summary()), "{rule}");
        // Each of these judges the whole corpus, which takes minutes in a debug build under Wine.
        if cfg!(windows) && matches!(rule, Rule::Divergence(_)) {
            continue;
        }
        let text = project.run(&["explain", rule.id()]).exits(0).says(rule.explanation()).stdout;
        assert!(text.starts_with(&format!("{rule} (")), "{text}");
        let has_examples = text.contains("\nWrong:\n") && text.contains("\nRight:\n");
        assert_eq!(has_examples, rule.examples().is_some(), "{text}");
    }
}

#[test]
fn an_explanation_shows_what_each_compiler_does() {
    let project = Project::new();
    project.run(&["explain", "octal-number"]).exits(0).prints(str![[r#"
octal-number (error): a leading zero makes a number octal in clang, and not in DXC

DXC reads every integer as decimal. clang uses its parser for C literals, so `b010` is b10 in DXC and b8 in clang, and `08` is an error in clang alone.

Wrong:

    CBV(b010)

    dxc-1.9:  accepted for 1.1: CBV(b10)
    clang-23: accepted for 1.1: CBV(b8)

Leave out the leading zeros.

Right:

    CBV(b10)

The rest is for a compiler's maintainers.

## clang reads a number with a leading zero as octal

    // in.hlsl
    [RootSignature("CBV(b010)")]
    [numthreads(1, 1, 1)] void main() {}

    $ clang -cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - in.hlsl
    clang-23 accepts it for 1.1 as `CBV(b8)`

    $ dxc -T cs_6_0 -Vd -Fo out.bin in.hlsl
    dxc-1.9 accepts it for 1.1 as `CBV(b10)`

**Expected:** clang should accept it for 1.1 as `CBV(b10)`.

**Why:** [wg-hlsl proposal 0002, "Root Signature Grammar"](https://github.com/llvm/wg-hlsl/blob/main/proposals/0002-root-signature-in-clang.md#root-signature-grammar): Registers and integers are plain runs of digits. That includes `08`, so they are decimal. `NUMBER` is not defined, but the same digits cannot be decimal in one parameter and octal in the next.

It affects clang-22, clang-23, and shows in 9 cases of rootsig: `rootsig test --clang PATH --as spec --cause octal-number`.

What is intended rests on rootsig's rulings, which are model-labelled and have no standing upstream.

"#]]);
    project.run(&["explain", "4613"]).exits(0).prints(str![[r#"
4613 (error): DXC found a second `RootFlags`

A signature has one set of root flags, so the element can appear only once.

Wrong:

    RootFlags(ALLOW_STREAM_OUTPUT), RootFlags(DENY_HULL_SHADER_ROOT_ACCESS)

    dxc-1.9:  rejected: RootFlags cannot be specified more than once
    clang-23: rejected: specified the same parameter 'RootFlags' multiple times

Join the flags with `|` in one element.

Right:

    RootFlags(ALLOW_STREAM_OUTPUT | DENY_HULL_SHADER_ROOT_ACCESS)

"#]]);
    project.run(&["explain", "missing-include"]).exits(0).prints(str![[r#"
missing-include (warning): an included file was not found

The rest of the shader was read without it, so its signatures and macros were not seen. The summary counts such shaders.

Wrong:

    // inc/common.hlsli
    #define QUALITY 2

    // dxc -T cs_6_0 in.hlsl
    #include "common.hlsli"
    [RootSignature("CBV(b0)")]
    [numthreads(1, 1, 1)] void main() {}

Pass its folder with `-I`.

Right:

    // inc/common.hlsli
    #define QUALITY 2

    // dxc -T cs_6_0 -I inc in.hlsl
    #include "common.hlsli"
    [RootSignature("CBV(b0)")]
    [numthreads(1, 1, 1)] void main() {}

"#]]);
}

#[test]
fn a_misspelt_id_gets_the_nearest_one() {
    Project::new().run(&["explain", "octal-numbers"]).exits(2).prints(str![[r#"
--- stderr
error: no such id `octal-numbers`; the nearest is `octal-number`, and `rootsig explain` lists them all

"#]]);
}

#[test]
fn the_start_of_an_id_gets_that_id() {
    Project::new().run(&["explain", "octal"]).exits(2).says("the nearest is `octal-number`");
}

#[test]
fn allow_and_deny_take_every_id() {
    let ids = Rule::all().map(Rule::id).collect::<Vec<_>>().join(",");
    for flag in ["--allow", "--deny"] {
        Project::new().run(&["check", "-e", "CBV(b0)", flag, &ids]).exits(0);
    }
}

#[test]
fn only_rules_that_no_known_input_breaks_lack_examples() {
    let without: Vec<_> =
        Rule::all().filter(|rule| rule.examples().is_none()).map(Rule::id).collect();
    assert_eq!(without, ["4614", "4615", "4618", "5000", "unexplained"]);
}

#[test]
fn a_wrong_example_prints_its_id_in_every_format() {
    for_each_rule(|rule, wrong, _| {
        let [human, msvc] =
            ["human", "msvc"].map(|format| check(wrong, &["--format", format]).stdout);
        let log = sarif(wrong);
        let in_results = log["results"]
            .as_array()
            .unwrap()
            .iter()
            .any(|result| result["ruleId"] == rule.id() || names(&result.to_string(), rule));
        let printed = [names(&human, rule), names(&msvc, rule), in_results];
        (printed != [rule != Rule::Rejected; 3])
            .then(|| format!("in human, msvc and SARIF: {printed:?}\n{human}"))
    });
}

#[test]
fn sarif_describes_every_id_that_it_prints() {
    for_each_rule(|_, wrong, _| {
        let log = sarif(wrong);
        let (results, described) = (
            log["results"].as_array().unwrap(),
            log["tool"]["driver"]["rules"].as_array().unwrap(),
        );
        let text = log["results"].to_string();
        let mut printed = Rule::all().filter(|rule| {
            names(&text, *rule) || results.iter().any(|it| it["ruleId"] == rule.id())
        });
        let missing = printed.find(|rule| described.iter().all(|it| it["id"] != rule.id()));
        missing.map(|rule| format!("{rule} is not described"))
    });
}

#[test]
fn allowing_rejected_accepts_the_compilers_own_errors() {
    let wrong = Rule::Rejected.examples().unwrap().wrong;
    check(&wrong, &[]).exits(1);
    check(&wrong, &["--allow", "rejected"]).exits(0).prints(str![[r#"
checked 1 signature: 1 accepted

"#]]);
}

#[test]
fn a_right_example_has_no_finding() {
    for_each_rule(|_, _, right| {
        let run = check(right, &[]);
        (run.code != Some(0) || sarif(right)["results"] != json!([])).then(|| run.transcript())
    });
}

#[test]
fn allowing_every_id_that_a_wrong_example_prints_makes_it_pass() {
    for_each_rule(|_, wrong, _| {
        let text = check(wrong, &[]).stdout;
        let ids: Vec<_> = Rule::all().filter(|rule| names(&text, *rule)).map(Rule::id).collect();
        let run = check(wrong, &["--deny", "warnings", "--allow", &ids.join(",")]);
        (run.code != Some(0)).then(|| run.transcript())
    });
}

#[test]
fn denying_its_id_makes_a_wrong_example_fail() {
    for_each_rule(|rule, wrong, _| {
        let run = check(wrong, &["--deny", rule.id()]);
        (run.code != Some(1)).then(|| run.transcript())
    });
}
