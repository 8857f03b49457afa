//! Every rule that is not a divergence. Those come from `divergence::Cause`.

use super::example::{Examples, library, shader, text, whole_shader};
use super::{Category, divergence_examples};
use crate::divergence::Cause;
use crate::signature::Version;
use crate::{Context, Family, Severity};

pub(super) struct Description {
    pub id: &'static str,
    pub category: Category,
    pub severity: Severity,
    pub summary: &'static str,
    pub explanation: &'static str,
    pub remedy: &'static str,
}

macro_rules! rules {
    ($($variant:ident, $id:literal, $category:ident, $severity:ident {
        summary: $summary:literal,
        explanation: $explanation:literal,
        remedy: $remedy:literal,
        $(wrong: $wrong:expr, right: $right:expr,)?
    })+) => {
        /// A kind of finding.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Rule {
            /// DXC and clang disagree, for this reason.
            Divergence(Cause),
            $(#[doc = $summary] $variant,)+
        }

        impl Rule {
            pub(super) const OTHERS: &[Self] = &[$(Self::$variant),+];

            pub(super) fn description(self) -> Description {
                match self {
                    Self::Divergence(cause) => Description {
                        id: cause.name(),
                        category: Category::Divergence,
                        severity: cause.severity(),
                        summary: cause.summary(),
                        explanation: cause.explanation(),
                        remedy: cause.remedy(),
                    },
                    $(Self::$variant => Description {
                        id: $id,
                        category: Category::$category,
                        severity: Severity::$severity,
                        summary: $summary,
                        explanation: $explanation,
                        remedy: $remedy,
                    },)+
                }
            }

            /// `None` if no input is known to break the rule.
            pub fn examples(self) -> Option<Examples> {
                match self {
                    Self::Divergence(cause) => Some(divergence_examples::of(cause)),
                    $(Self::$variant => None$(.or(Some(Examples { wrong: $wrong, right: $right })))?,)+
                }
            }
        }
    };
}

