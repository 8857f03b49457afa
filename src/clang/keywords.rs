//! Which keywords clang knows. They are the same in releases 22 and 23.

use crate::signature::keyword::Keyword;
use crate::signature::{AddressMode, Comparison};

#[inline(always)]
pub(super) fn is_known(keyword: Keyword) -> bool {
    match keyword {
        // clang spells this one without the last underscore: `Keyword::MirrorOnceJoined`.
        Keyword::Address(mode) => mode != AddressMode::MirrorOnce,
        Keyword::Comparison(function) => function != Comparison::None,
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
        | Keyword::SamplerFlag(_)
        | Keyword::Visibility(_)
        | Keyword::Filter(_)
        | Keyword::MirrorOnceJoined
        | Keyword::Border(_) => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A new enumerator or flag falls into an existing arm, so the compiler cannot point it out.
    #[test]
    fn clang_gains_no_keyword_by_accident() {
        assert_eq!(Keyword::all().filter(|(_, keyword)| is_known(*keyword)).count(), 107);
    }
}
