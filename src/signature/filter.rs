//! The filters of a static sampler. Direct3D has four that no compiler has a keyword for.

use std::fmt;
use std::str::FromStr;

use crate::UnknownName;

/// As `named_enum!`, except that `ALL` leaves out the second list. The lexers and the fuzzer take
/// their keywords from `ALL`.
macro_rules! filters {
    (
        keywords { $($keyword:ident = $keyword_value:literal => $keyword_name:literal,)+ }
        only_in_blobs { $($other:ident = $other_value:literal => $other_name:literal,)+ }
    ) => {
        /// How a sampler filters.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Filter {
            $(#[doc = concat!("`", $keyword_name, "`")] $keyword,)+
            $(#[doc = concat!("`D3D12_", $other_name, "`, which text cannot express.")] $other,)+
        }

        impl Filter {
            /// Every filter that [has a keyword](Self::has_keyword), in order.
            pub const ALL: &'static [Self] = &[$(Self::$keyword),+];
            const ONLY_IN_BLOBS: &'static [Self] = &[$(Self::$other),+];

            /// The variant's name, as it is parsed and printed.
            pub const fn name(self) -> &'static str {
                match self { $(Self::$keyword => $keyword_name,)+ $(Self::$other => $other_name,)+ }
            }

            /// The value that encodes this variant in a blob.
            pub const fn value(self) -> u32 {
                match self { $(Self::$keyword => $keyword_value,)+ $(Self::$other => $other_value,)+ }
            }

            /// The inverse of [`Self::value`].
            pub const fn from_value(value: u32) -> Option<Self> {
                match value {
                    $($keyword_value => Some(Self::$keyword),)+
                    $($other_value => Some(Self::$other),)+
                    _ => None,
                }
            }
        }
    };
}

