//! DXC's errors: kinds, codes and messages.

use std::fmt::{self, Display, Formatter};

use super::overlap::{Binding, Overlap};
use crate::Span;
use crate::signature::{MAX_ANISOTROPY, MIP_LOD_BIAS, RangeFlags, RangeKind, Site};

/// The first error that DXC finds. It displays as DXC's message, without the prefix.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Details>);

/// Boxed, so that the parser's results stay small.
#[derive(Clone, Debug, PartialEq)]
struct Details {
    kind: ErrorKind,
    span: Span,
}

impl Error {
    #[cold]
    pub(super) fn new(kind: ErrorKind, span: Span) -> Self {
        Self(Box::new(Details { kind, span }))
    }

    pub(crate) fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// The offending token or element. The real compiler gives no position.
    pub fn span(&self) -> Span {
        self.0.span
    }

    /// Whether DXC consumes the offending token, and so lexes the next one as lookahead.
    pub(super) fn lexes_next_token(&self) -> bool {
        match self.kind() {
            ErrorKind::Unexpected { wanted, .. } => {
                !matches!(wanted, Wanted::Element | Wanted::Argument)
            }
            kind => matches!(
                kind,
                ErrorKind::Missing(_)
                    | ErrorKind::WrongRegister { .. }
                    | ErrorKind::LocalFlagInGlobal
            ),
        }
    }

