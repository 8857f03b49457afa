//! Where a compiler says that a diagnostic is, in a form that does not depend on the build.

use std::fmt::{self, Display};

const NOWHERE: &str = "none";

/// The location that a compiler prints before a message. Lines count from 1, and columns count
/// bytes from 1.
///
/// It is stored as a short string: `1:2`, `rs.hlsli:3:5`, `<command line>:12`,
/// `<scratch space>:6` or `none`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Caret {
    /// The compiler printed no location.
    Nowhere,
    /// In the shader, or in a file that it includes.
    File {
        /// `None` for the shader itself. A header's path starts from the shader's folder.
        name: Option<String>,
        /// After any `#line`.
        line: usize,
        /// The byte of that line.
        column: usize,
    },
    /// In the `#define` that stands for a `-D` flag. DXC's line for it depends on how many macros
    /// the build predefines, so none is kept.
    CommandLine {
        /// The macro's name is at 9.
        column: usize,
    },
    /// In a literal that `#` made. clang's line for it counts the tokens that were made before, so
    /// none is kept.
    Scratch {
        /// The opening quote is at 1.
        column: usize,
    },
}

impl Caret {
    /// What clang calls the text of the `-D` flags.
    pub(crate) const COMMAND_LINE: &str = "<command line>";
    /// What clang calls the text of the tokens that `#` and `##` make.
    pub(crate) const SCRATCH: &str = "<scratch space>";

    /// A line and a column of the shader itself.
    pub fn in_shader(line: usize, column: usize) -> Self {
        Self::File { name: None, line, column }
    }
}

impl Display for Caret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Nowhere => f.write_str(NOWHERE),
            Self::File { name: None, line, column } => write!(f, "{line}:{column}"),
            Self::File { name: Some(name), line, column } => write!(f, "{name}:{line}:{column}"),
            Self::CommandLine { column } => write!(f, "{}:{column}", Self::COMMAND_LINE),
            Self::Scratch { column } => write!(f, "{}:{column}", Self::SCRATCH),
        }
    }
}

/// Text that clang underlines, in the file of the diagnostic's [`Caret`]. Its lines take no
/// account of `#line`. It is stored as `1:22-1:27`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Highlight {
    /// The line and the column of the first byte.
    pub start: (usize, usize),
    /// Those of the byte after the last.
    pub end: (usize, usize),
}

impl Display for Highlight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { start: (line, column), end: (end_line, end_column) } = self;
        write!(f, "{line}:{column}-{end_line}:{end_column}")
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::{Caret, Highlight, NOWHERE};

    impl Caret {
        fn parse(text: &str) -> Option<Self> {
            if text == NOWHERE {
                return Some(Self::Nowhere);
            }
            let (rest, column) = text.rsplit_once(':')?;
            let column = column.parse().ok()?;
            Some(match (rest, rest.rsplit_once(':')) {
                (Self::COMMAND_LINE, _) => Self::CommandLine { column },
                (Self::SCRATCH, _) => Self::Scratch { column },
                (line, None) => Self::in_shader(line.parse().ok()?, column),
                (_, Some((name, line))) => {
                    Self::File { name: Some(name.into()), line: line.parse().ok()?, column }
                }
            })
        }
    }

    impl Highlight {
        /// The stored form is clang's own.
        pub(crate) fn parse(text: &str) -> Option<Self> {
            let point = |text: &str| {
                let (line, column) = text.split_once(':')?;
                line.parse().ok().zip(column.parse().ok())
            };
            let (start, end) = text.split_once('-')?;
            Some(Self { start: point(start)?, end: point(end)? })
        }
    }

    impl Serialize for Caret {
        fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
            to.collect_str(self)
        }
    }

    impl Serialize for Highlight {
        fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
            to.collect_str(self)
        }
    }

    impl<'de> Deserialize<'de> for Caret {
        fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            let wanted = r#"a location is written as "1:2", "rs.hlsli:3:5" or "none""#;
            Self::parse(&String::deserialize(from)?).ok_or_else(|| D::Error::custom(wanted))
        }
    }

    impl<'de> Deserialize<'de> for Highlight {
        fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
            let wanted = r#"a range is written as "1:22-1:27""#;
            Self::parse(&String::deserialize(from)?).ok_or_else(|| D::Error::custom(wanted))
        }
    }

    #[test]
    fn each_form_is_read_as_it_is_written() {
        let header = |name: &str| Caret::File { name: Some(name.into()), line: 3, column: 5 };
        for (text, caret) in [
            ("none", Caret::Nowhere),
            ("1:2", Caret::in_shader(1, 2)),
            ("rs.hlsli:3:5", header("rs.hlsli")),
            ("C:/a.fx:3:5", header("C:/a.fx")),
            ("<command line>:12", Caret::CommandLine { column: 12 }),
            ("<scratch space>:6", Caret::Scratch { column: 6 }),
        ] {
            assert_eq!(caret.to_string(), text);
            assert_eq!(Caret::parse(text), Some(caret));
        }
        for text in ["", "1", "1:", "a:1", "1:-2"] {
            assert_eq!(Caret::parse(text), None, "{text}");
        }
        let highlight = Highlight { start: (1, 22), end: (2, 7) };
        assert_eq!(highlight.to_string(), "1:22-2:7");
        assert_eq!(Highlight::parse("1:22-2:7"), Some(highlight));
    }
}
