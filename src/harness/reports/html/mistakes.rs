//! The table with an example of each kind of mistake, and each compiler's message for it.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::markup::{escape, link, prose};
use crate::diagnostics::MistakeKind;
use crate::harness::judge::results::{CaseResult, Results};
use crate::harness::reports::mistake_examples::{Example, PHASES, Reaction};
use crate::harness::subjects::record::Record;
use crate::support::text::{counted, shortened};
use crate::support::yaml;
use crate::{Compiler, Family};

/// Longer text is cut short in the table. The case's own entry has all of it.
const MAX_LENGTH: usize = 600;

/// Writes the table collapsed, so that the results stay on the first screen.
pub fn table(
    out: &mut dyn Write,
    examples: &BTreeMap<MistakeKind, Example>,
    results: &Results,
) -> io::Result<()> {
    if examples.is_empty() {
        return Ok(());
    }
    writeln!(
        out,
        "<details id=\"mistakes\"><summary><b>Diagnostics:</b> an example of {} of mistake</summary>\n\
         <p class=\"quiet\">The messages are those expected of {} and {}. Where a tested build \
         answered otherwise, its answer follows.</p>\n\
         <div class=\"scrolls\"><table class=\"mistakes\">\n\
         <tr><th>Mistake</th><th>Example</th><th>DXC</th><th>clang</th></tr>",
        counted(examples.len(), "kind"),
        Family::Dxc.newest(),
        Family::Clang.newest(),
    )?;
    for (phase, heading) in PHASES {
        let own: Vec<_> = examples.values().filter(|it| it.kind.phase() == phase).collect();
        if !own.is_empty() {
            writeln!(out, "<tr><th colspan=\"4\">{heading}</th></tr>")?;
        }
        for example in own {
            row(out, example, results)?;
        }
    }
    writeln!(out, "</table></div></details>")
}

fn row(out: &mut dyn Write, example: &Example, results: &Results) -> io::Result<()> {
    let Example { kind, case, source, settings, reactions, .. } = example;
    write!(
        out,
        "<tr><td><b>{kind}</b><br>{}</td><td><pre>\n{}</pre><small>{} {}</small></td>",
        prose(kind.summary()),
        escape(&shortened(source, MAX_LENGTH)),
        link(case),
        escape(settings.as_deref().unwrap_or_default()),
    )?;
    for (family, expected) in [Family::Dxc, Family::Clang].into_iter().zip(reactions) {
        write!(out, "<td>{}", cell(expected))?;
        let is_of_family =
            |releases: &[Compiler]| releases.iter().all(|release| release.family() == family);
        for build in results.implementations.iter().filter(|it| is_of_family(&it.releases)) {
            let result = results.of(&build.name).find(|result| result.case == *case);
            let actual = result.and_then(answer).map(|it| Reaction::of(*kind, family, &it));
            if let Some(actual) = actual.filter(|actual| actual != expected) {
                write!(out, "<hr><b>{}:</b><br>{}", escape(&build.label), cell(&actual))?;
            }
        }
        write!(out, "</td>")?;
    }
    writeln!(out, "</tr>")
}

/// The implementation's outcome, if it gave exactly one. It is parsed back from the text that reports show.
fn answer(result: &CaseResult) -> Option<Record> {
    let details = result.details.as_ref().filter(|_| result.has_outcome)?;
    yaml::parse(details.actual.as_ref().unwrap_or(&details.expected)).ok()
}

fn cell(Reaction { definition, message, ending }: &Reaction) -> String {
    let name = definition.map(|definition| {
        let code = definition.code.map(|code| format!("{code}, ")).unwrap_or_default();
        format!("<small class=\"quiet\">{code}{}</small>", definition.id)
    });
    let quoted = |text: &String| format!("<code>{}</code>", escape(&shortened(text, MAX_LENGTH)));
    let lines = [name, message.as_ref().map(quoted), ending.map(String::from)];
    lines.into_iter().flatten().collect::<Vec<_>>().join("<br>")
}
