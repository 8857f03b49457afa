//! Cases, expectations, a baseline and a report that rootsig 0.1.0 wrote still work.

use std::fs;
use std::path::Path;

use snapbox::str;

use crate::support::Project;

fn released_project() -> Project {
    let (project, data) = (Project::new(), Path::new("tests/data/released"));
    for folder in [".", "corpus", "expected"] {
        for entry in data.join(folder).read_dir().unwrap().map(Result::unwrap) {
            if entry.path().is_file() {
                let name = format!("{folder}/{}", entry.file_name().display());
                project.write(&name, fs::read(entry.path()).unwrap());
            }
        }
    }
    project
}

#[test]
fn cases_and_expectations_pass_and_need_no_bless() {
    let project = released_project();
    project.test(&[]).exits(0).says("12 passed, 0 failed");
    project.run(&["bless", "--check"]).exits(0).prints(str![[r#"
0 out of date, 12 unchanged, 0 refused

"#]]);
}

#[test]
fn an_expectation_may_keep_the_macro_backtrace_of_a_real_clang() {
    let project = Project::new();
    let case = r#"about: An error in a macro.
hlsl: |
  #define RS "CBV(xx)"
  [RootSignature(RS)] [numthreads(1, 1, 1)] void main() {}
expect:
  clang: {message: "invalid parameter of CBV"}
"#;
    let expectation = r#"clang:
  status: rejected
  diagnostics:
  - {severity: error, message: "invalid parameter of CBV"}
  - {severity: note, message: "expanded from macro 'RS'"}
"#;
    project.write("corpus/macro.yaml", case);
    project.write("expected/macro.yaml", expectation);
    project.test(&[]).exits(0).says("1 passed, 0 failed");
}

#[test]
fn a_report_is_read() {
    released_project().run(&["compare", "report.json", "report.json"]).exits(0).prints(str![[r#"
## Root signature conformance: 0 fixed, 0 broken

- Before: 3 of 33 have the intended outcome, for `fake dxc 1.6, which behaves as no modelled release; the nearest is dxc-1.6`, `fake clang version 22.1.0, which behaves as no modelled release; the nearest is clang-22; held to clang-23 by --as`, `./program, held to clang-23`
- After: 3 of 33 have the intended outcome, for `fake dxc 1.6, which behaves as no modelled release; the nearest is dxc-1.6`, `fake clang version 22.1.0, which behaves as no modelled release; the nearest is clang-22; held to clang-23 by --as`, `./program, held to clang-23`

"#]]);
}

/// The baseline has ordinary failures and each fault that a program can cause, two of which have
/// since been reworded.
#[cfg(unix)]
#[test]
fn the_same_failures_match_the_baseline_and_the_report() {
    let project = released_project();
    for name in ["clang", "dxc", "program"] {
        project.script(name, &project.read(&format!("{name}.sh")));
    }
    project.run(&["compile", "-e", "CBV(b0)", "-o", "container"]).exits(0);
    let flags = "--dxc ./dxc --clang ./clang --exec ./program --as clang -j 1 --timeout 2 \
                 --baseline known.yaml --json new.json";
    project.test(&flags.split(' ').collect::<Vec<_>>()).exits(0);
    project.run(&["compare", "report.json", "new.json"]).exits(0).prints(str![[r#"
## Root signature conformance: 0 fixed, 0 broken

- Before: 3 of 33 have the intended outcome, for `fake dxc 1.6, which behaves as no modelled release; the nearest is dxc-1.6`, `fake clang version 22.1.0, which behaves as no modelled release; the nearest is clang-22; held to clang-23 by --as`, `./program, held to clang-23`
- After: 3 of 33 have the intended outcome, for `fake dxc 1.6, which matches no modelled release; the nearest is dxc-1.6`, `fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22; tested as clang-23 because of --as`, `./program, tested as clang-23`

"#]]);

    // Keys may be added, and prose may differ. The notes and all other values are as they were.
    let without_prose = |name| {
        let mut report = project.json(name);
        for implementation in report["implementations"].as_array_mut().unwrap() {
            implementation["description"] = implementation["description"].is_string().into();
        }
        for result in report["results"].as_array_mut().unwrap() {
            result["reason"] = result["reason"].is_string().into();
            result["exhibit"]["actual"] = result["exhibit"]["actual"].is_string().into();
        }
        report
    };
    let old = without_prose("report.json");
    assert_eq!(with_keys_of(&old, &without_prose("new.json")), old);
}

#[cfg(unix)]
fn with_keys_of(old: &serde_json::Value, new: &serde_json::Value) -> serde_json::Value {
    use serde_json::Value::{Array, Object};
    match (old, new) {
        (Object(old), _) => {
            old.iter().map(|(key, it)| (key, with_keys_of(it, &new[key]))).collect()
        }
        (Array(old), Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).map(|(old, new)| with_keys_of(old, new)).collect()
        }
        _ => new.clone(),
    }
}
