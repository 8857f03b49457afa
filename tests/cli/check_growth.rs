//! The cap on what a build expands to: large builds are within it, and runaway ones meet it.

use crate::check_scripts::{SHADER, listed};
use crate::support::Project;

const ADDITIONS: usize = 20;

/// Far below the real cap, so that it is quick to reach.
const SMALL_CAP: usize = 1 << 20;

/// The line `count` times, with a different name in place of `#` in each.
fn repeated(line: &str, count: usize) -> String {
    (0..count).map(|number| line.replace('#', &format!("A{number}")) + "\n").collect()
}

fn additions(line: &str) -> String {
    repeated(line, ADDITIONS)
}

/// Asserts that the build's first compile defines exactly these macros, in this order.
#[track_caller]
fn assert_defines(file: &str, text: &str, names: &[String]) {
    let project = Project::with("a.hlsl", SHADER);
    project.write(file, text);
    let found = listed(&project, file);
    let wanted = format!("a.hlsl:1: main (-T cs_6_0 -D {})\n", names.join(" -D "));
    assert!(found.starts_with(&wanted) && found.ends_with("exit 0"), "{text}: {found}");
}

/// The names that [`additions`] puts in place of `#`.
fn all_names() -> Vec<String> {
    additions("#").lines().map(String::from).collect()
}

