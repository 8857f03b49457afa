//! Explains one case or one ruling, with what an upstream report of it needs.

use std::io::{self, Write};

use anyhow::{Result, anyhow};

use crate::harness::cases::corpus::{CaseFiles, Corpus};
use crate::harness::cases::load::{LoadedCase, load};
use crate::harness::rulings::{Ruling, STANDING};
use crate::hlsl::upstream_report;
use crate::support::exit::Conclusion;
use crate::support::parallel;
use crate::support::text::{counted, one_line};
use crate::{Compiler, Family, Outcome, Status};

/// As `rootsig explain CASE` does.
pub fn explain_case(out: &mut dyn Write, corpus: &Corpus, name: &str) -> Result<Conclusion> {
    // A failure prints the case's path too.
    let entry = corpus.get(name).or_else(|| corpus.entries().find(|it| it.case_path() == name));
    let entry = entry
        .ok_or_else(|| anyhow!("no case is named `{name}`; `rootsig test --list` lists them"))?;
    let loaded = load(corpus, entry, &[]).map_err(|error| anyhow!(error.message))?;
    let (intended, outcomes) = (loaded.intended(), distinct_outcomes(&loaded));
    writeln!(out, "{}: {}\n", one_line(name), one_line(loaded.case.about.trim()))?;
    writeln!(
        out,
        "A compiler should {}. {}\n",
        one_line(&intended.describe(None)),
        intended.basis
    )?;
    for (release, outcome) in &outcomes {
        if let Some(bug) = intended.miss(outcome, Some(release.family())).and_then(|miss| miss.bug)
        {
            writeln!(
                out,
                "This is a known bug in {release}, `{}`: it {}.\n",
                bug.ruling.id, bug.title
            )?;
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
    writeln!(out, "To report it:")?;
    upstream_report::write(out, &loaded.case.input, &outcomes)?;
    Ok(Conclusion::Success)
}

/// Of the releases that behave alike, the newest stands for all.
fn distinct_outcomes(loaded: &LoadedCase) -> Vec<(Compiler, Outcome)> {
    let mut outcomes = Vec::new();
    for family in Family::ALL {
        let mut own: Vec<_> =
            family.releases().filter_map(|it| Some((it, loaded.outcome(it)?.clone()))).collect();
        own.reverse();
        own.dedup_by(|older, newer| older.1 == newer.1);
        outcomes.extend(own);
    }
    outcomes
}

/// As `rootsig explain ID` does: a report in Markdown for each compiler that has the bug.
pub fn explain_ruling<'a>(
    out: &mut dyn Write,
    corpus: &'a Corpus,
    ruling: &Ruling,
) -> Result<Conclusion> {
    let load = |entry: &'a CaseFiles| Some((entry.name.as_str(), load(corpus, entry, &[]).ok()?));
    let mut cases: Vec<_> = parallel::map(corpus.entries(), load).into_iter().flatten().collect();
    cases.sort_by_key(|(_, case)| case.case.input.text().len());
    for &family in Family::ALL {
        bug_report(out, ruling, family, &cases)?;
    }
    if Family::ALL.iter().all(|family| ruling.bug_of(*family).is_none()) {
        writeln!(
            out,
            "Neither compiler has a bug here. {} {}\n",
            ruling.verdict(),
            ruling.basis()
        )?;
        if let Some((_, example)) = cases.iter().find(|(_, case)| case.intended().involves(ruling))
        {
            writeln!(out, "For example:")?;
            upstream_report::write(out, &example.case.input, &distinct_outcomes(example))?;
            writeln!(out)?;
        }
    }
    writeln!(out, "{STANDING}")?;
    Ok(Conclusion::Success)
}

/// Writes nothing if that compiler does not have the bug. The smallest of `cases` comes first.
fn bug_report(
    out: &mut dyn Write,
    ruling: &Ruling,
    family: Family,
    cases: &[(&str, LoadedCase)],
) -> io::Result<()> {
    let Some(title) = ruling.bug_of(family) else { return Ok(()) };
    let misses =
        parallel::map(cases, |(_, case)| Vec::from_iter(case.intended().modelled_misses()));
    let mut shown = Vec::new();
    for ((name, case), misses) in cases.iter().zip(misses) {
        for (release, miss) in misses {
            let is_this =
                release.family() == family && miss.bug.is_some_and(|it| it.ruling.id == ruling.id);
            shown.extend(is_this.then_some((*name, case, release, miss)));
        }
    }
    let worst = shown.iter().min_by_key(|(.., miss)| miss.harm);
    let Some((_, example, release, miss)) = worst else { return Ok(()) };
    writeln!(out, "## {family} {title}")?;
    let mut outcomes = distinct_outcomes(example);
    outcomes.sort_by_key(|(release, _)| release.family() != family);
    upstream_report::write(out, &example.case.input, &outcomes)?;
    writeln!(
        out,
        "\n**Expected:** {family} should {}.\n",
        example.intended().describe(Some(miss))
    )?;
    if example.outcome(*release).is_some_and(|it| it.undefined && it.status == Status::Rejected) {
        writeln!(out, "This seldom shows without assertions or a sanitizer.\n")?;
    }
    writeln!(out, "**Why:** {}\n", ruling.linked_basis())?;

    let affected = family.releases().filter(|release| shown.iter().any(|it| it.2 == *release));
    let affected: Vec<_> = affected.map(Compiler::name).collect();
    shown.dedup_by_key(|(name, ..)| *name);
    writeln!(
        out,
        "It affects {}, and shows in {} of rootsig: `rootsig test --{family} PATH --as spec --cause {}`.\n",
        affected.join(", "),
        counted(shown.len(), "case"),
        ruling.id
    )
}
