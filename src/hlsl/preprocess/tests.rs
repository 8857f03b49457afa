//! Each expected output is what the real compiler gives.

use super::*;
use crate::Compiler;

/// The tokens for DXC and for clang, and then each compiler's problems in brackets.
fn outputs(files: &[(&str, &str)], arguments: &str) -> [String; 2] {
    let files = files.iter().map(|(name, text)| (name.into(), text.to_string()));
    let (mut sources, mut flags) = (Sources::in_memory(files.collect()), Flags::default());
    flags.add(&Vec::from_iter(arguments.split_whitespace().map(String::from))).unwrap();
    [Compiler::Dxc1_9, Compiler::Clang22].map(|compiler| {
        let unit = preprocess(&mut sources, "a.hlsl".as_ref(), Dialect::of(compiler), &flags);
        let unit = unit.unwrap();
        let tokens = unit.own_tokens().iter().map(|token| unit.map.text(token).to_owned());
        let problems = unit.problems.iter().map(|problem| format!("[{}]", problem.kind));
        tokens.chain(problems).collect::<Vec<_>>().join(" ")
    })
}

fn each(text: &str) -> [String; 2] {
    outputs(&[("a.hlsl", text)], "")
}

#[track_caller]
fn assert_both(text: &str, expected: &str) {
    assert_eq!(each(text), [expected; 2], "{text}");
}

#[test]
fn a_macro_does_not_expand_itself() {
    assert_both("#define A B a\n#define B A b\nA", "A b a");
    assert_both("#define F(x) x F\nF(F)(1)", "F F ( 1 )");
}

#[test]
fn the_comma_before_variadic_arguments_goes_only_if_they_are_left_out() {
    let macros = "#define F(a, ...) (a, ## __VA_ARGS__)\n#define G(...) (0, ## __VA_ARGS__)\n";
    assert_both(&format!("{macros}F(1) F(1,) F(1,2) G()"), "( 1 ) ( 1 , ) ( 1 , 2 ) ( 0 )");
}

#[test]
fn only_clang_has_va_opt() {
    let text = "#define E\n#define F(a, ...) a __VA_OPT__(+) __VA_ARGS__\nF(1, E) F(1, 2)";
    assert_eq!(each(text), ["1 __VA_OPT__ ( + ) 1 __VA_OPT__ ( + ) 2", "1 1 + 2"]);
}

#[test]
fn built_in_macros_count_and_follow_line_directives() {
    assert_both("__COUNTER__ __COUNTER__\n#line 7 \"b\"\n__LINE__ __FILE__", "0 1 7 \"b\"");
}

#[test]
fn only_clang_restores_a_macro() {
    let text = |push: &str, pop: &str| format!("#define A 1\n{push}\n#undef A\n{pop}\nA");
    assert_eq!(each(&text("#pragma push_macro(\"A\")", "#pragma pop_macro(\"A\")")), ["A", "1"]);
    let operators = text(r#"_Pragma("push_macro(\"A\")")"#, r#"_Pragma("pop_macro(\"A\")")"#);
    assert_eq!(each(&operators), ["A", "1"]);
}

#[test]
fn legacy_expansion_expands_the_operands_of_a_paste() {
    let files = [("a.hlsl", "#define N 3\n#define P(a, b) a ## b\nP(b, N)")];
    assert_eq!(outputs(&files, "-flegacy-macro-expansion"), ["b3", "bN"]);
}

#[test]
fn dxc_skips_an_elifdef_that_clang_takes() {
    assert_eq!(each("#if 0\n#elifdef __clang__\na\n#else\nb\n#endif"), ["b", "a"]);
}

#[test]
fn malformed_directives_are_reported() {
    assert_both("#if 0\n#if 1\n#else\n#else\n#endif\n#endif", "[#else after #else]");
    assert_both("#ifdef 3\n#endif", "[macro name must be an identifier]");
    assert_both("#define F(x) #y", "['#' is not followed by a macro parameter]");
    assert_both("a /* b", "a [unterminated /* comment]");
}

#[test]
fn dxc_looks_beside_every_includer_and_clang_beside_the_last() {
    let files = [
        ("a.hlsl", "#include \"lib/b.h\"\n#include <c.h>"),
        ("lib/b.h", "#include \"c.h\""),
        ("c.h", "beside"),
        ("inc/c.h", "in_folder"),
    ];
    assert_eq!(outputs(&files, "-I inc"), ["beside in_folder", "in_folder in_folder"]);
}

#[test]
fn dxc_includes_a_file_once_for_each_spelling_of_its_path() {
    let files = [
        ("a.hlsl", "#include \"b.h\"\n#include \"b.h\"\n#include \"./b.h\""),
        ("b.h", "#pragma once\nb"),
    ];
    assert_eq!(outputs(&files, ""), ["b b", "b"]);
}

#[test]
fn has_include_expands_a_macro() {
    assert_both(
        "#define H \"a.hlsl\"\n#if __has_include(H) && !__has_include(<b>)\na\n#endif",
        "a",
    );
}

#[test]
fn feature_tests_are_answered_or_said_to_be_assumed() {
    assert_eq!(each("#if __has_feature(cxx_lambdas)\na\n#endif"), ["", "a"]);
    let assumed = "[cannot evaluate `__has_builtin(f)`, so it is taken to be false]";
    assert_both("#if __has_builtin(f)\na\n#endif", assumed);
}

#[test]
fn flags_set_the_predefined_macros() {
    let files = [("a.hlsl", "__HLSL_VERSION __SHADER_TARGET_MAJOR __SHADER_TARGET_STAGE X Y")];
    assert_eq!(outputs(&files, "-T ps_5_1 -HV 202x -DX -DY=a=b")[0], "2029 6 0 1 a = b");
    assert_eq!(outputs(&files, "-T cs_6_0 -HV 202x")[1], "2028 6 5 X Y");
    assert_eq!(outputs(&files, "-T vs_6_0 -Gec")[0], "2016 6 1 X Y");
}
