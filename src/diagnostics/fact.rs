//! What a message can say about a mistake, and when two ways of saying it are the same.

named_enum! {
    /// A detail of a mistake. Those that start with `other-` are of the second range in an overlap.
    pub enum Fact {
        /// Text from the signature, from the token at fault on.
        Token => "token",
        /// What the grammar wants there: punctuation in quotes, or a word such as `float`.
        Expected => "expected",
        /// The keyword or the punctuation that comes before that.
        After => "after",
        /// The element's keyword, or what it is, such as `descriptor range`.
        Element => "element",
        Parameter => "parameter",
        /// The element that a parameter belongs to, or the parameter that a value does.
        Owner => "owner",
        /// How a number is written, such as `decimal` or `floating`.
        Notation => "notation",
        /// The first character of an integer that is not a digit.
        Digit => "digit",
        Suffix => "suffix",
        /// What a number must fit in.
        Type => "type",
        Value => "value",
        Minimum => "minimum",
        Maximum => "maximum",
        /// The flags, as a number.
        Flags => "flags",
        Version => "version",
        /// The index of a root parameter.
        Index => "index",
        /// The index of a range in its table.
        Slot => "slot",
        /// A register's letter, or the keyword for it.
        Class => "class",
        Space => "space",
        /// The first register or offset of a range.
        First => "first",
        Last => "last",
        Count => "count",
        /// Such as `static sampler [1]`.
        Site => "site",
        /// Such as `descriptor table slot [1]`, or nothing outside a table.
        TableSlot => "table-slot",
        Visibility => "visibility",
        /// The stage that sees both ranges of an overlap.
        Stage => "stage",
        OtherClass => "other-class",
        OtherFirst => "other-first",
        OtherLast => "other-last",
        OtherSite => "other-site",
        OtherTableSlot => "other-table-slot",
        OtherVisibility => "other-visibility",
        /// Text from the shader around the signature.
        Name => "name",
        /// Any number of the mistake's or in its element, when it is not known which is meant.
        Number => "number",
    }
}

/// A compiler's own terms, each with the values that it can stand for.
const TERMS: &[(&str, &[&str])] = &[
    ("root signature", &["RootFlags"]),
    ("static sampler", &["StaticSampler"]),
    ("CBV/SRV/UAV", &["CBV", "SRV", "UAV"]),
    ("Sampler/StaticSampler", &["Sampler", "StaticSampler"]),
    ("shader register", &["b register", "t register", "u register", "s register"]),
    ("cbuffer register b#", &["b register"]),
    ("Constant buffer register b#", &["b register"]),
    ("Sampler register s#", &["s register"]),
    ("texture address mode", &["addressU", "addressV", "addressW"]),
    ("comparison function", &["comparisonFunc"]),
    ("border color", &["borderColor"]),
    // clang's word for "unsigned" here is empty.
    ("32-bit  integer", &["32-bit unsigned integer"]),
];

enum ValueShape {
    Number,
    Word,
    /// Words, with the punctuation that DXC puts among them.
    Phrase,
    /// Anything, since it comes from the input.
    Text,
}

impl Fact {
    fn shape(self) -> ValueShape {
        use Fact::*;
        match self {
            Value | Minimum | Maximum | Flags | Version | Index | Slot | Space | First | Count
            | OtherFirst | Number => ValueShape::Number,
            Owner | Notation | Class | Last | Visibility | Stage | OtherClass | OtherLast
            | OtherVisibility => ValueShape::Word,
            Expected | Element | Parameter | Type | Site | TableSlot | OtherSite
            | OtherTableSlot => ValueShape::Phrase,
            Token | After | Digit | Suffix | Name => ValueShape::Text,
        }
    }

    /// The length of each prefix of `text` that could be a value of this fact, longest first.
    pub(super) fn lengths(self, text: &str) -> Vec<usize> {
        /// No keyword or number in a message is longer, and a cap keeps backtracking cheap.
        const LONGEST: usize = 64;
        let run = |others: &[u8]| {
            let belongs = |byte: &u8| byte.is_ascii_alphanumeric() || others.contains(byte);
            text.bytes().take(LONGEST).take_while(belongs).count()
        };
        match self.shape() {
            ValueShape::Number => {
                (1..=run(b"+-.")).rev().filter(|end| number(&text[..*end]).is_some()).collect()
            }
            ValueShape::Word => match run(b"_") {
                0 => Vec::new(),
                length => vec![length],
            },
            ValueShape::Phrase => (0..=run(b"_ ,#/[]")).rev().collect(),
            ValueShape::Text => {
                (0..=text.len()).rev().filter(|it| text.is_char_boundary(*it)).collect()
            }
        }
    }

    /// The first `length` bytes of `text`, as a person would read them. A number takes in the
    /// letters that touch it, so `20specified` does not pass for `20`.
    pub(super) fn as_read(self, text: &str, length: usize) -> &str {
        if !matches!(self.shape(), ValueShape::Number) {
            return &text[..length];
        }
        let letters = text[length..].bytes().take_while(u8::is_ascii_alphabetic).count();
        &text[..length + letters]
    }

    /// Whether a message that says `quoted` gives `value` for this fact.
    pub fn is_quoted_as(self, value: &str, quoted: &str) -> bool {
        if value == quoted {
            return true;
        }
        let letters = |text: &str| text.replace([' ', ','], "").to_ascii_lowercase();
        let is_term_for = |(term, values): &(&str, &[&str])| {
            term.eq_ignore_ascii_case(quoted) && values.contains(&value)
        };
        match self.shape() {
            // A float is printed to seven digits, and an integer exactly.
            ValueShape::Number => number(value).zip(number(quoted)).is_some_and(|(value, said)| {
                value == said
                    || (quoted.contains('.') && (value - said).abs() <= value.abs() * 1e-6)
            }),
            ValueShape::Word | ValueShape::Phrase => {
                letters(value) == letters(quoted) || TERMS.iter().any(is_term_for)
            }
            ValueShape::Text => false,
        }
    }
}

fn number(text: &str) -> Option<f64> {
    match text.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).ok().map(f64::from),
        // Rust would also parse `inf`, `NaN` and `1.`.
        None if text.ends_with(|last: char| last.is_ascii_digit()) => text.parse().ok(),
        None => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fact_may_be_spelt_in_any_way_that_means_it() {
        for (fact, value, quoted, is_right) in [
            (Fact::Space, "4294967280", "0xfffffff0", true),
            (Fact::Space, "4294967280", "4294967281", false),
            (Fact::Maximum, "15.99", "1.599000e+01", true),
            (Fact::Value, "20", "2.000000e+01specified", false),
            (Fact::Site, "root parameter [1]", "root parameter[1]", true),
            (Fact::Element, "SRV", "CBV/SRV/UAV", true),
            (Fact::Element, "Sampler", "CBV/SRV/UAV", false),
            (Fact::Suffix, "f.", "F.", false),
        ] {
            assert_eq!(fact.is_quoted_as(value, quoted), is_right, "{value} as {quoted}");
        }
    }
}
