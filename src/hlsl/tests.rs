//! Locations. Each that is predicted here is what clang 22 or DXC 1.6 printed.

use super::input::Input;
use super::located::Located;
use super::shader::Shader;
use super::wrapper;
use crate::{Caret, Compiler, Context, Diagnostic, Request, Severity, Span};

const CLANG: Compiler = Compiler::Clang22;
const DXC: Compiler = Compiler::Dxc1_6;

fn shader(start: &str) -> Shader {
    let text = format!("{start}\n[numthreads(1, 1, 1)] void main() {{}}\n");
    Shader::new(text, Default::default(), "-T cs_6_0".into()).unwrap()
}

fn locations(start: &str, compiler: Compiler) -> String {
    let describe = |it: &Diagnostic| {
        let mut text = it.at.as_ref().map_or("?".into(), Caret::to_string);
        text.extend(it.written_at.iter().map(|written| format!(" from {written}")));
        text.extend(it.ranges.iter().flatten().map(|range| format!(" {{{range}}}")));
        text
    };
    let diagnostics = shader(start).compile(compiler).outcome.diagnostics;
    Vec::from_iter(diagnostics.iter().map(describe)).join(", ")
}

fn error(at: (usize, usize), written_at: Option<(usize, usize)>) -> Diagnostic {
    let caret = |(line, column)| Caret::in_shader(line, column);
    let error = Diagnostic::new(Severity::Error, "");
    Diagnostic { at: Some(caret(at)), written_at: written_at.map(caret), ..error }
}

#[test]
fn an_error_is_where_each_compiler_puts_it() {
    for (start, of_clang, of_dxc) in [
        ("#define A(x) x\n#define B A(\"x\")\n[RootSignature(B)]", "3:16 from 2:14", "3:2"),
        ("#define A(x) [x]\nA( RootSignature(\"x\"))", "2:19", "2:4"),
        ("#define S(x) #x\n[RootSignature(S(x))]", "2:16 from <scratch space>:2", "2:2"),
        ("[\\\nRootSignature(\"\")] int x;", "1:2", "1:2"),
        ("[RootSignature(1 + 2)]", "1:16, 1:21, 1:1, 1:21", "1:16"),
        ("[RootSignature]", "1:15", "1:2"),
        ("[RootSignature(\"\")] namespace S {}", "1:21", "1:1"),
        ("[RootSignature(\"\") , numthreads(1,1,1)]", "", "1:19"),
        ("[RootSignature(\"CBV(b\\x31)\")]", "1:22 {1:22-1:27}, 1:28", ""),
        ("  #  error foo", "1:6", "1:6"),
        ("#undef", "?", "?"),
    ] {
        assert_eq!([CLANG, DXC].map(|it| locations(start, it)), [of_clang, of_dxc], "{start}");
    }
}

#[test]
fn clang_is_one_byte_early_in_a_wide_literal() {
    assert_eq!(locations("[RootSignature(L\"CBV(xx)\")]", CLANG), "1:21");
    assert_eq!(locations("[RootSignature(\"\" L\"a\")]", CLANG), "1:20");
}

#[test]
fn a_location_stands_for_the_bytes_that_were_written_there() {
    let start = "#define B \"CBV(b0)\"\n[RootSignature(\"\\t,\" B \",\" B)]";
    let Located { declarations, .. } = shader(start).locate(CLANG).unwrap();
    let offsets = |at, written_at| Vec::from_iter(declarations[0].offsets(&error(at, written_at)));
    assert_eq!(offsets((2, 19), None), [1]);
    assert_eq!(offsets((2, 22), Some((1, 16))), [6]);
    assert_eq!(offsets((2, 28), Some((1, 16))), [14]);
    assert_eq!(offsets((2, 28), Some((1, 19))), [17]);
    assert_eq!(offsets((2, 22), None), [2, 3, 4, 5, 6, 7, 8]);
    assert_eq!(offsets((1, 16), None), [6, 14]);
    assert_eq!(offsets((2, 22), Some((1, 2))), [0; 0]);
    assert_eq!(offsets((2, 2), None), [0; 0]);

    let second = error((2, 28), Some((1, 16)));
    assert!(declarations[0].points_into(&second, Span::new(10, 17)));
    assert!(!declarations[0].points_into(&second, Span::new(2, 9)));
}

#[test]
fn an_attribute_extends_over_its_brackets_and_no_further() {
    let located = shader("int x; [RootSignature(\n  \"\")] /**/\n#error stop").locate(DXC).unwrap();
    let contains = |at| located.declarations[0].contains(&error(at, None));
    assert_eq!([(1, 8), (1, 22), (2, 1), (2, 6)].map(contains), [true; 4]);
    assert_eq!([(1, 7), (1, 77), (2, 8), (4, 1)].map(contains), [false; 4]);
    assert_eq!(located.problems[0].1, Caret::in_shader(3, 2));
}

#[test]
fn dxc_reports_a_bare_signature_at_what_is_around_it() {
    for (context, column) in [(Context::Global, 2), (Context::Local, 26), (Context::Standalone, 9)]
    {
        let request = Request { context, ..Request::new("x") };
        let (extent, wanted) = (wrapper::dxc_extent(&request), Caret::in_shader(1, column));
        assert!(extent.contains(&wanted));
        assert!(!extent.contains(&Caret::in_shader(1, 77)));
        assert!(!extent.contains(&Caret::in_shader(3, 1)));
        assert_eq!(DXC.run(&request).diagnostics[0].at, None);
        assert_eq!(Input::Signature(request).predict(DXC).outcome.diagnostics[0].at, Some(wanted));
    }
}

#[test]
fn shaders_that_use_one_macro_in_different_places_have_equal_readings() {
    let reading = |gap: &str| {
        let text = format!("#include \"rs.h\"\n{gap}[RootSignature(RS)] void main() {{}}");
        let files = [("rs.h".into(), "#define RS \"\\x31\"".into())].into();
        let shader = Shader::new(text, files, "-T cs_6_0".into()).unwrap();
        [CLANG, DXC].map(|it| shader.locate(it).unwrap().declarations.remove(0).reading)
    };
    assert_eq!(reading(""), reading("\n\n  "));
}
