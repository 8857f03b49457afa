//! Projects that have a stand-in, and cases for it.

use crate::stand_ins::{Act, Clang, Dxc, Program, Role};
use crate::support::{Project, Run};

/// An outcome for `--exec`.
pub const HUNG: &str = r#"{"status": "hung", "diagnostics": []}"#;

/// The outcomes that the stand-in for clang gives, as YAML.
const ACCEPTED: &str = "{status: accepted, diagnostics: [], \
    signature: {version: '1.1', flags: [], parameters: [], static_samplers: []}}";
const REJECTED: &str =
    "{status: rejected, diagnostics: [{severity: error, message: bad, offset: 2}]}";

/// A case for [`clang_project`] on which the stand-in behaves.
pub const VALID: (&str, &str) = ("", "accepted");

/// The stand-in `./clang`, and the cases `0`, `1` and so on. Each is a source and its expected status.
pub fn clang_project(cases: &[(&str, &str)]) -> Project {
    let project = Project::new();
    project.install("clang", Role::Clang(Clang::default()));
    for (index, &(source, status)) in cases.iter().enumerate() {
        let (verdict, outcome) = match status {
            "accepted" => (status, ACCEPTED.into()),
            "rejected" => ("{message: bad}", REJECTED.into()),
            _ => (status, format!("{{status: {status}, diagnostics: []}}")),
        };
        project.case(&index.to_string(), source, &format!("{{clang: {verdict}}}"));
        project.write(&format!("expected/{index}.yaml"), format!("clang: {outcome}"));
    }
    project
}

/// The stand-in `./dxc`, and the cases of [`Project::blessed`], which it passes.
pub fn dxc_project() -> Project {
    let project = Project::blessed();
    project.install("dxc", Role::Dxc(Dxc::default()));
    let blob = rootsig::Compiler::Dxc1_6.run(&rootsig::Request::new("CBV(b1)")).blob.unwrap();
    project.write("container", rootsig::signature::container::wrap(&blob));
    project
}

/// The cases `a`, `b` and `c`, and `./program`. Each case expects the status `hung`. The program
/// gives that answer, except on `b`, where it does `acts` instead.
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
