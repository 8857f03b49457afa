//! The baselines, settings and SARIF fingerprints of each release of `check` still hold.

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
    let mut notes = Vec::new();
    for line in text.lines() {
        if let Some((_, note)) = line.rsplit_once(" note: ") {
            // Entries that become one have their notes joined.
            notes.extend(note.trim_matches(['"', '}']).split("; ").map(String::from));
        }
    }
    notes
}

#[track_caller]
fn assert_no_note_is_lost(before: &[String], after: &[String]) {
    let lost: Vec<_> = before.iter().filter(|note| !after.contains(note)).collect();
    assert!(lost.is_empty(), "lost {lost:?}");
}

#[test]
fn format_1_accepts_everything_that_it_did() {
    gate(&Project::copy_of("released-check"), "--deny warnings").exits(0).prints(str![[r#"
checked 35 files (33 shaders), 42 signatures (37 uses), 14 of 28 entry points compared (1 with no signature, 11 with a faulty signature, 2 in a partly read shader), 5 signatures that no entry point gets, 2 shaders read only in part: 50 accepted

"#]]);
}

#[test]
fn an_update_keeps_every_note() {
    let project = Project::copy_of("released-check");
    let released = notes(&project);
    assert_eq!(released.len(), 53);
    gate(&project, "--update-baseline").exits(0);
    let kept = notes(&project);
    gate(&project, "--deny warnings").exits(0).lacks("no longer occur");
    assert_no_note_is_lost(&released, &kept);
    assert!(
        !kept.contains(&String::new()),
        "an entry has no note:\n{}",
        project.read("known.yaml")
    );
}

#[test]
fn an_update_from_one_shader_keeps_every_note() {
    let project = Project::copy_of("released-check");
    let released = notes(&project);
    assert_eq!(released.len(), 53);
    project.check("shaders/octal.hlsl --baseline known.yaml --update-baseline").exits(0);
    let kept = notes(&project);
    assert_no_note_is_lost(&released, &kept);
}

#[test]
fn an_update_from_command_lines_replaces_the_entries_of_headers() {
    let project = Project::copy_of("released-check");
    gate(&project, "--update-baseline").exits(0);
    assert_eq!(project.read("known.yaml").matches("file: shaders/common.hlsli").count(), 2);
}

/// The inputs that format 1 has no entries for.
const MORE: &str = "more/game.vcxproj more/conditions.hlsl more/unknown-size.hlsl";

fn with_baseline(name: &str) -> Project {
    let project = Project::copy_of("released-check");
    project.write("known.yaml", project.read(name));
    project
}

#[test]
fn format_2_accepts_everything_that_it_did_and_an_update_keeps_every_note() {
    let project = with_baseline("known-2.yaml");
    let strictly = format!("{MORE} --deny warnings");
    let before = gate(&project, &strictly).exits(0).lacks("no longer occur").transcript();
    let mut old = notes(&project);
    gate(&project, &format!("{MORE} --update-baseline")).exits(0);
    assert_eq!(gate(&project, &strictly).exits(0).transcript(), before);
    let mut new = notes(&project);
    old.sort();
    new.sort();
    new.dedup();
    assert_eq!(new, old);
    // Format 2 identified some findings by the words of their messages, and format 3 does not.
    for prose in ["cannot ", "only MSBuild", "dxc-1.9 and", "(t0, space 1)"] {
        assert!(!project.read("known.yaml").contains(prose), "{prose}");
    }
}

#[test]
fn format_3_accepts_everything_that_it_did_and_an_update_changes_nothing() {
    let project = with_baseline("known-3.yaml");
    gate(&project, &format!("{MORE} --deny warnings")).exits(0).says(": 65 accepted");
    gate(&project, &format!("{MORE} --update-baseline")).exits(0);
    assert_eq!(project.read("known.yaml"), project.read("known-3.yaml"));
}

/// An update from one shader leaves the others' entries as they were, under the new format's number.
#[test]
fn format_3_may_hold_entries_of_earlier_formats() {
    for (name, more) in [("known-1-in-3.yaml", ""), ("known-2-in-3.yaml", MORE)] {
        let project = with_baseline(name);
        let released = notes(&project);
        // If the baseline did not accept some finding, the update would add an entry with no note.
        gate(&project, &format!("{more} --update-baseline")).exits(0);
        let kept = notes(&project);
        assert_no_note_is_lost(&released, &kept);
        assert!(!kept.contains(&String::new()), "{name}:\n{}", project.read("known.yaml"));
    }
}

#[test]
fn settings_of_format_1_and_their_baseline_still_hold() {
    let project = Project::copy_of("released-check/configured");
    let released = project.read("known.yaml");
    project.check(".").exits(1).says("excluded 1 shader").says(": 9 errors, 1 accepted");
    project.check(". --baseline known.yaml").exits(0).says(": 10 accepted");
    project.check(". --baseline known.yaml --update-baseline").exits(0);
    assert_eq!(project.read("known.yaml"), released);
}

#[test]
fn an_old_entry_accepts_no_other_finding() {
    for (name, file, old, new) in [
        ("known.yaml", "shaders/unresolved-include.hlsl", "gone", "lost"),
        ("known.yaml", "shaders/unresolved-name.hlsl", "RS", "OTHER"),
        ("known.yaml", "shaders/trailing-comma.hlsl", "b0", "b1"),
        ("known-2.yaml", "shaders/directives.hlsl", "no platform", "no compiler"),
        ("known-2.yaml", "more/resources.hlsl", "space1", "space2"),
    ] {
        let project = with_baseline(name);
        let arguments = format!("{file} --baseline known.yaml --deny warnings --allow-empty");
        project.check(&arguments).exits(0);
        project.replace(file, old, new);
        project.check(&arguments).exits(1);
    }
}

#[test]
fn unchecked_in_json_still_means_that_nothing_was_compared() {
    let project = Project::copy_of("released-check");
    let reasons_given = |file: &str| {
        let line = project.check(&format!("{file} --format json")).json_lines().remove(0);
        let mut keys = vec!["unchecked", "partly_checked"];
        keys.retain(|key| line["bindings"][0][key].is_string());
        keys
    };
    assert_eq!(reasons_given("more/unknown-size.hlsl"), ["unchecked"]);
    assert_eq!(reasons_given("configured/member.hlsl"), ["partly_checked"]);
    assert!(reasons_given("shaders/octal.hlsl").is_empty());
}

#[test]
fn an_entry_that_named_releases_holds_for_others() {
    let arguments =
        "shaders/unresolved-name.hlsl --compiler dxc-1.8,clang-22 --baseline known.yaml";
    for project in [Project::copy_of("released-check"), with_baseline("known-2.yaml")] {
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
    let mut current = Vec::new();
    for result in log["runs"][0]["results"].as_array().unwrap() {
        let rule = result["ruleId"].as_str().unwrap();
        let fingerprint = result["partialFingerprints"]["rootsig/v1"].as_str().unwrap();
        current.push(format!("{rule} {fingerprint}"));
    }
    for released in project.read("fingerprints.txt").lines() {
        assert!(current.iter().any(|line| line == released), "{released} is gone");
    }
}
