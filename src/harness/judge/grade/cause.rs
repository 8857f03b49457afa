//! Describes a failure without what is particular to its case, so that failures with one cause get
//! the same description.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::Value;

use crate::harness::judge::comparison::Judgement;
use crate::harness::judge::keywords::is_keyword;
use crate::harness::subjects::Level;
use crate::support::text::shortened;
use crate::{Diagnostic, Outcome};

/// Stands for a part of a message that comes from the input.
const BLANK: &str = "_";

/// `None` if the judgement's own description is all that there is to say.
pub fn of_difference(judgement: &Judgement, level: Level) -> Option<String> {
    let (expected, actual) = (&judgement.expected.outcome, &judgement.actual.outcome);
    if expected.status != actual.status {
        let describe = |outcome: &Outcome| match outcome.diagnostics.first() {
            Some(first) => format!("{} (\"{}\")", outcome.status, template(&first.message)),
            None => outcome.status.to_string(),
        };
        // A new error is the cause, whatever it took the place of.
        let wanted = if actual.diagnostics.is_empty() {
            describe(expected)
        } else {
            expected.status.to_string()
        };
        return Some(format!("the status is {}, not {wanted}", describe(actual)));
    }
    if level == Level::Exact && expected.diagnostics != actual.diagnostics {
        return of_diagnostics(&expected.diagnostics, &actual.diagnostics);
    }
    let [expected, actual] = [&judgement.expected, &judgement.actual]
        .map(|record| serde_json::json!(level.compared_part(record).outcome.signature));
    let fields = differing_fields("signature", &expected, &actual);
    if !fields.is_empty() {
        let fields: Vec<_> = fields.iter().map(|field| format!("`{field}`")).collect();
        return Some(format!("the decoded fields differ in {}", fields.join(", ")));
    }
    let expected = judgement.expected.warnings.as_ref()?;
    let actual = judgement.actual.warnings.as_ref()?;
    of_messages(expected, actual, |warning| ("warning", warning))
}

fn of_diagnostics(expected: &[Diagnostic], actual: &[Diagnostic]) -> Option<String> {
    of_messages(expected, actual, |it| (it.severity.name(), &it.message))
        .or_else(|| of_other_fields(expected, actual))
}

/// The first field that differs, in two lists of diagnostics that have the same messages.
fn of_other_fields(expected: &[Diagnostic], actual: &[Diagnostic]) -> Option<String> {
    let (expected, actual) = expected.iter().zip(actual).find(|(left, right)| left != right)?;
    let (left, right) = (serde_json::json!(expected), serde_json::json!(actual));
    let field = differing_fields("", &left, &right).pop_first()?;
    let field = match field {
        "at" => "location",
        "written_at" => "location in the macro",
        "ranges" => "highlighting",
        other => other,
    };
    Some(format!("the {field} of \"{}\" differs", template(&expected.message)))
}

/// The first place where two lists of messages differ. `parts` gives a severity and a text.
fn of_messages<T>(expected: &[T], actual: &[T], parts: fn(&T) -> (&str, &str)) -> Option<String> {
    let same = expected.iter().zip(actual).take_while(|(a, b)| parts(a) == parts(b)).count();
    let one_sided = |how: &str, item: &T| {
        let (severity, message) = parts(item);
        format!("{how} {severity}: \"{}\"", template(message))
    };
    Some(match expected.len().cmp(&actual.len()) {
        std::cmp::Ordering::Less => one_sided("an extra", &actual[same]),
        std::cmp::Ordering::Greater => one_sided("a missing", &expected[same]),
        std::cmp::Ordering::Equal => {
            let (old_severity, old) = parts(expected.get(same)?);
            let (new_severity, new) = parts(&actual[same]);
            if old == new {
                format!("the severity is {new_severity}, not {old_severity}")
            } else {
                rewording(old, new)
            }
        }
    })
}

/// Names only the words that changed, so that a change of "invalid" to "bad" is one cause, however
/// many messages it affects.
fn rewording(old: &str, new: &str) -> String {
    let (old, new) = (template(old), template(new));
    let only_in = |text: &str, other: &str| {
        let is_shared = |word: &&str| other.split(' ').any(|other_word| other_word == *word);
        let words = Vec::from_iter(text.split(' '));
        let runs = words.split(|word| *word == BLANK || is_shared(word));
        let runs = runs.filter(|run| !run.is_empty()).map(|run| run.join(" "));
        runs.collect::<Vec<_>>().join(" ... ")
    };
    match (only_in(&old, &new).as_str(), only_in(&new, &old).as_str()) {
        ("", "") => format!("the details of \"{old}\" differ"),
        ("", added) => format!("a message gained \"{added}\""),
        (removed, "") => format!("a message lost \"{removed}\""),
        (removed, added) => format!("a message has \"{added}\" in place of \"{removed}\""),
    }
}

/// The message with a blank for each quotation, number and name of an element or a parameter.
pub fn template(message: &str) -> String {
    static PARTS: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?s)\B'.*?'\B|\b[btus] register\b|\b[btus]\[[^ ]*|[\w.+-]*\d[\w.+-]*|\w+")
            .expect("the pattern is valid")
    });
    let blank = |found: &Captures<'_>| {
        let part = &found[0];
        let is_plain_word = part.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_prose = is_plain_word && !is_keyword(found.get_match(), message);
        if is_prose { part.to_owned() } else { BLANK.into() }
    };
    shortened(&PARTS.replace_all(&shortened(message, 2000), blank), 160).into()
}

/// The innermost keys under which two values differ.
fn differing_fields<'a>(key: &'a str, left: &'a Value, right: &'a Value) -> BTreeSet<&'a str> {
    match (left, right) {
        _ if left == right => BTreeSet::new(),
        (Value::Object(left_map), Value::Object(right_map)) => {
            let keys = left_map.keys().chain(right_map.keys());
            keys.flat_map(|key| differing_fields(key, &left[key], &right[key])).collect()
        }
        (Value::Array(left), Value::Array(right)) if left.len() == right.len() => {
            let pairs = left.iter().zip(right);
            pairs.flat_map(|(left, right)| differing_fields(key, left, right)).collect()
        }
        _ => [key].into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_template_leaves_out_what_comes_from_the_input() {
        for (message, wanted) in [
            ("invalid parameter of DescriptorTable", "invalid parameter of _"),
            ("expected ')' or ','", "expected _ or _"),
            (
                "ranges b[1;3] and b[0;unbounded) overlap within space = 0",
                "ranges _ and _ overlap within space = _",
            ),
            ("can't read 'it's' here", "can't read _ here"),
        ] {
            assert_eq!(template(message), wanted);
        }
    }

    #[test]
    fn one_rewording_has_one_description() {
        let wanted = "a message has \"bad\" in place of \"invalid\"";
        assert_eq!(rewording("invalid parameter of CBV", "bad parameter of CBV"), wanted);
        assert_eq!(rewording("invalid value of filter", "bad value of 'filter'"), wanted);
        assert_eq!(rewording("invalid value of flags", "invalid value"), "a message lost \"of\"");
    }
}
