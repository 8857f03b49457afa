//! A change in words: its cause, and what the implementation said before and after.

use super::change::{Change, ResultPair};
use crate::harness::judge::answer::Answer;
use crate::harness::judge::grade::cause;
use crate::harness::judge::results::CaseResult;
use crate::harness::rulings::printed;
use crate::hlsl::upstream_report::behaviour;
use crate::support::markdown::code;
use crate::support::text::shortened;

/// The cause of a change, in Markdown. Changes with the same cause get the same text.
pub fn cause(pair: &ResultPair<'_>, change: Change) -> String {
    match (change, &pair.old.bug, &pair.new.bug) {
        (Change::Fixed, Some(bug), _) => return format!("the bug {} is gone", code(bug)),
        (Change::NotShownFixed, Some(bug), _) => {
            return format!("this run could not see the bug {}", code(bug));
        }
        (_, old, Some(bug)) if old != &pair.new.bug => {
            return format!("it has the bug {}", code(bug));
        }
        _ => {}
    }
    let difference = pair.judgement(pair.level).filter(|_| pair.new.postmortem.is_none());
    let difference =
        difference.and_then(|it| cause::of_difference(&it, pair.level).or(it.difference));
    let cause = difference.or(pair.new.cause.clone()).or(pair.new.reason.clone());
    cause.map_or("it gives an outcome again".into(), |cause| brief(&cause))
}

/// The first message that differs, or else what each run did.
pub fn before_and_after(pair: &ResultPair<'_>) -> [String; 2] {
    let Some(judgement) = pair.judgement(pair.level) else {
        return [pair.old, pair.new].map(answer);
    };
    let [old, new] = [&judgement.expected, &judgement.actual].map(|it| printed(&it.outcome));
    let same = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let is_same_text =
        old.get(same).zip(new.get(same)).is_some_and(|(a, b)| a.message == b.message);
    [(pair.old, old), (pair.new, new)].map(|(result, printed)| match printed.get(same) {
        Some(diagnostic) if is_same_text => brief(&serde_json::json!(diagnostic).to_string()),
        Some(diagnostic) => brief(&diagnostic.message),
        None if same > 0 => "no more messages".into(),
        None => answer(result),
    })
}

/// What is wrong with a result that has none to compare with.
pub fn of_miss(result: &CaseResult) -> String {
    match &result.bug {
        Some(bug) => format!("it has the bug {}", code(bug)),
        None => answer(result),
    }
}

fn answer(result: &CaseResult) -> String {
    let does = match &result.observed {
        Some(Answer::Fault(kind)) => Some(format!("it {kind}")),
        Some(outcomes) => {
            outcomes.records().first().map(|it| format!("it {}", behaviour(&it.outcome)))
        }
        None => result.reason.clone(),
    };
    let mut parts = vec![does.as_deref()];
    if let Some(crash) = &result.postmortem {
        parts.push(crash.ended_with.as_deref());
        parts.push(crash.assertion().or(crash.stderr.lines().last()));
    }
    parts.into_iter().flatten().map(brief).collect::<Vec<_>>().join(", ")
}

fn brief(text: &str) -> String {
    code(&shortened(text, 300))
}
