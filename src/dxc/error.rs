//! DXC's errors, and which diagnostic reports each.

use std::fmt::{self, Display, Formatter};

use super::overlap::{Binding, Overlap};
use crate::Span;
use crate::diagnostics::{Definition, Message, dxc};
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
        self.message()?.definition.code
    }

    /// `None` for an unsupported version, which is about the command line and not the signature.
    pub(super) fn message(&self) -> Option<Message> {
        Some(match self.kind() {
            ErrorKind::UnsupportedVersion => return None,
            ErrorKind::Unexpected { wanted, found } => wanted.definition().message(&[found]),
            ErrorKind::Repeated(name) => dxc::REPEATED_PARAMETER.message(&[name]),
            ErrorKind::RootFlagsTwice => dxc::REPEATED_ROOT_FLAGS.message(&[]),
            ErrorKind::Missing(required) => required.definition().message(&[]),
            ErrorKind::WrongRegister { class, found } => {
                let is_sampler = *class == RangeKind::Sampler;
                let element = if is_sampler { "Sampler/StaticSampler" } else { class.name() };
                dxc::WRONG_REGISTER_CLASS.message(&[found, &element, &class.letter()])
            }
            ErrorKind::DescriptorFlagsIn1_0 => dxc::DESCRIPTOR_FLAGS_IN_1_0.message(&[]),
            ErrorKind::RangeFlagsIn1_0 => dxc::RANGE_FLAGS_IN_1_0.message(&[]),
            ErrorKind::LocalFlagInGlobal => dxc::LOCAL_FLAG_IN_GLOBAL.message(&[]),
            ErrorKind::MixedTable { parameter } => dxc::MIXED_TABLE.message(&[parameter]),
            ErrorKind::ZeroDescriptors { parameter, slot } => {
                dxc::ZERO_DESCRIPTORS.message(&[slot, parameter])
            }
            ErrorKind::AppendAfterEnd { parameter, slot } => {
                dxc::APPEND_AFTER_UNBOUNDED.message(&[slot, parameter])
            }
            ErrorKind::RegisterOverflow { register, count, parameter, slot } => {
                dxc::REGISTER_OVERFLOW.message(&[register, count, slot, parameter])
            }
            ErrorKind::OffsetOverflow { parameter, slot } => {
                dxc::OFFSET_OVERFLOW.message(&[slot, parameter])
            }
            ErrorKind::SamplerDataFlags(flags) => dxc::SAMPLER_DATA_FLAGS.message(&[&flags.bits()]),
            ErrorKind::RangeDataFlags(flags) => dxc::RANGE_DATA_FLAGS.message(&[&flags.bits()]),
            ErrorKind::VolatileWithStatic(flags) => {
                dxc::VOLATILE_WITH_STATIC.message(&[&flags.bits()])
            }
            // DXC prints how many flags there are, and not their value.
            ErrorKind::DescriptorDataFlags { count } => {
                dxc::DESCRIPTOR_DATA_FLAGS.message(&[count])
            }
            ErrorKind::MipLodBias(bias) => {
                let [minimum, maximum, bias] =
                    [MIP_LOD_BIAS.start(), MIP_LOD_BIAS.end(), bias].map(|it| scientific(*it));
                // DXC leaves out the space after the bias.
                dxc::MIP_LOD_BIAS.message(&[&minimum, &maximum, &bias, &""])
            }
            ErrorKind::MaxAnisotropy(value) => {
                dxc::MAX_ANISOTROPY.message(&[&0, &MAX_ANISOTROPY, value])
            }
            ErrorKind::NoComparison => dxc::NO_COMPARISON.message(&[]),
            ErrorKind::ReservedSpace { site, space } => reserved_space(*site, *space),
            ErrorKind::Overlap(overlap) => overlap_message(overlap),
        })
    }
}

#[derive(Clone, Debug, PartialEq)]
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
pub(crate) enum Required {
    ConstantsCount,
    ConstantsRegister,
    ShaderRegister,
    SamplerRegister,
}

