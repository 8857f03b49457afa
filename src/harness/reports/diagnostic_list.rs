//! The diagnostics with their cases, for a terminal and as JSON.

use std::io::{self, Write};

use serde::Serialize;

use crate::Family;
use crate::diagnostics::{Definition, MistakeKind};
use crate::harness::cases::usage::DiagnosticCases;
use crate::support::text::{self, counted, listed, one_line};

/// Fields may be added but never changed.
#[derive(Serialize)]
struct Line<'a> {
    compiler: Family,
    id: &'a str,
    code: Option<u32>,
    template: String,
    mistakes: &'a [MistakeKind],
    cases: &'a [&'a str],
}

pub fn json_lines(out: &mut dyn Write, usages: &[DiagnosticCases<'_>]) -> io::Result<()> {
    for DiagnosticCases { definition, cases } in usages {
        let &Definition { family, id, code, template, mistakes, .. } = *definition;
        let template = template.to_string();
        let line = Line { compiler: family, id, code, template, mistakes, cases };
        writeln!(out, "{}", text::json(&line)?)?;
    }
    Ok(())
}

/// Diagnostics with no case come last, where a terminal leaves them in sight.
pub fn human(out: &mut dyn Write, usages: &[DiagnosticCases<'_>]) -> io::Result<()> {
    let (covered, uncovered): (Vec<_>, Vec<_>) = usages.iter().partition(|it| !it.cases.is_empty());
    for DiagnosticCases { definition, cases } in &covered {
        writeln!(out, "{}\n    {}", heading(definition), definition.template)?;
        writeln!(out, "    {}: {}\n", counted(cases.len(), "case"), listed(cases))?;
    }
    if !uncovered.is_empty() {
        writeln!(out, "No case raises these:\n")?;
    }
    for DiagnosticCases { definition, .. } in &uncovered {
        writeln!(out, "{}\n    {}\n    no case\n", heading(definition), definition.template)?;
    }
    for &family in Family::ALL {
        let count = |usages: &[&DiagnosticCases<'_>]| {
            usages.iter().filter(|usage| usage.definition.family == family).count()
        };
        let (with, without) = (count(&covered), count(&uncovered));
        let all = counted(with + without, "diagnostic");
        writeln!(out, "{family}: {all}, {with} with a case and {without} with none")?;
    }
    Ok(())
}

/// One diagnostic, with its mistakes and every case.
pub fn in_full(
    out: &mut dyn Write,
    DiagnosticCases { definition, cases }: &DiagnosticCases<'_>,
) -> io::Result<()> {
    writeln!(out, "{}:\n\n    {}\n\nIt reports:\n", heading(definition), definition.template)?;
    let width = definition.mistakes.iter().map(|it| it.name().len()).max().unwrap_or_default();
    for mistake in definition.mistakes {
        writeln!(out, "    {mistake:width$}  {}", mistake.summary())?;
    }
    if cases.is_empty() {
        return writeln!(out, "\nNo case raises it.\n");
    }
    writeln!(out, "\nIt is raised by {}:\n", counted(cases.len(), "case"))?;
    for name in cases {
        writeln!(out, "    {}", one_line(name))?;
    }
    writeln!(out)
}

/// A line such as `dxc-repeated-root-flags (dxc error 4613)`.
fn heading(Definition { id, family, severity, code, .. }: &Definition) -> String {
    match code {
        Some(code) => format!("{id} ({family} {severity} {code})"),
        None => format!("{id} ({family} {severity})"),
    }
}
