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
    /// For a finding that shows `text` in place of the line. A log may be too large to read again.
    pub fn stand_in(&self, text: &str) -> Location {
        let file = match self {
            Self::Line(path, line) | Self::Element(path, line) => {
                SourceFile::on_line(&**path, *line, text.into())
            }
            Self::CommandLine => SourceFile::in_memory("<command line>", text.into()),
        };
        Location::new(&file, 0..text.len())
    }

    /// The whole line, for a finding.
    pub fn location(&self) -> Result<Location> {
        let (Self::Line(path, line) | Self::Element(path, line)) = self else {
            return Ok(self.stand_in(""));
        };
        let (file, text) = SourceFile::open(path)?;
        Ok(Location::new(&file, lines::range_of_line(&text, *line)))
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
