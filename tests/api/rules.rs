//! Every rule is explained, can be allowed and denied, and has examples that are true.

use rootsig::check::{self, Denied, Example, Format, Inputs, Options, Rule};
use rootsig::harness::{Conclusion, Silent};
use serde_json::{Value, json};
use tempfile::TempDir;

/// An example with its files on disk.
struct Staged<'a> {
    example: &'a Example,
    folder: TempDir,
}

impl<'a> Staged<'a> {
    fn new(example: &'a Example) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in example.files() {
            let path = folder.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        Self { example, folder }
    }

    /// Checks it with these options, and returns the conclusion and the output.
    fn check(&self, options: Options) -> (Conclusion, String) {
        let Self { example, folder } = self;
        let mut inputs = Inputs::default();
        match example.request() {
            Some(request) => inputs.texts.push(("<text>".into(), request.clone())),
            None => inputs.commands.push(folder.path().join("commands.txt")),
        }
        let (compilers, is_strict) = (example.compilers(), example.is_strict());
        let options = Options { inputs, compilers, is_strict, allows_empty: true, ..options };
        let mut out = anstream::StripStream::new(Vec::new());
        let conclusion = check::check(&mut out, &mut std::io::sink(), &options, &Silent).unwrap();
        (conclusion, String::from_utf8(out.into_inner()).unwrap())
    }

    fn printed_as(&self, format: Format) -> String {
        let (_, text) = self.check(Options { format, ..Options::default() });
        assert!(!text.contains(|it: char| it.is_control() && it != '\n'), "{text:?}");
        text
    }

    fn sarif(&self) -> (Conclusion, Value) {
        let (conclusion, log) = self.check(Options { format: Format::Sarif, ..Options::default() });
        (conclusion, serde_json::from_str::<Value>(&log).unwrap()["runs"][0].take())
    }
}

/// The ids that `text` has where a format puts one, and not just as a word of a message.
fn ids_in(text: &str) -> Vec<Rule> {
    let ids = regex::regex!(r"\[([a-z0-9_-]+)\]|(?:error|warning|note) ([a-z0-9_-]+):");
    let words: Vec<_> = ids.captures_iter(text).map(|found| found.extract::<1>().1[0]).collect();
    Rule::all().filter(|rule| words.contains(&rule.id())).collect()
}

/// Runs `test` on each rule that has examples, with its wrong one and its right one. Reports every
/// failure, and not only the first.
#[track_caller]
fn for_each_rule(test: impl Fn(Rule, &Example, &Example) -> Result<(), String>) {
    let mut failures = String::new();
    for rule in Rule::all() {
        if let Some(examples) = rule.examples()
            && let Err(failure) = test(rule, &examples.wrong, &examples.right)
        {
            failures += &format!("{rule}: {failure}\n");
        }
    }
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn every_rule_is_explained() {
    for rule in Rule::all() {
        let mut text = Vec::new();
        check::explain(&mut text, Some(rule)).unwrap();
        let text = String::from_utf8(text).unwrap();
        assert!(text.starts_with(&format!("{rule} (")), "{text}");
        assert!(text.contains(rule.explanation()), "{text}");
        let has_examples = text.contains("\nWrong:\n") && text.contains("\nRight:\n");
        assert_eq!(has_examples, rule.examples().is_some(), "{text}");
    }
}

#[test]
fn only_rules_that_no_known_input_breaks_lack_examples() {
    let without: Vec<_> =
        Rule::all().filter(|rule| rule.examples().is_none()).map(Rule::id).collect();
    assert_eq!(without, ["4614", "4615", "4618", "5000", "unexplained"]);
}

#[test]
fn a_wrong_example_prints_its_id_in_every_format_and_can_be_allowed_and_denied() {
    for_each_rule(|rule, wrong, _| {
        let wrong = Staged::new(wrong);
        let human = wrong.printed_as(Format::Human);
        let in_sarif = described_ids_in_sarif(&wrong.sarif().1)?;
        let ids_by_format = [ids_in(&human), ids_in(&wrong.printed_as(Format::Msvc)), in_sarif];
        let is_printed = ids_by_format.each_ref().map(|ids| ids.contains(&rule));
        // `rejected` stands for any compiler's error, and that error's own id is printed instead.
        let should_be_printed = rule != Rule::Rejected;
        if is_printed != [should_be_printed; 3] {
            return Err(format!("in human, msvc and SARIF: {is_printed:?}\n{human}"));
        }
        let [allowed, ..] = ids_by_format;
        let denied = vec!["warnings".parse().unwrap()];
        let (conclusion, text) = wrong.check(Options { allowed, denied, ..Options::default() });
        if conclusion != Conclusion::Success {
            return Err(format!("it fails with each of its ids allowed:\n{text}"));
        }
        match wrong.check(Options { denied: vec![Denied::Rule(rule)], ..Options::default() }) {
            (Conclusion::Failure, _) => Ok(()),
            (Conclusion::Success, text) => Err(format!("it passes with its id denied:\n{text}")),
        }
    });
}

/// Fails if the log prints an id that it does not describe.
fn described_ids_in_sarif(log: &Value) -> Result<Vec<Rule>, String> {
    let mut printed = ids_in(&log["results"].to_string());
    for result in log["results"].as_array().unwrap() {
        printed.push(result["ruleId"].as_str().unwrap().parse().unwrap());
    }
    let described = log["tool"]["driver"]["rules"].as_array().unwrap();
    match printed.iter().find(|rule| described.iter().all(|entry| entry["id"] != rule.id())) {
        Some(rule) => Err(format!("SARIF does not describe {rule}")),
        None => Ok(printed),
    }
}

#[test]
fn a_right_example_has_no_finding() {
    for_each_rule(|_, _, right| match Staged::new(right).sarif() {
        (Conclusion::Success, log) if log["results"] == json!([]) => Ok(()),
        (conclusion, log) => Err(format!("{conclusion:?}: {}", log["results"])),
    });
}
