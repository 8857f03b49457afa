//! The builds that maintainers have: clang with assertions, and DXC on Windows.

use snapbox::str;

use crate::projects::{VALID, clang_project, dxc_project};
use crate::support::Project;

#[test]
fn a_case_that_asserts_is_excused_only_for_a_build_with_assertions() {
    let project = clang_project(&[VALID, ("assert", "accepted")]);
    let excused = "excused: {clang-with-assertions: clang asserts a digit}\nexpect:";
    project.replace("corpus/1.yaml", "expect:", excused);
    project.test(&["--clang", "./clang"]).exits(1);
    let version = "[ \"$1\" = --version ] && printf 'clang version 24.0.0git\\nBuild config: +assertions\\n' && exit";
    project.script("debug-clang", &format!("{version}\nexec \"$PROJECT/clang\" \"$@\""));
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
    project.script(
        "exe",
        r#"[ "$1" = --version ] && printf 'dxcompiler.dll: 1.6 - 1.6.2112.16\r\n' && exit
        case $(cat in.hlsl) in
            *303*) printf "in.hlsl:1:2: error: root signature error - Unexpected token '??'\r\n" >&2; exit 5 ;;
            *abort*) printf 'Internal compiler error: LLVM Assert\r\n' >&2; exit 1 ;;
        esac
        exec "$PROJECT/dxc" "$@""#,
    );
    project
}

#[test]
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
codes were not observed in 2 cases: they neither pass nor fail
non-ASCII characters were not observed in 1 case: they neither pass nor fail

3 passed, 0 failed, 0 known, 1 excused, 0 skipped at level exact

"#]]);
    project.test(&["float", "--dxc", "./dxc"]).exits(1);
}

#[test]
fn an_assertion_in_dxc_on_windows_is_a_crash() {
    let project = windows_project();
    project.case("it", "abort", "{dxc: {message: Unexpected}}");
    project.run(&["bless"]).exits(0);
    let run = project.test(&["--dxc", "./exe"]).exits(1);
    run.says("the status is crashed, not rejected").says("| Internal compiler error: LLVM Assert");
}

#[test]
fn the_html_report_names_builds_by_version_and_the_baseline_by_compiler() {
    let project = clang_project(&[("garbage", "accepted")]);
    project.script("newer", &project.read("clang").replace("22.1.0", "23.1.3"));
    let flags = "--clang ./clang --clang ./newer --html r.html --baseline b.yaml --update-baseline";
    project.test(&flags.split(' ').collect::<Vec<_>>()).exits(0);
    let html = project.read("r.html");
    assert!(html.contains("<th>clang 22.1.0</th><th>clang 23.1.3</th>"), "{html}");
    assert!(!html.contains("clang (2)") && project.read("b.yaml").contains("clang (2)"));
}
