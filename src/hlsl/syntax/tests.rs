use std::collections::BTreeMap;
use std::sync::LazyLock;

use proptest::prelude::*;

use super::*;
use crate::Compiler;
use crate::hlsl::invocation::Flags;
use crate::hlsl::preprocess::{Dialect, Sources, preprocess};

/// A line for each function, variable and misplaced attribute, and for each thing that was skipped.
fn outline(text: &str) -> Vec<String> {
    let mut sources = Sources::in_memory(BTreeMap::from([("a.hlsl".into(), text.into())]));
    let (dialect, flags) = (Dialect::of(Compiler::Dxc1_9), Flags::default());
    let unit = preprocess(&mut sources, "a.hlsl".as_ref(), dialect, &flags).unwrap();
    let tree = parse(unit.own_tokens(), &unit);
    let spell = |token: &Token| unit.map.text(token).to_owned();
    let qualified = |scope, name: &Token| {
        let scopes = std::iter::successors(Some(scope), |id| tree.scope(*id).parent);
        let names = scopes.filter_map(|id| tree.scope(id).name.as_ref());
        names.fold(spell(name), |inner, outer| format!("{}::{inner}", spell(outer)))
    };
    let functions = tree.functions.iter().map(|function| {
        let attributes = function.attributes.iter().map(|it| format!("[{}] ", spell(&it.name)));
        let (name, body) = (&function.name.name, function.body.map_or(";", |_| " {}"));
        format!("{}{}(){body}", attributes.collect::<String>(), qualified(function.scope, name))
    });
    let variables = tree.variables.iter().map(|variable| {
        let ty = match &variable.ty {
            Type::Named(path) => spell(&path.name),
            Type::Defined(_) => "{}".into(),
        };
        let registers =
            variable.annotations.registers.iter().map(|it| format!(" @{}", spell(&it[0])));
        let (name, arrays) = (qualified(variable.scope, &variable.name), variable.dimensions.len());
        format!("{ty} {name}{}{}", "[]".repeat(arrays), registers.collect::<String>())
    });
    let misplaced = tree.misplaced_attributes.iter().map(|it| format!("on {:?}", it.target));
    let skipped = tree
        .skipped
        .iter()
        .flat_map(|it| it.first())
        .map(|token| format!("skipped {}", spell(token)));
    let stray = tree.stray_strings.iter().map(|token| format!("stray {}", spell(token)));
    functions.chain(variables).chain(misplaced).chain(skipped).chain(stray).collect()
}

#[test]
fn classic_declarations() {
    let text = r#"
        cbuffer C : register(b0) { row_major float4x4 m : packoffset(c0); unsigned int n; };
        Texture2D<unorm float4> a[2][N] : register(t0, space1), b < string label = "b"; >;
        SamplerState s { Filter = MIN_MAG_MIP_LINEAR; };
        static const float2 v = vector<float, 2>(1, 2), w = {3, 4};
        typedef struct { centroid float2 sample : TEXCOORD; uint bits : 3; } Input;
        [numthreads(1, 1, 1)] [RootSignature("")] float4 main(Input i) : SV_Target { return 0; }"#;
    let expected = [
        "[numthreads] [RootSignature] main() {}",
        "float4x4 C::m",
        "int C::n",
        "Texture2D a[][] @t0",
        "Texture2D b",
        "SamplerState s",
        "float2 v",
        "float2 w",
        "float2 sample",
        "uint bits",
        "{} Input",
    ];
    assert_eq!(outline(text), expected);
}

#[test]
fn hlsl_2021_declarations() {
    let text = "
        namespace a::b { enum class E : uint { X = 1 << 2, Y, }; using T = vector<float, 2>; }
        using namespace a;
        template<typename T = float, int N = (1 > 0)> struct S : Base<T>, I {
            T operator()(int i) const { return i; }
            bool operator<(S other);
            operator float() { return 0; }
        };
        template<> struct S<vector<int, 2>> { static int get(); };
        template<> int f<int>(int x) { return x; }
        int S<int>::get() { return 0; }
        [[vk::binding(0)]] ::a::b::T t;";
    let expected = [
        "S::operator() {}",
        "S::operator();",
        "S::operator() {}",
        "S::get();",
        "f() {}",
        "get() {}",
        "{} a::b::E::X",
        "{} a::b::E::Y",
        "vector a::b::T",
        "T t",
    ];
    assert_eq!(outline(text), expected);
}

