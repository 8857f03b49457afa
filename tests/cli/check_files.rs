//! `rootsig check` on awkward files: those from Windows, and runaway input.

use snapbox::str;

use crate::shaders::{MAIN, check_shader, encodings};
use crate::support::{Project, assert_snapshot};

#[test]
fn files_from_windows_read_as_clean_ones() {
    let header = "// \u{a9} caf\u{e9}\n#define RS \"CBV(b0), \" \\\n  \"SRV(t01\\\n0)\" \\\n";
    for bytes in encodings(header) {
        let project = Project::new();
        project.write("Include/Common.hlsli", bytes);
        project.write(
            "src/A.HLSL",
            format!("#include \"..\\include\\COMMON.hlsli\"\r\n[RootSignature(RS)]\r\n{MAIN}"),
        );
        project.run(&["check", "src", "--format", "msvc"]).exits(1).prints(str![[r#"
Include/Common.hlsli(3,8): error octal-number: `t010` is t10 in DXC and t8 in clang. Write `t10`.
src/A.HLSL(2,2): note: used by `main`
checked 2 files (1 shader), 1 signature (1 use), 1 of 1 entry points compared: 1 error

"#]]);
    }
}

#[test]
fn runaway_input_meets_a_named_limit() {
    // Each macro expands to twice as much as the one before it.
    let (mut doubling, mut quoting) = (String::new(), String::new());
    for level in 1..60 {
        let previous = level - 1;
        doubling += &format!("#define M{level} M{previous} M{previous}\n");
        quoting += &format!("#define Q{level}(x) Q{previous}(#x #x)\n");
    }
    let long_literal =
        format!("#define M0 \"{}\"\n{doubling}[RootSignature(M14)] void f();", " ".repeat(10_000));
    let mut transcript = String::new();
    for (text, limit) in [
        ("#include \"a.hlsl\"\n".to_owned(), "200 nested includes"),
        (format!("{doubling}M59"), "4000000 tokens"),
        (format!("{quoting}Q59(a)"), "8 MiB for the text"),
        (long_literal, "8 MiB for the text"),
        (format!("#define F(x) x\n{}{}", "F(".repeat(5000), ")".repeat(5000)), "128 levels"),
        (format!("#if {}\n#endif", "(-".repeat(100_000)), "128 levels"),
        (";".repeat(15 << 20), "4000000 tokens"),
        (" ".repeat(17 << 20), "16 MiB for a shader file"),
    ] {
        transcript += &check_shader(&text, &[]).exits(2).says(limit).transcript();
    }
    assert_snapshot(
        transcript,
        str![[r#"
checked nothing, 1 shader not read
--- stderr
error: a.hlsl:1: over the limit of 200 nested includes: is there a cycle, or a header without a guard?
checked nothing, 1 shader not read
--- stderr
error: a.hlsl:60: over the limit of 4000000 tokens read or expanded in a shader
checked nothing, 1 shader not read
--- stderr
error: a.hlsl:48: over the limit of 8 MiB for the text that a shader's macros and signatures expand to
checked nothing, 1 shader not read
--- stderr
error: a.hlsl:61: over the limit of 8 MiB for the text that a shader's macros and signatures expand to
checked nothing, 1 shader not read
--- stderr
error: a.hlsl:2: over the limit of 128 levels of nesting in macro arguments or a condition
checked nothing, 1 shader not read
--- stderr
error: a.hlsl:1: over the limit of 128 levels of nesting in macro arguments or a condition
checked nothing, 1 shader not read
--- stderr
error: a.hlsl: over the limit of 4000000 tokens read or expanded in a shader
checked nothing, 1 shader not read
--- stderr
error: a.hlsl: over the limit of 16 MiB for a shader file

"#]],
    );
}

#[test]
fn unclosed_brackets_and_deep_conditionals_are_read_to_the_end() {
    check_shader(&("[a(]".repeat(100_000) + "; [RootSignature(\"\")] void f() {}"), &[]).exits(0);
    let deep = format!(
        "{}[RootSignature(\"\")] void f() {}",
        "#if 1\n".repeat(50_000),
        "{(".repeat(50_000)
    );
    check_shader(&(deep + "\n" + &"#endif\n".repeat(50_000)), &[]).exits(0);
}

#[test]
fn a_file_that_is_full_of_nuls_is_not_counted_as_checked() {
    let shader = format!("[RootSignature(\"CBV(b0)\")]\n{MAIN}");
    let wide = format!("\u{feff}{shader}");
    let utf32: Vec<_> = wide.chars().flat_map(|it| u32::from(it).to_le_bytes()).collect();
    let project = Project::with("wide.hlsl", utf32);
    project.write("plain.hlsl", shader);
    project.write("user.hlsl", "#include \"wide.hlsl\"\n");
    project.check(".").exits(2).prints(str![[r#"
checked 1 file (1 shader), 1 signature (1 use), 1 of 1 entry points compared, 2 shaders not read: no errors or warnings
--- stderr
error: user.hlsl:1: wide.hlsl: not read, because it is full of NUL characters; save it as UTF-8
error: wide.hlsl: not read, because it is full of NUL characters; save it as UTF-8

"#]]);
}
