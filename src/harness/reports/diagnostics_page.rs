//! The mistakes and the diagnostics, as the sections of a Markdown page in `docs/`.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use super::mistake_examples::{Example, PHASES, Reaction};
use crate::Family;
use crate::diagnostics::MistakeKind;
use crate::harness::cases::usage::DiagnosticCases;
use crate::support::markdown::{code, code_block};

/// Fails if a kind of mistake has no example.
pub fn render(
    examples: &BTreeMap<MistakeKind, Example>,
    usages: &[DiagnosticCases<'_>],
) -> Result<String> {
    let mut contents = row(["Where", "Mistakes"]) + "|---|---|\n";
    let mut sections = String::new();
    for (phase, heading) in PHASES {
        let kinds: Vec<_> =
            MistakeKind::ALL.iter().copied().filter(|kind| kind.phase() == phase).collect();
        contents += &row([heading, &links(&kinds)]);
        sections += &format!("\n## {heading}\n");
        for kind in kinds {
            let example = examples.get(&kind).with_context(|| {
                format!("no case in the corpus has `{kind}` as its only kind of mistake")
            })?;
            sections += &section(example);
        }
    }
    sections += "\n## All diagnostics\n";
    for (family, heading) in [(Family::Dxc, "DXC"), (Family::Clang, "clang")] {
        sections += &format!("\n### {heading}\n\n");
        sections += &row(["Id", "Kind", "Template", "Reports", "Cases"]);
        sections += "|---|---|---|---|---|\n";
        sections.extend(usages.iter().filter(|it| it.definition.family == family).map(usage_row));
    }
    Ok(contents + &sections)
}

fn section(Example { kind, case, source, settings, reactions, .. }: &Example) -> String {
    let settings = settings.as_ref().map(|it| format!(", with {}", code(it))).unwrap_or_default();
    let [dxc, clang] = reactions.each_ref().map(cell);
    format!(
        "\n### {kind}\n\n{} From [{}](../corpus/{case}.yaml){settings}:\n\n{}\n\n{}|---|---|\n{}",
        kind.summary(),
        code(case),
        code_block(source),
        row(["DXC", "clang"]),
        row([&dxc, &clang]),
    )
}

fn cell(Reaction { definition, message, ending }: &Reaction) -> String {
    let name = definition.map(|definition| match definition.code {
        Some(number) => format!("{number}, {}", code(definition.id)),
        None => code(definition.id),
    });
    let lines = [name, message.as_deref().map(code), ending.map(String::from)];
    lines.into_iter().flatten().collect::<Vec<_>>().join("<br>")
}

fn usage_row(DiagnosticCases { definition, cases }: &DiagnosticCases<'_>) -> String {
    let number = definition.code.map(|number| format!(" {number}")).unwrap_or_default();
    row([
        &code(definition.id),
        &format!("{}{number}", definition.severity),
        &code(&definition.template.to_string()),
        &links(definition.mistakes),
        &cases.len().to_string(),
    ])
}

fn links(kinds: &[MistakeKind]) -> String {
    kinds.iter().map(|kind| format!("[{kind}](#{kind})")).collect::<Vec<_>>().join(", ")
}

fn row<const N: usize>(cells: [&str; N]) -> String {
    format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
}
