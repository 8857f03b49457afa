//! From a failure to its cause: the command that repeats it, the crash's text, and its group.

use rootsig::Compiler;
use serde_json::json;
use snapbox::str;

use crate::projects::{VALID, clang_project, dxc_project};
use crate::stand_ins::acts::ABORT;
use crate::stand_ins::{Act, Clang, Program, Role};
use crate::support::{Project, Run, assert_snapshot};

trials![
    a_blob_can_stand_for_the_signature,
    the_pasted_command_gives_clang_the_shader,
    the_pasted_command_gives_dxc_the_shader_and_its_headers,
    the_pasted_command_gives_a_program_the_request,
    the_pasted_command_keeps_each_argument_whole,
    the_pasted_hint_blesses_the_case,
    an_assertion_and_its_signal_are_in_every_report,
    one_reworded_message_is_one_heading,
    a_diff_does_not_mark_a_note_whose_id_was_not_observed,
    a_new_warning_fails_exact_unless_the_expectation_has_no_warnings_key,
    a_case_can_ignore_the_warnings_that_it_is_not_about,
    a_known_failure_that_gains_a_warning_is_a_different_failure,
];

/// Text that a shell, `printf` or a string literal would act on.
const AWKWARD: &str = "it's $(touch x) `id` 100%d \\n \"é\"\t??/";

fn reproduce_line(stdout: &str) -> &str {
    stdout.lines().find_map(|line| line.strip_prefix("reproduce: ")).unwrap()
}

