//! `check --commands` with scripts, logs and compilation databases, and `check -- ARGUMENTS`.

use rootsig::Compiler;
use rootsig::builds::errors_in;
use rootsig::check::{self, Inputs, Options};
use rootsig::harness::{Conclusion, Silent};
use serde_json::json;
use snapbox::str;

use crate::support::{Project, assert_snapshot};

pub const SHADER: &str = "[RootSignature(\"CBV(b0)\")] [numthreads(1, 1, 1)] void main() {}\n";

/// The end of each error about a value that is not known. [`summary`] leaves it out.
const WAY_OUT: &str = "; check a log of the build instead, which a dxc shim can write (see \"Loops and functions\" in the manual)";

fn project() -> Project {
    let project = Project::new();
    for name in ["a", "b", "bob's", "sub/c", "my dir/d"] {
        project.write(&format!("{name}.hlsl"), SHADER);
    }
    project.write("inc/rs.hlsli", "#define RS \"CBV(b1)\"");
    project
        .write("e.hlsl", format!("#include <rs.hlsli>\n{}", SHADER.replace("\"CBV(b0)\"", "RS")));
    project
}

/// Each compile with its flags, then all that was said of the build, and the exit status.
pub fn compiles(project: &Project, arguments: &[&str]) -> String {
    let run = project.run(&[&["check", "--list", "--compiler", "dxc"], arguments].concat());
    summary(&run.stdout, &run.stderr, run.code.unwrap())
}

/// As [`compiles`] for one file, but in this process, which is far quicker. The program prints
/// all errors but the last by itself, so the file may have only one.
pub fn listed(project: &Project, file: &str) -> String {
    listed_in(project, file, &[])
}

pub fn listed_in(project: &Project, file: &str, configurations: &[&str]) -> String {
    let inputs = Inputs {
        commands: vec![project.path(file)],
        configurations: configurations.iter().map(ToString::to_string).collect(),
        ..Inputs::default()
    };
    let compilers = vec![Compiler::Dxc1_9];
    let options = Options { inputs, compilers, lists: true, ..Options::default() };
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    let code = match check::check(&mut stdout, &mut stderr, &options, &Silent) {
        Ok(Conclusion::Success) => 0,
        Ok(Conclusion::Failure) => 1,
        Err(error) => {
            let errors = errors_in(&project.path(file), None);
            assert!(errors.len() <= 1, "{errors:?}");
            stderr.extend(format!("error: {error:#}\n").bytes());
            2
        }
    };
    let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    without_folder(project, &summary(&stdout, &stderr, code))
}

/// This process is in another folder, so it shows the project's paths in full.
fn without_folder(project: &Project, text: &str) -> String {
    text.replace(&project.path("").to_string_lossy().replace('\\', "/"), "")
}

fn summary(stdout: &str, stderr: &str, code: i32) -> String {
    let entries = stdout.lines().filter(|line| !line.starts_with(' '));
    let entries: String = entries.flat_map(|line| [line, "\n"]).collect();
    format!("{entries}{}exit {code}", stderr.replace(WAY_OUT, ""))
}

/// What [`listed`] gives for a script with this name and text.
fn of_script(name: &str, text: &str) -> String {
    let project = project();
    project.write(name, text);
    listed(&project, name)
}

/// As [`of_script`], from a run of the program.
fn of_script_by_program(name: &str, text: &str) -> String {
    let project = project();
    project.write(name, text);
    compiles(&project, &["--commands", name])
}

