//! SARIF 2.1.0, for code scanning.

use std::collections::BTreeMap;

use anyhow::Result;
use serde_json::{Value, json};

use super::wording;
use crate::check::finding::{Checked, Finding};
use crate::check::rules::Rule;
use crate::hlsl::lines::{Lines, Position};
use crate::hlsl::source::Location;

#[derive(Default)]
pub struct Log {
    /// The rules of the results and of their diagnostics and notes, by id.
    rules: BTreeMap<&'static str, Rule>,
    results: Vec<Value>,
}

impl Log {
    pub fn add(
        &mut self,
        finding: &Finding,
        checked: Option<&Checked>,
        lines: &mut Lines,
    ) -> Result<()> {
        let rules = finding.diagnostics.iter().map(|diagnostic| diagnostic.rule);
        self.rules.extend(rules.chain([finding.rule]).map(|rule| (rule.id(), rule)));
        if self.rules.contains_key(Rule::RangeOverlap.id()) {
            self.rules.insert(Rule::RangeOverlapNote.id(), Rule::RangeOverlapNote);
        }
        let text = [vec![finding.title_and_help()], wording::diagnostics(finding)].concat();
        let mut result = json!({
            "ruleId": finding.rule.id(),
            "level": finding.severity,
            "message": message(&text.join("\n")),
            "locations": [physical(&finding.location, lines)?],
        });
        let mut related = Vec::new();
        for note in wording::notes(finding, checked, lines)? {
            let mut location = physical(&note.location, lines)?;
            location["message"] = message(&note.message);
            related.push(location);
        }
        if !related.is_empty() {
            result["relatedLocations"] = related.into();
        }
        if finding.is_accepted {
            result["suppressions"] = json!([{"kind": "external"}]);
        }
        self.results.push(result);
        Ok(())
    }

    pub fn render(self, is_complete: bool) -> serde_json::Result<String> {
        let rules: Vec<_> = self.rules.into_values().map(descriptor).collect();
        crate::support::text::json(&json!({
            "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
            "version": "2.1.0",
            "runs": [{
                "tool": {"driver": {"name": "rootsig", "version": env!("CARGO_PKG_VERSION"), "rules": rules}},
                "invocations": [{"executionSuccessful": is_complete}],
                "columnKind": "unicodeCodePoints",
                "results": self.results,
            }],
        }))
    }
}

fn descriptor(rule: Rule) -> Value {
    json!({
        "id": rule.id(),
        "shortDescription": {"text": rule.summary()},
        "fullDescription": {"text": rule.explanation()},
        "help": {"text": rule.remedy()},
        "defaultConfiguration": {"level": rule.severity()},
    })
}

/// In a SARIF message, `[text](target)` would be a link.
fn message(text: &str) -> Value {
    json!({"text": text.replace("](", "\\](")})
}

fn physical(location: &Location, lines: &mut Lines) -> Result<Value> {
    let Position { file, line, column } = lines.position(location)?;
    let excerpt = lines.excerpt(location)?;
    let end_column = column + excerpt.text[excerpt.marked].chars().count();
    Ok(json!({"physicalLocation": {
        "artifactLocation": {"uri": uri(&file)},
        "region": {"startLine": line.max(1), "startColumn": column, "endColumn": end_column},
    }}))
}

fn uri(path: &str) -> String {
    let is_absolute = std::path::Path::new(path).is_absolute();
    let encode = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) => {
            char::from(byte).to_string()
        }
        b':' if is_absolute => ":".into(),
        _ => format!("%{byte:02X}"),
    };
    let encoded: String = path.bytes().map(encode).collect();
    if is_absolute { format!("file:///{}", encoded.trim_start_matches('/')) } else { encoded }
}
