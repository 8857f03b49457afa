//! clang's diagnostics, and those of LLVM's DirectX back end.
#![expect(missing_docs, reason = "a diagnostic's words describe it")]

use super::Definition;
use super::MistakeKind::*;
use crate::{Family, Severity};

const fn clang(id: &'static str, template: &'static str) -> Definition {
    Definition::new(Family::Clang, id, template)
}

table! {
    // The parser.

    INVALID_TOKEN = clang("err_hlsl_invalid_token", "invalid {expected:parameter|value} of {owner}")
        .reports(&[
            UnknownElement, UnknownParameter, MissingItem, WrongRegisterClass, UnknownValue, MissingValue,
            NumericFlags, SamplerFlagsNeed1_2,
        ]);
    EXPECTED_AFTER = clang("err_expected_after",
        "expected {expected:'('|integer literal|floating literal} after {after}")
        .general().reports(&[MissingPunctuation, MissingValue, MalformedNumber]);
    EXPECTED = clang("err_expected", "expected {expected:'='|'('|')'|']'}")
        .general().reports(&[MissingPunctuation, MalformedAttribute]);
    EXPECTED_EITHER = clang("err_expected_either", "expected {expected:')'|end of stream} or {expected:','}")
        .general().reports(&[MissingPunctuation]);
    REPEATED_PARAMETER = clang("err_hlsl_rootsig_repeat_param", "specified the same parameter '{parameter}' multiple times")
        .reports(&[RepeatedParameter, RepeatedRootFlags]);
    MISSING_PARAMETER = clang("err_hlsl_rootsig_missing_param", "did not specify mandatory parameter '{parameter}'")
        .reports(&[MissingParameter]);
    NON_ZERO_FLAG = clang("err_hlsl_rootsig_non_zero_flag", "{expected:flag} value is neither a literal 0 nor a named value")
        .reports(&[NumericFlags, UnknownValue]);
    LEXING_NUMERIC = clang("err_lexing_numeric", "failure when lexing a numeric literal")
        .general().reports(&[MalformedNumber]);
    INVALID_DIGIT = clang("err_invalid_digit", "invalid digit '{digit}' in {notation:decimal|octal} constant")
        .general().reports(&[MalformedNumber]);
    EXPONENT_WITHOUT_DIGITS = clang("err_exponent_has_no_digits", "{expected:exponent} has no digits")
        .general().reports(&[MalformedNumber]);
    INVALID_SUFFIX = clang("err_invalid_suffix_constant", "invalid suffix '{suffix}' on {notation:integer|floating} constant")
        .general().reports(&[MalformedNumber]);
    NUMBER_OVERFLOW = clang("err_hlsl_number_literal_overflow",
        "{notation:integer|float} literal is too large to be represented as a \
         {type:32-bit signed integer|32-bit unsigned integer|32-bit  integer|float} type")
        .reports(&[NumberTooLarge]);
    NUMBER_UNDERFLOW = clang("err_hlsl_number_literal_underflow",
        "float literal has a magnitude that is too small to be represented as a float type")
        .reports(&[NumberTooSmall]);

    // The semantic checks.

    OUT_OF_RANGE = clang("err_hlsl_invalid_rootsig_value", "value must be in the range [{minimum}, {maximum}]")
        .reports(&[ReservedRegister, ReservedSpace, ZeroDescriptors, AnisotropyOutOfRange, BiasOutOfRange]);
    INVALID_FLAGS = clang("err_hlsl_invalid_rootsig_flag", "invalid flags for version {version}")
        .reports(&[
            FlagsNeed1_1, SamplerFlagsNeed1_2, SeveralDataFlags, DataFlagOnSampler, VolatileWithStaticData,
            SeveralDescriptorFlags, ContradictedSamplerFlag,
        ]);
    MIXED_TABLE = clang("err_hlsl_invalid_mixed_resources", "sampler and non-sampler resource mixed in descriptor table")
        .reports(&[MixedTable]);
    APPEND_AFTER_UNBOUNDED = clang("err_hlsl_appending_onto_unbound", "offset appends to unbounded descriptor range")
        .reports(&[AppendAfterUnbounded]);
    OFFSET_OVERFLOW = clang("err_hlsl_offset_overflow", "descriptor range offset overflows [{first}, {last}]")
        .reports(&[OffsetOverflow]);
    OVERLAP = clang("err_hlsl_resource_range_overlap",
        "resource ranges {class}[{first};{last}{:]|)} and {other-class}[{other-first};{other-last}{:]|)} \
         overlap within space = {space} and visibility = {stage}")
        .reports(&[Overlap]);
    OVERLAP_NOTE = clang("note_hlsl_resource_range_here", "overlapping resource range here")
        .severity(Severity::Note).reports(&[Overlap]);

    // The shader around the signature.

    NOT_A_STRING = clang("err_expected_string_literal", "expected string literal as argument of 'RootSignature' attribute")
        .reports(&[NotAString, MalformedString]);
    LEXING_STRING = clang("err_lexing_string", "failure when lexing a string literal")
        .general().reports(&[NotAString]);
    EXPECTED_NAME = clang("err_expected_unqualified_id", "expected unqualified-id")
        .general().reports(&[MalformedAttribute, MisplacedAttribute, NotAString]);
    MATCHING_NOTE = clang("note_matching", "to match this {after:'['|'('}")
        .severity(Severity::Note).general().reports(&[MalformedAttribute]);
    UNDECLARED_IDENTIFIER = clang("err_undeclared_var_use", "use of undeclared identifier '{name}'")
        .general().reports(&[MisplacedAttribute]);
    ATTRIBUTE_ON_STATEMENT = clang("err_decl_attribute_invalid_on_stmt",
        "'RootSignature' attribute cannot be applied to a statement")
        .reports(&[MisplacedAttribute]);
    ATTRIBUTE_OFF_FUNCTION = clang("err_attribute_wrong_decl_type_str", "'RootSignature' attribute only applies to 'function'")
        .reports(&[MisplacedAttribute]);
    SECOND_ATTRIBUTE = clang("err_disallowed_duplicate_attribute",
        "attribute 'RootSignature' cannot appear more than once on a declaration")
        .reports(&[SecondAttribute]);
    SAME_ATTRIBUTE = clang("warn_duplicate_attribute_exact", "attribute 'RootSignature' is already applied [-Wignored-attributes]")
        .severity(Severity::Warning).reports(&[SecondAttribute]);
    MISSPELT_ATTRIBUTE = clang("warn_unknown_attribute_ignored_suggestion",
        "unknown attribute '{name}' ignored; did you mean 'RootSignature'? [-Wunknown-attributes]")
        .severity(Severity::Warning).reports(&[MalformedAttribute]);
    UNKNOWN_ATTRIBUTE = clang("warn_unknown_attribute_ignored", "unknown attribute '{name}' ignored [-Wunknown-attributes]")
        .severity(Severity::Warning).general().reports(&[MalformedAttribute, NotAString]);
    ESCAPE_TOO_LARGE = clang("err_escape_too_large", "{notation:hex|octal} escape sequence out of range")
        .general().reports(&[MalformedString]);
    ESCAPE_WITHOUT_DIGITS = clang("err_hex_escape_no_digits", "\\{name:x|u|U} used with no following hex digits")
        .general().reports(&[MalformedString]);
    INCOMPLETE_UNIVERSAL_NAME = clang("err_ucn_escape_incomplete", "incomplete universal character name")
        .general().reports(&[MalformedString]);
    INVALID_UNIVERSAL_NAME = clang("err_ucn_escape_invalid", "invalid universal character")
        .general().reports(&[MalformedString]);
    NUMERIC_ESCAPE = clang("err_unevaluated_string_invalid_escape_sequence",
        "invalid escape sequence '{name}' in an unevaluated string literal")
        .general().reports(&[MalformedString]);
    LITERAL_SUFFIX = clang("ext_reserved_user_defined_literal",
        "invalid suffix on literal; C++11 requires a space between literal and identifier \
         [-Wreserved-user-defined-literal]")
        .general().reports(&[MalformedString]);
    UNDEFINED_MACRO = clang("err_hlsl_rootsignature_entry",
        "rootsignature specified as target environment but entry, {name}, was not defined")
        .reports(&[MissingMacro]);
    UNKNOWN_TYPE = clang("err_unknown_typename", "unknown type name '{name:GlobalRootSignature|LocalRootSignature}'")
        .reports(&[UnsupportedSubobject]);

    // The back end.

    BACK_END_REGISTER_OVERFLOW = clang("llvm-register-overflow",
        "Overflow for shader register range: {class}(register={first}, space={space})")
        .reports(&[TooManyRegisters]);
    BACK_END_SAMPLER_FLAG = clang("llvm-sampler-flag", "Invalid value for Static Sampler Flag: {flags}")
        .reports(&[SamplerFlagsNeed1_2]);
}
