//! JSON, JUnit and HTML reports, and `rootsig compare`.

use serde_json::json;

use crate::support::{Project, serving};

const REPORTS: [&str; 6] = ["--json", "r.json", "--junit", "r.xml", "--html", "r.html"];

#[test]
fn several_implementations_share_each_report() {
    let project = Project::blessed();
    let (right, wrong) = (serving("dxc"), serving("clang"));
    project
        .test(&[&REPORTS[..], &["--exec", &right, "--exec", &wrong, "--as", "dxc"]].concat())
        .exits(1);
    let report = project.json("r.json");
    let summary = json!({"passed": 2, "failed": 2, "known": 0, "excused": 0, "skipped": 0});
    assert_eq!((&report["format"], &report["summary"]), (&json!(1), &summary));
    assert_eq!(report["implementations"][1]["summary"]["failed"], 2);
    let (junit, html) = (project.read("r.xml"), project.read("r.html"));
    assert_eq!(
        ["<testsuite ", "<testcase ", "<failure "].map(|it| junit.matches(it).count()),
        [2, 4, 2]
    );
    assert!(html.contains("<th>dxc</th><th>dxc (2)</th>") && html.contains("<ins>"), "{html}");
    assert!(!html.contains("src=") && !html.contains("href="), "the page needs another file");
}

#[test]
fn case_text_stays_text_in_every_report() {
    let project = Project::new();
    let text = r#""</pre><script>alert(1)</script>]]>&\e[2J\0\x9b\u202e\uffff""#;
    let case = format!("about: {text}\nsource: {text}\nexpect: {{dxc: {{message: Unexpected}}}}");
    project.write("corpus/it.yaml", case);
    project.run(&["bless"]).exits(0);
    project.test(&[&REPORTS[..], &["--exec", &serving("clang"), "--as", "dxc"]].concat()).exits(1);
    for name in ["r.json", "r.xml", "r.html"] {
        let report = project.read(name);
        let is_raw = |it: char| (it.is_control() && it != '\n') || "\u{202e}\u{ffff}".contains(it);
        assert!(!report.contains(is_raw), "{name}: {report:?}");
        assert!(
            name == "r.json"
                || (report.contains("&lt;script&gt;") && !report.contains("<script>a"))
        );
    }
    let source = "</pre><script>alert(1)</script>]]>&\u{1b}[2J\0\u{9b}\u{202e}\u{ffff}";
    assert_eq!(project.json("r.json")["results"][0]["exhibit"]["source"], source);
}

#[test]
fn one_report_that_cannot_be_written_stops_no_other() {
    let project = Project::blessed();
    let run = project.test(&["--json", "corpus", "--html", "new/folder/r.html"]).exits(2);
    run.says("cannot write corpus").says("2 passed");
    assert!(project.path("new/folder/r.html").exists());
}

#[test]
fn compare_lists_what_broke_and_what_was_fixed() {
    let project = Project::blessed();
    project.case("a `name`", "SRV(t0)", "{dxc: accepted}");
    project.run(&["bless"]).exits(0);
    project.test(&["--as", "dxc", "--json", "good.json"]).exits(0);
    project.test(&["--exec", &serving("clang"), "--as", "dxc", "--json", "bad.json"]).exits(1);
    project.test(&["ok/", "--json", "few.json"]).exits(0);
    let compare = |old, new| project.run(&["compare", old, new]);
    let run = compare("good.json", "bad.json").exits(1).says("0 fixed, 3 broken");
    run.says("- `` a `name` ``").says("- `err/twice`: `the diagnostics differ`");
    compare("bad.json", "good.json").exits(0).says("### Fixed (3)");
    compare("bad.json", "bad.json").exits(0).says("0 fixed, 0 broken").lacks("###");
    compare("good.json", "few.json").exits(0).says("### No longer compared (2)");
}

#[test]
fn compare_refuses_what_is_no_report() {
    let project = Project::new();
    project.run(&["compare", "a.json", "a.json"]).exits(2).says("a.json");
    for (text, complaint) in [("{}", "not a report"), (r#"{"format": 2}"#, "newer rootsig")] {
        project.write("a.json", text);
        project.run(&["compare", "a.json", "a.json"]).exits(2).says(complaint);
    }
}
