//! A `check` baseline that rootsig 0.1.0 wrote still works.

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
    let note =
        |line: &str| Some(line.rsplit_once(" note: ")?.1.trim_matches(['"', '}']).to_owned());
    text.lines().filter_map(note).collect()
}

#[test]
fn it_accepts_everything_that_it_did() {
    gate(&Project::copy_of("released-check"), "--deny warnings").exits(0).prints(str![[r#"
checked 35 files (33 shaders), 42 signatures (37 uses), 0 attributes left out by a conditional, 5 signatures that no entry point gets, 2 entry points not checked, 2 shaders read only in part: 0 errors, 0 warnings, 50 accepted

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
