//! What a script or a log does that we do not follow is refused or reported, and never lost.

use snapbox::str;

use crate::check_scripts::{SHADER, listed};
use crate::support::{Project, assert_snapshot};

fn project() -> Project {
    let project = Project::with("a.hlsl", SHADER);
    project.write("sub/a.hlsl", SHADER);
    project
}

/// What comes of each script, in which `DXC` stands for a compile and `¶` for a line break.
fn outcomes(name: &str, scripts: &str) -> String {
    let project = project();
    let mut transcript = String::new();
    for script in scripts.lines() {
        project.write(name, script.replace("DXC", "dxc -T cs_6_0 a.hlsl").replace('¶', "\n"));
        transcript += &format!("{script}\n");
        for line in listed(&project, name).lines() {
            let is_summary = line.starts_with("took ")
                || line.starts_with("exit ")
                || line.contains("no command compiles");
            if !is_summary {
                transcript += &format!("    {line}\n");
            }
        }
    }
    transcript
}

#[test]
fn a_program_before_the_compiler_is_understood_refused_or_named() {
    let scripts = r"env -C sub DXC
env --chdir=sub sh -c 'DXC'
cmake -E chdir sub DXC
find . -execdir DXC \;
echo -DX | xargs DXC
python3 wrap.py DXC
env A=1 nice -n 5 timeout 5s DXC
cmake -E env A=1 DXC";
    assert_snapshot(
        outcomes("a.sh", scripts),
        str![[r#"
env -C sub DXC
    error: a.sh:1: cannot tell which folder this compile runs in
env --chdir=sub sh -c 'DXC'
    error: a.sh:1: cannot tell which folder this compile runs in
cmake -E chdir sub DXC
    error: a.sh:1: cannot tell which folder this compile runs in
find . -execdir DXC \;
    error: a.sh:1: cannot tell which folder this compile runs in
echo -DX | xargs DXC
    error: a.sh:1: cannot expand `xargs`, which this compile depends on
python3 wrap.py DXC
    a.hlsl:1: main (-T cs_6_0)
    a.sh(1,1): warning unread-command: this compile is checked as if `python3` changed neither its folder nor its flags
env A=1 nice -n 5 timeout 5s DXC
    a.hlsl:1: main (-T cs_6_0)
cmake -E env A=1 DXC
    a.hlsl:1: main (-T cs_6_0)

"#]],
    );
}

/// Each compile here is the one that bash runs.
#[test]
fn sh_is_read_rightly_or_refused() {
    let scripts = r#"cd sub | cat; true | cd sub; { cd sub; } 2>&1 | cat; DXC
cd sub && DXC &¶DXC -DB
cd sub && DXC |& tee log; DXC -DB
Q=1; Q=2 | cat; Q=3 & DXC -DQ=$Q
builtin cd sub; DXC
cat <<E¶  E¶DXC -DTEXT¶E¶DXC
cat <<-E¶	E¶DXC
echo $'it\'s'; DXC -D$'A=1 2' -D$"B"
DXC -D$'A=\x41'
DXC -D{A,B}
DXC -DA={1..2}
DXC '-DA={1,2}' -DB={1}
F=-Zi; F+=(-DX); DXC "${F[@]}"
F=(-DA -DB); F+=1; DXC "${F[@]}"
F=(-DA -DB); DXC "${F[*]}"
F=(-DA -DB); F=-DC; DXC "${F[@]}"
DXC 2> >(cat) -DX 3>&- -DY
diff <(DXC) old
IFS=,; F=-DA,-DB; DXC $F
declare -i Q=1+1; DXC -DQ=$Q
case x in dxc|x) DXC;; (a|b) :;; esac"#;
    assert_snapshot(
        outcomes("a.sh", scripts),
        str![[r#"
cd sub | cat; true | cd sub; { cd sub; } 2>&1 | cat; DXC
    a.hlsl:1: main (-T cs_6_0)
cd sub && DXC &¶DXC -DB
    sub/a.hlsl:1: main (-T cs_6_0)
    a.hlsl:1: main (-T cs_6_0 -D B)
cd sub && DXC |& tee log; DXC -DB
    sub/a.hlsl:1: main (-T cs_6_0)
    sub/a.hlsl:1: main (-T cs_6_0 -D B)
Q=1; Q=2 | cat; Q=3 & DXC -DQ=$Q
    a.hlsl:1: main (-T cs_6_0 -D Q=1)
builtin cd sub; DXC
    sub/a.hlsl:1: main (-T cs_6_0)
cat <<E¶  E¶DXC -DTEXT¶E¶DXC
    a.hlsl:1: main (-T cs_6_0)
cat <<-E¶	E¶DXC
    a.hlsl:1: main (-T cs_6_0)
echo $'it\'s'; DXC -D$'A=1 2' -D$"B"
    a.hlsl:1: main (-T cs_6_0 -D A=1 2 -D B)
DXC -D$'A=\x41'
    error: a.sh:1: cannot expand `$'A=\x41'`, which this compile depends on
DXC -D{A,B}
    error: a.sh:1: cannot expand `-D{A,B}`, which this compile depends on
DXC -DA={1..2}
    error: a.sh:1: cannot expand `-DA={1..2}`, which this compile depends on
DXC '-DA={1,2}' -DB={1}
    a.hlsl:1: main (-T cs_6_0 -D A={1,2} -D B={1})
F=-Zi; F+=(-DX); DXC "${F[@]}"
    a.hlsl:1: main (-T cs_6_0 -D X)
F=(-DA -DB); F+=1; DXC "${F[@]}"
    a.hlsl:1: main (-T cs_6_0 -D A1 -D B)
F=(-DA -DB); DXC "${F[*]}"
    a.hlsl:1: main (-T cs_6_0 -D A -DB)
F=(-DA -DB); F=-DC; DXC "${F[@]}"
    error: a.sh:1: cannot expand `${F[@]}`, which this compile depends on
DXC 2> >(cat) -DX 3>&- -DY
    a.hlsl:1: main (-T cs_6_0 -D X -D Y)
diff <(DXC) old
    a.hlsl:1: main (-T cs_6_0)
IFS=,; F=-DA,-DB; DXC $F
    error: a.sh:1: cannot expand `$F`, which this compile depends on
declare -i Q=1+1; DXC -DQ=$Q
    error: a.sh:1: cannot expand `$Q`, which this compile depends on
case x in dxc|x) DXC;; (a|b) :;; esac
    a.hlsl:1: main (-T cs_6_0)

"#]],
    );
}

#[test]
fn cmd_is_read_rightly_or_refused() {
    let scripts = r#"DXC "-DA=""x y"""
DXC -DA=^"x y^" -DB=^^ "-DC=^"
DXC -DA=\"x&echo y\" 2>nul -DB
cd "sub\" && DXC
DXC -DA=1^¶2
echo ^^¶DXC
xcopy a \¶DXC
set Q=1¶call set Q=2¶DXC -DQ=%Q%
set Q=1¶call set "Q=%%_R%%"¶DXC -DQ=%Q%
call DXC "-DA=x^y"
set Q=1¶set /a R=2, Q*=2¶DXC -DQ=%Q%
set Q=1¶set /a "Q<<=1"¶DXC -DQ=%Q%
set Q=1¶set /a R=Q+1¶DXC -DQ=%Q%
setlocal EnableDelayedExpansion¶DXC -DA=!B
DXC -DA=!B
(cd sub & DXC) | more¶DXC -DB
cd sub && DXC | more¶DXC -DB
start /wait /D sub DXC
start "title" /wait DXC
echo DXC >> later.bat"#;
    assert_snapshot(
        outcomes("a.bat", scripts),
        str![[r#"
DXC "-DA=""x y"""
    a.hlsl:1: main (-T cs_6_0 -D A="x y")
DXC -DA=^"x y^" -DB=^^ "-DC=^"
    a.hlsl:1: main (-T cs_6_0 -D A=x y -D B=^ -D C=^)
DXC -DA=\"x&echo y\" 2>nul -DB
    a.hlsl:1: main (-T cs_6_0 -D A="x&echo -D B)
cd "sub\" && DXC
    sub/a.hlsl:1: main (-T cs_6_0)
DXC -DA=1^¶2
    a.hlsl:1: main (-T cs_6_0 -D A=12)
echo ^^¶DXC
    a.hlsl:1: main (-T cs_6_0)
xcopy a \¶DXC
    a.hlsl:1: main (-T cs_6_0)
set Q=1¶call set Q=2¶DXC -DQ=%Q%
    a.hlsl:1: main (-T cs_6_0 -D Q=2)
set Q=1¶call set "Q=%%_R%%"¶DXC -DQ=%Q%
    error: a.bat:3: cannot expand `%`, which this compile depends on
call DXC "-DA=x^y"
    error: a.bat:1: cannot expand `^`, which this compile depends on
set Q=1¶set /a R=2, Q*=2¶DXC -DQ=%Q%
    error: a.bat:3: cannot expand `%Q%`, which this compile depends on
set Q=1¶set /a "Q<<=1"¶DXC -DQ=%Q%
    error: a.bat:3: cannot expand `%Q%`, which this compile depends on
set Q=1¶set /a R=Q+1¶DXC -DQ=%Q%
    a.hlsl:1: main (-T cs_6_0 -D Q=1)
setlocal EnableDelayedExpansion¶DXC -DA=!B
    error: a.bat:2: cannot expand `!`, which this compile depends on
DXC -DA=!B
    a.hlsl:1: main (-T cs_6_0 -D A=!B)
(cd sub & DXC) | more¶DXC -DB
    sub/a.hlsl:1: main (-T cs_6_0)
    error: a.bat:2: cannot tell which folder this compile runs in
cd sub && DXC | more¶DXC -DB
    sub/a.hlsl:1: main (-T cs_6_0)
    sub/a.hlsl:1: main (-T cs_6_0 -D B)
start /wait /D sub DXC
    error: a.bat:1: cannot tell which folder this compile runs in
start "title" /wait DXC
    a.hlsl:1: main (-T cs_6_0)
echo DXC >> later.bat
    a.bat(1,1): warning unread-command: `echo dxc -T cs_6_0 a.hlsl` looks like a compile, but it was not understood or its files are missing, so it is not checked

"#]],
    );
}

#[test]
fn a_compile_that_is_passed_over_gets_a_warning() {
    let scripts = r#"echo DXC | sh
sh <<E¶true¶DXC¶E
cat <<E | sh && echo done¶DXC¶E
cat > later.sh <<'E'¶DXC¶E
cat <<E¶$(DXC)¶E
bash <<< 'DXC'
while read line; do :; done < <(DXC)
for c in "DXC"; do $c; done
python3 -c "run(['dxc', '-T', 'cs_6_0', 'a.hlsl'])"
retry 3 dxc "$@"
true¶./compile.sh -T cs_6_0 a.hlsl"#;
    assert_snapshot(
        outcomes("a.sh", scripts),
        str![[r#"
echo DXC | sh
    a.sh(1,1): warning unread-command: `echo dxc -T cs_6_0 a.hlsl` looks like a compile, but it was not understood or its files are missing, so it is not checked
sh <<E¶true¶DXC¶E
    a.sh(3,1): warning unread-command: `dxc -T cs_6_0 a.hlsl` looks like a compile, but it was not understood or its files are missing, so it is not checked
cat <<E | sh && echo done¶DXC¶E
    a.sh(2,1): warning unread-command: `dxc -T cs_6_0 a.hlsl` looks like a compile, but it was not understood or its files are missing, so it is not checked
cat > later.sh <<'E'¶DXC¶E
    a.sh(2,1): warning unread-command: `dxc -T cs_6_0 a.hlsl` looks like a compile, but it was not understood or its files are missing, so it is not checked
cat <<E¶$(DXC)¶E
    a.sh(2,1): warning unread-command: `$(dxc -T cs_6_0 a.hlsl)` looks like a compile, but it was not understood or its files are missing, so it is not checked
bash <<< 'DXC'
    a.sh(1,1): warning unread-command: `<<< 'dxc -T cs_6_0 a.hlsl'` looks like a compile, but it was not understood or its files are missing, so it is not checked
while read line; do :; done < <(DXC)
    a.sh(1,1): warning unread-command: `< <(dxc -T cs_6_0 a.hlsl)` looks like a compile, but it was not understood or its files are missing, so it is not checked
for c in "DXC"; do $c; done
    a.sh(1,1): warning unread-command: `for c in "dxc -T cs_6_0 a.hlsl"` looks like a compile, but it was not understood or its files are missing, so it is not checked
python3 -c "run(['dxc', '-T', 'cs_6_0', 'a.hlsl'])"
    a.sh(1,1): warning unread-command: `python3 -c run(['dxc', '-T', 'cs_6_0', 'a.hlsl'])` looks like a compile, but it was not understood or its files are missing, so it is not checked
retry 3 dxc "$@"
    a.sh(1,1): warning unread-command: `retry 3 dxc $@` looks like a compile, but it was not understood or its files are missing, so it is not checked
true¶./compile.sh -T cs_6_0 a.hlsl
    a.sh(2,1): warning unread-command: `./compile.sh -T cs_6_0 a.hlsl` looks like a compile, but it was not understood or its files are missing, so it is not checked

"#]],
    );
}

#[test]
fn a_mention_of_a_compiler_gets_no_warning() {
    let lines = r#"echo "running DXC" | tee log
cp /opt/dxc/bin/dxc.exe a.hlsl out
dxc --version
which dxc && ls dxc a.hlsl
# DXC
/src/dxc/a.hlsl:1:2: error: it is wrong
dxc: error: no such file or directory: 'a.hlsl'
FXC : error X3501: 'main': entrypoint not found in a.hlsl
error MSB6006: "dxc.exe" exited with code 1.
-- Found dxc at /opt/dxc/bin/dxc"#;
    for name in ["a.sh", "a.log"] {
        let found = outcomes(name, &format!("{}¶DXC", lines.replace('\n', "¶")));
        assert_eq!(found.lines().skip(1).collect::<Vec<_>>(), ["    a.hlsl:1: main (-T cs_6_0)"]);
    }
}

#[test]
fn the_prefixes_of_a_log_are_read() {
    let prefixes = [
        "##[command]",
        "[command]",
        "2026-01-02T03:04:05.6000000Z ##[command]",
        "2026-01-02T03:04:05.6Z ##[group]Run ",
        "test\tBuild shaders\t2026-01-02T03:04:05.6Z ",
        "[2026-01-02T03:04:05.678Z] + ",
        "12:00:01 [build-x64] [ 50%] ",
        "#12 0.345 ",
        "$ ",
        "> ",
        r"PS C:\game> ",
        "builder-1  | ",
        "INFO worker #3: ",
    ];
    let (mut log, mut wanted) = (String::new(), String::new());
    for (index, prefix) in prefixes.iter().enumerate() {
        log += &format!("{prefix}cd sub && dxc -T cs_6_0 -DN={index} a.hlsl\n");
        wanted += &format!("sub/a.hlsl:1: main (-T cs_6_0 -D N={index})\n");
    }
    let project = project();
    project.write("a.log", log);
    let found = listed(&project, "a.log");
    assert!(found.starts_with(&wanted) && !found.contains("warning"), "{found}");
}

#[test]
fn a_doubtful_line_of_a_log_gets_a_warning_or_an_error() {
    let scripts = "##[command]DXC\n##[debug]DXC\ndocker run --rm tools DXC\nDXC \"-DA=\"\"x\"\"\"";
    assert_snapshot(
        outcomes("a.log", scripts),
        str![[r###"
##[command]DXC
    a.hlsl:1: main (-T cs_6_0)
##[debug]DXC
    a.log(1,1): warning unread-command: `##[debug]dxc -T cs_6_0 a.hlsl` looks like a compile, but it was not understood or its files are missing, so it is not checked
docker run --rm tools DXC
    a.hlsl:1: main (-T cs_6_0)
    a.log(1,1): warning unread-command: this compile is checked as if `docker` changed neither its folder nor its flags
DXC "-DA=""x"""
    error: a.log:1: cannot expand `""`, which this compile depends on

"###]],
    );
}

#[test]
fn the_warning_can_be_allowed_or_accepted_wherever_its_line_moves() {
    let project = project();
    let log = |time| format!("dxc -T cs_6_0 a.hlsl\n{time} echo dxc -T cs_6_1 a.hlsl | sh\n");
    project.write("a.log", log("12:00:01"));
    project.check("--commands a.log").exits(0).says("a.log:2:1");
    project.check("--commands a.log --deny unread-command").exits(1);
    project.check("--commands a.log --allow unread-command").exits(0).lacks("looks like");
    project.check("--commands a.log --baseline known.yaml --update-baseline").exits(0);
    project.write("a.log", format!("\n\n{}", log("13:30:00")));
    project.check("--commands a.log --baseline known.yaml --deny unread-command").exits(0);
}

#[test]
fn many_pairs_of_cd_end_where_they_began() {
    // Joined, these would be longer than any path.
    let pairs = format!("cd {}¶cd ..¶", "x".repeat(200)).repeat(25);
    for name in ["a.sh", "a.bat"] {
        let found = outcomes(name, &format!("{pairs}DXC"));
        assert!(found.ends_with("\n    a.hlsl:1: main (-T cs_6_0)\n"), "{found}");
    }
}

#[test]
fn a_huge_command_is_refused_in_little_memory() {
    let project = project();
    let continued = "a ".repeat(1 << 19) + "^\n";
    for (name, text) in [("a.log", "dxc a ".repeat(5 << 20)), ("a.bat", continued.repeat(5))] {
        project.write(name, text);
        let run = project.run_capped(&["check", "--commands", name], "");
        run.exits(2).says(&format!("{name}:1: over the limit of 4 MiB for a command"));
    }
}

#[test]
fn an_unusual_spelling_hides_no_folder_flag_or_compile() {
    let scripts = [
        ("a.log", "web-1  | make: Entering directory 'sub'¶web-1  | DXC\n::group::DXC"),
        ("a.bat", "cd/d sub¶DXC\nstart /Dsub DXC\npowershell -Command \"Set-Location sub; DXC\""),
        (
            "a.sh",
            "sh <<E¶DXC || echo error: failed¶E\necho DXC >> jobs\nF=¶F=-DB sh -c 'DXC $F'¶DXC $F\n\
             clang -cc1 -triple dxil-pc-shadermodel6.0-pixel a.hlsl\nfind . -exec DXC \\;",
        ),
    ];
    assert_snapshot(
        scripts.map(|(name, scripts)| outcomes(name, scripts)).concat(),
        str![[r#"
web-1  | make: Entering directory 'sub'¶web-1  | DXC
    sub/a.hlsl:1: main (-T cs_6_0)
::group::DXC
    a.hlsl:1: main (-T cs_6_0)
cd/d sub¶DXC
    sub/a.hlsl:1: main (-T cs_6_0)
start /Dsub DXC
    error: a.bat:1: cannot tell which folder this compile runs in
powershell -Command "Set-Location sub; DXC"
    sub/a.hlsl:1: main (-T cs_6_0)
sh <<E¶DXC || echo error: failed¶E
    a.sh(2,1): warning unread-command: `dxc -T cs_6_0 a.hlsl || echo error: failed` looks like a compile, but it was not understood or its files are missing, so it is not checked
echo DXC >> jobs
    a.sh(1,1): warning unread-command: `echo dxc -T cs_6_0 a.hlsl` looks like a compile, but it was not understood or its files are missing, so it is not checked
F=¶F=-DB sh -c 'DXC $F'¶DXC $F
    a.hlsl:1: main (-T cs_6_0 -D B)
    a.hlsl:1: main (-T cs_6_0)
clang -cc1 -triple dxil-pc-shadermodel6.0-pixel a.hlsl
    a.sh(1,1): warning unread-command: `clang -cc1 -triple dxil-pc-shadermodel6.0-pixel a.hlsl` looks like a compile, but it was not understood or its files are missing, so it is not checked
find . -exec DXC \;
    a.hlsl:1: main (-T cs_6_0)

"#]],
    );
}

#[test]
fn only_a_command_on_built_files_may_lack_them() {
    let project = project();
    project.write("a.sh", "dxc -T cs_6_0 a.hlsl\ndxc -dumpbin a.cso -setrootsignature rs.cso");
    project.check("--commands a.sh").exits(0).says("warning[unread-command]");
    project.write("a.rsp", "-T cs_6_0 gone.hlsl");
    project.write("a.sh", "dxc @a.rsp -setrootsignature rs.cso");
    assert_eq!(listed(&project, "a.sh"), "error: a.sh:1: there is no file gone.hlsl\nexit 2");
}

#[test]
fn a_script_that_is_run_and_may_compile_gets_a_warning() {
    let project = project();
    for (name, text) in [
        ("more.sh", "#!/bin/sh\n$CC -T cs_6_0 a.hlsl"),
        ("sub/more", "#!/bin/sh\n. ./more.sh"),
        ("more.bat", "@echo off\nfor %%f in (*.hlsl) do %DXC% %%f"),
        ("strict.sh", "set -e; dxc -T cs_6_0 a.hlsl"),
        ("held.sh", "C=\"dxc -T cs_6_0 a.hlsl\"\n$C"),
        ("held.bat", "@call vcvars64.bat && %SC% /T %1 %2"),
        ("timed.sh", "CC=dxc\nif ! time $CC \"$f\"; then exit; fi"),
        ("sub/same.bat", "@for /d %%d in (*) do call %%d\\same.bat"),
        ("dll.sh", "if [ -f dxcompiler.dll ]; then cmake \\\n bin/game # see more.sh\nfi"),
        ("outer.sh", "tools/build"),
        ("quiet.py", "\"Usage: quiet.py OUT\"\nsource = 1"),
        ("packer", "\x7fELF\0dxc"),
        ("loud.bat", "dxc -T cs_6_0 a.hlsl"),
        ("more.py", "run(['dxc', *flags])"),
        ("quiet.sh", "# For dxc\nexport DXC=/opt/dxc\nFLAGS=\"-T cs_6_0\"\ncp a.hlsl out"),
        (
            "quiet.bat",
            "if not defined DXC set DXC=C:\\My tools\\dxc.exe\ncall \"%VS%\\vcvars64.bat\" x64",
        ),
    ] {
        project.write(name, text);
    }
    // The listing of a script that has one compile and then `line`.
    let listed_with = |file: &str, line: &str| {
        project.write(file, format!("dxc -T cs_6_0 a.hlsl\n{line}"));
        let found = listed(&project, file);
        assert!(found.ends_with("exit 0"), "{line}: {found}");
        found
    };
    for (file, line, warning) in [
        ("a.sh", "./more.sh", "`more.sh` may compile"),
        ("a.sh", "cd sub; ./more", "`sub/more` may compile"),
        ("a.sh", "time bash -e more.sh", "`more.sh` may compile"),
        ("a.sh", "python3 more.py --all", "`more.py` may compile"),
        ("a.sh", "sh strict.sh", "`strict.sh` may compile"),
        ("a.sh", "./quiet.sh held.sh", "`held.sh` may compile"),
        ("a.sh", "./timed.sh -T cs_6_0", "`timed.sh` may compile"),
        ("a.sh", "$PYTHON $ROOT/a.py", "cannot find or read the script `$ROOT/a.py`"),
        ("a.bat", "sub\\same", "`sub/same.bat` may compile"),
        ("a.sh", "sh < outer.sh", "`outer.sh` may compile"),
        ("a.sh", "cat more.sh | sh", "`more.sh` may compile"),
        ("a.sh", "./more.sh a.hlsl; make", "`more.sh` may compile"),
        ("a.sh", "timeout 60 env A=1 sub/more", "`sub/more` may compile"),
        ("a.sh", "bash \"$s\"", "cannot find or read the script `$s`"),
        ("a.sh", "source $SDK/setup", "cannot find or read the script `$SDK/setup`"),
        ("a.bat", "call more", "`more.bat` may compile"),
        ("a.bat", "more.bat release", "`more.bat` may compile"),
        ("a.bat", "start /wait held", "`held.bat` may compile"),
        ("a.bat", "pwsh -c \"& 'more.py' -v\"", "`more.py` may compile"),
        ("a.bat", "for %%f in (more.bat) do %%f", "`more.bat` may compile"),
        ("a.sh", "for s in sub/*.sh; do $s; done", "cannot find or read the script `sub/*.sh`"),
        ("a.log", "C:\\game>call more.bat", "`more.bat` may compile"),
    ] {
        let found = listed_with(file, line);
        let wanted = format!("{file}(2,1): warning unread-command: {warning}");
        assert!(found.contains(&wanted), "{line}: {found}");
    }
    for (file, line) in [
        ("a.sh", "./dll.sh; python3 -c 'print(1 / 2)'; shellcheck more.sh"),
        ("a.sh", "find . -name '*.py'; die 'run gone.sh'; ./packer; python3 quiet.py"),
        ("a.sh", ". ./quiet.sh; chmod +x more.sh; make; ./a.sh"),
        ("a.bat", "call %VCVARS% x64 & ren gone.bat old.bat"),
        ("a.bat", "call quiet & call npm install & call :end & call vcvars64.bat"),
        ("a.log", "C:\\game>call loud.bat\nCopying gone.py"),
    ] {
        let found = listed_with(file, line);
        assert!(!found.contains("warning"), "{line}: {found}");
    }
    // A called script fails `--strict` unless it is checked too.
    project.write("a.bat", "dxc -T cs_6_0 a.hlsl\ncall loud.bat");
    project.check("--commands a.log --commands a.bat --strict").exits(1);
    project.check("--commands a.bat --commands loud.bat --strict").exits(0);
}
