//! A run as a JSON report, which `compare` reads back. Fields may be added but never changed.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

use super::upgrade::upgrade;
use crate::harness::cases::corpus::Corpus;
use crate::harness::cases::known_bug::KnownBug;
use crate::harness::judge::results::{
    BaselineDeparture, CaseResult, ImplementationResults, Results, Summary,
};
use crate::harness::subjects::Level;
use crate::support::{files, limits, text};

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct Report<'a> {
    format: u32,
    level: Level,
    as_spec: bool,
    judges_messages: bool,
    summary: Summary,
    not_portable: usize,
    implementations: &'a [ImplementationResults],
    baseline_departures: &'a [BaselineDeparture],
    results: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    result: &'a CaseResult,
    #[serde(skip_serializing_if = "Option::is_none")]
    known_bug: Option<KnownBug>,
}

pub fn write(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    let rows = results.results.iter().map(|result| Row { result, known_bug: result.known_bug() });
    let report = Report {
        format: FORMAT,
        level: results.level,
        as_spec: results.as_spec,
        judges_messages: results.judges_messages,
        summary: results.summary,
        not_portable: results.left_out.values().sum(),
        implementations: &results.implementations,
        baseline_departures: &results.baseline_departures,
        results: rows.collect(),
    };
    text::write_pretty_json(out, &report)
}

/// Reads a report of any release. `corpus` has what a report leaves out of the cases.
pub fn read(path: &Path, corpus: &Corpus) -> Result<Results> {
    let text = files::read_text(path, limits::REPORT)?;
    let mut results = parse(&text).with_context(|| files::shown(path))?;
    upgrade(&mut results, corpus);
    Ok(results)
}

fn parse(text: &str) -> Result<Results> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }

    let Header { format } =
        serde_json::from_str(text).context("not a report of `rootsig test --json`")?;
    ensure!(
        format == FORMAT,
        "format {format} needs a newer rootsig; this one reads format {FORMAT}"
    );
    Ok(serde_json::from_str(text)?)
}
