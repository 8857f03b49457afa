//! The cases, expectations, baselines, reports and exports that each release wrote still work.

use serde_json::Value;
use snapbox::str;

use crate::support::Project;

const RELEASES: [&str; 3] = ["0.1.0", "0.1.1", "0.1.2"];

/// The cases, with the expectations and the baseline of one release.
fn project_of(release: &str) -> Project {
    let project = Project::copy_of("released");
    for name in ["expected", "known.yaml", "report.json"] {
        std::fs::rename(project.path(release).join(name), project.path(name)).unwrap();
    }
    project
}

/// `new` without the keys that were added since `old`.
fn with_keys_of(old: &Value, new: &Value) -> Value {
    match (old, new) {
        (Value::Object(old), _) => {
            old.iter().map(|(key, value)| (key, with_keys_of(value, &new[key]))).collect()
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            old.iter().zip(new).map(|(old, new)| with_keys_of(old, new)).collect()
        }
        _ => new.clone(),
    }
}

#[test]
fn expectations_pass_as_they_are() {
    for release in RELEASES {
        project_of(release).test(&[]).exits(0).says("12 passed, 0 failed");
    }
}

#[test]
fn bless_only_adds_what_a_release_did_not_record() {
    for release in RELEASES {
        let project = project_of(release);
        let read_all = || {
            let files = project.path("expected").read_dir().unwrap();
            let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
            paths.sort();
            paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect::<String>()
        };
        let old = read_all();
        project.run(&["bless"]).exits(0);
        let new = read_all();
        assert!(new.contains("id: dxc-") && !old.contains("id: dxc-"));
        // Each search goes on from the last match, so the old words must also keep their order.
        let mut new_words = new.split([' ', '\n', ',', '}']);
        for word in old.split([' ', '\n', ',', '}']) {
            assert!(new_words.any(|new_word| new_word == word), "{release} lost `{word}`");
        }
    }
}

#[test]
fn an_export_has_all_that_it_had() {
    for release in &RELEASES[1..] {
        let project = project_of(release);
        project.run(&["export", "--root", ".", "--format", "json", "--out", "."]).exits(0);
        let old = project.json(&format!("{release}/root-signatures.json"));
        assert_eq!(with_keys_of(&old, &project.json("root-signatures.json")), old, "{release}");
    }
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
fn compare_reads_a_report_of_0_1_0() {
    project_of("0.1.0").run(&["compare", "report.json", "report.json"]).exits(0).prints(str![[r#"
## Root signature conformance: 0 fixed, 0 broken

- Before: 2 of 33 have the intended outcome, for `fake dxc 1.6, which behaves as no modelled release; the nearest is dxc-1.6`, `fake clang version 22.1.0, which behaves as no modelled release; the nearest is clang-22; held to clang-23 by --as`, `./program, held to clang-23`
- After: 2 of 33 have the intended outcome, for `fake dxc 1.6, which behaves as no modelled release; the nearest is dxc-1.6`, `fake clang version 22.1.0, which behaves as no modelled release; the nearest is clang-22; held to clang-23 by --as`, `./program, held to clang-23`

"#]]);
}

#[test]
fn an_update_that_runs_none_of_a_baseline_s_entries_keeps_them_all() {
    let updated = |release| {
        let project = project_of(release);
        project.test(&["exit", "--baseline", "known.yaml", "--update-baseline"]).exits(0);
        project.read("known.yaml")
    };
    let newest = project_of("0.1.2").read("known.yaml");
    let newest = newest.replace("format: 2\n", "format: 3\n");
    // 0.1.0 did not record warnings.
    assert_eq!(updated(RELEASES[0]), newest.replace("    warnings: []\n", ""));
    for release in &RELEASES[1..] {
        assert_eq!(updated(release), newest, "{release}");
    }
}

/// Repeats the run that wrote the baseline and the report, and writes `new.json`. It has ordinary
/// failures and each fault that a program can cause.
#[cfg(unix)]
fn run_again(project: &Project) {
    for name in ["clang", "dxc", "program"] {
        project.script(name, &project.read(&format!("{name}.sh")));
    }
    project.run(&["compile", "-e", "CBV(b0)", "-o", "container"]).exits(0);
    let flags = "--dxc ./dxc --clang ./clang --exec ./program --as clang -j 1 --timeout 2 \
                 --baseline known.yaml --json new.json";
    project.test(&flags.split(' ').collect::<Vec<_>>()).exits(0).says("0 failed, 33 known");
}

/// Keys may be added, prose may differ, and more may be observed. The notes and all other values are
/// as they were.
#[cfg(unix)]
fn assert_new_report_has_all_of_the_old(project: &Project) {
    let without_prose = |name| {
        let mut report = project.json(name);
        for implementation in report["implementations"].as_array_mut().unwrap() {
            implementation["description"] = implementation["description"].is_string().into();
        }
        for result in report["results"].as_array_mut().unwrap() {
            // A message that is not recognised no longer conforms, or fixes a bug.
            let changed = ["not_observed", "conforming", "fixes_known_bug"];
            result.as_object_mut().unwrap().retain(|key, _| !changed.contains(&key.as_str()));
            for pointer in [
                "/reason",
                "/cause",
                "/reproduce",
                "/postmortem/stderr",
                "/exhibit/expected",
                "/exhibit/actual",
            ] {
                if let Some(prose @ Value::String(_)) = result.pointer_mut(pointer) {
                    *prose = "prose".into();
                }
            }
        }
        report
    };
    let old = without_prose("report.json");
    assert_eq!(with_keys_of(&old, &without_prose("new.json")), old);
}

/// Two of the faults that 0.1.0 recorded have since been reworded, and must still match.
#[cfg(unix)]
#[test]
fn the_same_failures_match_the_baseline_and_the_report_of_0_1_0() {
    let project = project_of("0.1.0");
    run_again(&project);
    assert_new_report_has_all_of_the_old(&project);
    project.run(&["compare", "report.json", "new.json"]).exits(0).prints(str![[r#"
## Root signature conformance: 0 fixed, 0 broken

- Before: 2 of 33 have the intended outcome, for `fake dxc 1.6, which behaves as no modelled release; the nearest is dxc-1.6`, `fake clang version 22.1.0, which behaves as no modelled release; the nearest is clang-22; held to clang-23 by --as`, `./program, held to clang-23`
- After: 2 of 33 have the intended outcome, for `fake dxc 1.6, which matches no modelled release; the nearest is dxc-1.6`, `fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22; tested as clang-23 because of --as`, `./program, tested as clang-23`

"#]]);
}

/// The baseline of 0.1.1 loads as that of 0.1.2 does, so one run serves both.
#[cfg(unix)]
#[test]
fn the_same_failures_match_the_baseline_and_the_reports_of_later_releases() {
    let project = project_of("0.1.2");
    run_again(&project);
    assert_new_report_has_all_of_the_old(&project);
    for report in ["0.1.1/report.json", "report.json"] {
        // Each kind of change has a heading.
        project.run(&["compare", report, "new.json"]).exits(0).lacks("###");
    }
}
