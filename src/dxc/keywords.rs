//! Which keywords each release of DXC knows.

use super::Release;
use crate::signature::Comparison;
use crate::signature::keyword::Keyword;

impl Release {
    #[inline(always)]
    pub(crate) fn knows(self, keyword: Keyword) -> bool {
        match keyword {
            Keyword::Border(color) => !color.is_uint() || self >= Self::V1_8,
            Keyword::Comparison(function) => function != Comparison::None || self >= Self::V1_9,
            Keyword::SamplerFlag(_) | Keyword::MirrorOnceJoined => false,
            Keyword::RootFlags
            | Keyword::RootConstants
            | Keyword::DescriptorTable
            | Keyword::StaticSampler
            | Keyword::Resource(_)
            | Keyword::Field(_)
            | Keyword::Unbounded
            | Keyword::Append
            | Keyword::RootFlag(_)
            | Keyword::RangeFlag(_)
            | Keyword::Visibility(_)
            | Keyword::Filter(_)
            | Keyword::Address(_) => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A new enumerator or flag falls into an existing arm, so the compiler cannot point it out.
    #[test]
    fn no_release_gains_a_keyword_by_accident() {
        let count = |release: Release| {
            Keyword::all().filter(|(_, keyword)| release.knows(*keyword)).count()
        };
        assert_eq!([Release::V1_6, Release::V1_8, Release::V1_9].map(count), [103, 105, 106]);
    }
}
