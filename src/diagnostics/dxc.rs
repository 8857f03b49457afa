//! DXC's diagnostics, without the `root signature error - ` that starts those about the text.
#![expect(missing_docs, reason = "a diagnostic's words describe it")]

use super::Definition;
use super::MistakeKind::{self, *};
use crate::{Family, Severity};

const fn dxc(id: &'static str, template: &'static str) -> Definition {
    Definition::new(Family::Dxc, id, template)
}

/// The code of every unexpected token, and of a repeated parameter.
pub const SYNTAX_ERROR: u32 = 4612;

const BAD_NAME: &[MistakeKind] = &[UnknownValue, MissingValue];
const BAD_FLAG: &[MistakeKind] = &[UnknownValue, MissingValue, NumericFlags];

table! {
    // The parser.

    UNEXPECTED_ELEMENT = dxc("dxc-unexpected-element", "Unexpected token '{token}' when parsing root signature")
        .code(SYNTAX_ERROR).reports(&[UnknownElement, MissingItem]);
    UNEXPECTED_TOKEN = dxc("dxc-unexpected-token", "Unexpected token '{token}'")
        .code(SYNTAX_ERROR).reports(&[
            UnknownElement, UnknownParameter, MissingItem, MissingPunctuation, MissingValue, UnknownValue,
            NumericFlags, MalformedNumber, NumberTooLarge, WrongRegisterClass, SamplerFlagsNeed1_2,
        ]);
    EXPECTED_COMMA = dxc("dxc-expected-comma", "Expected {expected:','}, found: '{token}'")
        .code(SYNTAX_ERROR).reports(&[MissingPunctuation]);
    EXPECTED_ROOT_FLAG = dxc("dxc-expected-root-flag",
        "Expected a {element:root signature} {expected:flag} value, found: '{token}'")
        .code(SYNTAX_ERROR).reports(BAD_FLAG);
    EXPECTED_DESCRIPTOR_FLAG = dxc("dxc-expected-descriptor-flag",
        "Expected a {element:root descriptor} {expected:flag} value, found: '{token}'")
        .code(SYNTAX_ERROR).reports(BAD_FLAG);
    EXPECTED_RANGE_FLAG = dxc("dxc-expected-range-flag",
        "Expected a {element:descriptor range} {expected:flag} value, found: '{token}'")
        .code(SYNTAX_ERROR).reports(BAD_FLAG);
    NUMERIC_ROOT_FLAGS = dxc("dxc-numeric-root-flags",
        "{element:Root signature} flag values can only be 0 or flag enum values, found: '{token}'")
        .code(SYNTAX_ERROR).reports(&[NumericFlags]);
    NUMERIC_DESCRIPTOR_FLAGS = dxc("dxc-numeric-descriptor-flags",
        "{element:Root descriptor} flag values can only be 0 or flag enum values, found: '{token}'")
        .code(SYNTAX_ERROR).reports(&[NumericFlags]);
    NUMERIC_RANGE_FLAGS = dxc("dxc-numeric-range-flags",
        "{element:Descriptor range} flag values can only be 0 or flag enum values, found: '{token}'")
        .code(SYNTAX_ERROR).reports(&[NumericFlags]);
    BAD_VISIBILITY = dxc("dxc-bad-visibility", "Unexpected {parameter:visibility} value: '{token}'.")
        .code(SYNTAX_ERROR).reports(BAD_NAME);
    BAD_FILTER = dxc("dxc-bad-filter", "Unexpected {parameter:filter} value: '{token}'.")
        .code(SYNTAX_ERROR).reports(BAD_NAME);
    BAD_ADDRESS_MODE = dxc("dxc-bad-address-mode", "Unexpected {parameter:texture address mode} value: '{token}'.")
        .code(SYNTAX_ERROR).reports(BAD_NAME);
    BAD_COMPARISON = dxc("dxc-bad-comparison", "Unexpected {parameter:comparison function} value: '{token}'.")
        .code(SYNTAX_ERROR).reports(BAD_NAME);
    BAD_BORDER_COLOR = dxc("dxc-bad-border-color", "Unexpected {parameter:border color} value: '{token}'.")
        .code(SYNTAX_ERROR).reports(BAD_NAME);
    EXPECTED_FLOAT = dxc("dxc-expected-float", "Expected {expected:float}, found token '{token}'")
        .code(SYNTAX_ERROR).reports(&[MissingValue, MalformedNumber, NumberTooLarge, NumberTooSmall]);
    REPEATED_PARAMETER = dxc("dxc-repeated-parameter", "Parameter '{parameter}' can be specified only once")
        .code(SYNTAX_ERROR).reports(&[RepeatedParameter]);
    REPEATED_ROOT_FLAGS = dxc("dxc-repeated-root-flags", "RootFlags cannot be specified more than once")
        .code(4613).reports(&[RepeatedRootFlags]);
    MISSING_CONSTANT_COUNT = dxc("dxc-missing-constant-count",
        "{parameter:num32BitConstants} must be defined for each {element:RootConstants}")
        .code(4616).reports(&[MissingParameter]);
    MISSING_CONSTANTS_REGISTER = dxc("dxc-missing-constants-register",
        "{parameter:Constant buffer register b#} must be defined for each {element:RootConstants}")
        .code(4616).reports(&[MissingParameter]);
    MISSING_REGISTER = dxc("dxc-missing-register",
        "{parameter:shader register} must be defined for each {element:CBV/SRV/UAV}")
        .code(4616).reports(&[MissingParameter]);
    MISSING_SAMPLER_REGISTER = dxc("dxc-missing-sampler-register",
        "{parameter:Sampler register s#} must be defined for each {element:static sampler}")
        .code(4616).reports(&[MissingParameter]);
    WRONG_REGISTER_CLASS = dxc("dxc-wrong-register-class",
        "Incorrect register type '{token}' in {element} (expected {class}#)")
        .code(4617).reports(&[WrongRegisterClass]);
    DESCRIPTOR_FLAGS_IN_1_0 = dxc("dxc-descriptor-flags-in-1-0",
        "{element:Root descriptor} flags cannot be specified for root_sig_1_0")
        .code(4619).reports(&[FlagsNeed1_1]);
    RANGE_FLAGS_IN_1_0 = dxc("dxc-range-flags-in-1-0",
        "{element:Descriptor range} flags cannot be specified for root_sig_1_0")
        .code(4620).reports(&[FlagsNeed1_1]);
    LOCAL_FLAG_IN_GLOBAL = dxc("dxc-local-flag-in-global", "LOCAL_ROOT_SIGNATURE flag used in global root signature")
        .code(4621).reports(&[LocalFlagInGlobal]);

    // The validator of signatures.

    MIXED_TABLE = dxc("dxc-mixed-table",
        "Samplers cannot be mixed with other resource types in a descriptor table (root parameter [{index}]).")
        .reports(&[MixedTable]);
    ZERO_DESCRIPTORS = dxc("dxc-zero-descriptors",
        "NumDescriptors cannot be 0 (descriptor table slot [{slot}], root parameter [{index}]).")
        .reports(&[ZeroDescriptors]);
    APPEND_AFTER_UNBOUNDED = dxc("dxc-append-after-unbounded",
        "Cannot append range with implicit lower bound after an unbounded range \
         (descriptor table slot [{slot}], root parameter [{index}]).")
        .reports(&[AppendAfterUnbounded]);
    REGISTER_OVERFLOW = dxc("dxc-register-overflow",
        "Overflow for shader register range: BaseShaderRegister={first}, NumDescriptor={count}; \
         (descriptor table slot [{slot}], root parameter [{index}]).")
        .reports(&[TooManyRegisters]);
    OFFSET_OVERFLOW = dxc("dxc-offset-overflow",
        "Overflow for descriptor range (descriptor table slot [{slot}], root parameter [{index}])")
        .reports(&[OffsetOverflow]);
    SAMPLER_DATA_FLAGS = dxc("dxc-sampler-data-flags",
        "Sampler descriptor ranges can't specify DATA_* flags since there is no data pointed to by samplers \
         (descriptor range flags {flags}).")
        .reports(&[DataFlagOnSampler]);
    RANGE_DATA_FLAGS = dxc("dxc-range-data-flags",
        "{element:Descriptor range} flags cannot specify more than one DATA_* flag at a time \
         (descriptor range flags {flags}).")
        .reports(&[SeveralDataFlags]);
    DESCRIPTOR_DATA_FLAGS = dxc("dxc-descriptor-data-flags",
        "{element:Root descriptor} flags cannot specify more than one DATA_* flag at a time \
         (root descriptor flags {flags}).")
        .reports(&[SeveralDataFlags]);
    VOLATILE_WITH_STATIC = dxc("dxc-volatile-with-static",
        "Descriptor range flags cannot specify DESCRIPTORS_VOLATILE with the DATA_STATIC flag at the same time \
         (descriptor range flags {flags}). DATA_STATIC_WHILE_SET_AT_EXECUTE is fine to combine with \
         DESCRIPTORS_VOLATILE, since DESCRIPTORS_VOLATILE still requires descriptors don't change during execution.")
        .reports(&[VolatileWithStaticData]);
    MIP_LOD_BIAS = dxc("dxc-mip-lod-bias",
        "Static sampler: MipLODBias must be in the range [{minimum} to {maximum}].  {value}{: |}specified.")
        .reports(&[BiasOutOfRange]);
    MAX_ANISOTROPY = dxc("dxc-max-anisotropy",
        "Static sampler: MaxAnisotropy must be in the range [{minimum} to {maximum}].  {value} specified.")
        .reports(&[AnisotropyOutOfRange]);
    NO_COMPARISON = dxc("dxc-no-comparison", "Static sampler: ComparisonFunc unrecognized.")
        .reports(&[NoComparison]);
    RESERVED_SPACE = dxc("dxc-reserved-space",
        "Root parameter [{index}] specifies RegisterSpace={space}, which is invalid since RegisterSpace values \
         in the range [0xfffffff0,0xffffffff] are reserved for system use.")
        .reports(&[ReservedSpace]);
    RESERVED_RANGE_SPACE = dxc("dxc-reserved-range-space",
        "Root parameter [{index}] descriptor table entry [{slot}] specifies RegisterSpace={space}, which is invalid \
         since RegisterSpace values in the range [0xfffffff0,0xffffffff] are reserved for system use.")
        .reports(&[ReservedSpace]);
    OVERLAP = dxc("dxc-overlap",
        "Shader register range of type {class} ({site}, visibility {visibility}{table-slot}) overlaps with another \
         shader register range ({other-site}, visibility {other-visibility}{other-table-slot}).")
        .reports(&[Overlap]);

    // The shader around the signature.

    UNDECLARED_IDENTIFIER = dxc("dxc-undeclared-identifier", "use of undeclared identifier '{name}'")
        .general().reports(&[NotAString, MalformedString, MisplacedAttribute]);
    EXPECTED_BRACKET = dxc("dxc-expected-bracket", "expected {expected:']'|')'}")
        .general().reports(&[MalformedAttribute]);
    ARGUMENT_COUNT = dxc("dxc-argument-count", "'RootSignature' attribute takes one argument")
        .reports(&[MalformedAttribute, NotAString]);
    NOT_A_STRING = dxc("dxc-not-a-string", "attribute 'RootSignature' must have a string literal argument")
        .reports(&[NotAString]);
    ATTRIBUTE_ON_STATEMENT = dxc("dxc-attribute-on-statement", "'RootSignature' attribute cannot be applied to a statement")
        .reports(&[MisplacedAttribute]);
    ATTRIBUTE_NOT_ALLOWED = dxc("dxc-attribute-not-allowed", "an attribute list cannot appear here")
        .general().reports(&[MisplacedAttribute]);
    ATTRIBUTE_OFF_FUNCTION = dxc("dxc-attribute-off-function", "attribute is valid only on functions")
        .general().reports(&[MisplacedAttribute]);
    RAY_TRACING_ATTRIBUTE = dxc("dxc-ray-tracing-attribute",
        "root signature attribute not supported for raytracing entry functions")
        .reports(&[MisplacedAttribute]);
    UNKNOWN_ATTRIBUTE = dxc("dxc-unknown-attribute", "unknown attribute '{name}' ignored [-Wunknown-attributes]")
        .severity(Severity::Warning).general().reports(&[MalformedAttribute]);
    WIDE_STRING = dxc("dxc-wide-string", "non-ASCII string constant is unsupported in HLSL")
        .general().reports(&[MalformedString]);
    ESCAPE_TOO_LARGE = dxc("dxc-escape-too-large", "{notation:hex|octal} escape sequence out of range")
        .general().reports(&[MalformedString]);
    ESCAPE_WITHOUT_DIGITS = dxc("dxc-escape-without-digits", "\\{name:x|u|U} used with no following hex digits")
        .general().reports(&[MalformedString]);
    INCOMPLETE_UNIVERSAL_NAME = dxc("dxc-incomplete-universal-name", "incomplete universal character name")
        .general().reports(&[MalformedString]);
    INVALID_UNIVERSAL_NAME = dxc("dxc-invalid-universal-name", "invalid universal character")
        .general().reports(&[MalformedString]);
    UNIVERSAL_CONTROL = dxc("dxc-universal-control", "universal character name refers to a control character")
        .general().reports(&[MalformedString]);
    UNIVERSAL_NAME = dxc("dxc-universal-name", "character '{name}' cannot be specified by a universal character name")
        .general().reports(&[MalformedString]);
    UNDEFINED_MACRO = dxc("dxc-undefined-macro", "undeclared identifier {name}")
        .reports(&[MissingMacro]);
    EMPTY_SUBOBJECT = dxc("dxc-empty-subobject", "empty string not expected here")
        .general().reports(&[MalformedSubobject]);
    SUBOBJECT_SCOPE = dxc("dxc-subobject-scope", "subobject declaration may only appear in global scope")
        .general().reports(&[MalformedSubobject]);
    SUBOBJECT_ARRAY = dxc("dxc-subobject-array", "type mismatch")
        .general().reports(&[MalformedSubobject]);
    SUBOBJECT_UNINITIALIZED = dxc("dxc-subobject-uninitialized", "subobject needs to be initialized")
        .general().reports(&[MalformedSubobject]);
    SUBOBJECT_WITHOUT_BRACES = dxc("dxc-subobject-without-braces",
        "cannot initialize a variable of type '{name}' with an lvalue of type 'literal string'")
        .general().reports(&[MalformedSubobject]);
    SUBOBJECT_ELEMENT_COUNT = dxc("dxc-subobject-element-count",
        "too {expected:few|many} elements in subobject initialization (expected 1 element, have {count})")
        .general().reports(&[MalformedSubobject]);
    MISSING_ENTRY_POINT = dxc("dxc-missing-entry-point", "missing entry point definition")
        .reports(&[MissingEntryPoint]);

    // The validator of a shader's resources.

    UNBOUND_RESOURCE = dxc("dxc-unbound-resource",
        "Shader {class} descriptor range (RegisterSpace={space}, NumDescriptors={count}, BaseShaderRegister={first}) \
         is not fully bound in root signature.")
        .reports(&[UnboundResource]);
    TEXTURE_ON_ROOT_DESCRIPTOR = dxc("dxc-texture-on-root-descriptor",
        "A Shader is declaring a resource object as a {type:texture} using a register mapped to a root descriptor \
         {class} (RegisterSpace={space}, ShaderRegister={first}).  SRV or UAV root descriptors can only be Raw or \
         Structured buffers.")
        .reports(&[TypedOnRootDescriptor]);
    TYPED_UAV_ON_ROOT_DESCRIPTOR = dxc("dxc-typed-uav-on-root-descriptor",
        "A shader is declaring a typed UAV using a register mapped to a root descriptor {class:UAV} \
         (RegisterSpace={space}, ShaderRegister={first}).  SRV or UAV root descriptors can only be Raw or \
         Structured buffers.")
        .reports(&[TypedOnRootDescriptor]);
    COUNTER_ON_ROOT_DESCRIPTOR = dxc("dxc-counter-on-root-descriptor",
        "A Shader is declaring a structured UAV with counter using a register mapped to a root descriptor {class} \
         (RegisterSpace={space}, ShaderRegister={first}).  SRV or UAV root descriptors can only be Raw or \
         Structured buffers.")
        .reports(&[CounterOnRootDescriptor]);
    STAGE_DENIED = dxc("dxc-stage-denied",
        "Shader has root bindings but root signature uses a DENY flag to disallow root binding access to the \
         shader stage.")
        .reports(&[StageDenied]);
}
