//! Each compiler's open bugs, for the manual.

use std::cmp::Reverse;

use super::known_bug::KnownBug;
use crate::Family;
use crate::harness::cases::corpus::Corpus;
use crate::harness::cases::survey::survey;
use crate::harness::rulings::Ruling;
use crate::support::markdown::code;
use crate::support::text::{counted, shortened};

/// Returns a count for the newest release, such as "23 bugs in 85 cases", and Markdown sections that list
/// the bugs. Those that only older releases or some builds have come last.
pub fn open_bugs(corpus: &Corpus, family: Family) -> (String, String) {
    let cases = survey(corpus);
    let find = |ruling| KnownBug::find(&cases, ruling, family);
    let mut bugs: Vec<_> = Ruling::all().iter().filter_map(find).collect();
    bugs.sort_by_key(|bug| {
        let ruling = bug.ruling;
        (&ruling.builds, Reverse(bug.release), bug.harm, Reverse(bug.count), &ruling.id)
    });

    let mut first_count = None;
    let mut section = String::new();
    for group in bugs.chunk_by(|a, b| heading(a) == heading(b)) {
        let cases = counted(group.iter().map(|bug| bug.count).sum(), "case");
        let count = format!("{} in {cases}", counted(group.len(), "bug"));
        let more = if first_count.is_some() { ", besides those above" } else { "" };
        section += &format!("\n## {}\n\n{count}{more}.\n\n", heading(&group[0]));
        section += "| Harm | Bug | Cases | Example | Basis |\n|---|---|---|---|---|\n";
        section.extend(group.iter().map(row));
        first_count.get_or_insert(count);
    }
    (first_count.unwrap_or_default(), section)
}

fn heading<'a>(bug: &KnownBug<'a>) -> &'a str {
    bug.ruling.builds.as_deref().unwrap_or(bug.release.name())
}

fn row(KnownBug { ruling, title, harm, count, example, .. }: &KnownBug<'_>) -> String {
    let source = code(&shortened(example.loaded.case.input.text(), 90));
    let cells = [
        harm.to_string(),
        format!("`{}`: it {title}", ruling.id),
        count.to_string(),
        format!("[{source}](../corpus/{}.yaml)", example.name),
        ruling.linked_basis(),
    ];
    format!("| {} |\n", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
}