rules! {
    // DXC's codes, and its validator.
    UnexpectedToken, "4612", Compiler, Error {
        summary: "DXC found an unexpected token or a repeated parameter",
        explanation: "DXC uses this one code for every token or value that its grammar does not allow, and for a parameter that is given twice. The dxc program prints the message without the code.",
        remedy: "Correct the text at the marked token. DXC stops at its first error, so there may be more.",
        wrong: text("CBV(b0 space=1)"),
        right: text("CBV(b0, space=1)"),
    }
    RepeatedRootFlags, "4613", Compiler, Error {
        summary: "DXC found a second `RootFlags`",
        explanation: "A signature has one set of root flags, so the element can appear only once.",
        remedy: "Join the flags with `|` in one element.",
        wrong: text("RootFlags(ALLOW_STREAM_OUTPUT), RootFlags(DENY_HULL_SHADER_ROOT_ACCESS)"),
        right: text("RootFlags(ALLOW_STREAM_OUTPUT | DENY_HULL_SHADER_ROOT_ACCESS)"),
    }
    Unused4614, "4614", Compiler, Error {
        summary: "DXC defines this code, and never raises it",
        explanation: "The code is in the source of DXC's parser, and no input leads to it.",
        remedy: "There is nothing to do.",
    }
    Unused4615, "4615", Compiler, Error {
        summary: "DXC defines this code, and never raises it",
        explanation: "The code is in the source of DXC's parser, and no input leads to it.",
        remedy: "There is nothing to do.",
    }
    MissingRegister, "4616", Compiler, Error {
        summary: "DXC found no register, or no `num32BitConstants`",
        explanation: "Every element that binds something needs a register, and `RootConstants` also needs its size.",
        remedy: "Add the parameter.",
        wrong: text("RootConstants(b0)"),
        right: text("RootConstants(b0, num32BitConstants=4)"),
    }
    WrongRegisterType, "4617", Compiler, Error {
        summary: "DXC found a register with the wrong letter",
        explanation: "`CBV` and `RootConstants` take b, `SRV` takes t, `UAV` takes u, and samplers take s.",
        remedy: "Change the letter, or the kind of element.",
        wrong: text("CBV(t0)"),
        right: text("SRV(t0)"),
    }
    Unused4618, "4618", Compiler, Error {
        summary: "DXC defines this code, and never raises it",
        explanation: "The code is in the source of DXC's parser, and no input leads to it.",
        remedy: "There is nothing to do.",
    }
    DescriptorFlagsIn1_0, "4619", Compiler, Error {
        summary: "DXC found `flags` on a root descriptor under version 1.0",
        explanation: "Descriptor flags came with version 1.1.",
        remedy: "Leave the parameter out, or compile for 1.1.",
        wrong: text("CBV(b0, flags=DATA_STATIC)").version(Version::V1_0),
        right: text("CBV(b0)").version(Version::V1_0),
    }
    RangeFlagsIn1_0, "4620", Compiler, Error {
        summary: "DXC found `flags` on a descriptor range under version 1.0",
        explanation: "Range flags came with version 1.1.",
        remedy: "Leave the parameter out, or compile for 1.1.",
        wrong: text("DescriptorTable(SRV(t0, flags=DATA_STATIC))").version(Version::V1_0),
        right: text("DescriptorTable(SRV(t0))").version(Version::V1_0),
    }
    LocalFlagInGlobal, "4621", Compiler, Error {
        summary: "DXC found `LOCAL_ROOT_SIGNATURE` in a global signature",
        explanation: "An attribute and a `GlobalRootSignature` are always global.",
        remedy: "Remove the flag, or use a `LocalRootSignature`, which sets it.",
        wrong: text("RootFlags(LOCAL_ROOT_SIGNATURE), CBV(b0)"),
        right: text("CBV(b0)"),
    }
    Unused5000, "5000", Compiler, Error {
        summary: "DXC defines this code, and never raises it",
        explanation: "The code is in the source of DXC's parser, and no input leads to it.",
        remedy: "There is nothing to do.",
    }
    Validation, "validation", Compiler, Error {
        summary: "DXC's validator rejects the signature",
        explanation: "The text parses, and Direct3D would not take the result: ranges overlap, flags contradict each other, or a value is out of range. These errors have no code.",
        remedy: "Change the marked element as the message says.",
        wrong: text("CBV(b0), RootConstants(b0, num32BitConstants=1)"),
        right: text("CBV(b0), RootConstants(b1, num32BitConstants=1)"),
    }

    // clang's diagnostics.
    InvalidToken, "err_hlsl_invalid_token", Compiler, Error {
        summary: "clang found a word or a value that cannot stand there",
        explanation: "The token is not a parameter of this element, or not one of the values of this parameter.",
        remedy: "Check its spelling, and that it belongs to this element.",
        wrong: text("SRV(t0, spaec=1)"),
        right: text("SRV(t0, space=1)"),
    }
    ExpectedAfter, "err_expected_after", Compiler, Error {
        summary: "clang expected `(` or an integer",
        explanation: "An element needs parentheses, and a count, a space or an offset must be an unsigned integer.",
        remedy: "Add what the message names.",
        wrong: text("CBV(b0, space=-1)"),
        right: text("CBV(b0, space=1)"),
    }
    Expected, "err_expected", Compiler, Error {
        summary: "clang expected `=`",
        explanation: "Every parameter but the register is written `name = value`.",
        remedy: "Add the `=`.",
        wrong: text("CBV(b0, space 1)"),
        right: text("CBV(b0, space=1)"),
    }
    ExpectedEither, "err_expected_either", Compiler, Error {
        summary: "clang expected a comma or the end of a list",
        explanation: "Elements and parameters are separated by commas. clang points at the token before the one that it did not expect.",
        remedy: "Add the comma or the `)`.",
        wrong: text("CBV(b0) SRV(t0)"),
        right: text("CBV(b0), SRV(t0)"),
    }
    RepeatedParameter, "err_hlsl_rootsig_repeat_param", Compiler, Error {
        summary: "clang found a parameter or `RootFlags` twice",
        explanation: "Each parameter can be given once in an element, and `RootFlags` once in a signature.",
        remedy: "Remove one of the two.",
        wrong: text("CBV(b0, space=1, space=2)"),
        right: text("CBV(b0, space=2)"),
    }
    MissingParameter, "err_hlsl_rootsig_missing_param", Compiler, Error {
        summary: "clang found no register, or no `num32BitConstants`",
        explanation: "Every element that binds something needs a register, and `RootConstants` also needs its size.",
        remedy: "Add the parameter.",
        wrong: text("CBV(space=1)"),
        right: text("CBV(b0, space=1)"),
    }
    NonZeroFlag, "err_hlsl_rootsig_non_zero_flag", Compiler, Error {
        summary: "clang found a number other than 0 in place of flags",
        explanation: "Flags are either `0` or names joined by `|`.",
        remedy: "Write the flags' names.",
        wrong: text("RootFlags(1)"),
        right: text("RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT)"),
    }
    MalformedNumber, "err_lexing_numeric", Compiler, Error {
        summary: "clang found a letter directly after a number",
        explanation: "A signature has no hexadecimal numbers, and no suffixes such as `u` or `h`.",
        remedy: "Write the number in decimal, without a suffix.",
        wrong: text("CBV(b0, space=0x10)"),
        right: text("CBV(b0, space=16)"),
    }
    InvalidDigit, "err_invalid_digit", Compiler, Error {
        summary: "clang found a digit that is invalid in this number",
        explanation: "A number with a leading zero is octal to clang, so it cannot have an 8 or a 9. An `f` cannot follow an integer.",
        remedy: "Leave out the leading zeros, or put a point before the `f`.",
        wrong: text("CBV(b08)"),
        right: text("CBV(b8)"),
    }
    EmptyExponent, "err_exponent_has_no_digits", Compiler, Error {
        summary: "clang found an exponent with no digits",
        explanation: "An `e` in a number must be followed by digits.",
        remedy: "Complete the exponent, or remove the `e`.",
        wrong: text("StaticSampler(s0, maxLOD=1e)"),
        right: text("StaticSampler(s0, maxLOD=1e3)"),
    }
    InvalidSuffix, "err_invalid_suffix_constant", Compiler, Error {
        summary: "clang found an invalid suffix on a number",
        explanation: "clang takes signs, points and digits after a number as its suffix. A signature cannot hold arithmetic.",
        remedy: "Write the value as one number.",
        wrong: text("CBV(b4-1)"),
        right: text("CBV(b3)"),
    }
    NumberOverflow, "err_hlsl_number_literal_overflow", Compiler, Error {
        summary: "clang found a number that is too large",
        explanation: "An integer must fit in 32 bits, and a float in a `float`.",
        remedy: "Write a smaller number. The largest float is `3.402823466e+38f`.",
        wrong: text("StaticSampler(s0, maxLOD=1e39)"),
        right: text("StaticSampler(s0, maxLOD=3.402823466e+38f)"),
    }
    NumberUnderflow, "err_hlsl_number_literal_underflow", Compiler, Error {
        summary: "clang found a float that is too close to zero",
        explanation: "The number is not zero, and is too small even for a `double`.",
        remedy: "Write `0.0`.",
        wrong: text("StaticSampler(s0, minLOD=1e-400)"),
        right: text("StaticSampler(s0, minLOD=0.0)"),
    }
    ValueOutOfRange, "err_hlsl_invalid_rootsig_value", Compiler, Error {
        summary: "clang found a value out of range",
        explanation: "Registers, spaces, counts, `maxAnisotropy` and `mipLODBias` each have a range. clang points at the element, and gives the range but not the parameter.",
        remedy: "Write a value in the range that the message gives.",
        wrong: text("StaticSampler(s0, maxAnisotropy=32)"),
        right: text("StaticSampler(s0, maxAnisotropy=16)"),
    }
    InvalidFlags, "err_hlsl_invalid_rootsig_flag", Compiler, Error {
        summary: "clang found flags that cannot go together",
        explanation: "There can be one `DATA_` flag at most, and none on a sampler range. Version 1.0 allows only the flags that it implies.",
        remedy: "Keep the flag that you mean.",
        wrong: text("SRV(t0, flags=DATA_STATIC | DATA_VOLATILE)"),
        right: text("SRV(t0, flags=DATA_STATIC)"),
    }
    MixedTable, "err_hlsl_invalid_mixed_resources", Compiler, Error {
        summary: "clang found samplers and other resources in one table",
        explanation: "Samplers live in a descriptor heap of their own, and a table points into one heap.",
        remedy: "Give the samplers their own table.",
        wrong: text("DescriptorTable(SRV(t0), Sampler(s0))"),
        right: text("DescriptorTable(SRV(t0)), DescriptorTable(Sampler(s0))"),
    }
    AppendToUnbounded, "err_hlsl_appending_onto_unbound", Compiler, Error {
        summary: "clang found a range after an unbounded one",
        explanation: "A range with no `offset` starts where the one before it ends, and an unbounded range has no end.",
        remedy: "Put the unbounded range last, or give the other an `offset`.",
        wrong: text("DescriptorTable(SRV(t0, numDescriptors=unbounded), CBV(b0))"),
        right: text("DescriptorTable(CBV(b0), SRV(t0, numDescriptors=unbounded))"),
    }
    OffsetOverflow, "err_hlsl_offset_overflow", Compiler, Error {
        summary: "clang found a range that ends past a table's last offset",
        explanation: "Offsets in a table go up to 4294967295.",
        remedy: "Lower the offset or the count.",
        wrong: text("DescriptorTable(SRV(t0, offset=4294967290, numDescriptors=8))"),
        right: text("DescriptorTable(SRV(t0, offset=16, numDescriptors=8))"),
    }
    RangeOverlap, "err_hlsl_resource_range_overlap", Compiler, Error {
        summary: "clang found two ranges that overlap",
        explanation: "Within one space, a stage can see each register only once. clang may name the wrong second range, since its search ignores class and space.",
        remedy: "Move one range to other registers, another space or another stage.",
        wrong: text("DescriptorTable(SRV(t0, numDescriptors=4)), SRV(t3)"),
        right: text("DescriptorTable(SRV(t0, numDescriptors=4)), SRV(t4)"),
    }
    RangeOverlapNote, "note_hlsl_resource_range_here", Compiler, Note {
        summary: "clang's note at the other range of an overlap",
        explanation: "It follows each `err_hlsl_resource_range_overlap`, and is part of that finding.",
        remedy: "Move one of the two ranges.",
        wrong: text("CBV(b0), CBV(b0)"),
        right: text("CBV(b0), CBV(b1)"),
    }

    // Either compiler's other failures.
    Hlsl, "hlsl", Compiler, Error {
        summary: "a compiler rejects the HLSL around the signature",
        explanation: "The error is in the attribute, its string literals or the declaration that it is on, and not in the text of the signature.",
        remedy: "Put one attribute with plain string literals directly before the function.",
        wrong: shader("[RootSignature(\"CBV(b0)\")] static float x;\n[RootSignature(\"CBV(b0)\")]"),
        right: shader("static float x;\n[RootSignature(\"CBV(b0)\")]"),
    }
    BackEnd, "back-end", Compiler, Error {
        summary: "clang's front end accepts the signature, and its back end rejects it",
        explanation: "LLVM's DirectX back end validates the signature again. It refuses sampler flags before version 1.2, and a range whose registers run past 4294967295. `-fsyntax-only` and editors show neither.",
        remedy: "Leave the sampler's flags out or compile for version 1.2, or lower the count of the range.",
        wrong: text("StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT, flags=UINT_BORDER_COLOR)"),
        right: text("StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT)"),
    }
    Dropped, "dropped", Compiler, Error {
        summary: "a compiler reports nothing, and leaves the signature out",
        explanation: "When a float parameter has no number, clang's parser fails silently, and the shader compiles with no root signature.",
        remedy: "Write a number.",
        wrong: text("StaticSampler(s0, maxLOD=FLT_MAX)"),
        right: text("StaticSampler(s0, maxLOD=3.402823466e+38f)"),
    }
    Hung, "hung", Compiler, Error {
        summary: "a compiler never finishes",
        explanation: "clang's error recovery loops for ever on a byte that starts no token, and on a lone letter at the end of the text.",
        remedy: "Correct the text at the marked character.",
        wrong: text("CBV(b0; space=1)"),
        right: text("CBV(b0, space=1)"),
    }
    Crashed, "crashed", Compiler, Error {
        summary: "a compiler crashes",
        explanation: "clang crashes on an attribute in double brackets, and on some overlaps of a range whose registers overflow.",
        remedy: "Use single brackets, or lower the count of the range.",
        wrong: shader(r#"[[RootSignature("CBV(b0)")]]"#),
        right: shader(r#"[RootSignature("CBV(b0)")]"#),
    }
    Unsupported, "unsupported", Compiler, Note {
        summary: "a compiler lacks the version or the context",
        explanation: "DXC has no version 1.2, and clang has no local root signatures. There is then nothing to compare, so only the other compiler's errors are found.",
        remedy: "Use version 1.1 and a global signature if both compilers must build it.",
        wrong: text("CBV(b0)").version(Version::V1_2),
        right: text("CBV(b0)"),
    }
    Rejected, "rejected", Compiler, Error {
        summary: "a compiler's errors that no divergence accounts for",
        explanation: "This id is never printed. In `--allow` and in a baseline, it stands for any of the compilers' own errors.",
        remedy: "Correct the errors.",
        wrong: text("CBV(b0"),
        right: text("CBV(b0)"),
    }

    // rootsig's own checks.
    TooLarge, "too-large", Rootsig, Error {
        summary: "the signature is over Direct3D's limit of 64 DWORDs",
        explanation: "Neither compiler checks the size, so creating the signature fails at run time. A local signature has no such limit.",
        remedy: "A constant takes 1 DWORD, a root descriptor 2 and a table 1. Move constants into a buffer, or descriptors into a table.",
        wrong: text("RootConstants(b0, num32BitConstants=65)"),
        right: text("CBV(b0)"),
    }
    LocalTooLarge, "local-too-large", Rootsig, Error {
        summary: "a local signature is over Direct3D's limit of 4,064 bytes",
        explanation: "A local signature's arguments are in a shader record. A constant takes 4 bytes. A root descriptor or a table takes 8, and starts at a multiple of 8. Static samplers take none. Neither compiler checks this. The source is Raytracing.md in DirectX-Specs: \"Local root signatures vs global root signatures\" and \"Shader table memory initialization\".",
        remedy: "Move constants into a buffer, or descriptors into a table.",
        wrong: text("RootConstants(b0, num32BitConstants=1017)").context(Context::Local),
        right: text("CBV(b0)").context(Context::Local).only(Family::Dxc),
    }
    LocalVisibility, "local-visibility", Rootsig, Error {
        summary: "a local signature has a visibility other than `SHADER_VISIBILITY_ALL`",
        explanation: "Ray tracing shaders belong to none of the stages that a visibility can name. Neither compiler checks this. The source is Raytracing.md in DirectX-Specs: \"Note on shader visibility\".",
        remedy: "Leave `visibility` out.",
        wrong: text("CBV(b0, visibility=SHADER_VISIBILITY_PIXEL)").context(Context::Local),
        right: text("CBV(b0)").context(Context::Local).only(Family::Dxc),
    }
    LocalRootFlags, "local-root-flags", Rootsig, Error {
        summary: "a local signature has a root flag of the graphics pipeline",
        explanation: "`LOCAL_ROOT_SIGNATURE` cannot be combined with the flags from 0x1 to 0x40: the input layout, stream output, and the denials of the five older stages. Neither compiler checks this. The source is Raytracing.md in DirectX-Specs: \"D3D12_ROOT_SIGNATURE_FLAG_LOCAL_ROOT_SIGNATURE\". It predates the later flags, so those are not reported.",
        remedy: "Remove the flag.",
        wrong: text("RootFlags(ALLOW_STREAM_OUTPUT), CBV(b0)").context(Context::Local),
        right: text("CBV(b0)").context(Context::Local).only(Family::Dxc),
    }
    SamplerFlagsConflict, "sampler-flags-conflict", Rootsig, Error {
        summary: "a static sampler's flags contradict its other parameters",
        explanation: "With `NON_NORMALIZED_COORDINATES`, `minLOD` and `maxLOD` must be 0, `addressU` and `addressV` must be CLAMP or BORDER, and the filter must be MIN_MAG_MIP_POINT or MIN_MAG_LINEAR_MIP_POINT, plain, MINIMUM or MAXIMUM. With `UINT_BORDER_COLOR`, the border colour must be one of the two `_UINT` ones, or TRANSPARENT_BLACK, which proposal 0002 in wg-hlsl allows by name. Neither compiler checks this. The source is VulkanOn12.md in DirectX-Specs: \"Non-normalized texture sampling coordinates\".",
        remedy: "Give those parameters values that suit the flag, since their defaults do not.",
        wrong: text("StaticSampler(s0, flags=UINT_BORDER_COLOR)").version(Version::V1_2),
        right: text("StaticSampler(s0, flags=UINT_BORDER_COLOR, borderColor=STATIC_BORDER_COLOR_OPAQUE_WHITE_UINT)").version(Version::V1_2).only(Family::Clang),
    }
    Unresolved, "unresolved", Rootsig, Error {
        summary: "the signature is not a string after preprocessing",
        explanation: "Something other than string literals is left, so the signature could not be checked. It is usually a macro whose definition needs a flag.",
        remedy: "Pass the `-D`, `-I` or `-T` that the build passes.",
        wrong: shader("[RootSignature(RS)]"),
        right: shader("#define RS \"CBV(b0)\"\n[RootSignature(RS)]"),
    }
    MissingInclude, "missing-include", Rootsig, Warning {
        summary: "an included file was not found",
        explanation: "The rest of the shader was read without it, so its signatures and macros were not seen. The summary counts such shaders. It is an error under a whole command line, since that compile would fail.",
        remedy: "Pass its folder with `-I`.",
        wrong: shader("#include \"common.hlsli\"\n[RootSignature(\"CBV(b0)\")]").header("inc/common.hlsli", "#define QUALITY 2"),
        right: shader("#include \"common.hlsli\"\n[RootSignature(\"CBV(b0)\")]").header("inc/common.hlsli", "#define QUALITY 2").flags("-T cs_6_0 -I inc"),
    }
    PartlyReadProject, "partly-read-project", Rootsig, Warning {
        summary: "a Visual Studio project needs something that only MSBuild has",
        explanation: "A flag depends on a property that neither the project nor the environment sets, an import is missing, or a target compiles shaders. The shaders may be built with other flags than they were checked with.",
        remedy: "Set an environment variable with the property's name, or check a log of the build.",
        wrong: shader(r#"[RootSignature("CBV(b0)")]"#).project("<Project><ItemGroup>\n  <FxCompile Include=\"in.hlsl\" AdditionalIncludeDirectories=\"$(EngineRoot)\" />\n</ItemGroup></Project>"),
        right: shader(r#"[RootSignature("CBV(b0)")]"#).project("<Project><ItemGroup>\n  <FxCompile Include=\"in.hlsl\" AdditionalIncludeDirectories=\"$(ProjectDir)\" />\n</ItemGroup></Project>"),
    }
    UnreadCommand, "unread-command", Rootsig, Warning {
        summary: "a line of a script or a log seems to compile a shader, and was not understood",
        explanation: "The compile is in text that another program runs, in a script that this one calls, or behind a program that rootsig does not know. Its shader was not checked, or may be built with other flags than it was checked with.",
        remedy: "Check a log of the commands that the build runs, or give a called script its own `--commands`.",
        wrong: shader(r#"[RootSignature("CBV(b0)")]"#).project("dxc -T lib_6_3 in.hlsl\necho dxc -T lib_6_6 in.hlsl | sh"),
        right: shader(r#"[RootSignature("CBV(b0)")]"#).project("dxc -T lib_6_3 in.hlsl\ndxc -T lib_6_6 in.hlsl"),
    }
    NotFound, "not-found", Rootsig, Warning {
        summary: "a flag names a function or a macro that the shader lacks",
        explanation: "`-E` names no function, or `-rootsig-define` names no macro. Both compilers ignore a missing macro.",
        remedy: "Correct the name, or pass the `-D` or `-I` that defines it.",
        wrong: shader(r#"[RootSignature("CBV(b0)")]"#).flags("-T cs_6_0 -rootsig-define RS"),
        right: shader(r#"#define RS "CBV(b0)""#).flags("-T cs_6_0 -rootsig-define RS"),
    }
    MissingEntryPoint, "missing-entry-point", Rootsig, Error {
        summary: "a dxc command line has no entry point in its shader",
        explanation: "dxc compiles the function that `-E` names, or else `main`, and fails if there is none.",
        remedy: "Name the entry point with `-E`.",
        wrong: whole_shader("[RootSignature(\"CBV(b0)\")]\n[numthreads(1, 1, 1)] void blur() {}", "-T cs_6_0"),
        right: whole_shader("[RootSignature(\"CBV(b0)\")]\n[numthreads(1, 1, 1)] void blur() {}", "-T cs_6_0 -E blur"),
    }
    IgnoredAttribute, "ignored-attribute", Rootsig, Warning {
        summary: "both compilers ignore a misspelt attribute",
        explanation: "Unlike other attributes, `RootSignature` must be in this letter case. The shader compiles with no root signature.",
        remedy: "Write `RootSignature`.",
        wrong: shader(r#"[rootsignature("CBV(b0)")]"#),
        right: shader(r#"[RootSignature("CBV(b0)")]"#),
    }
    StrayString, "stray-string", Rootsig, Error {
        summary: "a string stands where a declaration should",
        explanation: "A macro ends at the first line with no `\\`, so the rest of its signature is left in the shader. The compile fails with a syntax error. Under `-T rootsig_1_x` both compilers take the shortened signature, so there this is a warning. `rootsig.yaml` and `--signature` cannot take a signature from a file that has such a string.",
        remedy: "End each line of the macro but the last with `\\`.",
        wrong: shader("#define RS \"CBV(b0),\"\n  \"SRV(t0)\"\n[RootSignature(RS)]"),
        right: shader("#define RS \"CBV(b0),\" \\\n  \"SRV(t0)\"\n[RootSignature(RS)]"),
    }
    AssumedCondition, "assumed-condition", Rootsig, Warning {
        summary: "a preprocessor test could not be evaluated",
        explanation: "rootsig does not know every answer to `__has_builtin`, `__has_warning` and their like. It took the likely one, so it may have read the wrong branch.",
        remedy: "If a signature depends on the test, test for the compiler or its version instead.",
        wrong: shader("#if __has_builtin(__builtin_hlsl_dot)\n#endif\n[RootSignature(\"CBV(b0)\")]"),
        right: shader("#ifdef __hlsl_clang\n#endif\n[RootSignature(\"CBV(b0)\")]"),
    }
    Preprocessor, "preprocessor", Rootsig, Error {
        summary: "the preprocessor fails",
        explanation: "An `#error` is active, or a directive or a macro call is malformed.",
        remedy: "Pass the `-D` that the build passes, or correct the directive.",
        wrong: shader("#ifndef QUALITY\n#error Define QUALITY.\n#endif\n[RootSignature(\"CBV(b0)\")]"),
        right: shader("#ifndef QUALITY\n#error Define QUALITY.\n#endif\n[RootSignature(\"CBV(b0)\")]").flags("-T cs_6_0 -D QUALITY=2"),
    }
    UnboundResource, "unbound-resource", Rootsig, Error {
        summary: "the signature does not bind a resource that the shader uses",
        explanation: "One entry that the stage can see must hold all the resource's registers, in its space. DXC's validator refuses the shader, unless it is in a library, where the two signatures of a ray tracing shader count together. There the fault shows only when the application creates the pipeline. Where the use is in doubt, as when it is in an overload that may not be the one called, the finding is a warning that says \"may\". rootsig also counts a use that DXC's optimiser would remove. `--dxc PATH` settles both by compiling the shader.",
        remedy: "Add an entry for the resource, or correct the register, space, size or visibility of the one that was meant.",
        wrong: whole_shader("Buffer<float4> colours : register(t3);\n[RootSignature(\"DescriptorTable(SRV(t0))\")]\nfloat4 main() : SV_Target { return colours[0]; }", "-T ps_6_6"),
        right: whole_shader("Buffer<float4> colours : register(t3);\n[RootSignature(\"DescriptorTable(SRV(t3))\")]\nfloat4 main() : SV_Target { return colours[0]; }", "-T ps_6_6"),
    }
    TypedOnRootDescriptor, "typed-on-root-descriptor", Rootsig, Error {
        summary: "a texture or a typed buffer is on a root descriptor",
        explanation: "A root descriptor is only an address and has no format, so it can hold only a raw or a structured buffer. DXC's validator refuses the shader. Where the use is in doubt, the finding is a warning that says \"may\", and `--dxc PATH` settles it.",
        remedy: "Put the resource in a descriptor table.",
        wrong: whole_shader("RWBuffer<float> heights : register(u4);\n[RootSignature(\"UAV(u4)\")]\nfloat4 main() : SV_Target { return heights[0]; }", "-T ps_6_6"),
        right: whole_shader("RWBuffer<float> heights : register(u4);\n[RootSignature(\"DescriptorTable(UAV(u4))\")]\nfloat4 main() : SV_Target { return heights[0]; }", "-T ps_6_6"),
    }
    CounterOnRootDescriptor, "counter-on-root-descriptor", Rootsig, Error {
        summary: "a buffer whose counter is used is on a root descriptor",
        explanation: "A root descriptor has no room for the address of a counter. DXC's validator refuses the shader. Where the use is in doubt, the finding is a warning that says \"may\", and `--dxc PATH` settles it.",
        remedy: "Put the buffer in a descriptor table.",
        wrong: whole_shader("RWStructuredBuffer<float> hits : register(u1);\n[RootSignature(\"UAV(u1)\")]\nfloat4 main() : SV_Target { return hits.IncrementCounter(); }", "-T ps_6_6"),
        right: whole_shader("RWStructuredBuffer<float> hits : register(u1);\n[RootSignature(\"DescriptorTable(UAV(u1))\")]\nfloat4 main() : SV_Target { return hits.IncrementCounter(); }", "-T ps_6_6"),
    }
    DeniedStage, "denied-stage", Rootsig, Error {
        summary: "a root flag denies access to a stage that uses resources",
        explanation: "A `DENY_` flag hides the whole signature from its stage. DXC's validator refuses a shader of that stage that uses any resource. Where the use is in doubt, the finding is a warning that says \"may\", and `--dxc PATH` settles it.",
        remedy: "Remove the flag.",
        wrong: whole_shader("StructuredBuffer<float4> colours : register(t2);\n[RootSignature(\"RootFlags(DENY_PIXEL_SHADER_ROOT_ACCESS), SRV(t2)\")]\nfloat4 main() : SV_Target { return colours[0]; }", "-T ps_6_6"),
        right: whole_shader("StructuredBuffer<float4> colours : register(t2);\n[RootSignature(\"SRV(t2)\")]\nfloat4 main() : SV_Target { return colours[0]; }", "-T ps_6_6"),
    }
    OverlappingResources, "overlapping-resources", Rootsig, Error {
        summary: "two resources that one entry point uses share a register",
        explanation: "DXC refuses the shader, whatever its signature says. An unbounded array takes every register after its first, so a space has room for only one. Resources may share a register as long as no entry point uses both, except in a library, which is validated whole. Like every rule on resources, this one covers only the entry points that have a signature.",
        remedy: "Give one of them another register, or another space.",
        wrong: whole_shader("Buffer<float4> base : register(t0);\nBuffer<float4> detail : register(t0);\n[RootSignature(\"DescriptorTable(SRV(t0, numDescriptors=2))\")]\nfloat4 main() : SV_Target { return base[0] + detail[0]; }", "-T ps_6_6"),
        right: whole_shader("Buffer<float4> base : register(t0);\nBuffer<float4> detail : register(t1);\n[RootSignature(\"DescriptorTable(SRV(t0, numDescriptors=2))\")]\nfloat4 main() : SV_Target { return base[0] + detail[0]; }", "-T ps_6_6"),
    }
    WrongRegisterClass, "wrong-register-class", Rootsig, Error {
        summary: "a register's letter does not suit its resource",
        explanation: "A constant buffer takes `b`, an SRV `t`, a UAV `u` and a sampler `s`. DXC refuses any other letter, even on a resource that is not used. As in Direct3D 9, it lets a texture take `s` and a sampler `t`.",
        remedy: "Correct the letter, or the type of the resource.",
        wrong: whole_shader("RWBuffer<float4> colours : register(t0);\n[RootSignature(\"DescriptorTable(UAV(u0))\")]\nfloat4 main() : SV_Target { return colours[0]; }", "-T ps_6_6"),
        right: whole_shader("RWBuffer<float4> colours : register(u0);\n[RootSignature(\"DescriptorTable(UAV(u0))\")]\nfloat4 main() : SV_Target { return colours[0]; }", "-T ps_6_6"),
    }
    HeapWithoutFlag, "heap-without-flag", Rootsig, Error {
        summary: "a descriptor heap is indexed without its root flag",
        explanation: "`ResourceDescriptorHeap` needs `CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED`, and `SamplerDescriptorHeap` needs `SAMPLER_HEAP_DIRECTLY_INDEXED`. Neither compiler checks this, so it shows only when the pipeline is created.",
        remedy: "Add the flag to `RootFlags`.",
        wrong: whole_shader("static const uint slot = 4;\n[RootSignature(\"CBV(b0)\")]\nfloat4 main() : SV_Target { Buffer<float4> colours = ResourceDescriptorHeap[slot]; return colours[0]; }", "-T ps_6_6"),
        right: whole_shader("static const uint slot = 4;\n[RootSignature(\"RootFlags(CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED), CBV(b0)\")]\nfloat4 main() : SV_Target { Buffer<float4> colours = ResourceDescriptorHeap[slot]; return colours[0]; }", "-T ps_6_6"),
    }
    RootConstantsOverrun, "root-constants-overrun", Rootsig, Error {
        summary: "a shader reads past the end of its root constants",
        explanation: "What it reads there is undefined, and DXC checks only that the register is bound. HLSL's packing is the usual cause: a member never straddles 16 bytes, and each element of an array starts at a multiple of 16. A buffer may be declared larger, as long as the rest is not read. Where the read is in doubt, the finding is a warning that says \"may\". The source is ResourceBinding.md in DirectX-Specs: \"Using Constants Directly in the Root Arguments\".",
        remedy: "Raise `num32BitConstants`, reorder the members, or bind the buffer with a CBV.",
        wrong: whole_shader("cbuffer Draw { float2 offset; float3 tint; float gain; }\n[RootSignature(\"RootConstants(b0, num32BitConstants=6)\")]\nfloat4 main() : SV_Target { return gain; }", "-T ps_6_6"),
        right: whole_shader("cbuffer Draw { float3 tint; float gain; float2 offset; }\n[RootSignature(\"RootConstants(b0, num32BitConstants=6)\")]\nfloat4 main() : SV_Target { return gain; }", "-T ps_6_6"),
    }
    RootConstantsIndexed, "root-constants-indexed", Rootsig, Warning {
        summary: "root constants are indexed by a value that is not known at compile time",
        explanation: "A driver need not keep root constants side by side in memory, so an array in them takes only constant indices, and an array of buffers cannot be on them. The counter of a loop with `[unroll]` counts as constant. Neither compiler checks this. It is a warning because DXC's optimiser may work out an index that rootsig cannot. The source is ResourceBinding.md in DirectX-Specs: \"Using Constants Directly in the Root Arguments\".",
        remedy: "Bind the buffer with a CBV, or unroll the loop.",
        wrong: whole_shader("cbuffer Draw { float4 tints[2]; }\n[RootSignature(\"RootConstants(b0, num32BitConstants=8)\")]\nfloat4 main(uint side : SIDE) : SV_Target { return tints[side]; }", "-T ps_6_6"),
        right: whole_shader("cbuffer Draw { float4 tints[2]; }\n[RootSignature(\"CBV(b0)\")]\nfloat4 main(uint side : SIDE) : SV_Target { return tints[side]; }", "-T ps_6_6"),
    }
    InputLayoutWithoutFlag, "input-layout-without-flag", Rootsig, Error {
        summary: "a vertex shader has inputs, and its signature does not allow an input layout",
        explanation: "An input that comes from a vertex buffer needs `ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT`, even if it is never read. `SV_VertexID` and the other generated values need none, but an input named `SV_Position` does. Neither compiler checks this, so it shows only when the pipeline is created. The source is Microsoft's reference page for `D3D12_ROOT_SIGNATURE_FLAGS`.",
        remedy: "Add the flag to `RootFlags`.",
        wrong: whole_shader("[RootSignature(\"CBV(b0)\")]\nfloat4 main(float4 position : POSITION) : SV_Position { return position; }", "-T vs_6_6"),
        right: whole_shader("[RootSignature(\"RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT), CBV(b0)\")]\nfloat4 main(float4 position : POSITION) : SV_Position { return position; }", "-T vs_6_6"),
    }
    SamplerKindMismatch, "sampler-kind-mismatch", Rootsig, Warning {
        summary: "a static sampler compares and the shader's does not, or the reverse",
        explanation: "A static sampler must have a `FILTER_COMPARISON_` filter if the shader declares it as a `SamplerComparisonState`, and only then. `comparisonFunc` alone does not make it compare. Neither compiler checks this. It is a warning because such shaders do ship, though what they sample is undefined. A sampler in a table is not checked, and nor is one in a compiled shader. The source is the descriptions of the modes of samplers in D3D11_3_FunctionalSpec.htm, in DirectX-Specs.",
        remedy: "Give the static sampler a filter of the kind that the shader declares.",
        wrong: whole_shader("Texture2D<float> depth; SamplerComparisonState nearer;\n[RootSignature(\"DescriptorTable(SRV(t0)), StaticSampler(s0)\")]\nfloat4 main() : SV_Target { return depth.SampleCmpLevelZero(nearer, 0.5, 1); }", "-T ps_6_6"),
        right: whole_shader("Texture2D<float> depth; SamplerComparisonState nearer;\n[RootSignature(\"DescriptorTable(SRV(t0)), StaticSampler(s0, filter=FILTER_COMPARISON_ANISOTROPIC)\")]\nfloat4 main() : SV_Target { return depth.SampleCmpLevelZero(nearer, 0.5, 1); }", "-T ps_6_6"),
    }
    LocalOverlapsGlobal, "local-overlaps-global", Rootsig, Error {
        summary: "a ray tracing shader's local and global signatures bind the same register",
        explanation: "The two must have no register in common, whether the shader uses it or not. DXC does not check this, so it shows only when the state object is created. The source is Raytracing.md in DirectX-Specs: \"Local root signatures vs global root signatures\".",
        remedy: "Remove one of the two entries, or move it to another space.",
        wrong: library("GlobalRootSignature Scene = { \"CBV(b0)\" };\nLocalRootSignature Record = { \"CBV(b0)\" };"),
        right: library("GlobalRootSignature Scene = { \"CBV(b0)\" };\nLocalRootSignature Record = { \"CBV(b0, space=1)\" };"),
    }
    LocalSamplerConflict, "local-sampler-conflict", Rootsig, Error {
        summary: "two local signatures define the static sampler on one register differently",
        explanation: "The local signatures of one pipeline must define a static sampler alike, whether a shader uses it or not. rootsig takes the shaders of one library for one pipeline, so allow this id if they go into several. DXC does not check this, so it shows only when the state object is created. The source is Raytracing.md in DirectX-Specs: \"Local root signatures vs global root signatures\".",
        remedy: "Define the two alike, or move one to another register or space.",
        wrong: library("GlobalRootSignature Scene = { \"CBV(b0)\" };\nLocalRootSignature Wrapped = { \"StaticSampler(s0)\" };\nLocalRootSignature Clamped = { \"StaticSampler(s0, addressU=TEXTURE_ADDRESS_CLAMP)\" };\nSubobjectToExportsAssociation UseClamped = { \"Clamped\", \"Preview\" };\n[shader(\"raygeneration\")] void Preview() {}"),
        right: library("GlobalRootSignature Scene = { \"CBV(b0)\" };\nLocalRootSignature Wrapped = { \"StaticSampler(s0)\" };\nLocalRootSignature Clamped = { \"StaticSampler(s1, addressU=TEXTURE_ADDRESS_CLAMP)\" };\nSubobjectToExportsAssociation UseClamped = { \"Clamped\", \"Preview\" };\n[shader(\"raygeneration\")] void Preview() {}"),
    }
    UnassignedRegister, "unassigned-register", Rootsig, Error {
        summary: "a resource in a library has no register",
        explanation: "In a library, DXC gives no register to a resource without `register(...)`, so no signature can bind it for a ray tracing shader. Any other shader gets its registers when it is linked.",
        remedy: "Give it a `register(...)`, or compile with `-auto-binding-space`.",
        wrong: whole_shader("RWByteAddressBuffer hits;\nGlobalRootSignature Scene = { \"UAV(u0)\" };\n[shader(\"raygeneration\")] void Trace() { hits.Store(0, 1); }", "-T lib_6_3").only(Family::Dxc),
        right: whole_shader("RWByteAddressBuffer hits : register(u0);\nGlobalRootSignature Scene = { \"UAV(u0)\" };\n[shader(\"raygeneration\")] void Trace() { hits.Store(0, 1); }", "-T lib_6_3").only(Family::Dxc),
    }
    ConflictingAssociation, "conflicting-association", Rootsig, Error {
        summary: "a ray tracing shader gets two different signatures of one kind",
        explanation: "Two associations list the shader or its hit group, or the shaders of one hit group get different signatures. Creating the state object then fails, unless the application overrides the associations. If two signatures are both the library's default, it is unspecified which one a shader gets, so that is only a warning. A signature is a default if no association names it, or one names it with an empty list. The source is Raytracing.md in DirectX-Specs: \"Subobject association behavior\".",
        remedy: "Give each signature a `SubobjectToExportsAssociation` that lists only the shaders or hit groups that it is for.",
        wrong: library("GlobalRootSignature Scene = { \"CBV(b0)\" };\nGlobalRootSignature Preview = { \"CBV(b1)\" };\nSubobjectToExportsAssociation UseScene = { \"Scene\", \"Trace\" };\nSubobjectToExportsAssociation UsePreview = { \"Preview\", \"Trace\" };"),
        right: library("GlobalRootSignature Scene = { \"CBV(b0)\" };\nGlobalRootSignature Preview = { \"CBV(b1)\" };\nSubobjectToExportsAssociation UseScene = { \"Scene\", \"Trace\" };"),
    }
    NotInLibrary, "not-in-library", Rootsig, Note {
        summary: "an association or a hit group has a name that its library lacks",
        explanation: "The subobject or the shader may be in another library of the state object. If the name is misspelt, a shader gets another signature than the one that was meant. Where an association's subobject is the missing name, the shaders that would get it are not compared, and so fail `--strict`.",
        remedy: "Check its spelling. Names are separated by `;` alone, with no spaces.",
        wrong: library("GlobalRootSignature Scene = { \"CBV(b0)\" };\nSubobjectToExportsAssociation UseScene = { \"Scene\", \"Trace;Tarce\" };"),
        right: library("GlobalRootSignature Scene = { \"CBV(b0)\" };\nSubobjectToExportsAssociation UseScene = { \"Scene\", \"Trace\" };"),
    }
    NoSignature, "no-signature", Rootsig, Note {
        summary: "an entry point has no root signature to be compared with",
        explanation: "It has none of its own, and neither `rootsig.yaml` nor `--signature` gives it one. A ray tracing shader needs a global one, and has none that is known if an association gives it a subobject that its library lacks. The last line counts such entry points, `--list` names them, and only `--strict` or `--deny` reports them.",
        remedy: "Pair it with its signature in `rootsig.yaml`.",
        wrong: whole_shader("[numthreads(1, 1, 1)] void main() {}", "-T cs_6_0").strict(),
        right: shader(r#"[RootSignature("CBV(b0)")]"#).strict(),
    }
    NoEntryPoint, "no-entry-point", Rootsig, Note {
        summary: "a shader has no entry point, so nothing in it was compared",
        explanation: "Its entry points may be in a branch that was not taken. A file that another shader includes, or that holds a signature, is not counted. The last line counts such shaders, `--list` names them, and only `--strict` or `--deny` reports them.",
        remedy: "Pass the `-D` or `-E` that the build passes, or exclude the file.",
        wrong: whole_shader("#ifdef TRACE\n[shader(\"miss\")] void Miss(inout Payload payload) {}\n#endif", "-T lib_6_3").strict(),
        right: shader(r#"[RootSignature("CBV(b0)")]"#).strict(),
    }
    NotModelled, "not-modelled", Rootsig, Note {
        summary: "rootsig has no comparison for an entry point's compiler, target or kind",
        explanation: "Resources are compared as DXC compiles them for Direct3D. So they are not compared with `--compiler clang` alone or under `-spirv`, and nor are those of a work graph's nodes. In a library, a shader that is not for ray tracing is compared only from source, and only if it has a `RootSignature` attribute. The last line counts such entry points, `--list` names them, and only `--strict` or `--deny` reports them.",
        remedy: "Check it with DXC and the profile of its stage, or pass `--allow not-modelled`.",
        wrong: shader(r#"[shader("compute")]"#).flags("-T lib_6_6").strict(),
        right: shader(r#"[shader("compute")] [RootSignature("CBV(b0)")]"#).flags("-T lib_6_6").strict(),
    }
    UncheckedConstants, "unchecked-constants", Rootsig, Note {
        summary: "a buffer is on root constants, and what the shader reads of it is unknown",
        explanation: "A compiled shader does not list its reads, and in source the type or the size of some member may be unknown. All else was compared. The last line counts such entry points.",
        remedy: "Check the source, with the `-D` and `-I` that the build passes, or allow `unchecked-constants`.",
        wrong: whole_shader("cbuffer Draw { float4 tints[COUNT]; }\n[RootSignature(\"RootConstants(b0, num32BitConstants=8)\")]\nfloat4 main() : SV_Target { return tints[0]; }", "-T ps_6_6"),
        right: whole_shader("cbuffer Draw { float4 tints[2]; }\n[RootSignature(\"RootConstants(b0, num32BitConstants=8)\")]\nfloat4 main() : SV_Target { return tints[0]; }", "-T ps_6_6"),
    }
    UncheckedResources, "unchecked-resources", Rootsig, Note {
        summary: "an entry point's resources were not compared with its signature",
        explanation: "rootsig makes no guess where the stage, a type or the size of an array is unknown, or where a container lacks its list of resources or its signature, or where an association misspells the name of a signature. The summary counts such entry points.",
        remedy: "Pass the `-T`, `-D` or `-I` that the build passes, or check the compiled shader.",
        wrong: whole_shader("Buffer<float4> colours[COUNT] : register(t0);\n[RootSignature(\"DescriptorTable(SRV(t0, numDescriptors=2))\")]\nfloat4 main() : SV_Target { return colours[0][0]; }", "-T ps_6_6"),
        right: whole_shader("Buffer<float4> colours[2] : register(t0);\n[RootSignature(\"DescriptorTable(SRV(t0, numDescriptors=2))\")]\nfloat4 main() : SV_Target { return colours[0][0]; }", "-T ps_6_6"),
    }
    Unexplained, "unexplained", Rootsig, Error {
        summary: "DXC and clang disagree for no known reason",
        explanation: "The two outcomes differ, and no entry in the catalogue of divergences says why. That is a gap in rootsig, and no such input is known.",
        remedy: "Please report the signature. `--format json` shows both outcomes.",
    }
}
