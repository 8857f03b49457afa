//! `rootsig check --allow` and `--deny`.

use snapbox::str;

use crate::shaders::{MAIN, check_shader};
use crate::support::Project;

#[test]
fn allowing_a_divergence_covers_its_diagnostics_and_nothing_else() {
    let check = |source, id| Project::new().run(&["check", "-e", source, "--allow", id]);
    check("CBV(b08)", "octal-number").exits(0).prints(str![[r#"
checked 1 signature: 1 accepted

"#]]);
    check("CBV(b08, flags=+0)", "octal-number").exits(1).prints(str![[r#"
error[signed-zero-flags]: only DXC accepts `+0` as flags
 --> <text>:1:16
  |
1 | CBV(b08, flags=+0)
  |                ^^
  |
  = help: Write `0`.

portable: CBV(b8, flags=0)

checked 1 signature: 1 error, 1 accepted

"#]]);
    check("CBV(b0;)", "hang-on-stray-byte").exits(1).prints(str![[r#"
error[4612]: Unexpected token ';)'
 --> <text>:1:7
  |
1 | CBV(b0;)
  |       ^^
  |
  = dxc-1.9 [4612]: Unexpected token ';)'
  = clang-23 [err_expected_either]: expected ')' or ','
  = help: Remove the `;`.

checked 1 signature: 1 error, 1 accepted

"#]]);
}

#[test]
fn allowing_a_misspelt_id_gets_the_nearest_one() {
    Project::new().check("-e CBV(b0) --allow octal-numbr").exits(2).prints(str![[r#"
--- stderr
error: invalid value 'octal-numbr' for '--allow <ID>': no such id `octal-numbr`; the nearest is `octal-number`, and `rootsig explain` lists them all

For more information, try '--help'.

"#]]);
}

#[test]
fn allowing_a_divergence_does_not_hide_an_unrelated_clang_error() {
    // To clang alone, b010 is b8, so the two overlap; that is part of the divergence.
    Project::new().check("-e CBV(b010),CBV(b8) --allow octal-number").exits(0);
    let text = "#ifdef __hlsl_dx_compiler\n#define REST \"SRV(t0)\"\n#else\n#define REST \"SRV(t0, spaec=1)\"\n#endif\n";
    let text = format!("{text}[RootSignature(\"CBV(b010), \" REST)]\n{MAIN}");
    check_shader(&text, &["--allow", "octal-number"]).exits(1).prints(str![[r#"
a.hlsl(6,2): error per-compiler-text: the preprocessor gives each compiler a different signature. Make the branches agree, or pass `--allow per-compiler-text` if the difference is intended.
a.hlsl(2,21): note: DXC reads `CBV(b010), SRV(t0)`
a.hlsl(4,21): note: clang reads `CBV(b010), SRV(t0, spaec=1)`
a.hlsl(1,2): note: DXC and clang take different branches here
a.hlsl(4,23): error err_hlsl_invalid_token: clang-23: invalid parameter of SRV. Did you mean `space`?
a.hlsl(6,2): note: used by `main`
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 2 errors, 1 accepted

"#]]);
    check_shader(&text, &["--allow", "octal-number,per-compiler-text"]).exits(1).prints(str![[r#"
a.hlsl(4,23): error err_hlsl_invalid_token: clang-23: invalid parameter of SRV. Did you mean `space`?
a.hlsl(6,2): note: used by `main`
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error, 2 accepted

"#]]);
}

#[test]
fn allowing_a_divergence_does_not_hide_an_error_that_both_compilers_report() {
    Project::new().check("-e CBV(b010),SRV(t0,spaec=1) --allow octal-number").exits(1).prints(
        str![[r#"
error[4612]: Unexpected token 'spaec'
 --> <text>:1:18
  |
1 | CBV(b010),SRV(t0,spaec=1)
  |                  ^^^^^
  |
  = dxc-1.9 [4612]: Unexpected token 'spaec'
  = clang-23 [err_hlsl_invalid_token]: invalid parameter of SRV
  = help: Did you mean `space`?

checked 1 signature: 1 error

"#]],
    );
}

#[test]
fn deny_makes_a_warning_an_error() {
    let shader = "#include \"gone.h\"\n[RootSignature(\"\")] void main() {}";
    let check =
        |flags| Project::with("a.hlsl", shader).check(&format!("a.hlsl --format msvc {flags}"));
    let denied = check("--deny missing-include").exits(1).says("error missing-include");
    assert_eq!(check("--deny warnings").exits(1).transcript(), denied.transcript());
    check("--deny too-large").exits(0).says("warning missing-include");
    check("--deny warnings --allow missing-include").exits(0).says("1 accepted");
    check("--deny too-big").exits(2).prints(str![[r#"
--- stderr
error: invalid value 'too-big' for '--deny <ID>': no such id `too-big`; the nearest is `too-large`, and `rootsig explain` lists them all

For more information, try '--help'.

"#]]);
}

#[test]
fn denying_warnings_leaves_notes_alone() {
    Project::new().check("-e CBV(b0) --version 1.2 --deny warnings --format msvc").exits(0).prints(
        str![[r#"
<text>(1,1): note unsupported: dxc-1.9: has no version 1.2
checked 1 signature: no errors or warnings

"#]],
    );
}

#[test]
fn allowing_a_hang_leaves_the_errors_with_their_help() {
    Project::new().check("-e CBV(b0;) --allow hang-on-stray-byte").exits(1).prints(str![[r#"
error[4612]: Unexpected token ';)'
 --> <text>:1:7
  |
1 | CBV(b0;)
  |       ^^
  |
  = dxc-1.9 [4612]: Unexpected token ';)'
  = clang-23 [err_expected_either]: expected ')' or ','
  = help: Remove the `;`.

checked 1 signature: 1 error, 1 accepted

"#]]);
}
