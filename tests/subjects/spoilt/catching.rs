//! Runs the table: each spoiler must fail `test` and `compare` under every standard that can see it.

use std::env;
use std::path::{self, PathBuf};

use libtest_mimic::{Failed, Trial};
use serde_json::Value;

use super::output::Tool;
use super::table::{SPOILERS, Spoiler};
use super::wrapper::{Wrapper, change_marker};
use crate::support::Project;

/// Each tool, its name in the tests' names, and the variable that names a real one.
const TOOLS: [(Tool, &str, &str); 3] = [
    (Tool::Dxc, "dxc", "ROOTSIG_DXC"),
    (Tool::Clang, "clang", "ROOTSIG_CLANG"),
    (Tool::BackEnd, "back_end", "ROOTSIG_BACK_END"),
];

/// A case under either of these headings is enough to make `compare` exit with 1.
const FAILING_HEADINGS: [&str; 2] = ["Broken", "No longer what the release does"];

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
        let on_real = move || {
            if is_absent {
                return Err(format!("{variable} names no compiler").into());
            }
            catch_all(&real)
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

impl Attempt {
    /// Checks that the report of `test` and the output of `compare` both show this case as failing.
    /// Their exit statuses say nothing of it, since the other cases fail too.
    fn check(&self, standard: Standard, report: &Value, comparison: &str) -> Result<(), String> {
        let results = report["results"].as_array().unwrap();
        let result = results.iter().find(|result| result["case"] == self.case_name).unwrap();
        let status = &result["status"];
        if let Some(why) = self.spoiler.unseen_by_spec.filter(|_| standard == Standard::Spec) {
            if status != "passed" {
                return Err(format!("it should pass, since {why}: {}", result["reason"]));
            }
            return Ok(());
        }
        if status != "failed" {
            return Err(format!("`test` did not catch it: the case is {status}"));
        }
        if let Some(bug) = result.get("bug") {
            return Err(format!("`test` took it for the known bug {bug}"));
        }
        let name = format!("`{}`", self.case_name);
        let section = comparison.split("\n### ").find(|section| section.contains(&name));
        let heading = section.and_then(|text| text.split(" (").next()).unwrap_or("unchanged");
        if !FAILING_HEADINGS.contains(&heading) {
            return Err(format!("`compare` did not catch it: the case is \"{heading}\""));
        }
        Ok(())
    }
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

/// Tries every spoiler of a tool, and reports all that are not caught.
fn catch_all(unspoilt: &Wrapper) -> Result<(), Failed> {
    let (project, attempts) = (Project::new(), attempts(unspoilt.tool));
    for Attempt { spoiler, case_name, source } in &attempts {
        project.case(case_name, source, spoiler.case.verdicts());
    }
    project.run(&["bless"]).exits(0);
    let spoilt = unspoilt.spoilt(attempts.iter().map(|it| (it.source.as_str(), it.spoiler.name)));

    let mut problems = Vec::new();
    for standard in Standard::ALL {
        // A spoiler acts on a whole run of clang, so each case needs its own.
        let flags = |report| format!("{} --batch-size 1 --json {report}", standard.flags());
        let all_passed = format!("{} passed", attempts.len());
        unspoilt.test(&project, &flags("unspoilt.json")).exits(0).says(&all_passed);
        spoilt.test(&project, &flags("spoilt.json")).exits(1);
        let compare = project.run(&["compare", "unspoilt.json", "spoilt.json"]);
        let compare = compare.exits(1).says(": 0 fixed");
        let report = project.json("spoilt.json");
        for (index, attempt) in attempts.iter().enumerate() {
            // A spoiler that panics leaves no marker either.
            let result = if project.path(&change_marker(index)).exists() {
                attempt.check(standard, &report, &compare.stdout)
            } else {
                Err("it changed no output".into())
            };
            if let Err(problem) = result {
                problems.push(format!("{} under {standard:?}: {problem}", attempt.case_name));
            }
        }
    }
    if problems.is_empty() { Ok(()) } else { Err(problems.join("\n").into()) }
}
