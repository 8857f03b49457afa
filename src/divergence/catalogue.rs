//! Every known reason for DXC and clang to disagree. The ids are stable, and new entries go last.

use crate::Severity;

macro_rules! catalogue {
    ($($variant:ident, $id:literal, $severity:ident, $summary:literal, $explanation:literal, $remedy:literal;)+) => {
        named_enum! {
            /// A reason for DXC and clang to disagree. Its name is the id that `rootsig explain` takes.
            #[non_exhaustive]
            pub enum Cause { $(#[doc = $summary] $variant => $id,)+ }
        }

        impl Cause {
            /// [`Severity::Error`] where the verdict or the meaning differs.
            pub fn severity(self) -> Severity {
                match self { $(Self::$variant => Severity::$severity,)+ }
            }

            /// The difference in a line.
            pub fn summary(self) -> &'static str {
                match self { $(Self::$variant => $summary,)+ }
            }

            /// What each compiler does, and why.
            pub fn explanation(self) -> &'static str {
                match self { $(Self::$variant => $explanation,)+ }
            }

            /// The portable spelling, or why there is none.
            pub fn remedy(self) -> &'static str {
                match self { $(Self::$variant => $remedy,)+ }
            }
        }
    };
}

catalogue! {
    OctalNumber, "octal-number", Error,
    "a leading zero makes a number octal in clang, and not in DXC",
    "DXC reads every integer as decimal. clang uses its parser for C literals, so `b010` is b10 in DXC and b8 in clang, and `08` is an error in clang alone.",
    "Leave out the leading zeros.";

    RegisterSuffix, "register-suffix", Error,
    "DXC ignores letters after a register's number, and clang rejects them",
    "DXC takes the leading digits of the word and drops the rest, so `b12abc` is b12 and `b0x10` is b0. clang reports a malformed number.",
    "End the register with its decimal number.";

    RegisterAsFloat, "register-as-float", Error,
    "clang reads a register that is spelt as a float as a large integer",
    "clang checks the number as a float and then sums its characters as digits, with `e` worth 14. So `b1e1` is b241 in clang. DXC stops at the `e` and reads b1, or rejects a point or a sign.",
    "Write the register as a decimal integer.";

    LastRegister, "last-register", Error,
    "only DXC accepts register 4294967295",
    "clang keeps the largest 32-bit number out of the range of registers. DXC has no such check.",
    "No spelling is portable, since clang cannot bind this register. Move the binding, in the shader too.";

    SignedZeroFlags, "signed-zero-flags", Error,
    "only DXC accepts `+0` as flags",
    "In DXC the sign is part of the number. In clang it is a token of its own, and flags allow none.",
    "Write `0`.";

    DetachedSign, "detached-sign", Error,
    "only clang accepts a space after a sign",
    "In clang a sign is a token of its own. DXC reads a lone sign as an incomplete number.",
    "Put the sign directly before the number.";

    IntegerWithF, "integer-with-f", Error,
    "only DXC accepts `f` directly after an integer",
    "DXC reads `1f` as a float. clang follows C, where the suffix needs a point or an exponent before it.",
    "Add a point, as in `1.f`.";

    HalfSuffix, "half-suffix", Error,
    "only clang accepts the suffix `f16`",
    "clang allows C's suffix for 16-bit floats, and then ignores it. DXC ends the number at the `f`, and rejects the `16`.",
    "Write `f`, or no suffix.";

    FloatWithoutDigits, "float-without-digits", Error,
    "only clang accepts a point with no digit beside it",
    "clang reads `.`, `.f` and `.e1` as zero. DXC requires a digit before or after the point.",
    "Write `0.0`.";

    TinyFloat, "tiny-float", Error,
    "only clang accepts a float just below the smallest normal double",
    "Both refuse a number that underflows a double. DXC's C library tests for that before it rounds to the final precision and clang after, so `2.2250738585072012e-308` passes in clang alone.",
    "Write `0.0`, which is its value as a float.";

    LongNumber, "long-number", Error,
    "DXC truncates a number or a register at 127 bytes",
    "DXC copies each token into a fixed buffer, and what does not fit starts another token. clang has no limit.",
    "Write the value in fewer digits.";

    ControlSpace, "control-space", Error,
    "only clang skips tabs and line breaks",
    "DXC skips only spaces. A tab, line feed, carriage return, form feed or vertical tab is a token that nothing accepts.",
    "Use spaces. To spread a signature over lines, write one string literal on each.";

    NulEndsText, "nul-ends-text", Error,
    "DXC stops reading at a NUL, and clang does not",
    "DXC treats a NUL as the end of the signature and ignores what follows. clang reports it, or hangs on it.",
    "Remove the NUL and all that follows it.";

    TrailingComma, "trailing-comma", Error,
    "only clang accepts a comma before `)`",
    "Both allow a comma at the end of the signature. Only clang allows one at the end of an element, a table or a clause.",
    "Remove the comma.";

    EmptyRootFlags, "empty-root-flags", Error,
    "only clang accepts `RootFlags()`",
    "DXC requires a zero or a flag between the parentheses.",
    "Write `RootFlags(0)`.";

    EmptyTable, "empty-table", Error,
    "only clang accepts `DescriptorTable()`",
    "DXC requires something between the parentheses, though it need not be a range.",
    "Write `DescriptorTable(visibility=SHADER_VISIBILITY_ALL)`.";

    MirrorOnce, "mirror-once", Error,
    "each compiler knows only its own spelling of the mirror-once address mode",
    "DXC has `TEXTURE_ADDRESS_MIRROR_ONCE`, as Direct3D does. clang has `TEXTURE_ADDRESS_MIRRORONCE`.",
    "No spelling is portable, so choose one with the preprocessor and put MIRROR_ONCE between two literals:\n#ifdef __hlsl_dx_compiler\n#define MIRROR_ONCE \"TEXTURE_ADDRESS_MIRROR_ONCE\"\n#else\n#define MIRROR_ONCE \"TEXTURE_ADDRESS_MIRRORONCE\"\n#endif";

    ComparisonNone, "comparison-none", Error,
    "only DXC knows `COMPARISON_NONE`",
    "DXC has had the value since 1.9.2607. clang has no name for it.",
    "No spelling is portable, since clang cannot produce this value. Only comparison filters use the function, so the parameter can be left out, though that changes the blob.";

    UintBorder, "uint-border", Error,
    "DXC 1.6 lacks the integer border colours",
    "`STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT` and `STATIC_BORDER_COLOR_OPAQUE_WHITE_UINT` came with DXC 1.7.2207. clang has both.",
    "No spelling is portable to DXC 1.6. Use a later DXC.";

    SamplerFlags, "sampler-flags", Error,
    "only clang parses `flags` on a static sampler",
    "Sampler flags belong to version 1.2, which DXC lacks. clang's front end takes them under every version. Before 1.2, its back end then rejects any but 0.",
    "Leave the parameter out, or build with clang alone for version 1.2.";

    FlagsIn1_0, "flags-in-1-0", Error,
    "only clang accepts `flags` under version 1.0",
    "DXC refuses the parameter on a root descriptor or a range. clang accepts the one value that 1.0 implies.",
    "Leave the parameter out: the meaning stays the same.";

    LocalFlag, "local-flag", Error,
    "only clang accepts `LOCAL_ROOT_SIGNATURE` in a global signature",
    "DXC refuses the flag in an attribute and in a `GlobalRootSignature`. clang has no such check.",
    "Remove the flag, or compile the signature on its own with `-T rootsig_1_1`.";

    BothDescriptorFlags, "both-descriptor-flags", Error,
    "only DXC accepts descriptors that are both volatile and static",
    "`DESCRIPTORS_VOLATILE` contradicts `DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS`. clang rejects the pair, and DXC does not look for it.",
    "No spelling is portable, since clang cannot produce this value. Keep the flag that you mean.";

    RegisterOverflow, "register-overflow", Error,
    "DXC rejects a range whose registers run past 4294967295, and clang does so only in its back end",
    "DXC reports the overflow. clang's front end lets the last register wrap around, which can also hide an overlap. Its back end then reports the overflow with no location, once for each range in the table.",
    "Lower the count, or write `numDescriptors=unbounded`.";

    AppendToFullTable, "append-to-full-table", Error,
    "only clang appends an unbounded range to a full table",
    "After a range that ends at offset 4294967295, DXC refuses to append. clang checks only where the next range ends, and assumes that an unbounded one ends in bounds. Its back end does the same.",
    "Give the range an `offset`.";

    DroppedFloat, "dropped-float", Error,
    "DXC rejects a float parameter with no number, and clang silently drops the signature",
    "When `mipLODBias`, `minLOD` or `maxLOD` has no number, as in `maxLOD=FLT_MAX`, clang's parser fails but reports nothing. The shader then compiles with no root signature.",
    "Write a number. The largest float is `3.402823466e+38f`, which is also the default for `maxLOD`.";

    HangOnStrayByte, "hang-on-stray-byte", Error,
    "DXC rejects a stray character, and clang hangs on it",
    "clang's lexer never moves past a byte that starts no token, such as `;`, `/` or one outside ASCII. Recovery from an error tries to skip it for ever.",
    "Rewrite the signature without this character. It can hold only words, numbers and `( ) , = |`.";

    HangOnLastLetter, "hang-on-last-letter", Error,
    "DXC rejects a lone letter at the end of the text, and clang hangs on it",
    "clang's lexer needs two bytes to start a word. It never moves past a one-letter word that ends the text, and recovery from an error tries to skip it for ever.",
    "Complete the signature, or remove the letter.";

    CrashOnWrappedRange, "crash-on-wrapped-range", Error,
    "DXC rejects a range whose registers overflow, and clang crashes when it also overlaps",
    "clang looks for the other half of the overlap by the wrapped last register, finds nothing, and reads past the end of its list.",
    "Lower the count, and move one of the ranges that overlap.";

    PrototypeAttribute, "prototype-attribute", Error,
    "DXC inherits a prototype's attribute, and clang silently loses it",
    "clang checks the attribute of every declaration, but only that of the definition reaches its output. DXC reads the definition's or, failing that, a prototype's.",
    "Put the attribute only on the definition.";

    RepeatedAttribute, "repeated-attribute", Error,
    "DXC takes the last of several attributes, and clang rejects them",
    "DXC never reads the earlier ones. clang checks each, and allows a second only if its text is the same.",
    "Keep only the last attribute.";

    AttributeOffEntry, "attribute-off-entry", Error,
    "only clang checks the attribute of a function that is not an entry point",
    "DXC reads a signature only when it compiles that function as an entry point. clang checks every one in the file, so a broken one fails all of the file's shaders.",
    "Fix the signature, or remove the attribute.";

    AttributeList, "attribute-list", Error,
    "only clang accepts several attributes in one pair of brackets",
    "DXC requires `]` after each attribute.",
    "Give each attribute its own brackets.";

    DoubleBrackets, "double-brackets", Error,
    "DXC rejects `[[RootSignature(...)]]`, and clang crashes on it",
    "Neither compiler reads the argument of the attribute in the C++ syntax. DXC reports that it is missing, and clang crashes without it.",
    "Use single brackets.";

    NumericEscape, "numeric-escape", Error,
    "only DXC accepts octal, hexadecimal and unknown escapes",
    "To clang the argument is an unevaluated string, which allows only escapes such as `\\n` and universal character names.",
    "Write the character itself.";

    UniversalName, "universal-name", Error,
    "only clang accepts `\\u` for an ASCII character",
    "DXC follows the older C++ rule, under which a universal character name cannot stand for a basic character.",
    "Write the character itself.";

    PrefixedString, "prefixed-string", Error,
    "only clang accepts raw strings and string prefixes",
    "DXC has no `R\"(...)\"`, and refuses `L`, `u`, `U` and `u8`. clang reads raw strings, and only warns of a prefix.",
    "Write ordinary literals, one on each line.";

    Trigraph, "trigraph", Error,
    "only clang converts trigraphs",
    "clang turns `??!` into `|` before it reads the literal. DXC leaves it as it is.",
    "Write the character itself.";

    NestedMacro, "nested-macro", Error,
    "only clang needs string literals in the macro that `-E` or `-rootsig-define` names",
    "DXC expands other macros in the body, and joins whatever tokens result, even none. clang allows only string literals, and needs at least one.",
    "Write the body as string literals. If it has other macros, you can use it in an attribute instead, where both expand them.";

    MacroContinuation, "macro-continuation", Error,
    "DXC keeps the quotes of a continued literal in the macro that `-E` or `-rootsig-define` names",
    "DXC strips quotes from the raw text of a literal, and fails to when a line continuation is inside it or touches its opening quote. clang reads the literal as usual.",
    "End each literal before the backslash, and indent the next line.";

    MacroEscape, "macro-escape", Error,
    "only clang decodes escapes in the macro that `-E` or `-rootsig-define` names",
    "DXC passes the backslash on to its parser, which rejects it.",
    "Write the literal without escapes.";

    MacroTiming, "macro-timing", Error,
    "the compilers take different definitions of the macro that `-E` or `-rootsig-define` names",
    "DXC takes the definition that stands at the end of the file. clang checks every definition, takes the last one before the entry point, and ignores `#undef`.",
    "Keep one definition in force from before the entry point to the end of the file. If a shader needs its own signature, define the macro again after the `#undef`, or compile that shader without `-rootsig-define`.";

    ProfileVersion, "profile-version", Error,
    "`-T rootsig_1_0` selects the version in DXC, and not in clang",
    "clang ignores the number in the profile, and compiles for 1.1 unless `-force-rootsig-ver` says otherwise.",
    "Pass `-force-rootsig-ver` too, with the same version.";

    PerCompilerText, "per-compiler-text", Error,
    "the preprocessor gives each compiler a different signature",
    "A conditional or a predefined macro, such as `__hlsl_dx_compiler` or `__HLSL_VERSION`, makes the compilers read different text, or leaves one with none. `-HV 202x` is 2029 in DXC and 2028 in clang, and dxc promotes a profile below 6.0.",
    "Make the branches agree, or pass `--allow per-compiler-text` if the difference is intended.";

    Subobject, "subobject", Warning,
    "clang has no subobjects",
    "`GlobalRootSignature` and `LocalRootSignature` are unknown types to clang, so it cannot compile the file.",
    "No spelling is portable. Put the subobject under `#ifdef __hlsl_dx_compiler`, and have the application create the signature for clang.";

    AttributeInNamespace, "attribute-in-namespace", Error,
    "only clang accepts the attribute directly inside a namespace",
    "DXC does not parse any attribute in square brackets there, and reads its name as an expression. A method of a struct in a namespace can have one.",
    "Move the function out of the namespace, or remove the attribute.";

    RayTracingAttribute, "ray-tracing-attribute", Error,
    "only clang accepts the attribute on a ray tracing entry point",
    "Ray tracing shaders get their signatures from the state object, so DXC reports an error. clang has no such check.",
    "Remove the attribute. Use a subobject, or have the application create the signature.";

    AttributeBeforeExport, "attribute-before-export", Error,
    "only DXC accepts the attribute before `export`",
    "To clang, `export` starts a declaration of its own, which takes no attributes. Neither compiler accepts the attribute after it.",
    "Remove the attribute, which has no effect unless the function is an entry point. An entry point does not need `export`.";

    ScopedAttribute, "scoped-attribute", Error,
    "only clang accepts `[hlsl::RootSignature(...)]`",
    "DXC allows no `::` in single brackets.",
    "Leave out the `hlsl::`.";

    LiteralSuffix, "literal-suffix", Error,
    "clang refuses a macro that touches the string before it",
    "In `\"CBV(b\"SLOT\")\"`, clang takes `SLOT` for a suffix of the literal, as C++11 does. DXC expands the macro.",
    "Put a space after the closing quote.";

    Spirv, "spirv", Error,
    "only clang checks the signature when the target is SPIR-V",
    "SPIR-V has no root signatures. DXC does not parse the text under `-spirv`, and clang checks it as usual.",
    "Fix the signature, or put the attribute under `#ifndef __spirv__`.";

    IncludeSearch, "include-search", Error,
    "the compilers find different files for one include",
    "For a quoted name, DXC looks beside every file that led to the directive before it tries the `-I` folders. clang looks only beside the file that has the directive.",
    "Write the path from the including file, or from an `-I` folder, so that only one file fits.";

    PragmaOncePath, "pragma-once-path", Error,
    "DXC includes a `#pragma once` file again under another spelling of its path",
    "DXC knows a file by its path as written, so `./a.h` and `a.h` are two files. clang knows that they are one.",
    "Spell the path the same way each time, or use an include guard.";

    VaOpt, "va-opt", Error,
    "only clang expands `__VA_OPT__`",
    "To DXC it is an ordinary name, which stays in the expansion.",
    "Write the macro without it. Both compilers drop the comma of `, ## __VA_ARGS__` when the arguments are left out.";

    PushMacro, "push-macro", Error,
    "only clang has `#pragma push_macro` and `pop_macro`",
    "DXC ignores both pragmas, so the macro keeps its latest definition.",
    "Give the temporary value a macro of its own.";

    ClangDirective, "clang-directive", Error,
    "only clang has `#elifdef` and `#elifndef`",
    "In a branch that is being skipped, DXC ignores them as unknown directives, and so takes another branch. Elsewhere they are errors in DXC.",
    "Write `#elif defined(NAME)` or `#elif !defined(NAME)`.";

    LegacyMacroExpansion, "legacy-macro-expansion", Error,
    "only DXC expands the operands of `##` under `-flegacy-macro-expansion`",
    "The flag makes DXC expand arguments before it pastes them, as fxc did. clang has no such mode.",
    "Paste in a second macro, so that the arguments are expanded on the way to it.";
}
