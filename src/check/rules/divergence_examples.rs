//! The wrong and the right example of each divergence.

use super::example::{Example, Examples, shader, text, whole_shader};
use crate::divergence::Cause;
use crate::signature::Version;
use crate::{Compiler, Context};

pub fn of(cause: Cause) -> Examples {
    let [wrong, right] = match cause {
        Cause::OctalNumber => [text("CBV(b010)"), text("CBV(b10)")],
        Cause::RegisterSuffix => [text("CBV(b12abc)"), text("CBV(b12)")],
        Cause::RegisterAsFloat => [text("CBV(b1e1)"), text("CBV(b1)")],
        Cause::LastRegister => [text("CBV(b4294967295)"), text("CBV(b4294967294)")],
        Cause::SignedZeroFlags => [text("RootFlags(+0)"), text("RootFlags(0)")],
        Cause::DetachedSign => {
            [text("StaticSampler(s0, mipLODBias=- 1)"), text("StaticSampler(s0, mipLODBias=-1)")]
        }
        Cause::IntegerWithF => {
            [text("StaticSampler(s0, minLOD=1f)"), text("StaticSampler(s0, minLOD=1.f)")]
        }
        Cause::HalfSuffix => {
            [text("StaticSampler(s0, minLOD=0.5f16)"), text("StaticSampler(s0, minLOD=0.5f)")]
        }
        Cause::FloatWithoutDigits => {
            [text("StaticSampler(s0, minLOD=.)"), text("StaticSampler(s0, minLOD=0.0)")]
        }
        Cause::TinyFloat => [
            text("StaticSampler(s0, minLOD=2.2250738585072012e-308)"),
            text("StaticSampler(s0, minLOD=0.0)"),
        ],
        Cause::LongNumber => {
            [text(format!("CBV(b0, space={}1)", "0".repeat(130))), text("CBV(b0, space=1)")]
        }
        Cause::ControlSpace => [text("CBV(b0),\nSRV(t0)"), text("CBV(b0), SRV(t0)")],
        Cause::NulEndsText => [
            shader("[RootSignature(\"CBV(b0)\0, SRV(t0)\")]"),
            shader(r#"[RootSignature("CBV(b0)")]"#),
        ],
        Cause::TrailingComma => [text("CBV(b0,)"), text("CBV(b0)")],
        Cause::EmptyRootFlags => [text("RootFlags()"), text("RootFlags(0)")],
        Cause::EmptyTable => {
            [text("DescriptorTable()"), text("DescriptorTable(visibility=SHADER_VISIBILITY_ALL)")]
        }
        Cause::MirrorOnce => [
            text("StaticSampler(s0, addressU=TEXTURE_ADDRESS_MIRROR_ONCE)"),
            shader(
                "#ifdef __hlsl_dx_compiler\n#define MIRROR_ONCE \"TEXTURE_ADDRESS_MIRROR_ONCE\"\n#else\n#define MIRROR_ONCE \"TEXTURE_ADDRESS_MIRRORONCE\"\n#endif\n[RootSignature(\"StaticSampler(s0, addressU=\" MIRROR_ONCE \")\")]",
            ),
        ],
        Cause::ComparisonNone => {
            [text("StaticSampler(s0, comparisonFunc=COMPARISON_NONE)"), text("StaticSampler(s0)")]
        }
        Cause::UintBorder => [
            text("StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT)")
                .dxc(Compiler::Dxc1_6),
            text("StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK)")
                .dxc(Compiler::Dxc1_6),
        ],
        Cause::SamplerFlags => [text("StaticSampler(s0, flags=0)"), text("StaticSampler(s0)")],
        Cause::FlagsIn1_0 => [
            text("CBV(b0, flags=DATA_VOLATILE)").version(Version::V1_0),
            text("CBV(b0)").version(Version::V1_0),
        ],
        Cause::LocalFlag => [
            text("RootFlags(LOCAL_ROOT_SIGNATURE)"),
            text("RootFlags(LOCAL_ROOT_SIGNATURE)").context(Context::Standalone),
        ],
        Cause::BothDescriptorFlags => [
            text(
                "DescriptorTable(SRV(t0, flags=DESCRIPTORS_VOLATILE | DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS))",
            ),
            text("DescriptorTable(SRV(t0, flags=DESCRIPTORS_VOLATILE))"),
        ],
        Cause::RegisterOverflow => [
            text("DescriptorTable(SRV(t4294967294, numDescriptors=3))"),
            text("DescriptorTable(SRV(t4294967294, numDescriptors=unbounded))"),
        ],
        Cause::AppendToFullTable => [
            text(
                "DescriptorTable(CBV(b0, offset=4294967294, numDescriptors=2), SRV(t0, numDescriptors=unbounded))",
            ),
            text(
                "DescriptorTable(CBV(b0, offset=4294967294, numDescriptors=2), SRV(t0, numDescriptors=unbounded, offset=0))",
            ),
        ],
        Cause::DroppedFloat => [
            text("StaticSampler(s0, maxLOD=FLT_MAX)"),
            text("StaticSampler(s0, maxLOD=3.402823466e+38f)"),
        ],
        Cause::HangOnStrayByte => {
            [text("CBV(b0), /* textures */ SRV(t0)"), text("CBV(b0), SRV(t0)")]
        }
        Cause::HangOnLastLetter => [text("CBV(b"), text("CBV(b0)")],
        Cause::CrashOnWrappedRange => [
            text("CBV(b5), DescriptorTable(CBV(b5, numDescriptors=4294967294))"),
            text("CBV(b5), DescriptorTable(CBV(b6, numDescriptors=unbounded))"),
        ],
        Cause::PrototypeAttribute => [
            shader(r#"[RootSignature("CBV(b0)")] void main();"#),
            shader("void main();\n[RootSignature(\"CBV(b0)\")]"),
        ],
        Cause::RepeatedAttribute => [
            shader("[RootSignature(\"CBV(b1)\")]\n[RootSignature(\"CBV(b0)\")]"),
            shader(r#"[RootSignature("CBV(b0)")]"#),
        ],
        Cause::AttributeOffEntry => [
            shader("[RootSignature(\"CBV(t0)\")] void helper() {}\n[RootSignature(\"CBV(b0)\")]"),
            shader("void helper() {}\n[RootSignature(\"CBV(b0)\")]"),
        ],
        Cause::AttributeList => [
            whole_shader(
                r#"[RootSignature("CBV(b0)"), numthreads(1, 1, 1)] void main() {}"#,
                "-T cs_6_0",
            ),
            shader(r#"[RootSignature("CBV(b0)")]"#),
        ],
        Cause::DoubleBrackets => {
            [shader(r#"[[RootSignature("CBV(b0)")]]"#), shader(r#"[RootSignature("CBV(b0)")]"#)]
        }
        Cause::NumericEscape => {
            [shader(r#"[RootSignature("CBV(b\x30)")]"#), shader(r#"[RootSignature("CBV(b0)")]"#)]
        }
        Cause::UniversalName => {
            [shader(r#"[RootSignature("CBV(b\u0030)")]"#), shader(r#"[RootSignature("CBV(b0)")]"#)]
        }
        Cause::PrefixedString => {
            [shader(r#"[RootSignature(R"(CBV(b0))")]"#), shader(r#"[RootSignature("CBV(b0)")]"#)]
        }
        Cause::Trigraph => [
            shader(
                r#"[RootSignature("RootFlags(ALLOW_STREAM_OUTPUT ??! DENY_HULL_SHADER_ROOT_ACCESS)")]"#,
            ),
            shader(
                r#"[RootSignature("RootFlags(ALLOW_STREAM_OUTPUT | DENY_HULL_SHADER_ROOT_ACCESS)")]"#,
            ),
        ],
        Cause::NestedMacro => [
            whole_shader(
                "#define SCENE \"CBV(b0)\"\n#define RS SCENE \", SRV(t0)\"",
                "-T rootsig_1_1 -E RS",
            ),
            whole_shader(r#"#define RS "CBV(b0)" ", SRV(t0)""#, "-T rootsig_1_1 -E RS"),
        ],
        Cause::MacroContinuation => [
            whole_shader("#define RS \"CBV(b0), \\\n    SRV(t0)\"", "-T rootsig_1_1 -E RS"),
            whole_shader("#define RS \"CBV(b0), \" \\\n    \"SRV(t0)\"", "-T rootsig_1_1 -E RS"),
        ],
        Cause::MacroEscape => [
            whole_shader(r#"#define RS "CBV(b0),\nSRV(t0)""#, "-T rootsig_1_1 -E RS"),
            whole_shader(r#"#define RS "CBV(b0), SRV(t0)""#, "-T rootsig_1_1 -E RS"),
        ],
        Cause::MacroTiming => [
            shader("#define RS \"CBV(b1)\"\n#undef RS\n[RootSignature(\"CBV(b0)\")]")
                .flags("-T cs_6_0 -rootsig-define RS"),
            shader("#define RS \"CBV(b1)\"\n#undef RS\n#define RS \"CBV(b0)\"")
                .flags("-T cs_6_0 -rootsig-define RS"),
        ],
        Cause::ProfileVersion => [
            whole_shader(r#"#define RS "CBV(b0)""#, "-T rootsig_1_0 -E RS"),
            whole_shader(
                r#"#define RS "CBV(b0)""#,
                "-T rootsig_1_0 -E RS -force-rootsig-ver rootsig_1_0",
            ),
        ],
        Cause::PerCompilerText => [
            shader("#ifdef __hlsl_dx_compiler\n[RootSignature(\"CBV(b0)\")]\n#endif"),
            shader(r#"[RootSignature("CBV(b0)")]"#),
        ],
        Cause::Subobject => [
            whole_shader(r#"GlobalRootSignature scene = {"CBV(b0)"};"#, "-T lib_6_3"),
            whole_shader(
                "#ifdef __hlsl_dx_compiler\nGlobalRootSignature scene = {\"CBV(b0)\"};\n#endif",
                "-T lib_6_3",
            ),
        ],
        Cause::AttributeInNamespace => [
            shader(
                "namespace blur { [RootSignature(\"CBV(b0)\")] void helper() {} }\n[RootSignature(\"CBV(b0)\")]",
            ),
            shader("namespace blur { void helper() {} }\n[RootSignature(\"CBV(b0)\")]"),
        ],
        Cause::RayTracingAttribute => [
            whole_shader(
                r#"[RootSignature("CBV(b0)")] [shader("raygeneration")] void trace() {}"#,
                "-T lib_6_3",
            ),
            whole_shader(r#"[shader("raygeneration")] void trace() {}"#, "-T lib_6_3"),
        ],
        Cause::AttributeBeforeExport => [
            whole_shader(r#"[RootSignature("CBV(b0)")] export void helper() {}"#, "-T lib_6_3"),
            whole_shader("export void helper() {}", "-T lib_6_3"),
        ],
        Cause::ScopedAttribute => {
            [shader(r#"[hlsl::RootSignature("CBV(b0)")]"#), shader(r#"[RootSignature("CBV(b0)")]"#)]
        }
        Cause::LiteralSuffix => [
            shader("#define SLOT \"1\"\n[RootSignature(\"CBV(b\"SLOT\")\")]"),
            shader("#define SLOT \"1\"\n[RootSignature(\"CBV(b\" SLOT \")\")]"),
        ],
        Cause::Spirv => [
            shader(r#"[RootSignature("CBV(t0)")]"#).flags("-T cs_6_0 -spirv"),
            shader(r#"[RootSignature("CBV(b0)")]"#).flags("-T cs_6_0 -spirv"),
        ],
        Cause::IncludeSearch => [
            with_two_headers("#include \"slots.hlsli\""),
            with_two_headers("#include \"../slots.hlsli\""),
        ],
        Cause::PragmaOncePath => [included_twice("./slot.hlsli"), included_twice("slot.hlsli")],
        Cause::VaOpt => [
            shader(
                "#define TEXT(...) #__VA_ARGS__\n#define BUFFER(slot, ...) TEXT(CBV(slot __VA_OPT__(,) __VA_ARGS__))\n[RootSignature(BUFFER(b0))]",
            ),
            shader("#define BUFFER(...) \"CBV(\" #__VA_ARGS__ \")\"\n[RootSignature(BUFFER(b0))]"),
        ],
        Cause::PushMacro => [
            shader(
                "#define RS \"CBV(b0)\"\n#pragma push_macro(\"RS\")\n#undef RS\n#define RS \"CBV(b1)\"\n#pragma pop_macro(\"RS\")\n[RootSignature(RS)]",
            ),
            shader("#define RS \"CBV(b0)\"\n#define OTHER_RS \"CBV(b1)\"\n[RootSignature(RS)]"),
        ],
        Cause::ClangDirective => [
            shader("#ifdef LOW\n#elifndef HIGH\n[RootSignature(\"CBV(b0)\")]\n#endif"),
            shader("#ifdef LOW\n#elif !defined(HIGH)\n[RootSignature(\"CBV(b0)\")]\n#endif"),
        ],
        Cause::LegacyMacroExpansion => [
            pasted("#define JOIN(a, b) a##b"),
            pasted("#define PASTE(a, b) a##b\n#define JOIN(a, b) PASTE(a, b)"),
        ],
    };
    Examples { wrong, right }
}

/// `directive` is in a header from which two files named slots.hlsli can be found.
fn with_two_headers(directive: &'static str) -> Example {
    shader("#include \"lib/common.hlsli\"\n[RootSignature(RS)]")
        .header("slots.hlsli", r#"#define RS "CBV(b0)""#)
        .header("inc/slots.hlsli", r#"#define RS "CBV(b1)""#)
        .header("lib/common.hlsli", directive)
        .flags("-T cs_6_0 -I inc")
}

fn included_twice(second_path: &str) -> Example {
    let redefinition = "#undef RS\n#define RS \"CBV(b1)\"";
    let includes = format!("#include \"slot.hlsli\"\n{redefinition}\n#include \"{second_path}\"");
    shader(&format!("{includes}\n[RootSignature(RS)]"))
        .header("slot.hlsli", "#pragma once\n#undef RS\n#define RS \"CBV(b0)\"")
}

fn pasted(join: &str) -> Example {
    let macros = "#define SLOT 1\n#define QUOTE(x) #x\n#define TEXT(x) QUOTE(x)";
    shader(&format!("{macros}\n{join}\n[RootSignature(TEXT(CBV(JOIN(b, SLOT))))]"))
        .flags("-T cs_6_0 -flegacy-macro-expansion")
}