#[test]
fn stray_strings_hide_no_declaration() {
    let text = r#""a" LATER "b" GlobalRootSignature G = { "" };
        [shader("x")] "c" void main() {}
        NESTED float f() {}
        #define LATER "d"
        #define NESTED LATER
        #define ITSELF ITSELF
        ITSELF g;"#;
    let declarations = ["[shader] main() {}", "f() {}", "GlobalRootSignature G", "ITSELF g"];
    let stray = [r#"stray "a""#, r#"stray "c""#, "stray NESTED"];
    assert_eq!(outline(text), [&declarations[..], &stray].concat());
}

#[test]
fn unknown_text_hides_no_later_declaration() {
    let text = r#"DECLARE(x); THREADS(8) [RootSignature("")] void f() { broken(; }
        @ ! ) void lost(); [RootSignature("")] void g() { if (x) { }
        [RootSignature("")] void h() {}"#;
    let functions = ["[RootSignature] f() {}", "[RootSignature] g() {}"];
    assert_eq!(outline(text)[..2], functions);
    assert!(outline(text).contains(&"[RootSignature] h() {}".into()));
}

#[test]
fn an_attribute_on_anything_else_is_kept_with_its_subject() {
    let text = r#"#define A [RootSignature("")]
        A int x; A struct S {}; A cbuffer C {} A namespace n {} A;
        void f(A int p) { A for (;;) {} struct L { A void method() {} }; }"#;
    let outline = outline(text);
    let subjects: Vec<_> = outline.iter().filter_map(|line| line.strip_prefix("on ")).collect();
    let expected = ["Variable", "TypeDefinition", "Buffer", "OtherDeclaration", "EmptyDeclaration"];
    assert_eq!(subjects[..5], expected);
    assert_eq!(subjects[5], "Variable");
    assert!(outline.contains(&"[RootSignature] method() {}".into()));
}

const ATTRIBUTE: &str = "[RootSignature(\"\")]";

#[test]
fn an_attribute_inside_an_alias_is_not_lost() {
    for start in ["", "template<typename T> "] {
        let text = format!("{start}using A = {ATTRIBUTE} float;");
        assert!(outline(&text).contains(&"on OtherDeclaration".into()), "{text}");
    }
}

fn token_soup() -> impl Strategy<Value = String> {
    let words = "( ) [ ] { } < > >> , ; : :: = a b 1 \"s\" struct enum namespace cbuffer template \
                 typedef using operator static export register void";
    let words: Vec<_> = words.split(' ').chain([ATTRIBUTE]).collect();
    prop::collection::vec(prop::sample::select(words), 0..40).prop_map(|words| words.join(" "))
}

const DECLARATIONS: &[&str] = &[
    "template<typename T = float> T id(T x) { return x; }",
    "struct S { float x; S operator+(S o) { return o; } } s, t[2];",
    "namespace n { static const int a = 1 < 2, b = a > 0; }",
    "cbuffer C : register(b0) { float4 v : packoffset(c0); }",
    "enum E : uint { A, B = A + 1 };",
    "using V = vector<float, 3>;",
    "typedef Texture2D<vector<float, 4>> Maps[2];",
    "[[vk::binding(1)]] globallycoherent RWBuffer<uint> b : register(u0);",
    "float4 prototype(float x = 1) : SV_Target;",
];

static OUTLINES: LazyLock<BTreeMap<&str, Vec<String>>> =
    LazyLock::new(|| DECLARATIONS.iter().map(|text| (*text, outline(text))).collect());

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        cases: 2000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_attribute_is_found_among_any_tokens(text in token_soup()) {
        prop_assert_eq!(crate::hlsl::count_attributes(&text).unwrap(), text.matches(ATTRIBUTE).count());
    }

    #[test]
    fn valid_declarations_parse_alike_in_any_order(parts in prop::collection::vec(prop::sample::select(DECLARATIONS), 0..8)) {
        let mut together = outline(&parts.join(" "));
        let mut apart: Vec<_> = parts.iter().flat_map(|part| OUTLINES[part].clone()).collect();
        together.sort();
        apart.sort();
        prop_assert!(!together.iter().any(|line| line.starts_with("skipped")), "{:?}", together);
        prop_assert_eq!(together, apart);
    }
}
