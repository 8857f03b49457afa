//! `check` with no build: guessed includes, which files are taken, unsaved text and `--list`.

use snapbox::str;

use crate::check_scripts::{SHADER, compiles};
use crate::support::{Project, assert_snapshot};

fn including(name: &str) -> String {
    format!("#include {name}\n[RootSignature(RS)] [numthreads(1, 1, 1)] void main() {{}}\n")
}

#[test]
fn an_include_that_matches_one_file_is_taken_and_its_folder_is_named_once() {
    let project = Project::with("s/common/rs/scene.hlsli", "#include <slots.h>\n#define RS SLOT");
    project.write("s/more/Slots.h", "#define SLOT \"CBV(b0)\"");
    project.write("s/a/a.hlsl", including(r#""rs\scene.hlsli""#));
    project.write("s/b/b.hlsl", including("<rs/scene.hlsli>"));
    project.check("s").exits(0).prints(str![[r#"
note: no -I was given, so these were assumed: -I s/common -I s/more
checked 4 files (2 shaders), 1 signature (2 uses), 2 of 2 entry points compared: no errors or warnings

"#]]);
    project.check("s -I s/common -I s/more").exits(0).lacks("assumed");
    project.check("s -I s/common").exits(1).says("cannot find the include <slots.h>");
}

#[test]
fn an_include_that_matches_several_files_is_not_guessed() {
    let project = Project::with("a.hlsl", including("\"rs.hlsli\""));
    project.write("pc/rs.hlsli", "#define RS \"CBV(b0)\"");
    project.write("xbox/rs.hlsli", "#define RS \"CBV(b1)\"");
    project.check(".").exits(1).says("missing-include").lacks("assumed");
    project.check(". --exclude xbox").exits(0).says("assumed: -I pc");
}

#[test]
fn no_guess_hides_that_only_dxc_finds_a_header() {
    let project = Project::with("a.hlsl", including("\"inc/outer.hlsli\""));
    project.write("inc/outer.hlsli", "#include \"rs.hlsli\"");
    project.write("rs.hlsli", "#define RS \"CBV(b0)\"");
    project.check(".").exits(1).lacks("assumed");
}

#[test]
fn extensions_exclusions_and_wildcards_choose_the_files() {
    let project = Project::new();
    for name in
        ["s/a.hlsl", "s/b.usf", "s/c.compute", "s/old/d.hlsl", "s/e_test.hlsl", "s/[x]/f.hlsl"]
    {
        project.write(name, SHADER);
    }
    // The listed shaders on one line, each without `.hlsl`, and then the rest of the output.
    let names = |arguments: &str| {
        let listed = compiles(&project, &arguments.split(' ').collect::<Vec<_>>());
        listed.replace(".hlsl:1: main\n", " ").replace(":1: main\n", " ")
    };
    assert_eq!(
        names("s --extension usf,.compute"),
        "s/[x]/f s/a s/b.usf s/c.compute s/e_test s/old/d exit 0"
    );
    assert_eq!(
        names(r"s --exclude *_test.hlsl --exclude s\old\** --exclude [[]x]"),
        "s/a excluded 3 shaders\nexit 0"
    );
    assert_eq!(names(r"s\*.HLSL"), "s/a s/e_test exit 0");
    assert_eq!(names("s/**/?.hlsl"), "s/[x]/f s/a s/old/d exit 0");
    assert_eq!(names("s/*.fx"), "error: no file matches s/*.fx\nexit 2");
}

#[test]
fn standard_input_stands_in_for_an_unsaved_shader_or_header() {
    let project = Project::with("s/rs.hlsli", "#define RS \"CBV(b0)\"");
    project.write("s/a.hlsl", including("\"rs.hlsli\""));
    let check = |arguments: &[&str], text: &str| {
        project.run_with_input(&[&["check", "--format", "msvc"], arguments].concat(), text)
    };
    let new = "#include \"rs.hlsli\"\n[RootSignature(RS \", SRV(t010)\")] void main() {}";
    check(&["--stdin-name", "s/new.hlsl"], new).exits(1).prints(str![[r#"
s/new.hlsl(2,26): error octal-number: `t010` is t10 in DXC and t8 in clang. Write `t10`.
checked 2 files (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
    check(&["s", "-", "--stdin-name", "s/a.hlsl"], new).exits(1).says("(1 shader)");
    let header = check(&["s", "--stdin-name", "s/rs.hlsli"], "#define RS \"CBV(b010)\"");
    header.exits(1).says("s/rs.hlsli(1,17): error octal-number");
    // Unsaved text cannot be fixed in place.
    check(&["--stdin-name", "s/a.hlsl", "--fix"], new).exits(2);
    let in_command = ["--stdin-name", "s/new.hlsl", "--", "-T", "cs_6_0", "s/new.hlsl"];
    check(&in_command, new).exits(1).says("s/new.hlsl(2,26)");
    check(&["s", "--stdin-name", "s/new.usf"], new)
        .exits(2)
        .says("no shader that was checked includes it");
}

#[test]
fn list_shows_subobjects_and_a_macro_that_is_compiled_alone() {
    let project =
        Project::with("a.hlsl", "#define RS \"CBV(b0)\"\nGlobalRootSignature global = { RS };");
    project.check("a.hlsl --list -T lib_6_3").exits(0).prints(str![[r#"
a.hlsl:2: global (-T lib_6_3)
  dxc-1.9   a.hlsl:1: "CBV(b0)"
  clang-23  no signature

"#]]);
    project.check("a.hlsl --list -T rootsig_1_1 -E RS").exits(0).prints(str![[r#"
a.hlsl:1: RS (-T rootsig_1_1 -E RS)
  dxc-1.9   a.hlsl:1: "CBV(b0)"
  clang-23  a.hlsl:1: "CBV(b0)"

"#]]);
}

#[test]
fn list_shows_what_each_compiler_gives_each_entry_point() {
    let shader = r#"#include "gone.hlsli"
#ifdef __hlsl_dx_compiler
[RootSignature("CBV(b010)")]
#endif
[numthreads(1, 1, 1)] void main() {}
#if QUALITY > 1
[RootSignature("SRV(t0)")] void fine() {}
#endif
[RootSignature(UNKNOWN)] void other() {}
"#;
    let project = Project::with("a.hlsl", shader);
    project.check("a.hlsl --list").exits(0).prints(str![[r#"
a.hlsl:5: main
  dxc-1.9   a.hlsl:3: "CBV(b010)"
  clang-23  no signature
  not compared: the shader was not read whole
a.hlsl:9: other
  dxc-1.9   a.hlsl:9: cannot be resolved
  clang-23  a.hlsl:9: cannot be resolved
  not compared: DXC does not accept its signature
a.hlsl:7: left out by a conditional: [RootSignature("SRV(t0)")] void fine() {}
--- stderr
a.hlsl(1,2): warning missing-include: cannot find the include "gone.hlsli"; pass its folder with -I. The real compile may find it.

"#]]);
    let run = project.check("a.hlsl --list -E main --format json").exits(0);
    assert_snapshot(
        run.stdout,
        str![[r#"
{"entry":"main","file":"a.hlsl","line":5,"column":28,"flags":"-E main","signatures":{"dxc-1.9":{"text":"CBV(b010)","file":"a.hlsl","line":3,"column":17},"clang-23":null},"unchecked":"the shader was not read whole"}
{"left_out":"[RootSignature(\"SRV(t0)\")] void fine() {}","file":"a.hlsl","line":7,"column":2}

"#]],
    );
}
