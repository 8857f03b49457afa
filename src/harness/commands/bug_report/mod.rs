//! The report of one compiler's bug, in Markdown, for that compiler's maintainers.

use std::io::{self, Write};

use super::known_bug::{Example, KnownBug};
use crate::divergence::Cause;
use crate::harness::cases::load::LoadedCase;
use crate::harness::rulings::{Flaw, Harm, STANDING, printed};
use crate::hlsl::upstream_report;
use crate::support::markdown::code;
use crate::support::text::{counted, one_line, shortened};
use crate::{Compiler, Family, Outcome, Status};

pub fn write(out: &mut dyn Write, bug: &KnownBug<'_>) -> io::Result<()> {
    let KnownBug { ruling, title, release, example: Example { loaded, miss, .. }, .. } = bug;
    let family = release.family();
    let outcome = loaded.outcome(*release);
    writeln!(out, "## {family} {title}")?;
    let name_of = |shown| build_name(bug, shown);
    upstream_report::write_with_names(out, &loaded.case.input, &transcript(bug), name_of)?;
    writeln!(out)?;
    if let Some(explanation) = what_is_wrong(bug) {
        writeln!(out, "**What is wrong:** {}\n", one_line(&explanation))?;
    }
    if miss.flaw.is_some() && ruling.proposal.is_some() {
        writeln!(out, "**Expected:** {family} should still reject it, with a correct message.\n")?;
    } else {
        writeln!(
            out,
            "**Expected:** {family} should {}.\n",
            loaded.intended().describe(Some(miss))
        )?;
    }
    if outcome.is_some_and(|it| it.undefined && it.status == Status::Rejected) {
        writeln!(out, "The bad access seldom shows without assertions or a sanitizer.\n")?;
    }
    if let Some(proposal) = &ruling.proposal {
        writeln!(out, "**Proposed:** {proposal}\n")?;
    }
    writeln!(out, "**Why:** {}\n", ruling.linked_basis())?;
    writeln!(out, "**Affects:** {}.\n", affected(bug))?;
    if let Some(issue) = ruling.issue_of(family) {
        writeln!(out, "**Already reported:** {issue}\n")?;
    }
    let needs_back_end = outcome.is_some_and(Outcome::is_refused_by_back_end);
    writeln!(
        out,
        "The output above comes from rootsig's model of each compiler. The bug shows in {} of its corpus: \
         `rootsig test --{family} PATH{} --as spec --cause {}`. {STANDING}",
        counted(bug.count, "case"),
        if needs_back_end { " --back-end" } else { "" },
        ruling.id
    )
}

/// Each compiler's outcomes for a case, newest first. Of releases that behave alike, only the newest is kept.
pub fn distinct_outcomes(loaded: &LoadedCase) -> Vec<(Compiler, Outcome)> {
    let mut outcomes = Vec::new();
    for family in Family::ALL {
        let mut own: Vec<_> = family
            .releases()
            .filter_map(|release| Some((release, loaded.outcome(release)?.clone())))
            .collect();
        own.reverse();
        own.dedup_by(|older, newer| older.1 == newer.1);
        outcomes.extend(own);
    }
    outcomes
}

/// A real build that behaves as the release. A maintainer would misread a model's name: `dxc-1.8`
/// includes 1.9.2602.
fn build_name<'a>(bug: &KnownBug<'a>, release: Compiler) -> &'a str {
    if release == bug.release
        && let Some(build) = &bug.ruling.last_build
    {
        return build;
    }
    match release {
        Compiler::Dxc1_6 => "dxc 1.6.2112",
        Compiler::Dxc1_8 => "dxc 1.9.2602",
        Compiler::Dxc1_9 => "dxc 1.9.2607",
        Compiler::Clang22 | Compiler::Clang23 => release.name(),
    }
}

