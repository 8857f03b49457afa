//! Projects that have a stand-in, and cases for it.

use crate::stand_ins::{Act, Clang, Dxc, Program, Role};
use crate::support::{Project, Run};

pub const HUNG: &str = r#"{"status": "hung", "diagnostics": []}"#;

const ACCEPTED: &str = "{status: accepted, diagnostics: [], \
    signature: {version: '1.1', flags: [], parameters: [], static_samplers: []}}";

/// Each case is a source and the status that is expected of it.
pub fn clang_project(cases: &[(&str, &str)]) -> Project {
    let project = Project::new();
    project.install("clang", Role::Clang(Clang::default()));
    for (index, &(source, status)) in cases.iter().enumerate() {
        let bad = "{status: rejected, diagnostics: [{severity: error, message: bad, offset: 2}]}";
        let (verdict, outcome) = match status {
            "accepted" => (status, ACCEPTED.into()),
            "rejected" => ("{message: bad}", bad.into()),
            _ => (status, format!("{{status: {status}, diagnostics: []}}")),
        };
        project.case(&index.to_string(), source, &format!("{{clang: {verdict}}}"));
        project.write(&format!("expected/{index}.yaml"), format!("clang: {outcome}"));
    }
    project
}

pub fn dxc_project() -> Project {
    let project = Project::blessed();
    project.install("dxc", Role::Dxc(Dxc::default()));
    let blob = rootsig::Compiler::Dxc1_6.run(&rootsig::Request::new("CBV(b1)")).blob.unwrap();
    project.write("container", rootsig::signature::container::wrap(&blob));
    project
}

pub const VALID: (&str, &str) = ("", "accepted");

/// Three cases that expect a hang, and a program that reports one, but does `acts` on the second.
pub fn exec_project(acts: &[Act]) -> Project {
    let project = Project::new();
    for (name, source) in [("a", "CBV(b0;)"), ("b", "CBV(b1;)"), ("c", "CBV(b2;)")] {
        project.case(name, source, "{clang: hung}");
        project.write(&format!("expected/{name}.yaml"), format!("clang: {HUNG}"));
    }
    project.install("program", Role::Program(Program::answering(HUNG).except_on("b1", acts)));
    project
}

/// Tests `./program` as clang, one case at a time.
pub fn test_program(project: &Project, flags: &str) -> Run {
    let arguments = format!("--exec ./program --as clang -j 1 {flags}");
    project.test(&arguments.split_whitespace().collect::<Vec<_>>())
}