#[test]
fn a_variable_may_grow_on_every_line() {
    for (declaration, line, expansion) in [
        ("F=", r#"F="$F -D#""#, "$F"),
        ("F=", r#"F="-D# ${F}""#, "$F"),
        ("F=", r#"F="${F:+$F }-D#""#, "$F"),
        ("F=", r#"F+=" -D#"; if x; then F="$F -Zi"; fi"#, "$F"),
        ("F=", r#"F="$F -Fo (a|b) -D#""#, "$F"),
        ("F=", r#"eval 'F="$F -D#"'"#, "$F"),
        ("F=", r#"F="$F -D#"; PIDS="$PIDS $!"; JOBS+=($!)"#, "$F"),
        ("F=", r#"G="$F -D#"; F=$G; echo $F"#, "$F"),
        ("F=()", "F=(${F[@]} -D#)", r#""${F[@]}""#),
        ("F=()", "F+=(-D #)", r#""${F[@]}""#),
        ("F=()", r#"F=(-D# "${F[@]}"); x || F+=(-O3)"#, "${F[*]}"),
    ] {
        let mut names = all_names();
        let adds_at_the_front = line.contains("-D# ");
        if adds_at_the_front {
            names.reverse();
        }
        let text = format!("{declaration}\n{}dxc -T cs_6_0 a.hlsl {expansion}", additions(line));
        assert_defines("a.sh", &text, &names);
    }
    for line in [
        "set F=%F% /D#",
        "if not defined X (set F=!F! /D#)",
        "set F=%F% /D#& rem",
        r##"if not defined X set "f=!F! /D "#"""##,
    ] {
        let text = format!(
            "setlocal EnableDelayedExpansion\nset F=\n{}dxc -T cs_6_0 a.hlsl %F%",
            additions(line)
        );
        assert_defines("a.bat", &text, &all_names());
    }
}

#[test]
fn a_value_that_has_grown_may_be_split_joined_or_cut() {
    let (sh, cmd) = (additions(r#"F="$F -D#""#), additions("set F=%F% /D#"));
    let (array, spaced) = (additions("F+=(-D#)"), additions("F+=('-D# -Zi')"));
    let compile = "dxc -T cs_6_0 a.hlsl";
    for (file, text) in [
        ("a.sh", format!("F=\n{sh}F=$({compile} $F)")),
        ("a.sh", format!("F=()\n{array}F=(\"${{G:=${{F[@]}}}}\"); {compile} $G")),
        ("a.sh", format!("F=()\n{spaced}F=(${{F[@]}}); {compile} \"${{F[@]}}\"")),
        ("a.sh", format!("F=\n{sh}F=($F); {compile} \"${{F[@]}}\"")),
        ("a.bat", format!("set F=\n{cmd}set F=%F%/\nset F=%F:~0,-1%\n{compile} %F%")),
        ("a.bat", format!("set F=\n{cmd}set F=1 & {compile} %F%")),
    ] {
        assert_defines(file, &text, &all_names());
    }
}

#[test]
fn a_property_or_metadata_may_grow_in_every_group() {
    let definitions = |value: &str| {
        format!(
            "<ItemDefinitionGroup><FxCompile><PreprocessorDefinitions>{value}</PreprocessorDefinitions></FxCompile></ItemDefinitionGroup>"
        )
    };
    for body in [
        additions("<PropertyGroup><P>$(P);#</P></PropertyGroup>") + &definitions("$(P)"),
        "<PropertyGroup><P>;</P></PropertyGroup>".to_owned()
            + &additions(
                r#"<PropertyGroup><P Condition="'$(P)' != ''">$(P);#</P><Q>$(Q);a (x86)%3B</Q></PropertyGroup>"#,
            )
            + &definitions("$(P)"),
        additions(&definitions("%(FxCompile.PreprocessorDefinitions);#")),
        additions(
            r#"<ItemGroup><FxCompile Update="a.hlsl" PreprocessorDefinitions="%(PreprocessorDefinitions);#" /></ItemGroup>"#,
        ),
    ] {
        let item = r#"<FxCompile Include="a.hlsl" ShaderType="Compute" ShaderModel="6.0" />"#;
        let text = format!("<Project><ItemGroup>{item}</ItemGroup>{body}</Project>");
        assert_defines("a.vcxproj", &text, &all_names());
    }
}

#[test]
fn a_test_of_a_value_that_has_grown_sees_all_of_it() {
    let project = r#"<Project>
<PropertyGroup><F>$(Unknown)</F><F>$(F);abc</F><G>YES</G><G Condition="'$(F)' == ';'">NO</G></PropertyGroup>
<ItemGroup><FxCompile Include="a.hlsl" ShaderType="Compute" ShaderModel="6.0" PreprocessorDefinitions="$(G)" /></ItemGroup>
</Project>"#;
    let compile = r#"dxc -T cs_6_0 a.hlsl "${F[@]}""#;
    for (file, text) in [
        ("a.vcxproj", project.into()),
        ("a.sh", format!(r#"F=("" -Fox -DNO); F=(${{F[@]}}); F=("$F" -DYES); {compile}"#)),
        ("a.sh", format!("G=(-DNO); x && G=(${{G[@]}} -O3); F=(${{G:+-DYES}}); {compile}")),
    ] {
        assert_defines(file, &text, &["YES".into()]);
    }
}

/// 20 compiles take as large a share of [`SMALL_CAP`] as 5,000 do of the real cap.
#[test]
fn long_lists_of_flags_on_every_compile_are_within_the_cap() {
    let project = Project::with("a.hlsl", SHADER);
    let flags = repeated("-DA_LONG_NAME_#=1", 200).replace('\n', " ");
    project.write("a.rsp", &flags);
    let each = |line| repeated(line, 20);
    let items = each(r##"<FxCompile Include="a.hlsl" EntryPointName="#" />"##);
    for (file, text) in [
        ("a.sh", format!("F='{flags}'\n{}", each(r#"C="dxc $F -E # a.hlsl"; $C"#))),
        ("a.bat", format!("set F={flags}\n{}", each("dxc %F% -E # a.hlsl"))),
        ("a.log", each("dxc @a.rsp -E # a.hlsl")),
        (
            "a.vcxproj",
            format!(
                r#"<Project><ItemDefinitionGroup><FxCompile AdditionalOptions="{flags}" /></ItemDefinitionGroup><ItemGroup>{items}</ItemGroup></Project>"#
            ),
        ),
    ] {
        project.write(file, text);
        let errors = rootsig::builds::errors_in(&project.path(file), Some(SMALL_CAP));
        assert!(errors.is_empty(), "{file}: {errors:?}");
    }
}

#[test]
fn whatever_a_build_repeats_meets_the_cap_and_is_named_with_its_line() {
    let project = Project::with("a.hlsl", SHADER);
    let long = "x".repeat(20_000);
    project.write("env.sh", " ".repeat(20_000));
    project.write("a.rsp", format!("-T cs_6_0\n#{long}"));
    let with_long_variable = |line| format!("F={long}\n{}", repeated(line, 100));
    let items = |text: String| format!("<Project><ItemGroup>{text}</ItemGroup></Project>");
    let one_shader = r#"<FxCompile Include="a.hlsl" />"#;
    let entry = r#"{"command": "dxc @a.rsp a.hlsl"}"#;
    for (file, text) in [
        ("a.sh", with_long_variable(r##"F="$F #""##)),
        ("a.sh", with_long_variable("G=${F:+x}")),
        ("a.sh", with_long_variable("(F=#)")),
        ("a.sh", repeated(". ./env.sh", 10)),
        ("a.sh", repeated("dxc @a.rsp a.hlsl", 100)),
        ("a.bat", format!("set F={long}\n{}", repeated("if defined F rem", 100))),
        ("a.bat", format!("set \"F={}\"\n{}", "&".repeat(1000), repeated("%F%", 100))),
        (
            "a.vcxproj",
            format!(
                "<Project><PropertyGroup><A>a</A>{}</PropertyGroup></Project>",
                repeated("<A>$(A)$(A)</A>", 40)
            ),
        ),
        ("a.json", format!("[{}]", [entry; 100].join(","))),
        (
            "a.vcxproj",
            items(format!(
                "{one_shader}{}",
                repeated(r#"<FxCompile Include="@(FxCompile)" />"#, 12)
            )),
        ),
        (
            "a.vcxproj",
            items(format!(
                r#"<FxCompile Include="{long}" />{}"#,
                repeated(r##"<FxCompile Remove="**/#" />"##, 100)
            )),
        ),
        (
            "a.vcxproj",
            items(format!(
                r#"<FxCompile Include="{long}" Command="{}" />"#,
                "%(Identity)".repeat(100)
            )),
        ),
    ] {
        project.write(file, &text);
        let errors = rootsig::builds::errors_in(&project.path(file), Some(SMALL_CAP));
        let [error] = &errors[..] else { panic!("{text:.100}: {errors:?}") };
        let limit = ": over the limit of 1 MiB for what a build expands to";
        let place = error.strip_suffix(limit).expect(error);
        let (_folder, line) = place.split_once(&format!("{file}:")).expect(error);
        assert!(line.parse::<usize>().is_ok(), "{error}");
    }
}
