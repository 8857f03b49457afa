//! Compilers whose answers are in the wrong place, contradict themselves, or are about something
//! other than the signature.

use crate::projects::dxc_project;
use crate::stand_ins::{Act, Clang, Dxc, Program, Role};
use crate::support::{Project, Run};

trials![
    a_location_is_compared_unless_the_expectation_has_none,
    clang_is_held_to_its_macro_notes_and_its_ranges,
    an_error_with_success_is_a_fault,
    a_wrong_digest_is_a_fault_and_no_digest_is_not,
    a_program_that_accepts_with_an_error_has_a_fault,
    a_second_error_from_dxc_is_seen,
    an_error_elsewhere_is_never_a_rejection,
    a_shader_that_clang_cannot_compile_is_judged_on_its_signature,
];

const TWICE: &str = "error: root signature error - RootFlags cannot be specified more than once";
const ELSEWHERE: &str = "in.hlsl:2:1: error: unknown type name 'float4'";
const ENTRY_POINT: &str = "float4 main() : SV_Target { return 0; } // misbehave";

/// The case `it`, blessed from the reference. The stand-ins act on it.
fn shader_project(start: &str, expect: &str) -> Project {
    let (project, text) = (dxc_project(), format!("{start}\n{ENTRY_POINT}\n"));
    let case = format!("about: it\nargs: -T ps_6_0\nhlsl: {text:?}\nexpect: {expect}");
    project.write("corpus/it.yaml", case);
    project.run(&["bless"]).exits(0);
    project
}

fn twice_project() -> Project {
    shader_project(r#"[RootSignature("RootFlags(0), RootFlags(0)")]"#, "{dxc: {code: 4613}}")
}

/// Tests the case `it` on a compiler that prints these lines and exits with `status`.
fn test(project: &Project, compiler: &str, lines: &[&str], status: u32, level: &str) -> Run {
    let mut acts = vec![Act::PrintError(lines.join("\n") + "\n")];
    acts.extend((status != 0).then_some(Act::Exit(status)));
    let role = match compiler {
        "dxc" => Role::Dxc(Dxc { acts, ..Dxc::default() }),
        _ => Role::Clang(Clang { acts, ..Clang::default() }),
    };
    project.install(compiler, role);
    project.test(&["it", &format!("--{compiler}"), &format!("./{compiler}"), "--level", level])
}

fn a_location_is_compared_unless_the_expectation_has_none() {
    let project = twice_project();
    let test = |location| test(&project, "dxc", &[&format!("{location}{TWICE}")], 5, "exact");
    test("in.hlsl:1:2: ").exits(0);
    test("in.hlsl:99:77: ").exits(1).says(r#"at: "99:77""#);
    test("other.hlsli:1:2: ").exits(1).says(r#"at: "other.hlsli:1:2""#);
    test("").exits(1).says("at: none");

    project.replace("expected/it.yaml", r#", at: "1:2""#, "");
    test("in.hlsl:1:3: ").exits(0).says("locations were not observed in 1 case");
    project.run(&["bless", "it", "--dxc", "./dxc"]).exits(0);
    assert!(project.read("expected/it.yaml").contains(r#"at: "1:3""#));
}

fn clang_is_held_to_its_macro_notes_and_its_ranges() {
    let start = "#define RS \"CBV(xx)\"\n[RootSignature(RS)]";
    let project = shader_project(start, "{clang: {message: invalid}}");
    let test = |lines: &[&str]| test(&project, "clang", lines, 1, "exact");
    let error = |ranges| format!("in.hlsl:2:16:{ranges} error: invalid parameter of CBV");
    let note = |column| format!("in.hlsl:1:{column}: note: expanded from macro 'RS'");
    test(&[&error(""), &note(17), "in.hlsl:3:1: error: other", "in.hlsl:1:1: note: on it"])
        .exits(0);
    test(&[&error(""), &note(12)]).exits(1).says(r#"written_at: "1:12""#);
    test(&[&error("")]).exits(1);
    // The driver puts two lines before the shader.
    test(&[&error("{4:16-4:18}:"), &note(17)]).exits(1).says(r#"ranges: ["2:16-2:18"]"#);
}

fn an_error_with_success_is_a_fault() {
    let project =
        shader_project(r#"[RootSignature("CBV(b1)")]"#, "{dxc: accepted, clang: accepted}");
    for compiler in ["dxc", "clang"] {
        let run = test(&project, compiler, &["in.hlsl:1:2: error: bad"], 0, "verdict");
        run.exits(1).says("it reported an error, and succeeded: bad");
    }
    let emit_acts = vec![Act::PrintError("error: bad\n".into())];
    project.install("clang", Role::Clang(Clang { emit_acts, ..Clang::default() }));
    project.test(&["--clang", "./clang", "--back-end"]).exits(2).says("an error, and succeeded");
}

fn a_wrong_digest_is_a_fault_and_no_digest_is_not() {
    let project = dxc_project();
    let test = |digest| {
        let mut container = std::fs::read(project.path("container")).unwrap();
        container[4..20].fill(digest);
        project.write("container", container);
        project.test(&["--dxc", "./dxc", "--level", "verdict"])
    };
    test(0).exits(0);
    test(7).exits(2).says("wrote a container with a wrong digest");
}

fn a_program_that_accepts_with_an_error_has_a_fault() {
    let project = Project::blessed();
    let line =
        r#"{"status": "accepted", "diagnostics": [{"severity": "error", "message": "bad"}]}"#;
    let program = Program::serving(rootsig::Compiler::Dxc1_9, &[]);
    project.install("program", Role::Program(program.except_on("b1", &[Act::print_line(line)])));
    let run = project.test(&["--exec", "./program", "--as", "dxc", "--level", "verdict"]);
    run.exits(1).says("it reported an error, and succeeded: bad");
}

fn a_second_error_from_dxc_is_seen() {
    let (project, first) = (twice_project(), format!("in.hlsl:1:2: {TWICE}"));
    for second in [&first, "in.hlsl:1:2: error: banana"] {
        test(&project, "dxc", &[&first, second], 5, "exact").exits(1).says("diagnostics differ");
    }
    test(&project, "dxc", &[&first, ELSEWHERE], 5, "exact").exits(0);
}

fn an_error_elsewhere_is_never_a_rejection() {
    // Given the signature alone, the stand-in rejects it rightly.
    let run = test(&twice_project(), "dxc", &[ELSEWHERE], 5, "exact");
    run.exits(0).says("other parts of the shader were not observed in 1 case");

    let project = shader_project("[RootSignature(UNKNOWN)]", "{dxc: {message: undeclared}}");
    let wanted = "it failed with an error that is not about the signature";
    test(&project, "dxc", &[ELSEWHERE], 5, "verdict").exits(1).says(wanted);

    project.case("it", "misbehave", "{dxc: {message: Unexpected}}");
    project.run(&["bless"]).exits(0);
    test(&project, "dxc", &["in.hlsl:3:1: error: bad"], 5, "verdict").exits(1).says(wanted);
}

fn a_shader_that_clang_cannot_compile_is_judged_on_its_signature() {
    let project = shader_project(r#"[RootSignature("")]"#, "{clang: accepted}");
    let run = test(&project, "clang", &[ELSEWHERE], 1, "meaning");
    run.exits(0).says("other parts of the shader were not observed in 1 case");
    project.run(&["bless", "it", "--clang", "./clang", "--check"]).exits(0);

    let project = shader_project(r#"[RootSignature("bad")]"#, "{clang: {message: invalid}}");
    test(&project, "clang", &[ELSEWHERE], 1, "verdict").exits(1).says("accepted, not rejected");
}
