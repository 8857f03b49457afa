//! Keyword lookup, which is the hottest part of parsing.

use bitflags::Flags;

use super::keyword::{Field, Keyword};
use super::scan::word_length;
use super::{
    AddressMode, BorderColor, Comparison, Filter, RangeFlags, RangeKind, RootFlags, SamplerFlags,
    Visibility,
};

/// Enough bytes for the longest keyword and the byte after it.
const WINDOW: usize = 64;
const SLOT_COUNT: usize = 2048;
const CAPACITY: usize = 128;

#[derive(Clone, Copy)]
struct PaddedKeyword {
    /// The name, padded with zeros.
    bytes: [u8; WINDOW],
    /// All ones under the name, and zeros under the padding.
    mask: [u8; WINDOW],
    name: &'static str,
    keyword: Keyword,
}

impl PaddedKeyword {
    /// Whether `window` starts with the name, followed by a space or common punctuation.
    #[inline(always)]
    fn matches(&self, window: &[u8; WINDOW]) -> bool {
        let after = window[self.name.len() % WINDOW];
        matches!(after, b'(' | b')' | b',' | b'=' | b'|' | b' ') && self.is_prefix_of(window)
    }

    /// Whether `window` starts with the name in its canonical letter case.
    #[inline(always)]
    fn is_prefix_of(&self, window: &[u8; WINDOW]) -> bool {
        let word =
            |bytes: &[u8; WINDOW], index: usize| u64::from_ne_bytes(bytes.as_chunks().0[index]);
        let matches =
            |index| word(window, index) & word(&self.mask, index) == word(&self.bytes, index);
        (0..WINDOW / 8).take_while(|index| *index == 0 || index * 8 < self.name.len()).all(matches)
    }
}

/// Every keyword, in a list that can be built at compile time.
struct KeywordList {
    list: [Option<PaddedKeyword>; CAPACITY],
    length: usize,
}

static KEYWORDS: KeywordList = {
    let mut entries = KeywordList { list: [None; CAPACITY], length: 0 };
    macro_rules! enumerators {
        ($($enum:ident => $variant:ident),+) => {$(
            let mut index = 0;
            while index < $enum::ALL.len() {
                let value = $enum::ALL[index];
                entries.push(value.name(), Keyword::$variant(value));
                index += 1;
            }
        )+};
    }
    macro_rules! flags {
        ($($flags:ident => $variant:ident),+) => {$(
            let mut index = 0;
            while index < $flags::FLAGS.len() {
                let flag = &$flags::FLAGS[index];
                let bit = flag.value().bits().trailing_zeros() as u8;
                entries.push(flag.name(), Keyword::$variant(bit));
                index += 1;
            }
        )+};
    }
    entries.push("RootFlags", Keyword::RootFlags);
    entries.push("RootConstants", Keyword::RootConstants);
    entries.push("DescriptorTable", Keyword::DescriptorTable);
    entries.push("StaticSampler", Keyword::StaticSampler);
    entries.push("unbounded", Keyword::Unbounded);
    entries.push("DESCRIPTOR_RANGE_OFFSET_APPEND", Keyword::Append);
    enumerators!(RangeKind => Resource, Field => Field, Visibility => Visibility);
    flags!(RootFlags => RootFlag, RangeFlags => RangeFlag, SamplerFlags => SamplerFlag);
    enumerators!(AddressMode => Address, Comparison => Comparison, BorderColor => Border);
    enumerators!(Filter => Filter);
    entries.push("TEXTURE_ADDRESS_MIRRORONCE", Keyword::MirrorOnceJoined);
    entries
};

impl KeywordList {
    const fn push(&mut self, name: &'static str, keyword: Keyword) {
        let mut entry = PaddedKeyword { bytes: [0; WINDOW], mask: [0; WINDOW], name, keyword };
        let mut index = 0;
        while index < name.len() {
            entry.bytes[index] = name.as_bytes()[index];
            entry.mask[index] = 0xff;
            index += 1;
        }
        self.list[self.length] = Some(entry);
        self.length += 1;
    }
}