    /// The error code of DXC's parser. Validation errors have none.
    pub fn code(&self) -> Option<u32> {
        match self.kind() {
            ErrorKind::Unexpected { .. } | ErrorKind::Repeated(_) => Some(4612),
            ErrorKind::RootFlagsTwice => Some(4613),
            ErrorKind::Missing(_) => Some(4616),
            ErrorKind::WrongRegister { .. } => Some(4617),
            ErrorKind::DescriptorFlagsIn1_0 => Some(4619),
            ErrorKind::RangeFlagsIn1_0 => Some(4620),
            ErrorKind::LocalFlagInGlobal => Some(4621),
            ErrorKind::UnsupportedVersion
            | ErrorKind::MixedTable { .. }
            | ErrorKind::ZeroDescriptors { .. }
            | ErrorKind::AppendAfterEnd { .. }
            | ErrorKind::RegisterOverflow { .. }
            | ErrorKind::OffsetOverflow { .. }
            | ErrorKind::SamplerDataFlags(_)
            | ErrorKind::RangeDataFlags(_)
            | ErrorKind::VolatileWithStatic(_)
            | ErrorKind::DescriptorDataFlags { .. }
            | ErrorKind::MipLodBias(_)
            | ErrorKind::MaxAnisotropy(_)
            | ErrorKind::NoComparison
            | ErrorKind::ReservedSpace { .. }
            | ErrorKind::Overlap(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub(crate) enum ErrorKind {
    UnsupportedVersion,
    Unexpected { wanted: Wanted, found: String },
    Repeated(&'static str),
    RootFlagsTwice,
    Missing(Required),
    WrongRegister { class: RangeKind, found: String },
    DescriptorFlagsIn1_0,
    RangeFlagsIn1_0,
    LocalFlagInGlobal,
    MixedTable { parameter: usize },
    ZeroDescriptors { parameter: usize, slot: usize },
    AppendAfterEnd { parameter: usize, slot: usize },
    RegisterOverflow { register: u32, count: u32, parameter: usize, slot: usize },
    OffsetOverflow { parameter: usize, slot: usize },
    SamplerDataFlags(RangeFlags),
    RangeDataFlags(RangeFlags),
    VolatileWithStatic(RangeFlags),
    DescriptorDataFlags { count: u32 },
    MipLodBias(f32),
    MaxAnisotropy(u32),
    NoComparison,
    ReservedSpace { site: Site, space: u32 },
    Overlap(Box<Overlap>),
}

/// What the parser expected, which selects the message.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub(crate) enum Wanted {
    Element,
    Argument,
    Comma,
    Flag(FlagSet),
    ZeroFlags(FlagSet),
    Visibility,
    Filter,
    AddressMode,
    Comparison,
    BorderColor,
    Float,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FlagSet {
    Root,
    Descriptor,
    Range,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(strum::IntoStaticStr, strum::VariantNames))]
pub(crate) enum Required {
    ConstantsCount,
    ConstantsRegister,
    ShaderRegister,
    SamplerRegister,
}

impl std::error::Error for Error {}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let place = |parameter, slot| {
            format!("(descriptor table slot [{slot}], root parameter [{parameter}])")
        };
        let message = match self.kind() {
            ErrorKind::UnsupportedVersion => {
                "Unsupported value 'rootsig_1_2' for root signature profile.".into()
            }
            ErrorKind::Unexpected { wanted, found } => unexpected(*wanted, found),
            ErrorKind::Repeated(name) => format!("Parameter '{name}' can be specified only once"),
            ErrorKind::RootFlagsTwice => "RootFlags cannot be specified more than once".into(),
            ErrorKind::Missing(required) => missing(*required),
            ErrorKind::WrongRegister { class, found } => {
                let element = if *class == RangeKind::Sampler {
                    "Sampler/StaticSampler"
                } else {
                    class.name()
                };
                format!(
                    "Incorrect register type '{found}' in {element} (expected {}#)",
                    class.letter()
                )
            }
            ErrorKind::DescriptorFlagsIn1_0 => {
                "Root descriptor flags cannot be specified for root_sig_1_0".into()
            }
            ErrorKind::RangeFlagsIn1_0 => {
                "Descriptor range flags cannot be specified for root_sig_1_0".into()
            }
            ErrorKind::LocalFlagInGlobal => {
                "LOCAL_ROOT_SIGNATURE flag used in global root signature".into()
            }
            ErrorKind::MixedTable { parameter } => format!(
                "Samplers cannot be mixed with other resource types in a descriptor table \
                 (root parameter [{parameter}])."
            ),
            ErrorKind::ZeroDescriptors { parameter, slot } => {
                format!("NumDescriptors cannot be 0 {}.", place(parameter, slot))
            }
            ErrorKind::AppendAfterEnd { parameter, slot } => format!(
                "Cannot append range with implicit lower bound after an unbounded range {}.",
                place(parameter, slot)
            ),
            ErrorKind::RegisterOverflow { register, count, parameter, slot } => format!(
                "Overflow for shader register range: BaseShaderRegister={register}, \
                 NumDescriptor={count}; {}.",
                place(parameter, slot)
            ),
            ErrorKind::OffsetOverflow { parameter, slot } => {
                format!("Overflow for descriptor range {}", place(parameter, slot))
            }
            ErrorKind::SamplerDataFlags(flags) => format!(
                "Sampler descriptor ranges can't specify DATA_* flags since there is no data \
                 pointed to by samplers (descriptor range flags {}).",
                flags.bits()
            ),
            ErrorKind::RangeDataFlags(flags) => format!(
                "Descriptor range flags cannot specify more than one DATA_* flag at a time \
                 (descriptor range flags {}).",
                flags.bits()
            ),
            ErrorKind::VolatileWithStatic(flags) => format!(
                "Descriptor range flags cannot specify DESCRIPTORS_VOLATILE with the DATA_STATIC \
                 flag at the same time (descriptor range flags {}). \
                 DATA_STATIC_WHILE_SET_AT_EXECUTE is fine to combine with DESCRIPTORS_VOLATILE, \
                 since DESCRIPTORS_VOLATILE still requires descriptors don't change during \
                 execution.",
                flags.bits()
            ),
            // The number in this message is how many flags there are, and not their value.
            ErrorKind::DescriptorDataFlags { count } => format!(
                "Root descriptor flags cannot specify more than one DATA_* flag at a time \
                 (root descriptor flags {count})."
            ),
            ErrorKind::MipLodBias(bias) => format!(
                "Static sampler: MipLODBias must be in the range [{} to {}].  {}specified.",
                scientific(*MIP_LOD_BIAS.start()),
                scientific(*MIP_LOD_BIAS.end()),
                scientific(*bias)
            ),
            ErrorKind::MaxAnisotropy(value) => format!(
                "Static sampler: MaxAnisotropy must be in the range [0 to {MAX_ANISOTROPY}].  \
                 {value} specified."
            ),
            ErrorKind::NoComparison => "Static sampler: ComparisonFunc unrecognized.".into(),
            ErrorKind::ReservedSpace { site, space } => reserved_space(*site, *space),
            ErrorKind::Overlap(overlap) => {
                let Overlap { new, old } = &**overlap;
                format!(
                    "Shader register range of type {} {} overlaps with another shader register \
                     range {}.",
                    new.low.class().name().to_uppercase(),
                    describe_binding(new, " "),
                    describe_binding(old, "")
                )
            }
        };
        f.write_str(&message)
    }
}

fn unexpected(wanted: Wanted, found: &str) -> String {
    let subject = |set| match set {
        FlagSet::Root => "Root signature",
        FlagSet::Descriptor => "Root descriptor",
        FlagSet::Range => "Descriptor range",
    };
    match wanted {
        Wanted::Element => format!("Unexpected token '{found}' when parsing root signature"),
        Wanted::Comma => format!("Expected ',', found: '{found}'"),
        Wanted::Flag(set) => {
            format!("Expected a {} flag value, found: '{found}'", subject(set).to_lowercase())
        }
        Wanted::ZeroFlags(set) => {
            format!(
                "{} flag values can only be 0 or flag enum values, found: '{found}'",
                subject(set)
            )
        }
        Wanted::Visibility => format!("Unexpected visibility value: '{found}'."),
        Wanted::Filter => format!("Unexpected filter value: '{found}'."),
        Wanted::AddressMode => format!("Unexpected texture address mode value: '{found}'."),
        Wanted::Comparison => format!("Unexpected comparison function value: '{found}'."),
        Wanted::BorderColor => format!("Unexpected border color value: '{found}'."),
        Wanted::Float => format!("Expected float, found token '{found}'"),
        Wanted::Argument | Wanted::Other => format!("Unexpected token '{found}'"),
    }
}

fn missing(required: Required) -> String {
    let (what, element) = match required {
        Required::ConstantsCount => ("num32BitConstants", "RootConstants"),
        Required::ConstantsRegister => ("Constant buffer register b#", "RootConstants"),
        Required::ShaderRegister => ("shader register", "CBV/SRV/UAV"),
        Required::SamplerRegister => ("Sampler register s#", "static sampler"),
    };
    format!("{what} must be defined for each {element}")
}

fn reserved_space(site: Site, space: u32) -> String {
    let subject = match site {
        // DXC calls a static sampler a root parameter here.
        Site::Parameter(index) | Site::Sampler(index) => format!("[{index}]"),
        Site::Range { parameter, slot } => format!("[{parameter}] descriptor table entry [{slot}]"),
    };
    format!(
        "Root parameter {subject} specifies RegisterSpace={space:#x}, which is invalid since \
         RegisterSpace values in the range [0xfffffff0,0xffffffff] are reserved for system use."
    )
}

/// `gap` is the space after "root parameter", which DXC omits for the earlier of the two ranges.
fn describe_binding(binding: &Binding, gap: &str) -> String {
    let stage = binding.visibility.stage();
    match binding.site {
        Site::Parameter(index) => format!("(root parameter [{index}], visibility {stage})"),
        Site::Sampler(index) => format!("(static sampler [{index}], visibility {stage})"),
        Site::Range { parameter, slot } => format!(
            "(root parameter{gap}[{parameter}], visibility {stage}, descriptor table slot [{slot}])"
        ),
    }
}

/// C's `%e`, which differs from Rust's in giving the exponent a sign and two digits.
fn scientific(value: f32) -> String {
    let text = format!("{:.6e}", f64::from(value));
    let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
    format!("{mantissa}e{:+03}", exponent.parse::<i32>().unwrap_or_default())
}
