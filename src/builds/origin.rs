//! Where a command is written.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use crate::hlsl::lines;
use crate::hlsl::source::{Location, SourceFile};
use crate::support::files;

#[derive(Clone, Debug)]
pub enum Origin {
    /// A line of a script, a log or a database.
    Line(Arc<Path>, usize),
    /// The line on which an element of an MSBuild project starts.
    Element(Arc<Path>, usize),
    CommandLine,
}

impl Origin {
    /// The whole line, for a finding.
    pub fn location(&self) -> Result<Location> {
        let (file, text, line) = match self {
            Self::Line(path, line) | Self::Element(path, line) => {
                SourceFile::open(path).map(|(file, text)| (file, text, *line))?
            }
            Self::CommandLine => (SourceFile::in_memory("<command line>", "".into()), "".into(), 1),
        };
        Ok(Location::new(&file, lines::range_of_line(&text, line)))
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(path, line) | Self::Element(path, line) => {
                write!(f, "{}:{line}", files::shown(path))
            }
            Self::CommandLine => f.write_str("the arguments after `--`"),
        }
    }
}
