//! The output formats. To add one, add its file, and its arms in this one.

mod human;
mod json;
pub mod list;
mod msvc;
mod sarif;
pub mod summary;
mod wording;

use std::io::Write;

use anyhow::Result;

use self::summary::Summary;
use super::findings::{CheckedSignature, Finding};
use crate::hlsl::lines::Lines;
use crate::support::text::one_line;

/// How findings are printed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// Each finding under its source, with carets
    #[default]
    Human,
    /// `file(line,col): error ID: ...`, as Visual Studio reads
    Msvc,
    /// A line of JSON for each signature
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
}

/// Prints findings as they come, except that a SARIF log is written whole at the end.
pub(super) struct Printer<'a> {
    out: &'a mut dyn Write,
    /// Gets the text for people when `out` is for a program. A failure to write here is ignored.
    errors: &'a mut dyn Write,
    format: Format,
    /// Leaves accepted findings out of SARIF too.
    pub omits_accepted: bool,
    lines: Lines,
    sarif: sarif::Log,
}

impl<'a> Printer<'a> {
    pub fn new(out: &'a mut dyn Write, errors: &'a mut dyn Write, format: Format) -> Self {
        Self {
            out,
            errors,
            format,
            omits_accepted: false,
            lines: Lines::default(),
            sarif: sarif::Log::default(),
        }
    }

    /// Prints a signature. `findings` leaves out those that another signature has already shown.
    pub fn signature(&mut self, checked: &CheckedSignature, findings: &[&Finding]) -> Result<()> {
        match self.format {
            Format::Json => Ok(writeln!(self.out, "{}", json::line(checked, &mut self.lines)?)?),
            Format::Human => human::signature(self.out, checked, findings, &mut self.lines),
            Format::Msvc | Format::Sarif => {
                findings.iter().try_for_each(|finding| self.finding(finding, Some(checked)))
            }
        }
    }

    /// `checked` is `None` for a finding outside any signature.
    pub fn finding(&mut self, finding: &Finding, checked: Option<&CheckedSignature>) -> Result<()> {
        let lines = &mut self.lines;
        match self.format {
            _ if finding.is_accepted && (self.omits_accepted || self.format != Format::Sarif) => {}
            Format::Sarif => self.sarif.add(finding, checked, lines)?,
            Format::Human => human::finding(self.out, finding, checked, lines)?,
            Format::Msvc => write!(self.out, "{}", msvc::render(finding, checked, lines)?)?,
            Format::Json => _ = write!(self.errors, "{}", msvc::render(finding, checked, lines)?),
        }
        Ok(())
    }

    /// A line for people.
    pub fn remark(&mut self, text: &str) -> Result<()> {
        match self.format {
            Format::Human | Format::Msvc => writeln!(self.out, "{}", one_line(text))?,
            Format::Json | Format::Sarif => _ = writeln!(self.errors, "{}", one_line(text)),
        }
        Ok(())
    }

    pub fn finish(mut self, summary: &Summary, is_complete: bool) -> Result<()> {
        if self.format == Format::Sarif {
            writeln!(self.out, "{}", std::mem::take(&mut self.sarif).render(is_complete)?)?;
        }
        self.remark(&summary.to_string())
    }
}
