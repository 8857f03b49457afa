//! Explains one case, with what an upstream report of it needs.

use std::io::Write;

use anyhow::{Result, anyhow};

use crate::Family;
use crate::harness::corpus::Corpus;
use crate::harness::load::load;
use crate::hlsl::upstream_report;
use crate::support::exit::Conclusion;
use crate::support::text::one_line;

/// As `rootsig explain CASE` does.
pub fn explain_case(out: &mut dyn Write, corpus: &Corpus, name: &str) -> Result<Conclusion> {
    // A failure prints the case's path too.
    let entry = corpus.get(name).or_else(|| corpus.entries().find(|it| it.case_path() == name));
    let entry = entry
        .ok_or_else(|| anyhow!("no case is named `{name}`; `rootsig test --list` lists them"))?;
    let loaded = load(corpus, entry, &[]).map_err(|error| anyhow!(error.message))?;
    writeln!(out, "{}: {}\n", one_line(name), one_line(loaded.case.about.trim()))?;

    // Of the releases that behave alike, the newest stands for all.
    let mut outcomes = Vec::new();
    for family in Family::ALL {
        let mut own: Vec<_> =
            family.releases().filter_map(|it| Some((it, loaded.outcome(it)?.clone()))).collect();
        own.reverse();
        own.dedup_by(|older, newer| older.1 == newer.1);
        outcomes.extend(own);
    }
    for (release, outcome) in &outcomes {
        if let Some(bug) = loaded.known_bug(*release) {
            writeln!(out, "This is a known bug in {release}: a {bug}.\n")?;
        }
        for warning in
            loaded.expected.get(*release).iter().flat_map(|it| it.warnings.iter().flatten())
        {
            writeln!(out, "{release} warns: {}\n", one_line(warning))?;
        }
        if outcome.undefined {
            writeln!(out, "The behaviour of {release} is undefined here, and usually as below.\n")?;
        }
    }
    for (build, reason) in &loaded.case.excused {
        writeln!(out, "It is excused for {build}: {}.\n", one_line(reason.trim()))?;
    }
    upstream_report::write(out, &loaded.case.input, &outcomes)?;
    Ok(Conclusion::Success)
}
