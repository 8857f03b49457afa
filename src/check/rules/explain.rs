//! A rule's explanation, for `rootsig explain` and for the manual.

use std::io::{self, Write};

use super::{Category, Example, Rule};
use crate::hlsl::upstream_report;
use crate::support::text::{one_line, shortened};
use crate::{BackEnd, Outcome, Status};

/// Explains one rule, or with `None` lists them all.
pub fn explain(out: &mut dyn Write, rule: Option<Rule>) -> io::Result<()> {
    let Some(rule) = rule else {
        let width = Rule::all().map(|rule| rule.id().len()).max().unwrap_or_default();
        for rule in Rule::all() {
            writeln!(out, "{rule:width$}  {}", rule.summary())?;
        }
        return Ok(());
    };
    let indented = |block: &str| {
        let lines = block.lines().map(|line| format!("    {line}").trim_end().to_owned());
        lines.collect::<Vec<_>>().join("\n")
    };
    writeln!(out, "{rule} ({}): {}\n\n{}", rule.severity(), rule.summary(), body(rule, indented))?;
    // A divergence's report comes from the harness, which knows what is intended.
    let is_for_upstream = matches!(rule, Rule::Dropped | Rule::Hung | Rule::Crashed);
    if let Some(examples) = rule.examples().filter(|_| is_for_upstream)
        && let Some(input) = examples.wrong.compiler_input()
    {
        writeln!(out, "\nTo report it:")?;
        upstream_report::write(out, &input, &examples.wrong.outcomes())?;
    }
    Ok(())
}

/// The same explanation as a section of a Markdown page.
pub fn markdown_section(rule: Rule) -> String {
    format!("## {rule}\n\n{}\n", body(rule, |block| format!("```text\n{block}\n```")))
}

fn body(rule: Rule, code_block: impl Fn(&str) -> String) -> String {
    let mut paragraphs = vec![rule.explanation().to_owned()];
    let examples = rule.examples();
    if let Some(examples) = &examples {
        let outcomes =
            if rule.category() == Category::Rootsig { "" } else { &outcomes(&examples.wrong) };
        paragraphs.extend(["Wrong:".into(), code_block(&(examples.wrong.listing() + outcomes))]);
    }
    // A remedy's first line is advice, and any others are code.
    match rule.remedy().split_once('\n') {
        Some((advice, code)) => paragraphs.extend([advice.into(), code_block(code)]),
        None => paragraphs.push(rule.remedy().into()),
    }
    if let Some(examples) = &examples {
        paragraphs.extend(["Right:".into(), code_block(&examples.right.listing())]);
    }
    paragraphs.join("\n\n")
}

fn outcomes(example: &Example) -> String {
    let line = |(compiler, outcome)| {
        format!("\n{:10}{}", format!("{compiler}:"), one_line(&shortened(&summary(&outcome), 200)))
    };
    "\n".to_owned() + &example.outcomes().into_iter().map(line).collect::<String>()
}

fn summary(outcome: &Outcome) -> String {
    match (&outcome.signature, outcome.diagnostics.first()) {
        _ if let Some(BackEnd::Rejected { message }) = &outcome.back_end => {
            format!("rejected by the back end: {message}")
        }
        (Some(signature), _) => {
            format!("accepted for {}: {}", signature.version, signature.without_implied_flags())
        }
        (None, Some(first)) => format!("{}: {}", outcome.status, first.message),
        (None, None) if outcome.status == Status::Dropped => {
            "compiles with no root signature".into()
        }
        (None, None) => outcome.status.to_string(),
    }
}
