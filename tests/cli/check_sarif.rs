//! What code scanning needs of `check --format sarif`.

use serde_json::{Value, json};

use crate::support::Project;

const MAIN: &str = "[numthreads(1, 1, 1)] void main() {}\n";

/// Checks the project, and gives the first of the SARIF log's `runs`.
fn run_of(project: &Project, flags: &str) -> Value {
    project.check(&format!(". --format sarif {flags}")).json_lines()[0]["runs"][0].take()
}

fn with_signature(text: &str) -> Project {
    Project::with("a.hlsl", format!("[RootSignature(\"{text}\")]\n{MAIN}"))
}

#[test]
fn a_result_has_a_whole_region_and_a_fix_and_its_rule_has_help() {
    let run = run_of(&with_signature("CBV(b010)"), "");
    let region =
        |start, end| json!({"startLine": 1, "startColumn": start, "endLine": 1, "endColumn": end});
    let result = &run["results"][0];
    assert_eq!(result["locations"][0]["physicalLocation"]["region"], region(21, 25));
    let replacement = json!({"deletedRegion": region(22, 23), "insertedContent": {"text": ""}});
    let change = json!({"artifactLocation": {"uri": "a.hlsl"}, "replacements": [replacement]});
    assert_eq!(result["fixes"][0]["artifactChanges"], json!([change]));
    for field in ["shortDescription/text", "fullDescription/text", "help/text", "help/markdown"] {
        let text = run.pointer(&format!("/tool/driver/rules/0/{field}")).unwrap();
        assert_ne!(text, "", "{field}");
    }
}

#[test]
fn a_fix_that_would_change_another_signature_is_not_offered() {
    let shared = "#define N \"010\"\n[RootSignature(\"CBV(b\" N \")\")] void f() {}\n";
    let project =
        Project::with("a.hlsl", format!("{shared}[RootSignature(\"CBV(b1\" N \",)\")] {MAIN}"));
    assert!(!run_of(&project, "").to_string().contains("\"fixes\""));
}

#[test]
fn fingerprints_are_distinct_and_outlast_edits_around_them() {
    let project = with_signature("CBV(b010), CBV(b010, space=1)");
    let fingerprints = || -> Vec<_> {
        let results = run_of(&project, "")["results"].take();
        results
            .as_array()
            .unwrap()
            .iter()
            .map(|result| result["partialFingerprints"].clone())
            .collect()
    };
    let before = fingerprints();
    assert_ne!(before[0], before[1]);
    project.replace("a.hlsl", "[Root", "// A new line.\r\n    [Root");
    assert_eq!(fingerprints(), before);
}

#[test]
fn braces_in_a_message_are_doubled() {
    let run = run_of(&with_signature("CBV({0})"), "");
    let message = run["results"][0]["message"]["text"].as_str().unwrap();
    assert!(message.contains("{{0}}"), "{message}");
}

#[test]
fn every_result_or_none_has_suppressions_and_accepted_ones_can_be_left_out() {
    let project = with_signature("CBV(b010)");
    project.write("b.hlsl", project.read("a.hlsl").replace("b010", "x"));
    let suppressions = |flags| -> Value {
        let results = run_of(&project, flags)["results"].take();
        results.as_array().unwrap().iter().map(|result| result["suppressions"].clone()).collect()
    };
    assert_eq!(suppressions(""), json!([null, null]));
    assert_eq!(suppressions("--allow octal-number"), json!([[{"kind": "external"}], []]));
    assert_eq!(suppressions("--allow octal-number --omit-accepted"), json!([null]));
}
