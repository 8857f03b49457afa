//! JSON, JUnit and HTML reports, and `rootsig compare`.

use serde_json::json;

use snapbox::str;

use crate::support::{Project, assert_snapshot, serving, with_posix_commands};

const REPORTS: [&str; 6] = ["--json", "r.json", "--junit", "r.xml", "--html", "r.html"];

#[test]
fn several_implementations_share_each_report() {
    let project = Project::blessed();
    let (right, wrong) = (serving("dxc"), serving("clang"));
    project
        .test(&[&REPORTS[..], &["--exec", &right, "--exec", &wrong, "--as", "dxc"]].concat())
        .exits(1);
    let report = project.json("r.json");
    let summary = json!({"passed": 2, "failed": 2, "known": 0, "excused": 0, "skipped": 0, "known_bugs": 0, "conforming": 2});
    assert_eq!(report["format"], 1);
    assert_eq!(report["summary"], summary);
    assert_eq!(report["implementations"][1]["summary"]["failed"], 2);
    let (junit, html) = (project.read("r.xml"), project.read("r.html"));
    assert_eq!(junit.matches("<testsuite ").count(), 2);
    assert_eq!(junit.matches("<testcase ").count(), 4);
    assert_eq!(junit.matches("<failure ").count(), 2);
    assert!(html.contains(&format!("<th>{right}</th><th>{wrong}</th>")), "{html}");
    assert!(html.contains("<ins>") && html.contains(r#"<details id="case-ok/cbv""#), "{html}");
    assert!(html.contains(r##"href="#case-ok/cbv""##), "{html}");
    let needs_a_file = html.contains("src=") || html.replace("href=\"#", "").contains("href=");
    assert!(!needs_a_file);
}

#[test]
fn the_json_report_has_each_documented_field() {
    let project = Project::blessed();
    project
        .test(&["err/", "--exec", &serving("clang"), "--as", "dxc", "--json", "r.json"])
        .exits(1);
    // The snapshot has the command as it is printed on Unix.
    let command = project.json("r.json")["results"][0]["reproduce"].take();
    let line = with_posix_commands(&format!("reproduce: {}", command.as_str().unwrap()));
    let posix = json!(line.strip_prefix("reproduce: "));
    assert_snapshot(
        project.read("r.json").replace(&command.to_string(), &posix.to_string()),
        str![[r#"
{
  "format": 1,
  "level": "exact",
  "as_spec": false,
  "judges_messages": true,
  "summary": {
    "passed": 0,
    "failed": 1,
    "known": 0,
    "excused": 0,
    "skipped": 0,
    "known_bugs": 0,
    "conforming": 0
  },
  "not_portable": 0,
  "implementations": [
    {
      "name": "dxc",
      "label": "rootsig serve --compiler clang",
      "description": "rootsig serve --compiler clang, tested as dxc-1.9",
      "releases": [
        "dxc-1.9"
      ],
      "summary": {
        "passed": 0,
        "failed": 1,
        "known": 0,
        "excused": 0,
        "skipped": 0,
        "known_bugs": 0,
        "conforming": 0
      },
      "by_status": {
        "rejected": {
          "passed": 0,
          "failed": 1,
          "known": 0,
          "excused": 0,
          "skipped": 0,
          "known_bugs": 0,
          "conforming": 0
        }
      }
    }
  ],
  "baseline_departures": [],
  "results": [
    {
      "case": "err/twice",
      "implementation": "dxc",
      "status": "failed",
      "reason": "the diagnostics differ",
      "cause": "a message has \"the same parameter ... multiple times\" in place of \"cannot be ... more than once\"",
      "reproduce": "printf '{\"source\":\"RootFlags(0), RootFlags(0)\",\"version\":\"1.1\",\"context\":\"global\"}\\n' | rootsig serve --compiler clang",
      "conforming": true,
      "should_be": "rejected",
      "not_observed": [
        "codes",
        "locations"
      ],
      "has_own_words": true,
      "exhibit": {
        "path": "corpus/err/twice.yaml",
        "about": "A case.",
        "source": "RootFlags(0), RootFlags(0)",
        "settings": "version 1.1, global",
        "expected": "status: rejected\ndiagnostics:\n- {severity: error, id: dxc-repeated-root-flags, message: \"RootFlags cannot be specified more than once\"}\n",
        "actual": "status: rejected\ndiagnostics:\n- {severity: error, id: err_hlsl_rootsig_repeat_param, message: \"specified the same parameter 'RootFlags' multiple times\", offset: 14}\n"
      }
    }
  ]
}

"#]],
    );
}

#[test]
fn case_text_is_escaped_in_every_report() {
    let project = Project::new();
    let text = r#""</pre><script>alert(1)</script>]]>&\e[2J\0\x9b\u202e\uffff""#;
    let case = format!("about: {text}\nsource: {text}\nexpect: {{dxc: {{message: Unexpected}}}}");
    project.write("corpus/it.yaml", case);
    project.run(&["bless"]).exits(0);
    project.test(&[&REPORTS[..], &["--exec", &serving("clang"), "--as", "dxc"]].concat()).exits(1);
    for name in ["r.json", "r.xml", "r.html"] {
        let report = project.read(name);
        let is_raw = |letter: char| {
            (letter.is_control() && letter != '\n') || "\u{202e}\u{ffff}".contains(letter)
        };
        assert!(!report.contains(is_raw), "{name}: {report:?}");
        // JSON has no markup to escape.
        if name != "r.json" {
            assert!(report.contains("&lt;script&gt;") && !report.contains("<script>a"), "{name}");
        }
    }
    let source = "</pre><script>alert(1)</script>]]>&\u{1b}[2J\0\u{9b}\u{202e}\u{ffff}";
    assert_eq!(project.json("r.json")["results"][0]["exhibit"]["source"], source);
}

#[test]
fn one_report_that_cannot_be_written_does_not_stop_the_others() {
    let project = Project::blessed();
    project.test(&["--json", "corpus", "--html", "new/folder/r.html"]).exits(2).prints(str![[r#"
reference: rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           1        -        -        -        -

2 passed, 0 failed, 0 known, 0 excused, 0 skipped at level exact
--- stderr
error: cannot write corpus: [..]

"#]]);
    assert!(project.path("new/folder/r.html").exists());
}

#[test]
fn compare_lists_what_broke_and_what_was_fixed() {
    let project = Project::blessed();
    project.case("a `name`", "SRV(t010)", "{dxc: accepted}");
    project.run(&["bless"]).exits(0);
    project.test(&["--as", "dxc", "--json", "good.json"]).exits(0);
    project.test(&["--exec", &serving("clang"), "--as", "dxc", "--json", "bad.json"]).exits(1);
    project.test(&["ok/", "--json", "few.json"]).exits(0);
    let compare = |old, new| project.run(&["compare", old, new]);
    compare("good.json", "bad.json").exits(1).prints(str![[r###"
## Root signature conformance: 0 fixed, 1 broken, 2 no longer as the release

- Before: 3 of 3 have the intended outcome, for `rootsig [VERSION], as dxc-1.9`
- After: 2 of 3 have the intended outcome, for `rootsig serve --compiler clang, tested as dxc-1.9`

### Broken (1)

- `` a `name` ``: `` the decoded fields differ in `flags`, `register` ``
  - before: `` it accepts it for 1.1 as `SRV(t10)` ``
  - after: `` it accepts it for 1.1 as `SRV(t8)` ``

### No longer what the release does (2)

- `ok/cbv`: `` the decoded fields differ in `flags` ``
  - before: `` it accepts it for 1.1 as `CBV(b1)` ``
  - after: `` it accepts it for 1.1 as `CBV(b1)` ``
- `err/twice`: `a message has "the same parameter ... multiple times" in place of "cannot be ... more than once"`
  - before: `RootFlags cannot be specified more than once`
  - after: `specified the same parameter 'RootFlags' multiple times`

"###]]);
    compare("bad.json", "good.json").exits(0).prints(str![[r###"
## Root signature conformance: 1 fixed, 0 broken

- Before: 2 of 3 have the intended outcome, for `rootsig serve --compiler clang, tested as dxc-1.9`
- After: 3 of 3 have the intended outcome, for `rootsig [VERSION], as dxc-1.9`

### Fixed (1)

- `` a `name` ``: `` the decoded fields differ in `flags`, `register` ``
  - before: `` it accepts it for 1.1 as `SRV(t8)` ``
  - after: `` it accepts it for 1.1 as `SRV(t10)` ``

### Changed, and still as intended (2)

- `ok/cbv`: `` the decoded fields differ in `flags` ``
  - before: `` it accepts it for 1.1 as `CBV(b1)` ``
  - after: `` it accepts it for 1.1 as `CBV(b1)` ``
- `err/twice`: `a message has "cannot be ... more than once" in place of "the same parameter ... multiple times"`
  - before: `specified the same parameter 'RootFlags' multiple times`
  - after: `RootFlags cannot be specified more than once`

"###]]);
    compare("bad.json", "bad.json").exits(0).prints(str![[r#"
## Root signature conformance: 0 fixed, 0 broken

- Before: 2 of 3 have the intended outcome, for `rootsig serve --compiler clang, tested as dxc-1.9`
- After: 2 of 3 have the intended outcome, for `rootsig serve --compiler clang, tested as dxc-1.9`

"#]]);
    compare("good.json", "few.json").exits(1).prints(str![[r#"
## Root signature conformance: 0 fixed, 0 broken, 2 no longer compared

- Before: 3 of 3 have the intended outcome, for `rootsig [VERSION], as dxc-1.9`
- After: 1 of 1 have the intended outcome, for `rootsig [VERSION], as dxc-1.6, dxc-1.8, dxc-1.9, clang-22, clang-23`

### No longer compared (2)

- 2 cases: not in the new report
  - cases: `` a `name` ``, `err/twice`

"#]]);
}

#[test]
fn compare_refuses_a_file_that_is_not_a_report() {
    let project = Project::new();
    project.run(&["compare", "a.json", "a.json"]).exits(2).says("a.json");
    let errors = ["{}", r#"{"format": 2}"#].map(|text| {
        project.write("a.json", text);
        project.run(&["compare", "a.json", "a.json"]).exits(2).transcript()
    });
    assert_snapshot(
        errors.concat(),
        str![[r#"
--- stderr
error: a.json: not a report of `rootsig test --json`: missing field `format` at line 1 column 2
--- stderr
error: a.json: format 2 needs a newer rootsig; this one reads format 1

"#]],
    );
}