/// What the release with the bug does, and then what others do instead.
fn transcript(bug: &KnownBug<'_>) -> Vec<(Compiler, Outcome)> {
    let Example { loaded, miss, .. } = bug.example;
    // An expectation has the library's message, even where the program prints none.
    let faulty = if miss.is_silent_rejection() {
        Some(Outcome::new(Status::Rejected, Vec::new()))
    } else {
        loaded.outcome(bug.release).cloned()
    };
    let mut outcomes = distinct_outcomes(loaded);
    outcomes.retain(|(release, outcome)| {
        let is_other_compiler = release.family() != bug.release.family();
        outcome.status != Status::Unsupported && (is_other_compiler || *release > bug.release)
    });
    outcomes.sort_by_key(|(release, _)| release.family() != bug.release.family());
    if let Some(faulty) = faulty {
        outcomes.insert(0, (bug.release, faulty));
    }
    outcomes
}

/// What the title and the transcript leave unsaid, if anything.
fn what_is_wrong(bug: &KnownBug<'_>) -> Option<String> {
    let Example { loaded, miss, .. } = bug.example;
    if let Ok(cause) = bug.ruling.id.parse::<Cause>() {
        return Some(cause.explanation().into());
    }
    if let Some((message, flaw)) = miss.message.as_ref().zip(miss.flaw.as_ref()) {
        return Some(fault_in_message(bug, message, flaw));
    }
    if miss.is_silent_rejection() {
        let lost = &loaded.outcome(bug.release)?.diagnostics.first()?.message;
        return Some(format!("The program fails, and never prints the library's {}", code(lost)));
    }
    // A hang or a crash is wrong whatever the input has.
    missed_mistake(loaded).filter(|_| miss.harm != Harm::HangOrCrash).map(String::from)
}

fn fault_in_message(bug: &KnownBug<'_>, message: &str, flaw: &Flaw) -> String {
    let loaded = bug.example.loaded;
    if let Some(mistake) = missed_mistake(loaded).filter(|_| bug.ruling.blames_another_mistake()) {
        let family = bug.release.family();
        return format!("{mistake} That is the error to report, but {family} {}.", bug.title);
    }
    let diagnostics = loaded.outcome(bug.release).map(printed).unwrap_or_default();
    let subject = if diagnostics.iter().all(|diagnostic| diagnostic.message == message) {
        "The message".into()
    } else {
        format!("The message {}", code(&shortened(message, 200)))
    };
    let diagnostic = diagnostics.iter().find(|diagnostic| diagnostic.message == message);
    match diagnostic.and_then(|diagnostic| diagnostic.at.as_ref()) {
        // The transcript has no locations.
        Some(caret) if *flaw == Flaw::WrongPlace => format!("{subject} {flaw}, at {caret}."),
        _ => format!("{subject} {flaw}."),
    }
}

/// The first mistake for which a compiler must reject the input.
fn missed_mistake(loaded: &LoadedCase) -> Option<&str> {
    let mut mistakes = loaded.intended().evidence().reviews().flat_map(|review| &review.mistakes);
    let first = mistakes.find(|mistake| !mistake.is_disputed)?;
    Some(first.detail.as_deref().unwrap_or(first.kind.summary()))
}

fn affected(bug: &KnownBug<'_>) -> String {
    let with_versions = |release: &Compiler| match release {
        Compiler::Dxc1_6 => "dxc 1.6.2104 to 1.6.2112",
        Compiler::Dxc1_8 => "dxc 1.7.2207 to 1.9.2602",
        Compiler::Dxc1_9 => "dxc 1.9.2607 and later",
        Compiler::Clang22 | Compiler::Clang23 => release.name(),
    };
    let releases = bug.releases.iter().map(with_versions).collect::<Vec<_>>().join(", ");
    let newest = bug.release.family().newest();
    match &bug.ruling.builds {
        Some(builds) => builds.clone(),
        None if bug.release == newest => releases,
        None => format!("{releases}. It is fixed in {}", with_versions(&newest)),
    }
}

#[cfg(test)]
mod tests;
