//! Diagnostics by name: `rootsig diagnostics`, `--diagnostic`, `explain` and verdicts with an id.

use rootsig::diagnostics::Definition;
use serde_json::json;
use snapbox::str;

use crate::support::{Project, assert_snapshot, serving};

const FLAGGED: &str = "StaticSampler(s0, flags=UINT_BORDER_COLOR)";

/// Adds a case for each other way to raise one: as a note, in the back end, as a warning, and in an
/// old release alone.
fn project() -> Project {
    let project = Project::blessed();
    project.case("err/overlap", "CBV(b0), CBV(b0)", "{clang: {id: note_hlsl_resource_range_here}}");
    project.case("err/back-end", FLAGGED, "{clang: {back_end: {id: llvm-sampler-flag}}}");
    let expect = "{dxc: accepted, dxc-1.6: {id: dxc-bad-address-mode}, dxc-1.8: {code: 4612, message: NONE}}";
    project.case("err/old", "StaticSampler(s0, comparisonFunc=COMPARISON_NONE)", expect);
    let shader = r#"[rootsignature("")] [numthreads(1, 1, 1)] void main() {}"#;
    project.write(
        "corpus/warns.yaml",
        format!("about: it\nhlsl: '{shader}'\nexpect: {{dxc: dropped}}"),
    );
    project.run(&["bless"]).exits(0);
    project
}

/// Leaves an expectation as an old release, or another program, would have written it.
fn remove_ids(project: &Project) {
    for id in ["dxc-repeated-root-flags", "err_hlsl_rootsig_repeat_param"] {
        project.replace("expected/err/twice.yaml", &format!("id: {id}, "), "");
    }
}

