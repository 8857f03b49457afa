//! Explains one case or one ruling, with what an upstream report of it needs.

use std::io::{self, Write};

use anyhow::{Result, anyhow};

use crate::harness::cases::corpus::Corpus;
use crate::harness::cases::load::{LoadedCase, load};
use crate::harness::cases::survey::{SurveyedCase, survey};
use crate::harness::rulings::{Harm, Intended, IntendedStatus, Miss, Ruling, STANDING};
use crate::hlsl::upstream_report;
use crate::support::exit::Conclusion;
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
pub fn explain_ruling(out: &mut dyn Write, corpus: &Corpus, ruling: &Ruling) -> Result<Conclusion> {
    write_ruling(out, &survey(corpus), ruling)?;
    Ok(Conclusion::Success)
}

fn write_ruling(out: &mut dyn Write, cases: &[SurveyedCase], ruling: &Ruling) -> io::Result<()> {
    for &family in Family::ALL {
        bug_report(out, ruling, family, cases)?;
    }
    if Family::ALL.iter().all(|family| ruling.bug_of(*family).is_none()) {
        let (verdict, basis) = (ruling.verdict(), ruling.basis());
        writeln!(out, "Neither compiler has a bug here. {verdict} {basis}\n")?;
        let is_ruled =
            |case: &&LoadedCase| case.intended().rulings.iter().any(|it| it.id == ruling.id);
        if let Some(example) = cases.iter().map(|it| &it.loaded).find(is_ruled) {
            writeln!(out, "For example:")?;
            upstream_report::write(out, &example.case.input, &distinct_outcomes(example))?;
            writeln!(out)?;
        }
    }
    writeln!(out, "{STANDING}")
}

/// Writes nothing if that compiler does not have the bug.
fn bug_report(
    out: &mut dyn Write,
    ruling: &Ruling,
    family: Family,
    cases: &[SurveyedCase],
) -> io::Result<()> {
    let Some(title) = ruling.bug_of(family) else { return Ok(()) };
    let mut shown = Vec::new();
    for SurveyedCase { name, loaded, misses } in cases {
        for (release, miss) in misses {
            if release.family() == family && miss.bug.is_some_and(|it| it.ruling.id == ruling.id) {
                shown.push((name, loaded, *release, miss));
            }
        }
    }
    // To refuse a valid shader hurts more than to accept an invalid one.
    let worst = shown.iter().min_by_key(|(_, loaded, _, miss)| {
        let is_exotic = !loaded.case.input.text().is_ascii();
        (miss.harm, loaded.intended().status != IntendedStatus::Accepted, is_exotic)
    });
    let Some((_, example, release, miss)) = worst else { return Ok(()) };
    writeln!(out, "## {family} {title}")?;
    let mut outcomes = distinct_outcomes(example);
    outcomes.sort_by_key(|(release, _)| release.family() != family);
    upstream_report::write(out, &example.case.input, &outcomes)?;
    writeln!(out)?;
    if let Some(fault) = fault(example.intended(), miss) {
        writeln!(out, "**What is wrong:** {}\n", one_line(&fault))?;
    }
    writeln!(out, "**Expected:** {family} should {}.\n", example.intended().describe(Some(miss)))?;
    if example.outcome(*release).is_some_and(|it| it.undefined && it.status == Status::Rejected) {
        writeln!(out, "This seldom shows without assertions or a sanitizer.\n")?;
    }
    if let Some(proposal) = &ruling.proposal {
        writeln!(out, "**Proposed:** {proposal}\n")?;
    }
    writeln!(out, "**Why:** {}\n", ruling.linked_basis())?;
    if let Some(issue) = ruling.issue_of(family) {
        writeln!(out, "**Already reported:** {issue}\n")?;
    }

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

/// The mistake that the compiler misses or misreports, and what is untrue in its message.
fn fault(intended: &Intended, miss: &Miss) -> Option<String> {
    // A hang or a crash is wrong whatever the input has.
    if miss.harm == Harm::HangOrCrash {
        return None;
    }
    let must_reject = intended.status == IntendedStatus::Rejected;
    let mut mistakes = intended.evidence().reviews().flat_map(|review| &review.mistakes);
    let first = mistakes.find(|mistake| must_reject && !mistake.is_disputed);
    let mistake = first.map(|first| first.detail.as_deref().unwrap_or(first.kind.summary()));
    match (mistake, &miss.flaw) {
        (Some(mistake), Some(flaw)) => Some(format!("{mistake} But the message {flaw}.")),
        (None, Some(flaw)) => Some(format!("The message {flaw}.")),
        (Some(mistake), None) if miss.harm == Harm::WrongMessage => Some(format!(
            "{mistake} The message above is the library's, and the program prints none of it."
        )),
        (mistake, None) => mistake.map(String::from),
    }
}

#[cfg(test)]
mod tests {
    use snapbox::str;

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

    #[test]
    fn a_report_has_what_a_maintainer_needs() {
        for (id, wanted) in [
            ("mirror-once", "clang should accept it"),
            ("mirror-once", "/blob/main/clang/test/CodeGenHLSL/RootSignature.hlsl)"),
            ("sampler-flags-unchecked", "this sampler's filter, addressU, addressV, maxLOD"),
            ("value-blamed-on-address-mode", "DirectXShaderCompiler/issues/8246"),
        ] {
            let text = explanation(Ruling::named(id).unwrap());
            assert!(text.contains(wanted), "{text}");
        }
    }

    #[test]
    fn a_bug_in_a_message_is_reported_with_that_message() {
        let text = explanation(Ruling::named("overlap-wrong-partner").unwrap());
        snapbox::assert_data_eq!(
            text,
            str![[r###"
## clang reports an overlap with an element of another class or space

    // in.hlsl
    [RootSignature("SRV(t0), CBV(b0), CBV(b0)")]
    [numthreads(1, 1, 1)] void main() {}

    $ clang -cc1 -triple dxil-pc-shadermodel6.0-compute -x hlsl -emit-llvm -disable-llvm-passes -o - in.hlsl
    clang-23 rejects it
      error: resource ranges b[0;0] and t[0;0] overlap within space = 0 and visibility = All
      note: overlapping resource range here

    $ dxc -T cs_6_0 -Vd -Fo out.bin in.hlsl
    dxc-1.9 rejects it
      error: Shader register range of type CBV (root parameter [2], visibility ALL) overlaps with another shader register range (root parameter [1], visibility ALL).

**What is wrong:** One stage sees two entries that bind the same register. But the message is wrong about `other-class`, `other-site`.

**Expected:** clang should reject it with a message that is true.

**Proposed:** Keep the words, and take the second range and the note from the element that is overlapped. For two of `CBV(b0)`: `resource ranges b[0;0] and b[0;0] overlap within space = 0 and visibility = All`.

**Why:** An overlap must be reported against an element that it overlaps, of the same class and space.

It affects clang-22, clang-23, and shows in 6 cases of rootsig: `rootsig test --clang PATH --as spec --cause overlap-wrong-partner`.

What is intended rests on rootsig's rulings, which are model-labelled and have no standing upstream.

"###]]
        );
    }
}
