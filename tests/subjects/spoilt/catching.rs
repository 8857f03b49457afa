//! Runs the table: each spoiler must fail `test` and `compare` under every standard that can see it.

use std::env;
use std::path::{self, PathBuf};

use libtest_mimic::{Failed, Trial};
use serde_json::Value;

use super::output::Tool;
use super::table::{SPOILERS, Spoiler};
use super::wrapper::{Wrapper, change_marker};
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

/// A spoiler, with a case of its own. One run of `test` then tries them all, and starting rootsig
/// costs far more than a case does.
struct Attempt {
    spoiler: &'static Spoiler,
    case_name: String,
    source: String,
}

fn attempts(tool: Tool) -> Vec<Attempt> {
    let mut attempts: Vec<Attempt> = Vec::new();
    for spoiler in SPOILERS.iter().filter(|spoiler| spoiler.tools.contains(&tool)) {
        // The wrapper tells the copies of a signature apart by the spaces after them.
        let copies = attempts.iter().filter(|other| other.spoiler.case == spoiler.case).count();
        let source = spoiler.case.source().to_owned() + &" ".repeat(copies);
        let case_name = format!("{}/{}", spoiler.name.replace("::", "/"), spoiler.case.name());
        attempts.push(Attempt { spoiler, case_name, source });
    }
    attempts
}

/// Reports every survivor, and not only the first.
fn catch_all(unspoilt: &Wrapper) -> Result<(), Failed> {
    let (project, attempts) = (Project::new(), attempts(unspoilt.tool));
    for Attempt { spoiler, case_name, source } in &attempts {
        project.case(case_name, source, spoiler.case.verdicts());
    }
    project.run(&["bless"]).exits(0);
    let spoilt = unspoilt.spoilt(attempts.iter().map(|it| (it.source.as_str(), it.spoiler.name)));

    let mut problems = Vec::new();
    for standard in Standard::ALL {
        let report = |wrapper: &Wrapper, status| {
            // A spoiler acts on a whole run of clang, so each case needs its own.
            let flags = format!("{} --batch-size 1 --json report.json", standard.flags());
            wrapper.test(&project, &flags).exits(status);
            project.json("report.json")
        };
        let (old, new) = (report(unspoilt, 0), report(&spoilt, 1));
        for (index, attempt) in attempts.iter().enumerate() {
            let [old, new] = [&old, &new].map(|report| only_case(report, &attempt.case_name));
            assert_eq!(old["results"][0]["status"], "passed", "{old:#}");
            // A spoiler that panics leaves no marker either.
            let result = match project.path(&change_marker(index)).exists() {
                true => check(&project, attempt.spoiler, standard, &old, &new),
                false => Err("it changed no output".into()),
            };
            if let Err(problem) = result {
                problems.push(format!("{} under {standard:?}: {problem}", attempt.case_name));
            }
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(problems.join("\n").into()) }
}

/// The report without the other cases, whose failures would hide a survivor from `compare`.
fn only_case(report: &Value, name: &str) -> Value {
    let mut report = report.clone();
    report["results"].as_array_mut().unwrap().retain(|result| result["case"] == name);
    report
}

fn check(
    project: &Project,
    spoiler: &Spoiler,
    standard: Standard,
    old: &Value,
    new: &Value,
) -> Result<(), String> {
    let result = &new["results"][0];
    if let Some(reason) = spoiler.unseen_by_spec.filter(|_| standard == Standard::Spec) {
        return match result["status"] == "passed" {
            true => Ok(()),
            false => Err(format!("it should pass, since {reason}: {}", result["reason"])),
        };
    }
    if result["status"] != "failed" {
        return Err(format!("`test` did not catch it, and the case is {}", result["status"]));
    }
    if let Some(bug) = result.get("bug") {
        return Err(format!("`test` took it for the known bug {bug}"));
    }
    project.write("old.json", old.to_string());
    project.write("new.json", new.to_string());
    let compare = project.run(&["compare", "old.json", "new.json"]);
    if compare.code != Some(1) || !compare.stdout.contains(": 0 fixed") {
        return Err(format!("`compare` did not catch it:\n{}", compare.transcript()));
    }
    Ok(())
}