#[test]
fn every_diagnostic_is_listed_with_the_cases_that_raise_it() {
    let project = project();
    remove_ids(&project);
    let lines =
        project.run(&["diagnostics", "--root", ".", "--format", "json"]).exits(0).json_lines();
    assert_eq!(lines.len(), Definition::all().count());
    let raised = lines.iter().filter(|line| line["cases"] != json!([]));
    let raised: String = raised.map(|line| format!("{} {}\n", line["id"], line["cases"])).collect();
    assert_snapshot(
        raised,
        str![[r#"
"dxc-bad-address-mode" ["err/old"]
"dxc-repeated-root-flags" ["err/twice"]
"dxc-unknown-attribute" ["warns"]
"err_hlsl_rootsig_repeat_param" ["err/twice"]
"err_hlsl_resource_range_overlap" ["err/overlap"]
"note_hlsl_resource_range_here" ["err/overlap"]
"llvm-sampler-flag" ["err/back-end"]

"#]],
    );
    let line = |id: &str| lines.iter().find(|line| line["id"] == id).unwrap();
    assert_eq!(line("dxc-repeated-root-flags")["code"], 4613);
    let wanted = json!({
        "compiler": "clang",
        "id": "err_hlsl_rootsig_missing_param",
        "code": null,
        "template": "did not specify mandatory parameter '{parameter}'",
        "mistakes": ["missing-parameter"],
        "cases": [],
    });
    assert_eq!(*line("err_hlsl_rootsig_missing_param"), wanted);
}

#[test]
fn the_list_for_people_ends_with_the_gaps() {
    let project = Project::blessed();
    project.run(&["diagnostics", "--root", "."]).exits(0).prints(str![[r#"
dxc-repeated-root-flags (dxc error 4613)
    RootFlags cannot be specified more than once
    1 case: err/twice

err_hlsl_rootsig_repeat_param (clang error)
    specified the same parameter '{parameter}' multiple times
    1 case: err/twice

No case raises these:

dxc-unexpected-element (dxc error 4612)
    Unexpected token '{token}' when parsing root signature
    no case
...
dxc: [..] diagnostics, 1 with a case and [..] with none
clang: [..] diagnostics, 1 with a case and [..] with none

"#]]);
    project.remove("expected/ok/cbv.yaml");
    project.run(&["diagnostics", "--root", "."]).exits(2).says("expected/ok/cbv.yaml");
}

#[test]
fn cases_are_chosen_by_an_id_or_a_code() {
    let project = project();
    let list = |names: &[&str]| {
        let flags = names.iter().flat_map(|name| ["--diagnostic", name]);
        project.test(&flags.chain(["--list"]).collect::<Vec<_>>())
    };
    assert_eq!(list(&["4613"]).exits(0).stdout, "err/twice\n");
    assert_eq!(list(&["X4612", "llvm-sampler-flag"]).exits(0).stdout, "err/back-end\nerr/old\n");
    list(&["4621"]).exits(2).says("--diagnostic leaves no case");
    list(&["4614"]).exits(2).says("no diagnostic has the code 4614");
    list(&["4613", "dxc-typo"]).exits(2).says("no diagnostic has the id `dxc-typo`");
    let export = "export --root . --diagnostic dxc-unknown-attribute --format json --out data";
    project.run_line(export).exits(0).says("wrote 1 case");
    assert_eq!(project.json("data/root-signatures.json")["cases"][0]["name"], "warns");
}

#[test]
fn a_baseline_keeps_the_entries_that_a_diagnostic_does_not_cover() {
    let (project, clang) = (Project::blessed(), serving("clang"));
    let gate = |more: &[&str]| {
        project.test(&[&["--exec", &clang, "--as", "dxc", "--baseline", "b.yaml"], more].concat())
    };
    gate(&["--update-baseline"]).exits(0);
    project.remove("corpus/ok/cbv.yaml");
    project.remove("expected/ok/cbv.yaml");
    gate(&["--diagnostic", "4613", "--update-baseline"]).exits(0);
    // The entry of the removed case is still there to be found stale.
    gate(&[]).exits(1).says("stale entry");
}

#[test]
fn explain_names_the_words_the_mistakes_and_the_cases() {
    let project = project();
    let explain = |name| project.run(&["explain", name, "--root", "."]).exits(0);
    explain("dxc-bad-address-mode").prints(str![[r#"
dxc-bad-address-mode (dxc error 4612):

    Unexpected texture address mode value: '{token}'.

It reports:

    unknown-value  A value is none of the names that its parameter takes.
    missing-value  A parameter has no value, or no number where it needs one.

It is raised by 1 case:

    err/old

`rootsig test --diagnostic dxc-bad-address-mode` runs these cases.

"#]]);
    explain("4616").says("dxc-missing-register").says("dxc-missing-sampler-register").lacks("runs");
    explain("4613").says("Join the flags").says("by 1 case:\n\n    err/twice\n");
    project.run(&["explain", "dxc-typo"]).exits(2).says("`rootsig diagnostics` lists them");
    // A case's name wins over a code that is spelt the same.
    project.case("4613", "CBV(b2)", "{dxc: accepted}");
    project.run(&["bless"]).exits(0);
    explain("4613").says("4613: A case.");
}

#[test]
fn one_diagnostic_must_have_all_that_a_verdict_gives() {
    let project = Project::new();
    let bless = |source, expect| {
        project.case("a", source, expect);
        project.run(&["bless"])
    };
    let twice = "RootFlags(0), RootFlags(0)";
    bless(twice, "{dxc: {id: dxc-repeated-root-flags, code: 4613, message: once}}").exits(0);
    bless(twice, "{dxc: {id: dxc-overlap}}")
        .exits(1)
        .says("no diagnostic with the id `dxc-overlap`");
    // The id is right, and the code is not.
    bless(twice, "{dxc: {id: dxc-repeated-root-flags, code: 4612}}").exits(1);
    // The id is that of the note, and the word is in the error before it.
    bless("CBV(b0), CBV(b0)", "{clang: {id: note_hlsl_resource_range_here, message: ranges}}")
        .exits(1);
    bless(FLAGGED, "{clang: {back_end: {id: llvm-sampler-flag, message: '1$'}}}").exits(0);
    bless(FLAGGED, "{clang: {back_end: {id: llvm-sampler-flag, message: '2$'}}}").exits(1);
    bless(FLAGGED, "{clang: {back_end: {id: llvm-register-overflow}}}").exits(1);
}

#[test]
fn an_id_that_no_outcome_could_have_is_an_error_in_the_case() {
    let project = Project::new();
    let errors = [
        "{dxc: {id: typo}}",
        "{clang: {id: dxc-overlap}}",
        "{dxc: {id: dxc-unknown-attribute}}",
        "{dxc: {id: dxc-overlap, fields: {flags: []}}}",
        "{clang: {back_end: {id: typo}}}",
        "{clang: {back_end: {id: dxc-overlap}}}",
        "{clang: {back_end: {}}}",
    ]
    .map(|expect| {
        project.case("a", "", expect);
        project.run(&["bless"]).exits(2).stderr
    });
    assert_snapshot(
        errors.concat(),
        str![[r#"
error: corpus/a.yaml: expect.dxc.id: no diagnostic has the id `typo`; `rootsig diagnostics` lists them at line 3 column 20
error: corpus/a.yaml: `dxc-overlap` is a diagnostic of dxc, and not of clang
error: corpus/a.yaml: `dxc-unknown-attribute` is a warning, and rejects nothing
error: corpus/a.yaml: expect.dxc: `fields` and `back_end` imply accepted, so they cannot be combined with `id`, `code` or `message` at line 3 column 15
error: corpus/a.yaml: expect.clang.back_end.id: no diagnostic has the id `typo`; `rootsig diagnostics` lists them at line 3 column 33
error: corpus/a.yaml: `dxc-overlap` is a diagnostic of dxc, and not of clang
error: corpus/a.yaml: expect.clang.back_end: `back_end` is `accepted`, `rejected`, or a map with an `id` or a `message` at line 3 column 28

"#]],
    );
}

#[test]
fn a_diagnostic_with_no_id_meets_a_verdict_only_by_the_words_of_the_table() {
    let project = Project::blessed();
    let expect = "{dxc: {id: dxc-repeated-root-flags}, clang: {id: err_hlsl_rootsig_repeat_param}}";
    project.case("err/twice", "RootFlags(0), RootFlags(0)", expect);
    remove_ids(&project);
    let export = || project.run(&["export", "--root", ".", "--format", "json", "--out", "data"]);
    export().exits(0);
    project.replace("expected/err/twice.yaml", "specified the same", "gave the same");
    export().exits(2).says("no diagnostic with the id `err_hlsl_rootsig_repeat_param`");
}

#[test]
fn the_words_of_another_diagnostic_do_not_stand_in_for_a_code() {
    let project = Project::blessed();
    remove_ids(&project);
    let (old, new) = ("RootFlags cannot be specified more than once", "Unexpected token '0'");
    project.replace("expected/err/twice.yaml", "code: 4613, ", "");
    project.replace("expected/err/twice.yaml", old, new);
    let export = project.run(&["export", "--root", ".", "--format", "json", "--out", "data"]);
    export.exits(2).says("no diagnostic with code 4613");
}

/// The reference as clang, with no ids and with one message reworded.
#[cfg(unix)]
fn reworded_clang(project: &Project) -> &'static str {
    let edits = r#"s/"id":"[a-z_]*",//; s/specified the same parameter \(.*\) multiple times/\1 is <given> twice/"#;
    let each_line = format!("printf '%s\\n' \"$line\" | {} | sed '{edits}'", serving("clang"));
    project.script("reworded", &format!("while read -r line; do {each_line}; done"));
    "./reworded"
}

#[cfg(unix)]
#[test]
fn bless_follows_a_rewording_only_if_it_was_taught() {
    let project = Project::new();
    let expect = r#"{clang: {id: err_hlsl_rootsig_repeat_param, message: "'space'"}}"#;
    project.case("a", "CBV(b0, space=1, space=2)", expect);
    let bless = ["bless", "--exec", reworded_clang(&project), "--as", "clang"];
    project.run(&bless).exits(1).says("no diagnostic with the id `err_hlsl_rootsig_repeat_param`");
    project.write("m.yaml", "messages: [{id: err_hlsl_rootsig_repeat_param, pattern: twice}]");
    project.run(&[&bless[..], &["--messages", "m.yaml"]].concat()).exits(0);
    assert!(project.read("expected/a.yaml").contains("'space' is <given> twice"));
    let list = project.test(&["--list", "--diagnostic", "err_hlsl_rootsig_repeat_param"]);
    assert_eq!(list.exits(0).stdout, "a\n");
}

/// The rows of the HTML report's table of mistakes.
fn mistakes_in_report(project: &Project) -> String {
    let page = project.read("r.html");
    let (_, table) = page.split_once("<th>clang</th></tr>\n<tr><th colspan").unwrap();
    let (rows, _) = table.split_once("</table>").unwrap();
    format!("<tr><th colspan{}", rows.replace("<td>", "\n<td>"))
}

#[test]
fn the_html_report_has_the_smallest_case_with_only_each_kind_of_mistake() {
    let project = Project::new();
    let expect = "{dxc: {id: dxc-expected-comma}, clang: {id: err_expected_either}}";
    project.case("longer", "CBV(b0, space=1) SRV(t0)", expect);
    project.case("shorter", "CBV(b0) SRV(t0)", expect);
    project.case("two-kinds", "CBV(b0) SRV()", expect);
    project.case("a&b", "<b>", "{dxc: {id: dxc-unexpected-element}, clang: hung}");
    project.run(&["bless"]).exits(0);
    project.test(&["--html", "r.html"]).exits(0);
    assert_snapshot(
        mistakes_in_report(&project),
        str![[r##"
<tr><th colspan="4">In the syntax</th></tr>
<tr>
<td><b>unknown-element</b><br>Something other than an element stands at the top level.</td>
<td><pre>
&lt;b&gt;</pre><small><a href="#case-a~26b">a&amp;b</a> </small></td>
<td><small class="quiet">4612, dxc-unexpected-element</small><br><code>Unexpected token '&lt;b&gt;' when parsing root signature</code></td>
<td><small class="quiet">err_hlsl_invalid_token</small><br><code>invalid parameter of RootSignature</code><br>The compiler hangs.</td></tr>
<tr>
<td><b>missing-punctuation</b><br>A parenthesis, a comma or an <code>=</code> is missing.</td>
<td><pre>
CBV(b0) SRV(t0)</pre><small><a href="#case-shorter">shorter</a> </small></td>
<td><small class="quiet">4612, dxc-expected-comma</small><br><code>Expected ',', found: 'SRV'</code></td>
<td><small class="quiet">err_expected_either</small><br><code>expected end of stream or ','</code></td></tr>

"##]],
    );
}

#[cfg(unix)]
#[test]
fn the_html_report_adds_a_tested_build_s_own_message() {
    let project = Project::blessed();
    let flags = ["--exec", reworded_clang(&project), "--as", "clang", "--html", "r.html"];
    project.test(&flags).exits(1);
    assert_snapshot(
        mistakes_in_report(&project),
        str![[r##"
<tr><th colspan="4">In the syntax</th></tr>
<tr>
<td><b>repeated-root-flags</b><br>There is a second <code>RootFlags</code>.</td>
<td><pre>
RootFlags(0), RootFlags(0)</pre><small><a href="#case-err/twice">err/twice</a> </small></td>
<td><small class="quiet">4613, dxc-repeated-root-flags</small><br><code>RootFlags cannot be specified more than once</code></td>
<td><small class="quiet">err_hlsl_rootsig_repeat_param</small><br><code>specified the same parameter 'RootFlags' multiple times</code><hr><b>./reworded:</b><br><code>'RootFlags' is &lt;given&gt; twice</code></td></tr>

"##]],
    );
}
