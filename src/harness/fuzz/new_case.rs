//! Turns a disagreement into a case file.

use anyhow::Result;

use super::differential::Differential;
use super::reason::Disagreement;
use crate::harness::cases::by_compiler::ByCompiler;
use crate::harness::cases::case::Case;
use crate::harness::cases::verdict::Verdict;
use crate::harness::subjects::Input;
use crate::harness::subjects::record::Record;
use crate::support::text::shortened;
use crate::{Compiler, Outcome, Request};

pub fn file_name(reason: &Disagreement) -> String {
    let words = reason.label().split(|it: char| !it.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    format!("{}.yaml", shortened(&words.join("-").to_lowercase(), 120))
}

pub fn case_text(
    differential: &Differential<'_>,
    reason: &Disagreement,
    request: &Request,
) -> Result<String> {
    let predicted = |&release: &Compiler| {
        (release, Verdict::from_outcome(release.family(), &release.run(request)))
    };
    let mut expect: ByCompiler<_> = Compiler::ALL.iter().map(predicted).collect();
    // The second subject is the real compiler if there is one, so its verdict is applied last.
    for (subject, response) in differential.subjects.iter().zip(differential.run_one(request)?) {
        let Ok(Record { outcome, .. }) = response else { continue };
        let prediction = subject.release().run(request);
        for release in subject.release().family().releases() {
            if release.run(request) == prediction {
                expect.0.insert(release, observed_verdict(release, &outcome, &prediction));
            }
        }
    }
    let about = match reason {
        Disagreement::Catalogued(cause) => {
            format!("Generated, to be reviewed: {}.", cause.summary())
        }
        Disagreement::Uncatalogued(how) => {
            let tested = &differential.subjects[1].description;
            format!("Generated, to be reviewed: {how}. Tested: {tested}.")
        }
    };
    Ok(Case::new(about, Input::Signature(request.clone()), expect).render())
}

/// The verdict for an outcome. If it differs from the prediction only in its wording, the verdict pins that
/// wording, so that the new case shows the difference.
fn observed_verdict(release: Compiler, outcome: &Outcome, prediction: &Outcome) -> Verdict {
    let mut verdict = Verdict::from_outcome(release.family(), outcome);
    if verdict == Verdict::from_outcome(release.family(), prediction)
        && let Verdict::Rejected(rejection) = &mut verdict
        && let ([observed, ..], [predicted, ..]) =
            (&outcome.diagnostics[..], &prediction.diagnostics[..])
        && observed.message != predicted.message
    {
        rejection.message = regex::escape(&observed.message).parse().ok();
    }
    verdict
}
