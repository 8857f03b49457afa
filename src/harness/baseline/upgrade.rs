//! Brings an entry up to date as it is loaded. No other file of the baseline knows format 1.
//!
//! Format 1 stores a fault, such as a crash, as the English message. An update keeps the entries that it
//! did not run, so a file of format 2 may have those too.

use super::entry::KnownFailure;
use crate::harness::cases::upgrade::{parse_expectation, upgrade_record};
use crate::harness::judge::answer::Answer;
use crate::harness::subjects::SubjectFaultKind;
use crate::support::yaml;

pub fn upgrade(mut entry: KnownFailure) -> KnownFailure {
    entry.answer = parse_answer(&entry.observed);
    if let Some(fault @ Answer::Fault(_)) = &entry.answer {
        entry.observed = fault.to_yaml();
    }
    entry
}

/// Parses one outcome, an outcome for each release, or a fault's old message. `None` for any other text.
pub fn parse_answer(text: &str) -> Option<Answer> {
    if let Some(kind) = fault_in_words(text) {
        Some(Answer::Fault(kind))
    } else if let Ok(mut record) = yaml::parse(text) {
        upgrade_record(&mut record);
        Some(Answer::Outcome(Box::new(record)))
    } else {
        parse_expectation(text).ok().map(Answer::ByRelease)
    }
}

/// The wordings of 0.1.0 and 0.1.1. A report has the program's output after a colon.
fn fault_in_words(text: &str) -> Option<SubjectFaultKind> {
    Some(match text.split(": ").next()?.trim_end() {
        "cannot be started" => SubjectFaultKind::CannotStart,
        "gave no answer within the timeout" => SubjectFaultKind::Timeout,
        "crashed" => SubjectFaultKind::Crash,
        "printed a flood of output" => SubjectFaultKind::Flood,
        "printed more than one line for a request" => SubjectFaultKind::ExtraLine,
        "answered with no outcome" | "printed a line that is not a valid outcome" => {
            SubjectFaultKind::InvalidOutcome
        }
        "printed what is no outcome" | "printed unrecognised output" => {
            SubjectFaultKind::UnrecognisedOutput
        }
        "wrote no readable container" => SubjectFaultKind::NoContainer,
        "cannot write a temporary file" => SubjectFaultKind::System,
        other => SubjectFaultKind::Exit(
            other.strip_prefix("exited with status ")?.split(' ').next()?.parse().ok()?,
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const ACCEPTED: &str = "status: accepted, diagnostics: []";
    const BACK_END: &str = "back_end: {status: accepted, blob: '02'}";

    fn matches(stored: &str, actual: &str) -> bool {
        let entry = KnownFailure {
            case: "case".into(),
            implementation: "clang".into(),
            note: String::new(),
            observed: stored.into(),
            answer: None,
        };
        upgrade(entry).matches(&parse_answer(actual).unwrap())
    }

    #[test]
    fn an_entry_is_held_only_to_the_parts_that_it_records() {
        let (bare, whole) =
            (format!("{{{ACCEPTED}}}"), format!("{{{ACCEPTED}, {BACK_END}, warnings: [new]}}"));
        assert!(matches(&bare, &whole));
        assert!(matches(&format!("clang: {bare}"), &format!("clang: {whole}")));
        assert!(!matches(&whole, &bare));
        assert!(!matches(&whole.replace("[new]", "[]"), &whole));
        assert!(!matches(&whole.replace("02", "01"), &whole));
        assert!(!matches(&bare, &whole.replacen("accepted", "dropped", 1)));
        assert!(!matches(&format!("clang-22: {bare}"), &format!("clang: {whole}")));
    }

    #[test]
    fn an_entry_may_have_the_macro_backtrace_of_a_real_clang() {
        let error = "status: rejected\ndiagnostics:\n- {severity: error, message: wrong}\n";
        let with_note = |note| format!("{error}- {{severity: note, message: {note}}}\n");
        assert!(matches(&with_note("expanded from macro 'RS'"), error));
        assert!(!matches(&with_note("overlapping resource range here"), error));
    }
}