fn the_pasted_command_gives_clang_the_shader() {
    let project = clang_project(&[(AWKWARD, "rejected")]);
    let run = project.test(&["--clang", "./clang"]).exits(1);
    project.install("clang", Role::Only(vec![Act::PrintSource]));
    project.shell(reproduce_line(&run.stdout)).exits(0).prints(str![[r#"
[RootSignature("it's $(touch x) `id` 100%d \\n \"é\"\t\?\?/")]
[numthreads(1, 1, 1)] void main() {}

"#]]);
    assert!(!project.path("x").exists());
}

fn the_pasted_command_gives_dxc_the_shader_and_its_headers() {
    let project = dxc_project();
    let case = json!({
        "about": "A case.",
        "args": "-T cs_6_0 -I 'my inc'",
        "hlsl": "#include <rs.hlsli>\n[RootSignature(RS)] [numthreads(1, 1, 1)] void main() {}\n",
        "files": {"my inc/rs.hlsli": "#define RS \"CBV(b2)\" // it's $HOME, 100%d\n"},
        "expect": {"dxc": "accepted"},
    });
    project.write("corpus/shader.yaml", case.to_string());
    project.run(&["bless"]).exits(0);
    let run = project.test(&["shader", "--dxc", "./dxc"]).exits(1);
    let acts = [
        Act::PrintArguments,
        Act::PrintHeader("rs.hlsli".into()),
        Act::PrintSource,
        Act::Touch("out.bin".into()),
    ];
    project.install("dxc", Role::Only(acts.into()));
    let line = reproduce_line(&run.stdout);
    #[cfg(unix)]
    project.shell(&format!("export TMPDIR=$PROJECT; {line}")).exits(0).prints(str![[r#"
<-T><cs_6_0><-Vd><-Imy inc><-Fo><out.bin><in.hlsl>
#define RS "CBV(b2)" // it's $HOME, 100%d
#include <rs.hlsli>
[RootSignature(RS)] [numthreads(1, 1, 1)] void main() {}
[..]/out.bin

"#]]);
    #[cfg(windows)]
    project.shell(line).exits(0).prints(str![[r#"
<-T><cs_6_0><-Vd><-I[..]\rootsig-failures\[..]\my inc><-Fo><out.bin><[..]\rootsig-failures\[..]\in.hlsl>
#define RS "CBV(b2)" // it's $HOME, 100%d
#include <rs.hlsli>
[RootSignature(RS)] [numthreads(1, 1, 1)] void main() {}

"#]]);
}

fn the_pasted_command_gives_a_program_the_request() {
    let project = clang_project(&[(AWKWARD, "rejected")]);
    for folder in ["bin", "my bin", "a=b"] {
        let program = format!("{folder}/program");
        project.install(&program, Role::Only(Vec::new()));
        let run = project.test(&["--exec", &format!("'./{program}' -"), "--as", "clang"]).exits(1);
        project.install(&program, Role::Only(vec![Act::PrintSource]));
        let requests = project.shell(reproduce_line(&run.stdout)).exits(0).json_lines();
        assert_eq!(requests, [json!({"source": AWKWARD, "version": "1.1", "context": "global"})]);
    }
}

fn the_pasted_command_keeps_each_argument_whole() {
    let project = clang_project(&[VALID]);
    for word in [r"a b\", r#"say "a & b""#, r#"\"x"#, "a|b^c", "%PROJECT%", "$PROJECT", ""] {
        project.install("program", Role::Only(Vec::new()));
        let run = project.test(&["--exec", &format!("./program '{word}' end"), "--as", "clang"]);
        project.install("program", Role::Only(vec![Act::PrintArguments]));
        let pasted = project.shell(reproduce_line(&run.exits(1).stdout)).exits(0);
        assert_eq!(pasted.stdout, format!("<{word}><end>\n"));
    }
}

fn the_pasted_hint_blesses_the_case() {
    let project = Project::blessed();
    let program = Program::serving(Compiler::Clang23, &[("specified", "given")]);
    project.install("my bin/program", Role::Program(program));
    let test = || project.test(&["--exec", "\"./my bin/program\" -x", "--as", "clang"]);
    let run = test().exits(1);
    let hint = run.stdout.lines().find_map(|line| line.split_once("if it is right: ")).unwrap().1;
    project.shell(hint).exits(0).says("1 changed");
    test().exits(0);
}

fn an_assertion_and_its_signal_are_in_every_report() {
    let project = clang_project(&[VALID, ("assert", "accepted")]);
    let reports = ["--json", "r.json", "--junit", "r.xml", "--html", "r.html"];
    let run = project.test(&[&["--clang", "./clang"], &reports[..]].concat()).exits(1);
    for report in
        [run.stdout, project.read("r.json"), project.read("r.xml"), project.read("r.html")]
    {
        for wanted in [ABORT, "Parser.cpp:7: Assertion `IsDigit", "reproduce"] {
            assert!(report.contains(wanted), "no {wanted} in {report}");
        }
    }
    project.test(&["0", "--clang", "./clang", "--json", "old.json"]).exits(0);
    project.run(&["compare", "old.json", "r.json"]).exits(0).naming(ABORT, "[ABORT]").prints(str![[r#"
## Root signature conformance: 0 fixed, 0 broken

- Before: 1 of 1 have the intended outcome, for `fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22`
- After: 1 of 2 have the intended outcome, for `fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22`

### Newly compared (1)

- `1`: `it crashes`, `[ABORT]`, `` clang: Parser.cpp:7: Assertion `IsDigit' failed. ``

"#]]);
}

fn a_blob_can_stand_for_the_signature() {
    let project = Project::blessed();
    let edits = [(r#""signature":"#, r#""ignored":"#)];
    project.install("program", Role::Program(Program::serving(Compiler::Dxc1_9, &edits)));
    project.test(&["--exec", "./program", "--as", "spec"]).exits(0).says("2 passed");
}

/// Tests the reference's clang, with each of its answers edited.
fn test_edited(project: &Project, edits: &[(&str, &str)]) -> Run {
    project.install("program", Role::Program(Program::serving(Compiler::Clang23, edits)));
    project.test(&["--exec", "./program", "--as", "clang"])
}

fn one_reworded_message_is_one_heading() {
    let project = Project::blessed();
    for (name, source) in [("a", "CBV(xx)"), ("b", "SRV(t0, xx)"), ("c", "DescriptorTable(xx)")] {
        project.case(name, source, "{clang: {message: parameter}}");
    }
    project.run(&["bless"]).exits(0);
    test_edited(&project, &[("invalid param", "unknown param")]).exits(1).prints(str![[r#"
clang: ./program, tested as clang-23

FAILED 3 cases: a message has "unknown" in place of "invalid"
  cases:  a, b, c
For example, a: the diagnostics differ
  case:   corpus/a.yaml
  about:  A case.
  source: CBV(xx)  (version 1.1, global)
--- expected
+++ actual
@@ -1,3 +1,3 @@
 status: rejected
 diagnostics:
-- {severity: error, id: err_hlsl_invalid_token, message: "invalid parameter of CBV", offset: 4}
+- {severity: error, id: err_hlsl_invalid_token, message: "unknown parameter of CBV", offset: 4}
reproduce: printf '{"source":"CBV(xx)","version":"1.1","context":"global"}\n' | ./program
To record the new outcome, if it is right: rootsig bless --root . --exec ./program --as clang-23 a

topic        passed   failed    known  excused  skipped
(no topic)        -        3        -        -        -
err               1        -        -        -        -
ok                1        -        -        -        -
passed 1 of 1 case that it should accept, 1 of 4 cases that it should reject

2 passed, 3 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
}

fn a_diff_does_not_mark_a_note_whose_id_was_not_observed() {
    let project = Project::new();
    project.case("overlap", "CBV(b0), CBV(b0)", "{clang: {message: overlap}}");
    project.run(&["bless"]).exits(0);
    let run =
        test_edited(&project, &[(r#""id":"[a-z_]*","#, ""), (" overlap ", " collide ")]).exits(1);
    let diff = run.stdout.lines().filter(|line| line.contains("severity"));
    assert_snapshot(
        diff.collect::<Vec<_>>().join("\n"),
        str![[r#"
-- {severity: error, message: "resource ranges b[0;0] and b[0;0] overlap within space = 0 and visibility = All", offset: 9}
+- {severity: error, message: "resource ranges b[0;0] and b[0;0] collide within space = 0 and visibility = All", offset: 9}
 - {severity: note, message: "overlapping resource range here", offset: 0}
"#]],
    );
}

fn a_new_warning_fails_exact_unless_the_expectation_has_no_warnings_key() {
    let project = clang_project(&[("warn", "accepted")]);
    project.test(&["--clang", "./clang"]).exits(0).says("warnings were not observed in 1 case");
    project.replace("expected/0.yaml", "diagnostics: []", "diagnostics: [], warnings: []");
    project.test(&["--clang", "./clang", "--level", "meaning"]).exits(0);
    project.test(&["--clang", "./clang"]).exits(1).prints(str![[r#"
clang: fake clang version 22.1.0, which matches no modelled release; the nearest is clang-22

FAILED 0: the warnings differ
  case:   corpus/0.yaml
  about:  A case.
  source: warn  (version 1.1, global)
--- expected
+++ actual
@@ -5,3 +5,4 @@
   flags: []
   parameters: []
   static_samplers: []
+warnings: ["look out"]
reproduce: printf '[RootSignature("warn")]\n[numthreads(1, 1, 1)] void main() {}\n' | [..]/clang -cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - -
To record the new outcome, if it is right: rootsig bless --root . --clang ./clang 0

topic        passed   failed    known  excused  skipped
(no topic)        -        1        -        -        -

0 passed, 1 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
    project.replace("expected/0.yaml", "warnings: []", "warnings: [look out]");
    project.test(&["--clang", "./clang"]).exits(0).lacks("not observed");
}

fn a_case_can_ignore_the_warnings_that_it_is_not_about() {
    let project = clang_project(&[("warn", "accepted")]);
    project.replace("expected/0.yaml", "diagnostics: []", "diagnostics: [], warnings: []");
    project.replace("corpus/0.yaml", "expect:", "ignored_warnings: ^look\nexpect:");
    project.test(&["--clang", "./clang"]).exits(0);
    project.replace("corpus/0.yaml", "^look", "^listen");
    project.test(&["--clang", "./clang"]).exits(1);
}

fn a_known_failure_that_gains_a_warning_is_a_different_failure() {
    let project = clang_project(&[("quiet", "dropped")]);
    project.replace("expected/0.yaml", "diagnostics: []", "diagnostics: [], warnings: []");
    let flags = ["--clang", "./clang", "--baseline", "known.yaml"];
    project.test(&[&flags[..], &["--update-baseline"]].concat()).exits(0);
    project.install("clang", Role::Clang(Clang { warns_of: "quiet".into(), ..Clang::default() }));
    project.test(&flags).exits(1).says("different failure (1)");
}