impl std::error::Error for Error {}

impl Display for Error {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.message() {
            Some(message) => message.fmt(f),
            None => f.write_str("Unsupported value 'rootsig_1_2' for root signature profile."),
        }
    }
}

impl Wanted {
    fn definition(self) -> &'static Definition {
        match self {
            Self::Element => &dxc::UNEXPECTED_ELEMENT,
            Self::Comma => &dxc::EXPECTED_COMMA,
            Self::Flag(FlagSet::Root) => &dxc::EXPECTED_ROOT_FLAG,
            Self::Flag(FlagSet::Descriptor) => &dxc::EXPECTED_DESCRIPTOR_FLAG,
            Self::Flag(FlagSet::Range) => &dxc::EXPECTED_RANGE_FLAG,
            Self::ZeroFlags(FlagSet::Root) => &dxc::NUMERIC_ROOT_FLAGS,
            Self::ZeroFlags(FlagSet::Descriptor) => &dxc::NUMERIC_DESCRIPTOR_FLAGS,
            Self::ZeroFlags(FlagSet::Range) => &dxc::NUMERIC_RANGE_FLAGS,
            Self::Visibility => &dxc::BAD_VISIBILITY,
            Self::Filter => &dxc::BAD_FILTER,
            Self::AddressMode => &dxc::BAD_ADDRESS_MODE,
            Self::Comparison => &dxc::BAD_COMPARISON,
            Self::BorderColor => &dxc::BAD_BORDER_COLOR,
            Self::Float => &dxc::EXPECTED_FLOAT,
            Self::Argument | Self::Other => &dxc::UNEXPECTED_TOKEN,
        }
    }
}

impl Required {
    fn definition(self) -> &'static Definition {
        match self {
            Self::ConstantsCount => &dxc::MISSING_CONSTANT_COUNT,
            Self::ConstantsRegister => &dxc::MISSING_CONSTANTS_REGISTER,
            Self::ShaderRegister => &dxc::MISSING_REGISTER,
            Self::SamplerRegister => &dxc::MISSING_SAMPLER_REGISTER,
        }
    }
}

fn reserved_space(site: Site, space: u32) -> Message {
    let space = format!("{space:#x}");
    match site {
        // DXC calls a static sampler a root parameter here.
        Site::Parameter(index) | Site::Sampler(index) => {
            dxc::RESERVED_SPACE.message(&[&index, &space])
        }
        Site::Range { parameter, slot } => {
            dxc::RESERVED_RANGE_SPACE.message(&[&parameter, &slot, &space])
        }
    }
}

fn overlap_message(Overlap { new, old }: &Overlap) -> Message {
    // DXC leaves out the space after "root parameter" for the earlier of two ranges.
    let describe = |binding: &Binding, gap: &str| match binding.site {
        Site::Parameter(index) => (format!("root parameter [{index}]"), String::new()),
        Site::Sampler(index) => (format!("static sampler [{index}]"), String::new()),
        Site::Range { parameter, slot } => (
            format!("root parameter{gap}[{parameter}]"),
            format!(", descriptor table slot [{slot}]"),
        ),
    };
    let ((new_site, new_slot), (old_site, old_slot)) = (describe(new, " "), describe(old, ""));
    let (new_stage, old_stage) = (new.visibility.stage(), old.visibility.stage());
    let class = new.low.class().name().to_uppercase();
    dxc::OVERLAP
        .message(&[&class, &new_site, &new_stage, &new_slot, &old_site, &old_stage, &old_slot])
}

/// C's `%e`, which differs from Rust's in giving the exponent a sign and two digits.
fn scientific(value: f32) -> String {
    let text = format!("{:.6e}", f64::from(value));
    let (mantissa, exponent) = text.split_once('e').unwrap_or_default();
    format!("{mantissa}e{:+03}", exponent.parse::<i32>().unwrap_or_default())
}
