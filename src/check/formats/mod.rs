//! The findings of `rootsig check`, in each format.

mod human;
mod json;
mod sarif;

use std::io::{self, Write};

use crate::check::{Checked, Finding, Kind, Location, Summary};
use crate::support::text::{counted, one_line};

named_enum! {
    #[derive(Default)]
    pub enum Format {
        #[default]
        Human => "human",
        /// `file(line,col): error ...`, which Visual Studio reads.
        Msvc => "msvc",
        Json => "json",
        Sarif => "sarif",
    }
}

/// Prints findings as they come, except that a SARIF log is written whole at the end.
pub struct Printer<'a> {
    out: &'a mut dyn Write,
    format: Format,
    sarif: sarif::Log,
}

impl<'a> Printer<'a> {
    pub fn new(out: &'a mut dyn Write, format: Format) -> Self {
        Self { out, format, sarif: sarif::Log::default() }
    }

    pub fn signature(&mut self, checked: &Checked) -> io::Result<()> {
        match self.format {
            Format::Json => writeln!(self.out, "{}", json::line(checked)?),
            Format::Human => human::signature(self.out, checked),
            Format::Msvc | Format::Sarif => {
                checked.findings.iter().try_for_each(|it| self.finding(it, Some(checked)))
            }
        }
    }

    /// `checked` is the signature that it is in, if any.
    pub fn finding(&mut self, finding: &Finding, checked: Option<&Checked>) -> io::Result<()> {
        match self.format {
            Format::Sarif => self.sarif.add(finding, checked),
            _ if finding.is_accepted => {}
            Format::Human => human::finding(self.out, finding, checked)?,
            Format::Msvc => write!(self.out, "{}", msvc(finding, checked))?,
            Format::Json => drop(write!(io::stderr(), "{}", msvc(finding, checked))),
        }
        Ok(())
    }

    /// A line for people. It goes to standard error where standard output is for a program.
    pub fn remark(&mut self, text: &str) -> io::Result<()> {
        match self.format {
            Format::Human | Format::Msvc => writeln!(self.out, "{}", one_line(text)),
            Format::Json | Format::Sarif => writeln!(io::stderr(), "{}", one_line(text)).or(Ok(())),
        }
    }

    pub fn finish(mut self, summary: &Summary, did_its_job: bool) -> io::Result<()> {
        if self.format == Format::Sarif {
            writeln!(self.out, "{}", std::mem::take(&mut self.sarif).render(did_its_job)?)?;
        }
        let Summary { shaders, files, signatures, uses, left_out, errors, warnings, accepted } =
            *summary;
        let mut text = counted(signatures, "signature");
        if files > 0 {
            let (files, shaders, uses) =
                (counted(files, "file"), counted(shaders, "shader"), counted(uses, "use"));
            text = format!(
                "{files} ({shaders}), {text} ({uses}), {} left out by a conditional",
                counted(left_out, "attribute")
            );
        }
        text += &format!(": {}, {}", counted(errors, "error"), counted(warnings, "warning"));
        text.extend((accepted > 0).then(|| format!(", {accepted} accepted")));
        self.remark(&format!("checked {text}"))
    }
}

/// The message, after the compilers that it is from.
fn title(finding: &Finding) -> String {
    let Kind::Diagnostic(compilers) = &finding.kind else { return finding.message.clone() };
    let names: Vec<_> = compilers.iter().map(|compiler| compiler.name()).collect();
    format!("{}: {}", names.join(", "), finding.message)
}

/// The title and the advice in one, for formats that have no place for advice.
fn full_message(finding: &Finding) -> String {
    match &finding.help {
        Some(help) => format!("{}. {help}", title(finding).trim_end_matches('.')),
        None => title(finding),
    }
}

fn location<'a>(finding: &'a Finding, checked: Option<&'a Checked>) -> Option<&'a Location> {
    finding.location.as_ref().or_else(|| checked?.location.as_ref())
}

/// The first use of the signature and a note for it, unless the finding is on that line already.
fn use_note<'a>(finding: &Finding, checked: Option<&'a Checked>) -> Option<(&'a Location, String)> {
    let (first, others) = checked?.uses.split_first()?;
    let own = finding.location.as_ref()?;
    let mut note = format!("used by `{}`", first.name);
    note.extend(
        (!others.is_empty()).then(|| format!(", and in {}", counted(others.len(), "more place"))),
    );
    ((&own.file, own.line) != (&first.location.file, first.location.line))
        .then_some((&first.location, note))
}

fn msvc(finding: &Finding, checked: Option<&Checked>) -> String {
    let at = |it: &Location| format!("{}({},{})", it.file, it.line, it.column);
    let place = location(finding, checked).map_or("rootsig".into(), at);
    let message = full_message(finding).replace("\n#", " #");
    let lines = [format!("{place}: {} {}: {message}", finding.severity, finding.id)].into_iter();
    let note = use_note(finding, checked)
        .map(|(location, note)| format!("{}: note: {note}", at(location)));
    lines.chain(note).map(|line| format!("{}\n", one_line(&line))).collect()
}