filters! {
    keywords {
        MinMagMipPoint = 0x0 => "FILTER_MIN_MAG_MIP_POINT",
        MinMagPointMipLinear = 0x1 => "FILTER_MIN_MAG_POINT_MIP_LINEAR",
        MinPointMagLinearMipPoint = 0x4 => "FILTER_MIN_POINT_MAG_LINEAR_MIP_POINT",
        MinPointMagMipLinear = 0x5 => "FILTER_MIN_POINT_MAG_MIP_LINEAR",
        MinLinearMagMipPoint = 0x10 => "FILTER_MIN_LINEAR_MAG_MIP_POINT",
        MinLinearMagPointMipLinear = 0x11 => "FILTER_MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        MinMagLinearMipPoint = 0x14 => "FILTER_MIN_MAG_LINEAR_MIP_POINT",
        MinMagMipLinear = 0x15 => "FILTER_MIN_MAG_MIP_LINEAR",
        Anisotropic = 0x55 => "FILTER_ANISOTROPIC",
        ComparisonMinMagMipPoint = 0x80 => "FILTER_COMPARISON_MIN_MAG_MIP_POINT",
        ComparisonMinMagPointMipLinear = 0x81 => "FILTER_COMPARISON_MIN_MAG_POINT_MIP_LINEAR",
        ComparisonMinPointMagLinearMipPoint = 0x84 => "FILTER_COMPARISON_MIN_POINT_MAG_LINEAR_MIP_POINT",
        ComparisonMinPointMagMipLinear = 0x85 => "FILTER_COMPARISON_MIN_POINT_MAG_MIP_LINEAR",
        ComparisonMinLinearMagMipPoint = 0x90 => "FILTER_COMPARISON_MIN_LINEAR_MAG_MIP_POINT",
        ComparisonMinLinearMagPointMipLinear = 0x91 => "FILTER_COMPARISON_MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        ComparisonMinMagLinearMipPoint = 0x94 => "FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT",
        ComparisonMinMagMipLinear = 0x95 => "FILTER_COMPARISON_MIN_MAG_MIP_LINEAR",
        ComparisonAnisotropic = 0xd5 => "FILTER_COMPARISON_ANISOTROPIC",
        MinimumMinMagMipPoint = 0x100 => "FILTER_MINIMUM_MIN_MAG_MIP_POINT",
        MinimumMinMagPointMipLinear = 0x101 => "FILTER_MINIMUM_MIN_MAG_POINT_MIP_LINEAR",
        MinimumMinPointMagLinearMipPoint = 0x104 => "FILTER_MINIMUM_MIN_POINT_MAG_LINEAR_MIP_POINT",
        MinimumMinPointMagMipLinear = 0x105 => "FILTER_MINIMUM_MIN_POINT_MAG_MIP_LINEAR",
        MinimumMinLinearMagMipPoint = 0x110 => "FILTER_MINIMUM_MIN_LINEAR_MAG_MIP_POINT",
        MinimumMinLinearMagPointMipLinear = 0x111 => "FILTER_MINIMUM_MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        MinimumMinMagLinearMipPoint = 0x114 => "FILTER_MINIMUM_MIN_MAG_LINEAR_MIP_POINT",
        MinimumMinMagMipLinear = 0x115 => "FILTER_MINIMUM_MIN_MAG_MIP_LINEAR",
        MinimumAnisotropic = 0x155 => "FILTER_MINIMUM_ANISOTROPIC",
        MaximumMinMagMipPoint = 0x180 => "FILTER_MAXIMUM_MIN_MAG_MIP_POINT",
        MaximumMinMagPointMipLinear = 0x181 => "FILTER_MAXIMUM_MIN_MAG_POINT_MIP_LINEAR",
        MaximumMinPointMagLinearMipPoint = 0x184 => "FILTER_MAXIMUM_MIN_POINT_MAG_LINEAR_MIP_POINT",
        MaximumMinPointMagMipLinear = 0x185 => "FILTER_MAXIMUM_MIN_POINT_MAG_MIP_LINEAR",
        MaximumMinLinearMagMipPoint = 0x190 => "FILTER_MAXIMUM_MIN_LINEAR_MAG_MIP_POINT",
        MaximumMinLinearMagPointMipLinear = 0x191 => "FILTER_MAXIMUM_MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        MaximumMinMagLinearMipPoint = 0x194 => "FILTER_MAXIMUM_MIN_MAG_LINEAR_MIP_POINT",
        MaximumMinMagMipLinear = 0x195 => "FILTER_MAXIMUM_MIN_MAG_MIP_LINEAR",
        MaximumAnisotropic = 0x1d5 => "FILTER_MAXIMUM_ANISOTROPIC",
    }
    only_in_blobs {
        MinMagAnisotropicMipPoint = 0x54 => "FILTER_MIN_MAG_ANISOTROPIC_MIP_POINT",
        ComparisonMinMagAnisotropicMipPoint = 0xd4 => "FILTER_COMPARISON_MIN_MAG_ANISOTROPIC_MIP_POINT",
        MinimumMinMagAnisotropicMipPoint = 0x154 => "FILTER_MINIMUM_MIN_MAG_ANISOTROPIC_MIP_POINT",
        MaximumMinMagAnisotropicMipPoint = 0x1d4 => "FILTER_MAXIMUM_MIN_MAG_ANISOTROPIC_MIP_POINT",
    }
}

impl Filter {
    /// Whether the compilers accept its name. Any other filter can only come from a blob that a
    /// program serialized.
    pub fn has_keyword(self) -> bool {
        !Self::ONLY_IN_BLOBS.contains(&self)
    }

    pub(crate) fn is_comparison(self) -> bool {
        self.value() & 0x180 == 0x80
    }
}

impl fmt::Display for Filter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Filter {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.iter().chain(Self::ONLY_IN_BLOBS).find(|it| it.name() == name);
        found.copied().ok_or_else(|| UnknownName::new(name, Self::ALL.iter().map(|it| it.name())))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Filter {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Filter {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        crate::named::deserialize(from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::signature::{Signature, StaticSampler};

    #[test]
    fn a_filter_with_no_keyword_survives_a_blob() {
        assert_eq!((Filter::ALL.len(), Filter::MaximumAnisotropic as usize), (36, 35));
        for value in [0x54, 0xd4, 0x154, 0x1d4] {
            let filter = Filter::from_value(value).unwrap();
            assert_eq!((filter.value(), filter.name().parse()), (value, Ok(filter)));
            let static_samplers = vec![StaticSampler { filter, ..StaticSampler::default() }];
            let signature = Signature { static_samplers, ..Signature::default() };
            assert_eq!(Signature::from_blob(&signature.to_blob()).as_ref(), Ok(&signature));
        }
    }
}
