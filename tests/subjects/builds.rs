//! The builds that maintainers have: clang with assertions, and DXC on Windows.

use snapbox::str;

use crate::projects::{VALID, clang_project, dxc_project};
use crate::stand_ins::{Clang, Dxc, Role};
use crate::support::Project;

trials![
    a_case_that_asserts_is_excused_only_for_a_build_with_assertions,
    dxc_on_windows_is_not_held_to_what_its_code_page_or_c_library_decides,
    an_assertion_in_dxc_on_windows_is_a_crash,
    dxc_may_fail_in_silence_only_where_the_real_program_loses_its_message,
    the_html_report_names_builds_by_version_and_the_baseline_by_compiler,
];

fn clang_of_version(version: &str) -> Role {
    Role::Clang(Clang { version: version.into(), ..Clang::default() })
}

fn a_case_that_asserts_is_excused_only_for_a_build_with_assertions() {
    let project = clang_project(&[VALID, ("assert", "accepted")]);
    let excused = "excused: {clang-with-assertions: clang asserts a digit}\nexpect:";
    project.replace("corpus/1.yaml", "expect:", excused);
    project.test(&["--clang", "./clang"]).exits(1);
    project.install(
        "debug-clang",
        clang_of_version("clang version 24.0.0git\nBuild config: +assertions"),
    );
    project.test(&["--clang", "./debug-clang"]).exits(0).prints(str![[r#"
clang: clang version 24.0.0git, which matches no modelled release; the nearest is clang-23; it has assertions

topic        passed   failed    known  excused  skipped
(no topic)        1        -        -        1        -
1 case excused because clang asserts a digit: 1

1 passed, 0 failed, 0 known, 1 excused, 0 skipped at level exact

"#]]);
}

/// `exe` is the stand-in for dxc, with the line ends and the question marks of a Windows console.
fn windows_project() -> Project {
    let project = dxc_project();
    project.install("exe", Role::Dxc(Dxc { is_for_windows: true, ..Dxc::default() }));
    project
}

fn dxc_on_windows_is_not_held_to_what_its_code_page_or_c_library_decides() {
    let project = windows_project();
    project.case("accent", "CBV(b0é", "{dxc: {message: Unexpected}}");
    project.case("float", "CBV(b2)", "{dxc: accepted}\nexcused: {dxc-on-windows: it rounds}");
    project.run(&["bless"]).exits(0);
    project.test(&["--dxc", "./exe"]).exits(0).prints(str![[r#"
dxc: dxcompiler.dll: 1.6 - 1.6.2112.16, which behaves as dxc-1.6

topic        passed   failed    known  excused  skipped
(no topic)        1        -        -        1        -
err               1        -        -        -        -
ok                1        -        -        -        -
1 case excused because it rounds: float
non-ASCII characters were not observed in 1 case, and so were not judged: accent

3 passed, 0 failed, 0 known, 1 excused, 0 skipped at level exact

"#]]);
    // On Windows, every dxc is such a build, whatever its version says.
    let other = project.test(&["float", "--dxc", "./dxc"]);
    if cfg!(windows) {
        other.exits(2).says("1 excused")
    } else {
        other.exits(1)
    };
}

fn an_assertion_in_dxc_on_windows_is_a_crash() {
    let project = windows_project();
    project.case("it", "abort", "{dxc: {message: Unexpected}}");
    project.run(&["bless"]).exits(0);
    let run = project.test(&["--dxc", "./exe"]).exits(1);
    run.says("the status is crashed, not rejected").says("| Internal compiler error: LLVM Assert");
}

fn the_html_report_names_builds_by_version_and_the_baseline_by_compiler() {
    let project = clang_project(&[("garbage", "accepted")]);
    project.install("newer", clang_of_version("fake clang version 23.1.3"));
    let flags = "--clang ./clang --clang ./newer --html r.html --baseline b.yaml --update-baseline";
    project.test(&flags.split(' ').collect::<Vec<_>>()).exits(0);
    let html = project.read("r.html");
    assert!(html.contains("<th>clang 22.1.0</th><th>clang 23.1.3</th>"), "{html}");
    assert!(!html.contains("clang (2)") && project.read("b.yaml").contains("clang (2)"));
}

fn dxc_may_fail_in_silence_only_where_the_real_program_loses_its_message() {
    let project = windows_project();
    project.case("lost", "CBV(b77), CBV(b77)", "{dxc: {id: dxc-overlap}}");
    project.case("parsed", "CBV(b77, b77)", "{dxc: {id: dxc-repeated-parameter}}");
    project.run(&["bless"]).exits(0);
    let test = |flags: &str| project.test(&flags.split(' ').collect::<Vec<_>>());
    // On Windows, every dxc is a build for Windows.
    if cfg!(unix) {
        test("lost --dxc ./dxc").exits(0).says("messages were not observed in 1 case");
        test("lost --dxc ./dxc --as spec").exits(1).says("message-lost (1 case)");
        test("lost --dxc ./dxc --as spec --level meaning").exits(0);
    }
    for flags in ["parsed --dxc ./dxc", "lost --dxc ./exe", "lost --dxc ./dxc --as dxc-1.9"] {
        test(flags).exits(1).says("exited with status 5 and no answer");
    }
}
