//! Runs the table: each spoiler must fail `test` and `compare` under every standard that can see it.

use std::path::{self, PathBuf};
use std::{env, fs};

use libtest_mimic::{Failed, Trial};

use super::cases::{self, Case};
use super::output::Tool;
use super::table::{SPOILERS, Spoiler};
use super::wrapper::{CHANGED, Wrapper};
use crate::support::Project;

/// Each tool, with the variable that names a real one.
const TOOLS: [(Tool, &str, &str); 3] = [
    (Tool::Dxc, "dxc", "ROOTSIG_DXC"),
    (Tool::Clang, "clang", "ROOTSIG_CLANG"),
    (Tool::BackEnd, "back_end", "ROOTSIG_BACK_END"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Standard {
    Release,
    Spec,
}

impl Standard {
    const ALL: [Self; 2] = [Self::Release, Self::Spec];

    fn flags(self) -> &'static str {
        match self {
            // The probes are spared, so rootsig detects the release.
            Self::Release => "",
            Self::Spec => "--as spec",
        }
    }

    fn unspoilt_report(self) -> String {
        format!("{self:?}.json")
    }
}

pub fn trials() -> Vec<Trial> {
    let mut trials = Vec::new();
    for (tool, name, variable) in TOOLS {
        let reference = Wrapper::of_reference(tool);
        let real = Wrapper { real: real_compiler(variable), ..reference.clone() };
        let is_absent = real.real.is_none();
        let on_reference = move || catch_all(&reference);
        let on_real = move || match is_absent {
            true => Err(format!("{variable} names no compiler").into()),
            false => catch_all(&real),
        };
        trials.push(Trial::test(format!("spoilt::reference::{name}"), on_reference));
        trials.push(
            Trial::test(format!("spoilt::real::{name}"), on_real).with_ignored_flag(is_absent),
        );
    }
    trials
}

/// A compiler runs in a folder of its own, so a path must be absolute. A bare name is left to `PATH`.
fn real_compiler(variable: &str) -> Option<PathBuf> {
    let program = PathBuf::from(env::var_os(variable).filter(|value| !value.is_empty())?);
    Some(if program.components().count() > 1 { path::absolute(program).unwrap() } else { program })
}

/// Reports every survivor, and not only the first.
fn catch_all(unspoilt: &Wrapper) -> Result<(), Failed> {
    let mut problems = Vec::new();
    for case in Case::ALL {
        let applies = |it: &&Spoiler| it.case == case && it.tools.contains(&unspoilt.tool);
        let spoilers: Vec<_> = SPOILERS.iter().filter(applies).collect();
        if spoilers.is_empty() {
            continue;
        }
        // With one case in a run, no other's failure can hide a survivor.
        let project = cases::project(&[case]);
        for standard in Standard::ALL {
            let flags = format!("{} --json {}", standard.flags(), standard.unspoilt_report());
            unspoilt.test(&project, &flags).exits(0).says("1 passed");
            for spoiler in &spoilers {
                if let Err(problem) = catch(&project, unspoilt, spoiler, standard) {
                    problems.push(format!(
                        "{} on {case:?}, under {standard:?}: {problem}",
                        spoiler.name
                    ));
                }
            }
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(problems.join("\n").into()) }
}

fn catch(
    project: &Project,
    unspoilt: &Wrapper,
    spoiler: &Spoiler,
    standard: Standard,
) -> Result<(), String> {
    let spoilt = unspoilt.spoilt(spoiler.name, spoiler.case.source());
    let test = spoilt.test(project, &format!("{} --json spoilt.json", standard.flags()));
    // A spoiler that panics leaves no such file either.
    if fs::remove_file(project.path(CHANGED)).is_err() {
        return Err(format!("it changed no output\n{}", test.transcript()));
    }
    if let Some(reason) = spoiler.unseen_by_spec.filter(|_| standard == Standard::Spec) {
        return match test.code {
            Some(0) => Ok(()),
            _ => Err(format!("it should pass, since {reason}\n{}", test.transcript())),
        };
    }
    // Status 2 would be a refusal to run, which says nothing of the judge.
    if test.code != Some(1) {
        return Err(format!("`test` did not catch it\n{}", test.transcript()));
    }
    let compare = project.run(&["compare", &standard.unspoilt_report(), "spoilt.json"]);
    if compare.code != Some(1) || !compare.stdout.contains(": 0 fixed") {
        return Err(format!("`compare` did not catch it\n{}", compare.transcript()));
    }
    Ok(())
}
