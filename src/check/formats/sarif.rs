//! SARIF 2.1.0, for code scanning.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::check::{Checked, Finding, Kind, Location};

#[derive(Default)]
pub(super) struct Log {
    rules: BTreeMap<String, Value>,
    results: Vec<Value>,
}

impl Log {
    pub fn add(&mut self, finding: &Finding, checked: Option<&Checked>) {
        self.rules.entry(finding.id.clone()).or_insert_with(|| match finding.kind {
            Kind::Divergence(cause) => json!({
                "id": finding.id,
                "shortDescription": {"text": cause.summary()},
                "fullDescription": {"text": cause.explanation()},
                "help": {"text": cause.remedy()},
            }),
            _ => json!({"id": finding.id}),
        });
        let mut result = json!({
            "ruleId": finding.id,
            "level": finding.severity,
            "message": message(&super::full_message(finding)),
            "locations": Vec::from_iter(super::location(finding, checked).map(physical)),
        });
        if let Some((location, note)) = super::use_note(finding, checked) {
            result["relatedLocations"] = json!([physical(location)]);
            result["relatedLocations"][0]["message"] = message(&note);
        }
        if finding.is_accepted {
            result["suppressions"] = json!([{"kind": "external"}]);
        }
        self.results.push(result);
    }

    pub fn render(self, did_its_job: bool) -> serde_json::Result<String> {
        let rules: Vec<_> = self.rules.into_values().collect();
        crate::support::text::json(&json!({
            "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
            "version": "2.1.0",
            "runs": [{
                "tool": {"driver": {"name": "rootsig", "version": env!("CARGO_PKG_VERSION"), "rules": rules}},
                "invocations": [{"executionSuccessful": did_its_job}],
                "columnKind": "unicodeCodePoints",
                "results": self.results,
            }],
        }))
    }
}

/// In a SARIF message, `[text](target)` would be a link.
fn message(text: &str) -> Value {
    json!({"text": text.replace("](", "\\](")})
}

fn physical(location: &Location) -> Value {
    let Location { file, line, column, excerpt: [_, marked, _] } = location;
    json!({"physicalLocation": {
        "artifactLocation": {"uri": uri(file)},
        "region": {"startLine": line.max(&1), "startColumn": column, "endColumn": column + marked.chars().count()},
    }})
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
