//! The baselines and SARIF fingerprints that earlier releases of `check` wrote still hold.

use snapbox::str;

use crate::support::{Project, Run};

fn gate(project: &Project, more: &str) -> Run {
    let arguments = format!(
        "check --commands commands.txt --requests requests.jsonl -e CBV(b010) -e CBV(t0) - \
         --baseline known.yaml --format msvc {more}"
    );
    project.run_with_input(&arguments.split_whitespace().collect::<Vec<_>>(), "UAV(u010)")
}

/// Each entry of the released baseline has a note of its own.
fn notes(project: &Project) -> Vec<String> {
    let text = project.read("known.yaml");
    let note = |line| Some(str::rsplit_once(line, " note: ")?.1.trim_matches(['"', '}']));
    // Entries that become one have their notes joined.
    text.lines().filter_map(note).flat_map(|it| it.split("; ")).map(String::from).collect()
}

#[test]
fn it_accepts_everything_that_it_did() {
    gate(&Project::copy_of("released-check"), "--deny warnings").exits(0).prints(str![[r#"
checked 35 files (33 shaders), 42 signatures (37 uses), 14 of 28 entry points compared (1 with no signature, 11 with a faulty signature, 2 in a partly read shader), 5 signatures that no entry point gets, 2 shaders read only in part: 50 accepted

"#]]);
}

#[test]
fn an_update_keeps_every_note() {
    let project = Project::copy_of("released-check");
    let mut lost = notes(&project);
    assert_eq!(lost.len(), 53);
    gate(&project, "--update-baseline").exits(0);
    let kept = notes(&project);
    gate(&project, "--deny warnings").exits(0).lacks("no longer occur");
    lost.retain(|note| !kept.contains(note));
    assert!(lost.is_empty(), "lost {lost:?}");
    assert!(
        !kept.contains(&String::new()),
        "an entry has no note:\n{}",
        project.read("known.yaml")
    );
}

#[test]
fn an_update_from_one_shader_keeps_every_note() {
    let project = Project::copy_of("released-check");
    let mut lost = notes(&project);
    assert_eq!(lost.len(), 53);
    project.check("shaders/octal.hlsl --baseline known.yaml --update-baseline").exits(0);
    let kept = notes(&project);
    lost.retain(|note| !kept.contains(note));
    assert!(lost.is_empty(), "lost {lost:?}");
}

#[test]
fn an_update_from_command_lines_replaces_the_entries_of_headers() {
    let project = Project::copy_of("released-check");
    gate(&project, "--update-baseline").exits(0);
    assert_eq!(project.read("known.yaml").matches("file: shaders/common.hlsli").count(), 2);
}

/// The inputs that only format 2 has entries for.
const MORE: &str = "more/game.vcxproj more/conditions.hlsl more/unknown-size.hlsl";

fn with_format_2() -> Project {
    let project = Project::copy_of("released-check");
    project.write("known.yaml", project.read("known-2.yaml"));
    project
}

#[test]
fn format_2_accepts_everything_that_it_did_and_an_update_keeps_every_note() {
    let (project, strictly) = (with_format_2(), format!("{MORE} --deny warnings"));
    let before = gate(&project, &strictly).exits(0).lacks("no longer occur").transcript();
    let mut old = notes(&project);
    gate(&project, &format!("{MORE} --update-baseline")).exits(0);
    assert_eq!(gate(&project, &strictly).exits(0).transcript(), before);
    let mut new = notes(&project);
    old.sort();
    new.sort();
    new.dedup();
    assert_eq!(new, old);
    for prose in ["cannot ", "only MSBuild", "dxc-1.9 and", "(t0, space 1)"] {
        assert!(!project.read("known.yaml").contains(prose), "{prose}");
    }
}

#[test]
fn an_entry_that_named_releases_holds_for_others() {
    let arguments =
        "shaders/unresolved-name.hlsl --compiler dxc-1.8,clang-22 --baseline known.yaml";
    for project in [Project::copy_of("released-check"), with_format_2()] {
        project.check(arguments).exits(0).says(": 1 accepted");
    }
}

#[test]
fn fingerprints_are_as_they_were() {
    let project = Project::copy_of("released-check");
    let arguments = format!(
        "check --commands commands.txt --requests requests.jsonl -e CBV(b010) -e CBV(t0) - {MORE} \
         --format sarif"
    );
    let run =
        project.run_with_input(&arguments.split_whitespace().collect::<Vec<_>>(), "UAV(u010)");
    let log = run.json_lines().remove(0);
    let now: Vec<_> = (log["runs"][0]["results"].as_array().unwrap().iter())
        .map(|it| [&it["ruleId"], &it["partialFingerprints"]["rootsig/v1"]])
        .map(|fields| fields.map(|field| field.as_str().unwrap()).join(" "))
        .collect();
    for released in project.read("fingerprints.txt").lines() {
        assert!(now.iter().any(|it| it == released), "{released} is gone");
    }
}
