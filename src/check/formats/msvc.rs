//! `file(line,col): error ID: ...`, which Visual Studio reads. As in MSVC's own output, indented
//! lines go with the line above them.

use anyhow::Result;

use super::wording;
use crate::check::findings::{CheckedSignature, Finding};
use crate::hlsl::lines::{Lines, Position};
use crate::support::text::one_line;

pub fn render(
    finding: &Finding,
    checked: Option<&CheckedSignature>,
    lines: &mut Lines,
) -> Result<String> {
    let place = |Position { file, line, column }| format!("{file}({line},{column})");
    let message = wording::message(finding).replace("\n#", " #");
    let at = place(lines.position(&finding.location)?);
    let mut output = vec![format!("{at}: {} {}: {message}", finding.severity, finding.rule)];
    output.extend(wording::diagnostics(finding).iter().map(|line| format!("    {line}")));
    for note in wording::notes(finding, checked, lines)? {
        output.push(format!("{}: note: {}", place(lines.position(&note.location)?), note.message));
    }
    Ok(output.iter().map(|line| format!("{}\n", one_line(line))).collect())
}
