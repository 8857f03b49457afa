//! When a missing include fails `check`, and what a guessed folder does.

use crate::shaders::MAIN;
use crate::support::Project;

const ERROR: &str = "error[missing-include]";
const WARNING: &str = "warning[missing-include]";

fn shader(directives: &str) -> String {
    format!("{directives}\n[RootSignature(\"CBV(b0)\")] {MAIN}")
}

fn project_file(before: &str, metadata: &str) -> String {
    let item =
        format!("<FxCompile Include='a.hlsl' ShaderType='Compute' ShaderModel='6.0' {metadata} />");
    format!("<Project>{before}<ItemGroup>{item}</ItemGroup></Project>")
}

#[test]
fn a_missing_include_is_an_error_under_a_whole_command_line() {
    let project = Project::with("a.hlsl", shader("#include \"gone.h\""));
    project.write("build.sh", "dxc -T cs_6_0 a.hlsl");
    project.write("build.log", "[1/1] dxc -T cs_6_0 a.hlsl");
    project.write("db.json", r#"[{"directory": ".", "command": "dxc -T cs_6_0 a.hlsl"}]"#);
    project.write("a.vcxproj", project_file("", ""));
    for inputs in [
        "-- -T cs_6_0 a.hlsl",
        "--commands build.sh",
        "--commands build.log",
        "--commands db.json",
        "a.vcxproj",
    ] {
        project.check(inputs).exits(1).says(ERROR).lacks("may");
        project.check(&format!("--allow missing-include {inputs}")).exits(0);
    }
}

#[test]
fn a_missing_include_is_a_warning_where_the_real_compile_may_have_other_flags() {
    let project = Project::with("a.hlsl", shader("#include \"gone.h\"\n#include <near.h>"));
    project.write("near.h", "");
    project.write("wrapped.sh", "python wrap.py dxc -T cs_6_0 a.hlsl");
    project.write("flag.vcxproj", project_file("", "AdditionalIncludeDirectories='$(Sdk)'"));
    project.write("import.vcxproj", project_file("<Import Project='gone.props' />", ""));
    let group = "<ItemDefinitionGroup Condition=\"'$(Sdk)' == 'new'\"><FxCompile>\
        <AdditionalIncludeDirectories>inc</AdditionalIncludeDirectories></FxCompile></ItemDefinitionGroup>";
    project.write("condition.vcxproj", project_file(group, ""));
    for inputs in [
        ".",
        "a.hlsl -T cs_6_0 -I inc",
        "-- a.hlsl",
        "--commands wrapped.sh",
        "flag.vcxproj",
        "import.vcxproj",
        "condition.vcxproj",
    ] {
        project.check(inputs).exits(0).says(WARNING).says("may find it");
    }
}

#[test]
fn a_doubt_about_one_command_is_none_about_the_next() {
    let project = Project::with("a.hlsl", shader(""));
    project.write("b.hlsl", shader("#include \"gone.h\""));
    project.write("b.sh", "python wrap.py dxc -T cs_6_0 a.hlsl\ndxc -T cs_6_0 b.hlsl");
    project.write("a.vcxproj", project_file("<Import Project='gone.props' />", ""));
    project.check("--commands a.vcxproj --commands b.sh").exits(1).says(ERROR);
}

#[test]
fn a_missing_include_is_a_warning_after_a_condition_that_was_assumed() {
    let assumed = "#ifdef __has_builtin\n#if __has_builtin(rootsig_x)\n#endif\n#endif";
    let project = Project::with("a.hlsl", shader(&format!("{assumed}\n#include \"gone.h\"")));
    project.check("-- -T cs_6_0 a.hlsl").exits(0).says(WARNING);
    let for_clang = format!("#ifndef __hlsl_dx_compiler\n{assumed}\n#endif\n#include \"gone.h\"");
    project.write("a.hlsl", shader(&for_clang));
    project.check("-- -T cs_6_0 a.hlsl").exits(1).says(ERROR).lacks(WARNING);
}

const RS: &str = "#define RS \"CBV(b0)\"";

struct Layout {
    /// The `-I` flags that rootsig should guess.
    flags: &'static str,
    /// The folder of each shader, and its directives.
    shaders: [(&'static str, &'static str); 2],
    /// The path of each header, and its text.
    headers: &'static [(&'static str, &'static str)],
}

const LAYOUTS: [Layout; 6] = [
    // DXC alone needs no folder for the first shader.
    Layout {
        flags: "-I ./",
        shaders: [(".", "#include \"sub/inner.h\""), ("sub", "#include \"top.h\"")],
        headers: &[("sub/inner.h", "#include \"top.h\""), ("top.h", RS)],
    },
    // The folder is guessed for another header.
    Layout {
        flags: "-I s",
        shaders: [("s", "#include \"sub/inner.h\""), ("t", "#include <other.h>")],
        headers: &[("s/sub/inner.h", "#include \"top.h\""), ("s/top.h", RS), ("s/other.h", RS)],
    },
    // It chooses between two headers, and the chosen one needs a second folder.
    Layout {
        flags: "-I deep -I pc",
        shaders: [(".", "#include \"rs.h\""), (".", "#include \"pc.h\"")],
        headers: &[
            ("pc/rs.h", "#include \"d.h\""),
            ("xbox/rs.h", ""),
            ("pc/pc.h", RS),
            ("deep/d.h", RS),
        ],
    },
    Layout {
        flags: "-I inc",
        shaders: [
            (".", "#if __has_include(\"rs.h\")\n#include \"rs.h\"\n#endif"),
            (".", "#include \"rs.h\""),
        ],
        headers: &[("inc/rs.h", RS)],
    },
    Layout {
        flags: "-I lib/inc",
        shaders: [(".", "#include \"../up.h\""), (".", "#include \"rs.h\"")],
        headers: &[("lib/inc/rs.h", RS), ("lib/up.h", RS)],
    },
    // With the folder, the compilers find different headers.
    Layout {
        flags: "-I inc",
        shaders: [("s", "#include \"sub/inner.h\""), ("s", "#include \"other.h\"")],
        headers: &[
            ("s/sub/inner.h", "#include \"rs.h\""),
            ("s/rs.h", RS),
            ("inc/rs.h", "#define RS \"CBV(b1)\""),
            ("inc/other.h", RS),
        ],
    },
];

#[test]
fn a_guessed_folder_works_as_that_flag_would_in_either_order_of_files() {
    for (index, Layout { flags, shaders, headers }) in LAYOUTS.into_iter().enumerate() {
        for names in [["a", "z"], ["z", "a"]] {
            let project = Project::new();
            for (path, text) in headers {
                project.write(path, text);
            }
            for (name, (folder, directives)) in names.into_iter().zip(shaders) {
                let text = format!("{directives}\n[RootSignature(RS)] {MAIN}");
                project.write(&format!("{folder}/{name}.hlsl"), text);
            }
            let note = format!("note: no -I was given, so these were assumed: {flags}\n");
            for more in ["", "--list"] {
                // Only the last layout has a finding, and `--list` does not look for it.
                let is_last = index == LAYOUTS.len() - 1;
                let status = if is_last && more.is_empty() { 1 } else { 0 };
                let given = project.check(format!(". {flags} {more}").trim()).exits(status);
                let guessed = project.check(format!(". {more}").trim()).exits(status).says(&note);
                assert_eq!(guessed.stdout.replace(&note, ""), given.stdout, "{flags}");
            }
        }
    }
}

#[test]
fn the_guess_is_still_named_after_a_fix() {
    let project = Project::with("inc/rs.h", "#define RS \"CBV(b010)\"");
    project.write("a.hlsl", format!("#include \"rs.h\"\n[RootSignature(RS)] {MAIN}"));
    project.check(". --fix").exits(0).says("fixed inc/rs.h").says("assumed: -I inc");
}
