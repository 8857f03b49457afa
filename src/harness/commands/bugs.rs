//! Each compiler's open bugs, for the manual.

use anyhow::Result;

use crate::harness::cases::corpus::Corpus;
use crate::harness::judge::{grade, run};
use crate::harness::reports::bug_list::{self, OpenBug};
use crate::harness::subjects::{Input, Standard, Subject, lost_message};
use crate::support::markdown::code;
use crate::support::progress::Silent;
use crate::support::text::{counted, shortened};
use crate::{Compiler, Family};

/// How many bugs the newest release has and in how many cases, and a Markdown section that lists
/// them. Those that only older releases have come last.
pub fn open_bugs(corpus: &Corpus, family: Family) -> Result<(String, String)> {
    let releases: Vec<_> = family.releases().collect();
    let subject = |it: &Compiler| Subject::reference(&[*it]).with_standard(Standard::Spec);
    let mut subjects: Vec<_> = releases.iter().rev().map(subject).collect();
    subjects.extend((family == Family::Dxc).then(dxc_program));
    let entries: Vec<_> = corpus.entries().collect();
    let results = run::run(corpus, &entries, &subjects, grade::Options::default(), &Silent)?;

    let (mut counts, mut section, mut listed) = (None, String::new(), Vec::new());
    for implementation in &results.implementations {
        let mut bugs = bug_list::of(results.of(&implementation.name));
        bugs.retain(|bug| !listed.contains(&&bug.ruling.id));
        listed.extend(bugs.iter().map(|bug| &bug.ruling.id));
        let cases = counted(bugs.iter().map(|bug| bug.count).sum(), "case");
        let count = format!("{} in {cases}", counted(bugs.len(), "bug"));
        if !bugs.is_empty() {
            let more = if counts.is_some() { ", besides those above" } else { "" };
            section += &format!(
                "\n## {}\n\n{count}{more}.\n\n",
                implementation.label.trim_start_matches("reference as ")
            );
            section += "| Harm | Bug | Cases | Example | Basis |\n|---|---|---|---|---|\n";
            section.extend(bugs.iter().map(row));
        }
        counts.get_or_insert(count);
    }
    Ok((counts.unwrap_or_default(), section))
}

/// The reference, but for the messages that the program fails to print.
fn dxc_program() -> Subject {
    const RELEASE: Compiler = Compiler::Dxc1_8;
    let mut subject = Subject::in_process(RELEASE, |request| {
        let mut outcome = RELEASE.run(request);
        if lost_message::is_lost(&Input::Signature(request.clone()), RELEASE, &outcome) {
            outcome.diagnostics.clear();
        }
        outcome
    });
    (subject.label, subject.is_real_compiler) = ("dxc for Linux, up to 1.8.2505.1".into(), true);
    subject.with_standard(Standard::Spec)
}

fn row(bug @ OpenBug { ruling, harm, count, example, details }: &OpenBug<'_>) -> String {
    let source = code(&shortened(&details.source, 90));
    let cells = [
        harm.to_string(),
        format!("`{}`: it {}", ruling.id, bug.title()),
        count.to_string(),
        format!("[{source}](../corpus/{}.yaml)", example.case),
        ruling.linked_basis(),
    ];
    format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
}
