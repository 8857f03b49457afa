//! Known findings, by `--allow` or in a baseline, so that a migration can reach green.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::{Checked, Finding, Kind, ids};
use crate::divergence::Cause;
use crate::hlsl::preprocessor::ProblemKind;
use crate::support::baseline_file::{read_entries, write_entries};
use crate::support::files;
use crate::{Severity, Status};

/// Checks that `--allow` can take this id.
pub fn id(name: &str) -> Result<String> {
    let is_other = [ids::REJECTED, ids::TOO_LARGE, ids::UNRESOLVED].contains(&name);
    let is_problem = name.parse().is_ok_and(|kind: ProblemKind| kind != ProblemKind::Fatal);
    ensure!(
        is_other || is_problem || name.parse::<Cause>().is_ok(),
        "there is no such id; `rootsig explain` lists them"
    );
    Ok(name.into())
}

/// A finding has no line here, so that it survives edits around it.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Known {
    id: String,
    file: String,
    /// The signature or, outside one, the message.
    text: String,
    #[serde(default)]
    note: String,
}

/// A file, an id and a text.
type Key = (String, String, String);

pub struct Acceptor {
    allowed: Vec<String>,
    /// The baseline's entries, each with its note.
    known: BTreeMap<Key, String>,
    /// Accepts everything, as the baseline is about to.
    is_updating: bool,
    seen: BTreeSet<Key>,
}

impl Acceptor {
    pub fn new(allowed: Vec<String>, baseline: Option<&Path>, is_updating: bool) -> Result<Self> {
        let entries = baseline.map(|path| read_entries::<Known>(path, is_updating)).transpose()?;
        let known =
            entries.into_iter().flatten().map(|it| ((it.file, it.id, it.text), it.note)).collect();
        Ok(Self { allowed, known, is_updating, seen: BTreeSet::new() })
    }

    pub fn problem(&mut self, finding: &mut Finding) {
        let file = finding.location.as_ref().map_or("", |it| &it.file);
        finding.is_accepted = self.accepts(&finding.id, file, &finding.message);
    }

    pub fn signature(&mut self, checked: &mut Checked) {
        let Checked { requests, outcomes, findings, location, .. } = checked;
        let source = requests.values().flatten().next().map(|request| request.source.as_str());
        let home = location.as_ref().map_or("", |it| &it.file);
        let is_diagnostic = |finding: &Finding| matches!(finding.kind, Kind::Diagnostic(_));
        // A signature may have a great many findings of one kind, and its text is long then.
        let mut answers = BTreeMap::new();
        for finding in findings.iter_mut().filter(|it| !is_diagnostic(it)) {
            let file = finding.location.as_ref().map_or(home, |it| &it.file);
            let ask = || self.accepts(&finding.id, file, source.unwrap_or(&finding.message));
            finding.is_accepted =
                *answers.entry((finding.id.clone(), file.to_owned())).or_insert_with(ask);
        }
        // Where one compiler is content, the other's complaints are the divergences over again.
        let is_error = |it: &&Finding| it.severity == Severity::Error;
        let mut divergences = findings
            .iter()
            .filter(is_error)
            .filter(|it| matches!(it.kind, Kind::Divergence(_)))
            .peekable();
        let one_is_content =
            outcomes.values().any(|it| it.as_ref().is_none_or(|it| it.status == Status::Accepted));
        let is_accepted = if one_is_content && divergences.peek().is_some() {
            divergences.all(|it| it.is_accepted)
        } else {
            findings.iter().filter(is_error).any(is_diagnostic)
                && self.accepts(ids::REJECTED, home, source.unwrap_or_default())
        };
        findings
            .iter_mut()
            .filter(|it| is_diagnostic(it))
            .for_each(|it| it.is_accepted = is_accepted);
    }

    fn accepts(&mut self, id: &str, file: &str, text: &str) -> bool {
        if self.allowed.iter().any(|allowed| allowed == id) {
            return true;
        } else if self.known.is_empty() && !self.is_updating {
            return false;
        }
        let key = (relative(file), id.to_owned(), text.to_owned());
        let is_accepted = self.is_updating || self.known.contains_key(&key);
        self.seen.extend(is_accepted.then_some(key));
        is_accepted
    }

    /// Entries for the files in `read` that matched no finding.
    fn stale(&self, read: &[String]) -> Vec<Key> {
        let read: BTreeSet<_> = read.iter().map(|file| relative(file)).collect();
        self.known
            .keys()
            .filter(|key| read.contains(&key.0) && !self.seen.contains(*key))
            .cloned()
            .collect()
    }

    pub fn count_stale(&self, read: &[String]) -> usize {
        self.stale(read).len()
    }

    /// Keeps notes, and the entries for files that this run did not read.
    pub fn write_baseline(&mut self, path: &Path, read: &[String]) -> Result<()> {
        for stale in self.stale(read) {
            self.known.remove(&stale);
        }
        for key in &self.seen {
            self.known.entry(key.clone()).or_default();
        }
        let entry = |((file, id, text), note): (Key, String)| Known { id, file, text, note };
        write_entries(path, self.known.clone().into_iter().map(entry).collect())
    }
}

/// Relative to the working folder where it is under it, so that a baseline suits any checkout.
fn relative(file: &str) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    files::shown(Path::new(file).strip_prefix(here).unwrap_or(Path::new(file)))
}