#[test]
fn a_batch_file_is_split_and_expanded_as_cmd_does() {
    let script = r#"@echo off
setlocal
if not defined DXC set DXC=dxc.exe
set "FLAGS=/nologo /D A=1"
set Flags=%flags% /T cs_6_0
echo dxc /T cs_6_0 gone.hlsl
%DXC% %FLAGS% /I "inc\\" /Fo "%OUT%\e.cso" e.hlsl > log.txt 2>&1 || goto failed
"C:\Program Files (x86)\Kits\fxc.exe" /T cs_5_1 bob's.hlsl /Fo bob's.cso && dxc /T cs_6_1 ^
    "%~dp0my dir\d.hlsl"
pushd sub
if exist c.hlsl (
    rem (a comment
    call dxc -T cs_6_2 -exports f;g -D B=^&1 c.hlsl
) else (echo missing)
popd
@dxc -T cs_6_3 a.hlsl & dxc --version
exit /b 0
:failed
exit /b 1
"#;
    let wanted = of_script_by_program("build.bat", script);
    assert_snapshot(
        &wanted,
        str![[r#"
e.hlsl:2: main (-T cs_6_0 -D A=1 -I inc)
bob's.hlsl:1: main (-T cs_5_1)
my dir/d.hlsl:1: main (-T cs_6_1)
sub/c.hlsl:1: main (-T cs_6_2 -D B=&1)
a.hlsl:1: main (-T cs_6_3)
took 5 compile commands, and passed over 13 others
exit 0
"#]],
    );
    for line_end in ["\r\n", "\r"] {
        assert_eq!(of_script("build.bat", &script.replace('\n', line_end)), wanted);
    }
}

#[test]
fn a_shell_script_is_split_and_expanded_as_sh_does() {
    let script = r#"#!/bin/bash
set -euo pipefail
HERE="$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)"
export FLAGS="-T cs_6_0 -D A=1"
FLAGS+=' -D B=$2'
die() { echo "it's
over" >&2; exit 1; }
cat <<EOF
dxc -T cs_6_0 gone.hlsl
EOF
"${DXC:-dxc}" $FLAGS -I"$HERE/inc" e.hlsl -Fo "$OUT/e.cso" # and b.hlsl
dxc -T cs_6_1 bob\'s.hlsl; dxc -T cs_6_2 my\ dir/d.hlsl || die
(cd sub && clang-dxc -T cs_6_3 \
    c.hlsl)
case "$1" in
    fast) log=$(time wine dxc.exe "-T cs_6_4" a.hlsl 2>&1) ;;
    *) ;;
esac
if true; then LEVEL=2; dxc -T cs_6_5 -D L=$LEVEL b.hlsl; fi
"#;
    let wanted = of_script_by_program("build", script);
    assert_snapshot(
        &wanted,
        str![[r#"
e.hlsl:2: main (-T cs_6_0 -D A=1 -D B=$2 -I inc)
bob's.hlsl:1: main (-T cs_6_1)
my dir/d.hlsl:1: main (-T cs_6_2)
sub/c.hlsl:1: main (-T cs_6_3)
a.hlsl:1: main (-T cs_6_4)
b.hlsl:1: main (-T cs_6_5 -D L=2)
took 6 compile commands, and passed over 12 others
exit 0
"#]],
    );
    assert_eq!(of_script("build", &script.replace('\n', "\r\n")), wanted);
}

#[test]
fn a_value_that_a_branch_a_loop_or_a_jump_decides_is_never_guessed() {
    let scripts = [
        ("a.bat", "dxc -T cs_6_0 %NOT_SET_ANYWHERE% a.hlsl"),
        ("a.bat", "set Q=1\nif x==%1 set Q=2\ndxc -T cs_6_0 -D Q=%Q% a.hlsl"),
        ("a.bat", "set Q=1\nif x==%1 goto on\nset Q=2\n:on\ndxc -T cs_6_0 -D Q=%Q% a.hlsl"),
        ("a.bat", "set Q=1\nif x==x (\nset Q=2\ndxc -T cs_6_0 -D Q=%Q% a.hlsl\n)"),
        ("a.bat", "set /p Q=Quality?\ndxc -T cs_6_0 -D Q=%Q% a.hlsl"),
        ("a.bat", "for %%f in (*.hlsl) do dxc -T cs_6_0 %%f"),
        ("a.bat", "call :one a\nexit /b\n:one\nset c=dxc /T cs_6_0 %1.hlsl\n%c%"),
        ("a.bat", "cd %NOT_SET_ANYWHERE%\ndxc -T cs_6_0 a.hlsl"),
        ("a.sh", "Q=1\n[ -f x ] && Q=2\ndxc -T cs_6_0 -D Q=$Q a.hlsl"),
        ("a.sh", "Q=1\nwhile true; do\ndxc -T cs_6_0 -D Q=$Q a.hlsl\nQ=2\ndone"),
        ("a.sh", "Q=1\nf() { Q=2; }\nQ=3\nf\ndxc -T cs_6_0 -D Q=$Q a.hlsl"),
        ("a.sh", "for f in *.hlsl; do dxc -T cs_6_0 \"$f\"; done"),
        ("a.sh", "dxc -T cs_6_0 $(cat flags.txt) a.hlsl"),
        ("a.sh", "one() {\ndxc \"$@\"\n}\none -T cs_6_0 a.hlsl"),
        ("a.sh", "if true; then cd sub; fi\ndxc -T cs_6_0 a.hlsl"),
        ("a.txt", "dxc -T cs_6_0 -I $(INCLUDES) a.hlsl"),
        ("a.sh", "CC='dxc -T cs_6_0'\nif x; then CC+=' -Vd'; fi\n$CC a.hlsl"),
        ("a.bat", "if x==%1 (set C=dxc /T cs_6_0) else (set C=fxc /T cs_5_1)\n%C% a.hlsl"),
        ("a.sh", "Q=1\nsource absent.sh\ndxc -T cs_6_0 -D Q=$Q a.hlsl"),
        ("a.sh", ". absent.sh\ndxc -T cs_6_0 -D Q=${Q:-1} a.hlsl"),
        ("a.bat", "set Q=1\ncall absent.bat\ndxc -T cs_6_0 -D Q=%Q% a.hlsl"),
        ("a.sh", "[ -d sub ] && cd sub\ndxc -T cs_6_0 a.hlsl"),
        ("a.bat", "set Q=1\nwhere x && set Q=2\ndxc -T cs_6_0 -D Q=%Q% a.hlsl"),
        ("a.bat", "set Q=1\n:again\ndxc -T cs_6_0 -D Q=%Q% a.hlsl\nset Q=2\ngoto again"),
        ("a.sh", "A='-T cs_6_0 a.hlsl'\nx && A+=' -DX'\nrun() { \"$@\"; }\nrun dxc $A"),
        ("a.sh", "f() { dxc -T cs_6_0 -D Q=${Q:-0} a.hlsl; }\nfor Q in 1 2; do f; done"),
        ("a.sh", "f() { dxc -T cs_6_0 a.hlsl; }\ncd sub\nf"),
        ("a.sh", "F=(-T cs_6_0 -DA)\nF[2]=-DB\ndxc \"${F[@]}\" a.hlsl"),
        ("a.sh", "find . -name '*.hlsl' -exec dxc -T cs_6_0 {} \\;"),
        ("a.sh", "O=\nx && O=-Zi\ndxc -T cs_6_0 ${O:+-DDEBUG} a.hlsl"),
        ("a.bat", "set C=dxc -DA\nif x==%1 set C=%C% -DB\ncall %C% -T cs_6_0 a.hlsl"),
        ("a.bat", "set Q=1\nfor /f %%a in (x) do set %%a=2\ndxc -T cs_6_0 -D Q=%Q% a.hlsl"),
        (
            "a.bat",
            "setlocal EnableDelayedExpansion\nset Q=1\nset Q=2 & dxc -Tcs_6_0 -DQ=!Q! a.hlsl",
        ),
        ("a.sh", "Q=1\n((Q++))\ndxc -T cs_6_0 -D Q=$Q a.hlsl"),
        ("a.sh", "Q=1\nlet Q+=1\ndxc -T cs_6_0 -D Q=$Q a.hlsl"),
        ("a.sh", "Q=1\nprintf -v Q 2\ndxc -T cs_6_0 -D Q=$Q a.hlsl"),
        ("a.sh", "Q=1\nfor ((Q = 0; Q < 2; Q++)); do dxc -T cs_6_0 -D Q=$Q a.hlsl; done"),
    ];
    let project = project();
    let errors = scripts.map(|(name, text)| {
        project.write(name, text);
        let errors = errors_in(&project.path(name), None);
        let [error] = &errors[..] else { panic!("{text}: {errors:?}") };
        let error = error.strip_suffix(WAY_OUT).expect(text);
        format!("error: {}\n", without_folder(&project, error))
    });
    assert_snapshot(
        errors.concat(),
        str![[r#"
error: a.bat:1: cannot expand `%NOT_SET_ANYWHERE%`, which this compile depends on
error: a.bat:3: cannot expand `%Q%`, which this compile depends on
error: a.bat:5: cannot expand `%Q%`, which this compile depends on
error: a.bat:4: cannot expand `%Q%`, which this compile depends on
error: a.bat:2: cannot expand `%Q%`, which this compile depends on
error: a.bat:1: cannot expand `%%f`, which this compile depends on
error: a.bat:5: cannot expand `%1`, which this compile depends on
error: a.bat:2: cannot expand `%NOT_SET_ANYWHERE%`, which gives the folder that this compile runs in
error: a.sh:3: cannot expand `$Q`, which this compile depends on
error: a.sh:3: cannot expand `$Q`, which this compile depends on
error: a.sh:5: cannot expand `$Q`, which this compile depends on
error: a.sh:1: cannot expand `$f`, which this compile depends on
error: a.sh:1: cannot expand `$(cat flags.txt)`, which this compile depends on
error: a.sh:2: cannot expand `$@`, which this compile depends on
error: a.sh:2: cannot tell which folder this compile runs in
error: a.txt:1: cannot expand `$(INCLUDES)`, which this compile depends on
error: a.sh:3: cannot expand `$CC`, which this compile depends on
error: a.bat:2: cannot expand `%C%`, which this compile depends on
error: a.sh:3: cannot expand `$Q`, which this compile depends on
error: a.sh:2: cannot expand `${Q:-1}`, which this compile depends on
error: a.bat:3: cannot expand `%Q%`, which this compile depends on
error: a.sh:2: cannot tell which folder this compile runs in
error: a.bat:3: cannot expand `%Q%`, which this compile depends on
error: a.bat:3: cannot expand `%Q%`, which this compile depends on
error: a.sh:4: cannot expand `$A`, which this compile depends on
error: a.sh:1: cannot expand `${Q:-0}`, which this compile depends on
error: a.sh:1: cannot tell which folder this compile runs in
error: a.sh:3: cannot expand `${F[@]}`, which this compile depends on
error: a.sh:1: cannot expand `{}`, which this compile depends on
error: a.sh:3: cannot expand `${O:+-DDEBUG}`, which this compile depends on
error: a.bat:3: cannot expand `%C%`, which this compile depends on
error: a.bat:3: cannot expand `%Q%`, which this compile depends on
error: a.bat:3: cannot expand `!Q!`, which this compile depends on
error: a.sh:3: cannot expand `$Q`, which this compile depends on
error: a.sh:3: cannot expand `$Q`, which this compile depends on
error: a.sh:3: cannot expand `$Q`, which this compile depends on
error: a.sh:2: cannot expand `$Q`, which this compile depends on

"#]],
    );
}

#[test]
#[cfg(unix)]
fn the_shim_in_the_docs_logs_what_a_loop_and_a_function_compile() {
    let docs = include_str!("../../docs/builds.md");
    let (_, shim) = docs.split_once("```bash\n").unwrap();
    let (shim, _) = shim.split_once("```").unwrap();
    let project = project();
    project.write("shim.txt", shim);
    project.write(
        "build.sh",
        r#"compile() { dxc -T cs_6_0 "$@"; }
for name in a "bob's"; do compile "$name.hlsl"; done
(cd "my dir" && compile -D 'S="x y"' -D "Q='z'" -D 'E=$A^(1|2)\n{a,b}' -Fo "" d.hlsl)
compile -I inc -D É e.hlsl"#,
    );
    project.check("--commands build.sh").exits(2).says(WAY_OUT);
    project.shell("mkdir shim && cp shim.txt shim/dxc && chmod +x shim/dxc").exits(0);
    project.shell(r#"LC_ALL=C PATH="$PWD/shim:$PATH" sh build.sh"#).exits(0);
    assert_snapshot(
        compiles(&project, &["--commands", "shim/log.sh"]),
        str![[r#"
a.hlsl:1: main (-T cs_6_0)
bob's.hlsl:1: main (-T cs_6_0)
my dir/d.hlsl:1: main (-T cs_6_0 -D S="x y" -D Q='z' -D E=$A^(1|2)\n{a,b})
e.hlsl:2: main (-T cs_6_0 -D É -I inc)
took 4 compile commands, and passed over 4 others
exit 0
"#]],
    );
}

/// Each case is a script's name, its text, and its only compile as `SHADER (FLAGS)`.
#[track_caller]
fn assert_each_compiles(cases: &[(&str, &str, &str)]) {
    for (name, text, compile) in cases {
        let (shader, flags) = compile.split_once(' ').unwrap();
        let wanted = format!("{shader}:1: main {flags}");
        let found = of_script(name, text);
        let lines: Vec<_> = found.lines().filter(|line| !line.starts_with("took ")).collect();
        assert_eq!(lines, [&wanted, "exit 0"], "{text}");
    }
}

#[test]
fn a_value_that_the_script_alone_decides_is_followed() {
    let with_q = "a.hlsl (-T cs_6_0 -D Q=2)";
    let bat = |start: &str| format!("{start}\ndxc -T cs_6_0 -D Q=%Q% a.hlsl");
    let sh = |start: &str| format!("{start}\ndxc -T cs_6_0 -D Q=$Q a.hlsl");
    assert_each_compiles(&[
        ("a.bat", &bat("if not defined Q set Q=2"), with_q),
        ("a.bat", &bat("set Q=2\nif not defined Q (set Q=1)"), with_q),
        ("a.bat", &bat("set Q=2\nsetlocal\nset Q=1\nendlocal"), with_q),
        ("a.bat", &bat("x || goto end\nset Q=2\n:not_a_target"), with_q),
        ("a.bat", &bat("set Q=2\ncall \"%VS%\\vcvars64.bat\""), with_q),
        ("a.bat", &bat("set Q=2\ncd sub\ncd.."), with_q),
        ("a.sh", &sh(": \"${Q:=2}\""), with_q),
        ("a.bat", &bat("set Q=2/\nset Q=%Q:~0,-1%"), with_q),
        ("a.bat", "set O=/O3\nif x==%1 set O=/Od /Zi\ndxc /T cs_6_0 %O% -D Q=2 a.hlsl", with_q),
        (
            "a.sh",
            "F=(\n-T cs_6_0 # don't\n)\nx && F+=(-Zi)\nF+=(-DQ=2)\ndxc \"${F[@]}\" a.hlsl",
            with_q,
        ),
        ("a.sh", "A=1\ndxc -T cs_6_0 ${A:+-DQ=2} ${NOT_SET:+-DB} ${NOT_SET-} a.hlsl", with_q),
        ("a.sh", "run_dxc() { dxc -T cs_6_0 -DQ=2 a.hlsl; }\nrun_dxc -T cs_6_1 b.hlsl", with_q),
        ("a.sh", &sh("{ Q=2; } > log"), with_q),
        ("a.sh", &sh("Q=1\neval \"Q=2\""), with_q),
        ("a.sh", &sh("Q=2\nmkdir -p sub &&\n  cd sub\ncd -\ncd \"${0%/*}\""), with_q),
        (
            "a.sh",
            "C=(dxc -T cs_6_0)\nC+=(-D 'Q=1 2')\n\"${C[@]}\" a.hlsl",
            "a.hlsl (-T cs_6_0 -D Q=1 2)",
        ),
        ("a.sh", "C=dxc\nif x; then C=/opt/dxc; fi\n$C -T cs_6_0 -D Q=2 a.hlsl", with_q),
        ("a.sh", "[ -d sub ] && cd sub && dxc -T cs_6_0 c.hlsl", "sub/c.hlsl (-T cs_6_0)"),
    ]);
}

#[test]
fn a_called_script_makes_unknown_only_what_it_sets() {
    let project = project();
    project.write("common.sh", "export B=2");
    project.write(
        "a.sh",
        "A=1 B=1\n. ./common.sh\ndxc -Tcs_6_0 -DA=$A a.hlsl\ndxc -Tcs_6_0 -DB=$B a.hlsl",
    );
    let found = listed(&project, "a.sh");
    assert!(found.starts_with("a.hlsl:1: main (-T cs_6_0 -D A=1)\n"), "{found}");
    assert!(found.contains("a.sh:4: cannot expand `$B`"), "{found}");

    project.write("tools.bat", "set DXC=dxc.exe -DCOMMON");
    project.write("a.bat", "call tools\n%DXC% -T cs_6_0 a.hlsl");
    let found = listed(&project, "a.bat");
    assert!(
        found.contains("a.bat:2: cannot expand `%DXC%`") && found.ends_with("exit 2"),
        "{found}"
    );
}

#[test]
fn a_compile_is_found_inside_another_command() {
    let plain = "a.hlsl (-T cs_6_0)";
    assert_each_compiles(&[
        (
            "a.log",
            r#"cmd.exe /C "cd /D sub && "C:\Program Files\dxc.exe" -T cs_6_0 "c.hlsl"""#,
            "sub/c.hlsl (-T cs_6_0)",
        ),
        ("a.bat", "for /f %%l in ('dxc -T cs_6_0 a.hlsl') do echo %%l", plain),
        ("a.bat", "powershell -Command \"dxc -T cs_6_0 a.hlsl\"", plain),
        (
            "a.log",
            "2026-01-02T03:04:05.6Z [build] [1/2] cd sub && dxc -T cs_6_0 c.hlsl",
            "sub/c.hlsl (-T cs_6_0)",
        ),
        ("a.log", "++ cd sub\n++ pwd\n+ dxc -T cs_6_0 a.hlsl", plain),
        ("a.log", "C:\\>for %f in (*.hlsl) do dxc -T cs_6_0 %f\nC:\\>dxc -T cs_6_0 a.hlsl", plain),
        ("a.ps1", "dxc -T cs_6_0 `\n  a.hlsl", plain),
    ]);
}

#[test]
fn the_spellings_of_fxc_and_clang_are_read() {
    assert_each_compiles(&[
        (
            "a.bat",
            "fxc /t cs_5_1 /emain /d Q=2 /fo b.hlsl a.hlsl",
            "a.hlsl (-T cs_5_1 -E main -D Q=2)",
        ),
        (
            "a.log",
            "clang-dxc -Tcs_6_0 -fdx-rootsignature-version=rootsig_1_0 a.hlsl",
            "a.hlsl (-T cs_6_0 --version 1.0)",
        ),
        ("a.log", r"dxc -Tcs_6_0 -DS=a\ b a.hlsl", "a.hlsl (-T cs_6_0 -D S=a b)"),
    ]);
}

#[test]
fn a_command_that_only_mentions_a_compiler_or_a_shader_is_passed_over() {
    for line in [
        "echo.using dxc $VERSION",
        "rm -rf dxc \"$OUT\"",
        "check_dxc \"$1\"",
        "c++ -isystem /opt/dxc @modmap",
        "$PYTHON -m generate b.hlsl",
        "\"$CLANG_FORMAT\" -i b.hlsl",
    ] {
        let found = of_script("a.sh", &format!("{line}\ndxc -T cs_6_0 a.hlsl"));
        let wanted = "took 1 compile command, and passed over 1 other\nexit 0";
        assert_eq!(found, format!("a.hlsl:1: main (-T cs_6_0)\n{wanted}"), "{line}");
    }
}

#[test]
fn a_list_that_the_first_release_read_loses_no_line() {
    let project = project();
    project.write("u.usf", SHADER);
    let list = "u.usf\nu.usf -T cs_6_1\n-E main u.usf\nwine dxc.exe -DA b.hlsl\ndxc1.8.exe -DB b.hlsl\n\
                compile -DC b.hlsl\n-D F=A|B -D N=1<<2 -T cs_6_0 a.hlsl";
    project.write("list.txt", list);
    assert_snapshot(
        listed(&project, "list.txt"),
        str![[r#"
b.hlsl:1: main (-D A)
b.hlsl:1: main (-D B)
u.usf:1: main
u.usf:1: main (-T cs_6_1)
u.usf:1: main (-E main)
b.hlsl:1: main (-D C)
a.hlsl:1: main (-T cs_6_0 -D F=A|B -D N=1<<2)
exit 0
"#]],
    );
}

#[test]
fn the_environment_gives_the_variables_that_a_script_does_not_set() {
    for (name, variable) in [("a.bat", "%PROJECT%"), ("a.sh", "$PROJECT"), ("a.txt", "${PROJECT}")]
    {
        let found = of_script_by_program(name, &format!("dxc -T cs_6_0 \"{variable}/sub/c.hlsl\""));
        assert_eq!(found, "sub/c.hlsl:1: main (-T cs_6_0)\nexit 0");
    }
}

#[test]
fn a_list_of_commands_needs_no_program_and_takes_several_on_a_line() {
    let list = "a.hlsl\n-T cs_6_1 b.hlsl # why\ncompile.bat /T cs_6_2 sub\\c.hlsl\n\
                %DXC% -T cs_6_3 'my dir/d.hlsl' && $DXC -T cs_6_4 a.hlsl;dxc -T cs_6_5 bob's.hlsl";
    assert_snapshot(
        of_script("list.txt", list),
        str![[r#"
my dir/d.hlsl:1: main (-T cs_6_3)
a.hlsl:1: main (-T cs_6_4)
bob's.hlsl:1: main (-T cs_6_5)
a.hlsl:1: main
b.hlsl:1: main (-T cs_6_1)
sub/c.hlsl:1: main (-T cs_6_2)
exit 0
"#]],
    );
}

#[test]
fn a_log_gives_its_compiles_and_the_folders_that_they_ran_in() {
    let ninja = r#"ninja: Entering directory `sub'
[1/4] /usr/bin/c++ -O2 -c ../main.cpp
[2/4] cd .. && /opt/dxc/bin/dxc -T cs_6_0 a.hlsl
[3/4] cmd.exe /C "cd /D ..\inc && dxc.exe -T cs_6_1 -I . ..\e.hlsl"
[4/4] dxc -T cs_6_2 c.hlsl
FAILED: c.cso
dxc -T cs_6_2 c.hlsl
c.hlsl:1:2: error: it's wrong
dxc failed : Compilation failed.
b.hlsl
"#;
    let coloured = ninja.replace("] ", "] \u{1b}[32m").replace(".hlsl\n", ".hlsl\u{1b}[0m\n");
    assert_eq!(of_script("ninja.log", &coloured), of_script("ninja.log", ninja));
    assert_snapshot(
        of_script("ninja.log", ninja),
        str![[r#"
a.hlsl:1: main (-T cs_6_0)
e.hlsl:2: main (-T cs_6_1 -I inc)
sub/c.hlsl:1: main (-T cs_6_2)
took 4 compile commands, and passed over 8 others
exit 0
"#]],
    );
    let msbuild = r#"Build started 1/2/2026 10:00:00.
     1>Project "All.sln" (1) is building "sub\Game.vcxproj" (2) on node 1 (default targets).
     2>FxCompile:
         C:\Program Files (x86)\Windows Kits\10\bin\x64\dxc.exe /nologo /E"main" /Fo "C:\out\c.cso" /T cs_6_0 c.hlsl (TaskId:12)
         compilation object save succeeded; see C:\out\c.cso
"#;
    assert_snapshot(
        of_script("msbuild.log", msbuild),
        str![[r#"
sub/c.hlsl:1: main (-T cs_6_0 -E main)
took 1 compile command, and passed over 5 others
exit 0
"#]],
    );
}

#[test]
fn a_trace_of_a_script_is_a_log() {
    let trace = "+ cd sub\n+ dxc -T cs_6_0 c.hlsl\n+ cd ..\nC:\\game>dxc /T cs_6_1 a.hlsl  || exit";
    assert_snapshot(
        of_script("trace.log", trace),
        str![[r#"
sub/c.hlsl:1: main (-T cs_6_0)
a.hlsl:1: main (-T cs_6_1)
took 2 compile commands, and passed over 3 others
exit 0
"#]],
    );
}

#[test]
fn a_compilation_database_gives_commands_or_arguments() {
    let database = json!([
        {"directory": ".", "file": "main.cpp", "command": "c++ -c main.cpp"},
        {"directory": "sub", "file": "c.hlsl", "command": "dxc -T cs_6_0 -DA=\\\"1\\\" c.hlsl"},
        {"directory": "my dir", "arguments": ["clang", "--driver-mode=dxc", "-Tcs_6_1", "-DB=$x", "d.hlsl"]},
        {"directory": ".", "command": "dxc -T cs_6_0 gone.hlsl"},
        {"directory": "."},
    ]);
    assert_snapshot(
        of_script_by_program("compile_commands.json", &format!("{database:#}")),
        str![[r#"
sub/c.hlsl:1: main (-T cs_6_0 -D A="1")
my dir/d.hlsl:1: main (-T cs_6_1 -D B=$x)
took 3 compile commands, and passed over 1 other
error: compile_commands.json:22: there is no file gone.hlsl
error: compile_commands.json:26: the entry has neither `command` nor `arguments`
exit 2
"#]],
    );
    assert_snapshot(
        of_script("cut.json", "[\n{\"directory\": "),
        str![[r#"
error: cut.json: not a list of compile commands: EOF while parsing a value at line 2 column 14
exit 2
"#]],
    );
}

#[test]
fn a_response_file_stands_for_its_words() {
    let project = project();
    project.write("flags.rsp", "-T cs_6_0\r\n@more.rsp\r\n\"my dir\\d.hlsl\"");
    project.write("more.rsp", "-D A=1");
    project.write("loop.rsp", format!("@loop.rsp\n#{}", "x".repeat(10_000)));
    project.write("build.txt", "dxc @flags.rsp\ndxc @gone.rsp\ndxc @loop.rsp");
    assert_snapshot(
        compiles(&project, &["--commands", "build.txt"]),
        str![[r#"
my dir/d.hlsl:1: main (-T cs_6_0 -D A=1)
error: build.txt:2: there is no file gone.rsp
error: build.txt:3: loop.rsp: over the limit of 1 MiB for a command's response files
exit 2
"#]],
    );
}

#[test]
fn a_script_that_cannot_be_followed_names_its_line() {
    let scripts = [
        "echo hello",
        "true\necho \"open",
        &"(".repeat(1000),
        &("${a:-".repeat(200) + &"}".repeat(200)),
    ];
    assert_snapshot(
        scripts.map(|text| of_script("a.sh", text)).join("\n"),
        str![[r#"
took 0 compile commands, and passed over 1 other
error: a.sh: no command compiles a shader with dxc, clang-dxc or fxc
exit 2
took 0 compile commands, and passed over 1 other
error: a.sh:2: the closing " is missing
exit 2
error: a.sh:1: over the limit of 128 levels of nesting in a script
exit 2
error: a.sh:1: over the limit of 128 levels of nesting in a script
exit 2
"#]],
    );
}

#[test]
fn a_variable_that_doubles_meets_its_limit() {
    let project =
        Project::with("a.sh", format!("A={}\n{}", "a".repeat(5000), "A=$A$A\n".repeat(40)));
    let errors = without_folder(&project, &errors_in(&project.path("a.sh"), None).concat());
    assert_eq!(errors, "a.sh:11: over the limit of 4 MiB for a command or a variable");
}

#[test]
fn the_arguments_after_two_dashes_are_one_dxc_command_line() {
    let project = project();
    let dxc = ["--", "-T cs_6_2", "-enable-16bit-types", "/Zi", "-fvk-b-shift", "1", "0", "a.hlsl"];
    assert_snapshot(
        compiles(&project, &dxc),
        str![[r#"
a.hlsl:1: main (-T cs_6_2 -enable-16bit-types)
exit 0
"#]],
    );
    project.check("-- dxc.exe -T cs_6_0 -E other a.hlsl").exits(1).says("missing-entry-point");
    project.check("-- -T cs_6_0").exits(2).says("the command names no shader");
    project.check("-- a.hlsl sub").exits(0).says("(2 shaders)");
}

#[test]
fn a_flag_that_only_dxc_has_points_to_that_form() {
    let project = project();
    for flag in [
        "-Zi",
        "/Zi",
        "-O3",
        "-enable-payload-qualifiers",
        "-Fo",
        "-hlsl-dxilload",
        "/all_resources_bound",
    ] {
        project.check(&format!("a.hlsl {flag}")).exits(2).says("`rootsig check -- DXC-ARGUMENTS`");
    }
    let own = compiles(&project, &["a.hlsl", "-T cs_6_2", "-HV 2018", "-enable-16bit-types"]);
    assert_eq!(own, "a.hlsl:1: main (-T cs_6_2 -HV 2018 -enable-16bit-types)\nexit 0");
}

#[test]
fn an_empty_element_of_an_array_is_an_argument() {
    let found = of_script("a.sh", "F=(-Fd \"\"); F+=(-DA); dxc -T cs_6_0 \"${F[@]}\" a.hlsl");
    assert!(found.starts_with("a.hlsl:1: main (-T cs_6_0 -D A)"), "{found}");
}
