//! Builds that would pass a limit if the work grew with the square of their size.

use crate::check_scripts::{SHADER, compiles};
use crate::support::Project;

const COUNT: usize = 3000;
const TOO_MANY_GROWTHS: &str = "over the limit of 1000 uses of a long value that keeps growing";

/// Each is long, so that few lines are enough.
fn definition(number: usize) -> String {
    format!("A{number:064}")
}

/// The line for each definition, with that in place of `#`.
fn repeated(line: &str) -> String {
    (0..COUNT).map(|it| line.replace('#', &definition(it)) + "\n").collect()
}

fn assert_defines_all(file: &str, text: &str, is_reversed: bool) {
    let project = Project::new();
    project.write("a.hlsl", SHADER);
    project.write(file, text);
    let mut flags = Vec::from_iter((0..COUNT).map(|it| format!("-D {}", definition(it))));
    if is_reversed {
        flags.reverse();
    }
    let found = compiles(&project, &["--commands", file]);
    let wanted = format!("a.hlsl:1: main (-T cs_6_0 {})\n", flags.join(" "));
    assert!(found.starts_with(&wanted) && found.ends_with("exit 0"), "{text:.200}: {found:.300}");
}

#[test]
fn a_variable_may_grow_on_every_line() {
    for (start, line, end) in [
        ("F=", r#"F="$F -D#""#, "$F"),
        ("F=", r#"F="-D# ${F}""#, "$F"),
        ("F=", r#"F="${F:+$F }-D#""#, "$F"),
        ("F=", r#"F+=" -D#"; if x; then F="$F -Zi"; fi"#, "$F"),
        ("F=", r#"F="$F -Fo (a|b) -D#""#, "$F"),
        ("F=", r#"eval 'F="$F -D#"'"#, "$F"),
        ("F=", r#"F="$F -D#"; PIDS="$PIDS $!"; JOBS+=($!)"#, "$F"),
        ("F=()", "F=(${F[@]} -D#)", r#""${F[@]}""#),
        ("F=()", "F+=(-D #)", r#""${F[@]}""#),
        ("F=()", r#"F=(-D# "${F[@]}"); x || F+=(-O3)"#, "${F[*]}"),
    ] {
        let text = format!("{start}\n{}dxc -T cs_6_0 a.hlsl {end}", repeated(line));
        assert_defines_all("a.sh", &text, line.contains("-D# "));
    }
    for line in [
        "set F=%F% /D#",
        "if not defined X (set F=!F! /D#)",
        "set F=%F% /D#& rem",
        r##"if not defined X set "f=!F! /D "#"""##,
    ] {
        let text = format!(
            "setlocal EnableDelayedExpansion\nset F=\n{}dxc -T cs_6_0 a.hlsl %F%",
            repeated(line)
        );
        assert_defines_all("a.bat", &text, false);
    }
}

#[test]
fn a_long_value_is_whole_wherever_it_does_not_only_grow() {
    let (sh, cmd) = (repeated(r#"F="$F -D#""#), repeated("set F=%F% /D#"));
    // Only the elements that are hidden have spaces.
    let spaced = format!("F+=({})\n", "-Zi ".repeat(300))
        + &repeated("F+=('-D# -Zi')")
        + &"F+=(-Zi)\n".repeat(600);
    for (file, text) in [
        ("a.sh", format!("F=\n{sh}F=$(dxc -T cs_6_0 a.hlsl $F)")),
        (
            "a.sh",
            format!(
                "{}F=(\"${{G:=${{F[@]}}}}\"); dxc -T cs_6_0 a.hlsl $G",
                "F=()\n".to_owned() + &repeated("F+=(-D#)")
            ),
        ),
        ("a.sh", format!("F=()\n{spaced}F=(${{F[@]}}); dxc -T cs_6_0 a.hlsl \"${{F[@]}}\"")),
        ("a.sh", format!("F=\n{sh}F=($F); dxc -T cs_6_0 a.hlsl \"${{F[@]}}\"")),
        ("a.bat", format!("set F=\n{cmd}set F=%F%/\nset F=%F:~0,-1%\ndxc -T cs_6_0 a.hlsl %F%")),
        ("a.bat", format!("set F=\n{cmd}set F=1 & dxc -T cs_6_0 a.hlsl %F%")),
    ] {
        assert_defines_all(file, &text, false);
    }
}

#[test]
fn a_property_or_metadata_may_grow_in_every_group() {
    let defined = |name: &str, value: &str| {
        format!(
            "<ItemDefinitionGroup><FxCompile><{name}>{value}</{name}></FxCompile></ItemDefinitionGroup>"
        )
    };
    let definitions = |value| defined("PreprocessorDefinitions", value);
    for body in [
        repeated("<PropertyGroup><P>$(P);#</P></PropertyGroup>") + &definitions("$(P)"),
        "<PropertyGroup><P>;</P></PropertyGroup>".to_owned()
            + &repeated(
                r#"<PropertyGroup><P Condition="'$(P)' != ''">$(P);#</P><Q>$(Q);a (x86)%3B</Q></PropertyGroup>"#,
            )
            + &definitions("$(P)"),
        repeated(&definitions("%(FxCompile.PreprocessorDefinitions);#")),
        repeated(
            r#"<ItemGroup><FxCompile Update="a.hlsl" PreprocessorDefinitions="%(PreprocessorDefinitions);#" /></ItemGroup>"#,
        ),
    ] {
        let item = r#"<FxCompile Include="a.hlsl" ShaderType="Compute" ShaderModel="6.0" />"#;
        let text = format!("<Project><ItemGroup>{item}</ItemGroup>{body}</Project>");
        assert_defines_all("a.vcxproj", &text, false);
    }
}

#[test]
fn what_a_mark_hides_changes_no_answer() {
    let project = Project::new();
    project.write("a.hlsl", SHADER);
    let unknowns = String::from_iter((0..8).map(|it| format!("$(UnknownProperty{it})")));
    let properties = format!(
        r#"<F>{unknowns}</F>{}<G>YES</G><G Condition="'$(F)' == ';'">NO</G>"#,
        "<F>$(F);abc</F>".repeat(300)
    );
    let item = r#"<FxCompile Include="a.hlsl" ShaderType="Compute" ShaderModel="6.0" PreprocessorDefinitions="$(G)" />"#;
    let compile = r#"dxc -T cs_6_0 a.hlsl "${F[@]}""#;
    let (long, many) = ("x".repeat(600), "-DNO ".repeat(200));
    for (file, text) in [
        (
            "a.vcxproj",
            format!(
                "<Project><PropertyGroup>{properties}</PropertyGroup><ItemGroup>{item}</ItemGroup></Project>"
            ),
        ),
        ("a.sh", format!(r#"F=("" -Fo{long} {many}); F=(${{F[@]}}); F=("$F" -DYES); {compile}"#)),
        ("a.sh", format!("G=({many}); x && G=(${{G[@]}} -O3); F=(${{G:+-DYES}}); {compile}")),
    ] {
        project.write(file, &text);
        let found = compiles(&project, &["--commands", file]);
        assert!(found.starts_with("a.hlsl:1: main (-T cs_6_0 -D YES)\n"), "{text}: {found}");
    }
}

#[test]
fn a_value_that_is_used_whole_as_it_grows_is_soon_refused() {
    let project = Project::new();
    project.write("a.hlsl", SHADER);
    let group = r#"<PropertyGroup><F Condition="!$(F.Contains('#'))">$(F);#</F></PropertyGroup>"#;
    let in_project =
        format!("<Project><PropertyGroup><F /></PropertyGroup>{}</Project>", repeated(group));
    for (file, text, line) in [
        ("a.sh", repeated(r#"F="$F #"; echo $F"#), 1031),
        ("a.sh", repeated(r#"G="$F #"; F=$G"#), 1031),
        ("a.sh", repeated("F+=(#); echo $F"), 1031),
        ("a.sh", repeated(r#"F="$F #"; (x && F="$F b")"#), 1031),
        ("a.bat", repeated(r#"set "F=%F%|#""#), 1032),
        ("a.vcxproj", in_project, 1033),
    ] {
        project.write(file, text);
        let limit = format!("{file}:{line}: ");
        project.check(&format!("--commands {file}")).exits(2).says(&limit).says(TOO_MANY_GROWTHS);
    }
}

#[test]
fn a_long_value_that_does_not_keep_growing_may_be_used_on_every_line() {
    let project = Project::new();
    project.write("a.hlsl", SHADER);
    let lines = repeated(r#"C="dxc $F -Fo #.cso a.hlsl"; $C"#);
    project.write("a.sh", format!("F='-T cs_6_0 -D {}'\n{lines}", "A".repeat(3000)));
    project.check("--commands a.sh").exits(0).says("1 of 1 entry point");
}

#[test]
fn the_words_that_variables_and_calls_add_have_a_limit() {
    let project = Project::new();
    project.write("env.sh", "A=1\n".repeat(100_000));
    for (file, text, line) in [
        ("a.bat", format!("set \"F={}\"\n", "& ".repeat(50_000)) + &"%F%\n".repeat(100), 16),
        ("a.sh", ". ./env.sh\n".repeat(100), 5),
    ] {
        project.write(file, text);
        let limit =
            format!("{file}:{line}: over the limit of 4000000 words that variables and calls add");
        project.check(&format!("--commands {file}")).exits(2).says(&limit);
    }
}

#[test]
fn each_pattern_is_compared_with_few_paths() {
    let project = Project::new();
    project.write("a.hlsl", SHADER);
    let each =
        |text: &str| String::from_iter((0..5000).map(|it| text.replace('#', &it.to_string())));
    let (added, removed) = (each("gone/#/x.hlsl;"), each("**/#/*;"));
    project.write(
        "a.vcxproj",
        format!(r#"<Project><ItemGroup><FxCompile Include="a.hlsl;{added}" /><FxCompile Remove="{removed}" /></ItemGroup></Project>"#),
    );
    project.check("--commands a.vcxproj").exits(0).says("1 of 1 entry point");
}

#[test]
fn the_response_files_of_all_commands_have_a_limit() {
    let project = Project::new();
    project.write("a.hlsl", SHADER);
    project.write("a.rsp", format!("-T cs_6_0\n#{}", "x".repeat(1_000_000)));
    project.write("a.sh", "dxc @a.rsp a.hlsl\n".repeat(1000));
    let limit = "a.sh:269: over the limit of 256 MiB for the response files of all commands";
    project.check("--commands a.sh").exits(2).says(limit);
}