/// An open-addressed hash table, sparse enough that nearly every lookup takes one probe.
static SLOTS: [Option<&PaddedKeyword>; SLOT_COUNT] = {
    let mut slots = [None; SLOT_COUNT];
    let mut rest = KEYWORDS.list.as_slice();
    while let [Some(entry), later @ ..] = rest {
        let mut slot = first_slot(&entry.bytes);
        while slots[slot].is_some() {
            slot = (slot + 1) % SLOT_COUNT;
        }
        slots[slot] = Some(entry);
        rest = later;
    }
    slots
};

/// Counts leading letters, eight bytes at a time. Letters and `_` have bit 0x40 set; digits, spaces
/// and the usual punctuation do not. The result only feeds the hash, so it need not be exact.
#[inline(always)]
const fn letters_length(window: &[u8; WINDOW]) -> usize {
    let (chunks, _) = window.as_chunks::<8>();
    let mut index = 0;
    while index < chunks.len() {
        let others = !u64::from_le_bytes(chunks[index]) & 0x4040_4040_4040_4040;
        if others != 0 {
            return index * 8 + others.trailing_zeros() as usize / 8;
        }
        index += 1;
    }
    0
}

/// Hashes the length and three of the letters, ignoring case.
#[inline(always)]
const fn first_slot(window: &[u8; WINDOW]) -> usize {
    let length = letters_length(window);
    let sample = [
        window[length / 4],
        window[length / 2],
        window[length.wrapping_sub(1) % WINDOW],
        length as u8,
    ];
    ((u32::from_le_bytes(sample) | 0x0020_2020).wrapping_mul(0x9e37_79b1) >> 21) as usize
}

/// The entries to try for the word that starts `window`, in probe order.
#[inline(always)]
fn candidates(window: &[u8; WINDOW]) -> impl Iterator<Item = &'static PaddedKeyword> + use<> {
    (first_slot(window)..).map_while(|slot| SLOTS[slot % SLOT_COUNT])
}

fn padded(text: &[u8]) -> [u8; WINDOW] {
    let mut window = [0; WINDOW];
    let length = text.len().min(WINDOW);
    window[..length].copy_from_slice(&text[..length]);
    window
}

impl Keyword {
    /// The fast path of [`Self::lex`], for a keyword in its canonical case that is followed by a
    /// space or common punctuation. On `None`, the caller must fall back to `lex`.
    #[inline(always)]
    pub(crate) fn lex_fast(text: &[u8]) -> Option<(Self, usize)> {
        let window = text.first_chunk()?;
        let entry = SLOTS[first_slot(window)]?;
        entry.matches(window).then_some((entry.keyword, entry.name.len()))
    }

    /// Looks up the word that starts `text`, ignoring case. Also returns the word's length.
    pub(crate) fn lex(text: &[u8]) -> (Option<Self>, usize) {
        let window = padded(text);
        if let Some(entry) = candidates(&window).find(|entry| entry.matches(&window)) {
            return (Some(entry.keyword), entry.name.len());
        }
        let word = &text[..word_length(text)];
        let entry = candidates(&padded(word))
            .find(|entry| entry.name.as_bytes().eq_ignore_ascii_case(word));
        (entry.map(|entry| entry.keyword), word.len())
    }

    /// Every keyword, with its canonical spelling.
    #[cfg(any(test, feature = "conformance"))]
    pub(crate) fn all() -> impl Iterator<Item = (&'static str, Self)> {
        KEYWORDS.list.iter().flatten().map(|entry| (entry.name, entry.keyword))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_keyword_is_found_in_any_case_and_only_whole() {
        for (name, keyword) in Keyword::all() {
            for spelling in [name.to_owned(), name.to_lowercase(), name.to_uppercase()] {
                for after in ["", ")", "|X", "\t", &", ".repeat(40)] {
                    let text = format!("{spelling}{after}");
                    assert_eq!(
                        Keyword::lex(text.as_bytes()),
                        (Some(keyword), name.len()),
                        "{text}"
                    );
                }
            }
            for after in ["x)", "1)", "_)"] {
                assert_eq!(
                    Keyword::lex(format!("{name}{after}").as_bytes()),
                    (None, name.len() + 1)
                );
            }
        }
    }
}
