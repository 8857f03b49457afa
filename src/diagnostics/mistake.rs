//! The ways in which an input can be wrong, whichever compiler reads it.

macro_rules! mistakes {
    ($($phase:ident { $($variant:ident => $name:literal: $summary:literal,)+ })+) => {
        named_enum! {
            /// What is wrong with an input.
            pub enum MistakeKind {
                $($(#[doc = $summary] $variant => $name,)+)+
            }
        }

        impl MistakeKind {
            /// A sentence that describes it.
            pub fn summary(self) -> &'static str {
                match self { $($(Self::$variant => $summary,)+)+ }
            }

            /// Where in a compilation it can be found.
            pub fn phase(self) -> Phase {
                match self { $($(Self::$variant)|+ => Phase::$phase,)+ }
            }
        }
    };
}

/// Where in a compilation a mistake can be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// While the signature's text is parsed. The parser then has to recover.
    Syntax,
    /// In the parsed signature.
    Semantics,
    /// In the shader around the text.
    Shader,
    /// When the shader's resources are compared with the signature.
    Bindings,
}

mistakes! {
    Syntax {
        UnknownElement => "unknown-element": "Something other than an element stands at the top level.",
        UnknownParameter => "unknown-parameter": "An element has something that is none of its parameters.",
        MissingItem => "missing-item": "A list has nothing before or after a comma, or is empty.",
        MissingPunctuation => "missing-punctuation": "A parenthesis, a comma or an `=` is missing.",
        MissingValue => "missing-value": "A parameter has no value, or no number where it needs one.",
        UnknownValue => "unknown-value": "A value is none of the names that its parameter takes.",
        NumericFlags => "numeric-flags": "Flags are given as a number other than a lone 0.",
        MalformedNumber => "malformed-number": "A number or a register is not written as the grammar has it.",
        NumberTooLarge => "number-too-large": "A number does not fit in 32 bits.",
        NumberTooSmall => "number-too-small": "A float is too near to zero to be represented.",
        RepeatedParameter => "repeated-parameter": "An element has a parameter twice, or two registers.",
        RepeatedRootFlags => "repeated-root-flags": "There is a second `RootFlags`.",
        MissingParameter => "missing-parameter": "An element lacks its register, or `num32BitConstants`.",
        WrongRegisterClass => "wrong-register-class": "A register's letter does not suit its element.",
    }
    Semantics {
        FlagsNeed1_1 => "flags-need-1-1": "A root descriptor or a range has flags in version 1.0.",
        SamplerFlagsNeed1_2 => "sampler-flags-need-1-2": "A static sampler has flags before version 1.2.",
        LocalFlagInGlobal => "local-flag-in-global": "A global signature has `LOCAL_ROOT_SIGNATURE`.",
        ReservedRegister => "reserved-register": "An element names register 4294967295.",
        ReservedSpace => "reserved-space": "A space is 4294967280 or higher, which Direct3D reserves.",
        ZeroDescriptors => "zero-descriptors": "A range has no descriptors.",
        AnisotropyOutOfRange => "anisotropy-out-of-range": "`maxAnisotropy` is over 16.",
        BiasOutOfRange => "bias-out-of-range": "`mipLODBias` is below -16 or over 15.99.",
        NoComparison => "no-comparison": "A comparison filter has `COMPARISON_NONE`.",
        SeveralDataFlags => "several-data-flags": "A root descriptor or a range has more than one `DATA_` flag.",
        DataFlagOnSampler => "data-flag-on-sampler": "A range of samplers has a `DATA_` flag.",
        VolatileWithStaticData => "volatile-with-static-data": "A range has `DESCRIPTORS_VOLATILE` and `DATA_STATIC`.",
        SeveralDescriptorFlags => "several-descriptor-flags": "A range has both `DESCRIPTORS_` flags.",
        ContradictedSamplerFlag => "contradicted-sampler-flag": "A static sampler's flag rules out one of its other values.",
        MixedTable => "mixed-table": "A table has samplers and other descriptors.",
        AppendAfterUnbounded => "append-after-unbounded": "A range is appended to one that is unbounded.",
        TooManyRegisters => "too-many-registers": "A range runs past register 4294967295.",
        OffsetOverflow => "offset-overflow": "A range runs past offset 4294967295 of its table.",
        Overlap => "overlap": "One stage sees two entries that bind the same register.",
    }
    Shader {
        MalformedAttribute => "malformed-attribute": "The attribute is not written as the compiler needs it.",
        MisplacedAttribute => "misplaced-attribute": "The attribute is on something that cannot have it.",
        SecondAttribute => "second-attribute": "A function has the attribute twice.",
        NotAString => "not-a-string": "Something other than string literals stands for the signature.",
        MalformedString => "malformed-string": "A literal has a prefix, a suffix or an escape that the compiler refuses.",
        MissingMacro => "missing-macro": "The macro that should hold the signature is not defined, or gives none.",
        MalformedSubobject => "malformed-subobject": "A subobject is not one global variable with one string in braces.",
        UnsupportedSubobject => "unsupported-subobject": "The shader has a subobject, and the compiler has none.",
        MissingEntryPoint => "missing-entry-point": "No function can be the entry point.",
        PreprocessorError => "preprocessor-error": "A directive or a macro call fails. Its message is not about the signature, and is not judged.",
    }
    Bindings {
        UnboundResource => "unbound-resource": "No single entry that the stage sees holds all of a resource's registers.",
        TypedOnRootDescriptor => "typed-on-root-descriptor": "A texture or a typed buffer is on a root descriptor.",
        CounterOnRootDescriptor => "counter-on-root-descriptor": "A buffer whose counter is used is on a root descriptor.",
        StageDenied => "stage-denied": "The shader has resources, and a root flag denies them to its stage.",
    }
}
