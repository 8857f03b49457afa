//! SARIF 2.1.0, for code scanning.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use indexmap::IndexMap;
use serde_json::{Value, json};

use super::wording;
use crate::check::findings::{CheckedSignature, Finding};
use crate::check::rules::{self, Rule};
use crate::hlsl::compare::edits::Edit;
use crate::hlsl::lines::Lines;
use crate::hlsl::source::Location;
use crate::support::files;

#[derive(Default)]
pub struct Log {
    /// The rules of the results and of their diagnostics and notes, by id.
    rules: BTreeMap<&'static str, Rule>,
    results: Vec<Value>,
    /// How many results have had each fingerprint.
    fingerprints: HashMap<u64, usize>,
}

impl Log {
    pub fn add(
        &mut self,
        finding: &Finding,
        checked: Option<&CheckedSignature>,
        lines: &mut Lines,
    ) -> Result<()> {
        let rules = finding.diagnostics.iter().map(|diagnostic| diagnostic.rule);
        self.rules.extend(rules.chain([finding.rule]).map(|rule| (rule.id(), rule)));
        if self.rules.contains_key(Rule::RangeOverlap.id()) {
            self.rules.insert(Rule::RangeOverlapNote.id(), Rule::RangeOverlapNote);
        }
        let text = [vec![wording::message(finding)], wording::diagnostics(finding)].concat();
        // Either every result has `suppressions` or none does (3.27.23).
        let suppressions = Vec::from_iter(finding.is_accepted.then(|| json!({"kind": "external"})));
        let mut result = json!({
            "ruleId": finding.rule.id(),
            "level": finding.severity,
            "message": message(&text.join("\n")),
            "locations": [physical(&finding.location, lines)?],
            // Not `primaryLocationLineHash`: `upload-sarif` computes that one, and another value would
            // reopen every alert on GitHub.
            "partialFingerprints": {"rootsig/v1": self.fingerprint(finding, lines)?},
            "suppressions": suppressions,
        });
        let mut related = Vec::new();
        for (note, id) in wording::notes(finding, checked, lines)?.iter().zip(1..) {
            let mut location = physical(&note.location, lines)?;
            location["id"] = json!(id);
            location["message"] = message(&note.message);
            related.push(location);
        }
        if !related.is_empty() {
            result["relatedLocations"] = related.into();
        }
        if let Some(fix) = fix(finding, lines)? {
            result["fixes"] = json!([fix]);
        }
        self.results.push(result);
        Ok(())
    }

    /// Goes by the text of the line and not its number, so that an alert outlasts edits around it.
    /// A change to this would reopen every alert.
    fn fingerprint(&mut self, finding: &Finding, lines: &mut Lines) -> Result<String> {
        let excerpt = lines.excerpt(&finding.location)?;
        let line: String = excerpt.text.split_whitespace().collect();
        let file = path_of(&finding.location);
        let resource = finding.about.resource_label().unwrap_or_default();
        let parts = [finding.rule.id(), &file, &line, &excerpt.text[excerpt.marked], &resource];
        // FNV-1a, since the hashes of Rust's own library may change between releases.
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = parts.join("\0").bytes().fold(0xcbf2_9ce4_8422_2325, step);
        let count = self.fingerprints.entry(hash).or_default();
        *count += 1;
        Ok(format!("{hash:016x}:{count}"))
    }

    pub fn render(mut self, is_complete: bool) -> serde_json::Result<String> {
        if self.results.iter().all(|result| result["suppressions"] == json!([])) {
            for result in self.results.iter_mut().filter_map(Value::as_object_mut) {
                result.remove("suppressions");
            }
        }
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
        "shortDescription": {"text": with_doubled_braces(rule.summary())},
        "fullDescription": {"text": with_doubled_braces(rule.explanation())},
        "help": {
            "text": with_doubled_braces(rule.remedy()),
            "markdown": with_doubled_braces(&rules::markdown_section(rule)),
        },
        "defaultConfiguration": {"level": rule.severity()},
    })
}

/// A single brace would start a placeholder (3.11.5).
fn with_doubled_braces(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

/// In a SARIF message, `[text](target)` would be a link.
fn message(text: &str) -> Value {
    json!({"text": with_doubled_braces(text).replace("](", "\\](")})
}

/// The edits that `--fix` would make.
fn fix(finding: &Finding, lines: &mut Lines) -> Result<Option<Value>> {
    if finding.edits.is_empty() || !finding.edits.iter().all(|it| it.location.file.is_on_disk()) {
        return Ok(None);
    }
    let mut by_file: IndexMap<_, Vec<_>> = IndexMap::new();
    for Edit { location, replacement } in &finding.edits {
        // An edit is to the file itself, whatever `#line` calls it.
        let location = Location::new(&location.file, location.range.clone());
        let replacement = json!({"deletedRegion": region(&location, lines)?, "insertedContent": {"text": replacement}});
        by_file.entry(uri(&path_of(&location))).or_default().push(replacement);
    }
    let change = |(uri, replacements)| json!({"artifactLocation": {"uri": uri}, "replacements": replacements});
    let description = message(finding.help.as_deref().unwrap_or(finding.rule.remedy()));
    let changes: Vec<_> = by_file.into_iter().map(change).collect();
    Ok(Some(json!({"description": description, "artifactChanges": changes})))
}

fn physical(location: &Location, lines: &mut Lines) -> Result<Value> {
    Ok(json!({"physicalLocation": {
        "artifactLocation": {"uri": uri(&path_of(location))},
        "region": region(location, lines)?,
    }}))
}

/// Code scanning finds a file by its path within the repository.
fn path_of(location: &Location) -> String {
    files::relative(location.file_name().as_ref())
}

fn region(location: &Location, lines: &mut Lines) -> Result<Value> {
    let start = lines.position(location)?;
    let end = lines.position(&location.with_range(location.range.end..location.range.end))?;
    // Text that stands for one line of a file may have line breaks of its own.
    let (end_line, end_column) = (end.line, end.column).max((start.line, start.column));
    Ok(json!({
        "startLine": start.line.max(1),
        "startColumn": start.column,
        "endLine": end_line.max(1),
        "endColumn": end_column,
    }))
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
