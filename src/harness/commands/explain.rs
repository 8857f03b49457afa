//! Explains one case or one ruling, with what an upstream report of it needs.

use std::io::{self, Write};

use anyhow::{Result, anyhow};

use super::bug_report::{self, distinct_outcomes};
use super::known_bug::KnownBug;
use crate::Family;
use crate::harness::cases::corpus::Corpus;
use crate::harness::cases::load::{LoadedCase, load};
use crate::harness::cases::survey::{SurveyedCase, survey};
use crate::harness::rulings::{Ruling, STANDING};
use crate::hlsl::upstream_report;
use crate::support::exit::Conclusion;
use crate::support::text::one_line;

/// Prints a case's intended outcome and what each compiler does, as `rootsig explain CASE` does.
pub fn explain_case(out: &mut dyn Write, corpus: &Corpus, name: &str) -> Result<Conclusion> {
    // A failure also prints the case's path, so accept that in place of its name.
    let entry =
        corpus.get(name).or_else(|| corpus.entries().find(|entry| entry.case_path() == name));
    let entry = entry
        .ok_or_else(|| anyhow!("no case is named `{name}`; `rootsig test --list` lists them"))?;
    let loaded = load(corpus, entry, &[]).map_err(|error| anyhow!(error.message))?;
    let intended = loaded.intended();
    let outcomes = distinct_outcomes(&loaded);
    writeln!(out, "{}: {}\n", one_line(name), one_line(loaded.case.description().trim()))?;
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
        let warnings = loaded.expected.get(*release).and_then(|record| record.warnings.as_ref());
        for warning in warnings.into_iter().flatten() {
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

/// Prints a report in Markdown for each compiler that has the bug, as `rootsig explain ID` does.
pub fn explain_ruling(out: &mut dyn Write, corpus: &Corpus, ruling: &Ruling) -> Result<Conclusion> {
    write_ruling(out, &survey(corpus), ruling)?;
    Ok(Conclusion::Success)
}

fn write_ruling(out: &mut dyn Write, cases: &[SurveyedCase], ruling: &Ruling) -> io::Result<()> {
    if Family::ALL.iter().any(|family| ruling.bug_of(*family).is_some()) {
        let bugs = Family::ALL.iter().filter_map(|family| KnownBug::find(cases, ruling, *family));
        for (index, bug) in bugs.enumerate() {
            if index > 0 {
                writeln!(out)?;
            }
            bug_report::write(out, &bug)?;
        }
        return Ok(());
    }
    let (verdict, basis) = (ruling.verdict(), ruling.basis());
    writeln!(out, "Neither compiler has a bug here. {verdict} {basis}\n")?;
    let is_ruled =
        |case: &&LoadedCase| case.intended().rulings.iter().any(|applied| applied.id == ruling.id);
    if let Some(example) = cases.iter().map(|it| &it.loaded).find(is_ruled) {
        writeln!(out, "For example:")?;
        upstream_report::write(out, &example.case.input, &distinct_outcomes(example))?;
        writeln!(out)?;
    }
    writeln!(out, "{STANDING}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::harness::cases::survey;

    fn explanation(ruling: &Ruling) -> String {
        let mut text = Vec::new();
        write_ruling(&mut text, survey::built_in(), ruling).unwrap();
        String::from_utf8(text).unwrap()
    }

    #[test]
    fn every_ruling_is_explained_with_an_example() {
        for ruling in Ruling::all() {
            let text = explanation(ruling);
            let has_bug = Family::ALL.iter().any(|family| ruling.bug_of(*family).is_some());
            assert_eq!(text.contains("Neither compiler has a bug here"), !has_bug, "{text}");
            assert!(text.contains("\n    $ "), "{text}");
            assert!(!text.contains(|it: char| it.is_control() && it != '\n'), "{text:?}");
        }
    }
}
