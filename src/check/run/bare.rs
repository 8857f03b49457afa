//! Checks the signatures that are in no shader: those of `-e`, standard input and `--requests`.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::Run;
use crate::check::findings::{CheckedSignature, signature};
use crate::check::inputs::signature_source::SignatureSource;
use crate::check::inputs::tree::SignatureUsage;
use crate::hlsl::source::SourceFile;
use crate::support::{files, limits, parallel};
use crate::{Compiler, Request, protocol};

/// A line of a file of requests, with its number.
type Line<'a> = (&'a str, usize);

impl Run<'_> {
    pub(super) fn check_text(&mut self, name: &str, request: &Request) {
        let file = SourceFile::in_memory(name, request.source.clone());
        self.report_bare(check_bare(&file, request.clone(), self.reporter.compilers));
    }

    fn report_bare(&mut self, checked: CheckedSignature) {
        if let Some(baseline) = &mut self.reporter.policy.baseline {
            baseline.coverage.add_input(checked.start.file.path());
        }
        self.reporter.signature(checked);
    }

    /// Fails if the file cannot be read, or is plainly not one of requests.
    pub(super) fn check_requests(&mut self, path: &Path) -> Result<()> {
        const MAX_BAD_LINES: usize = 100;
        let (name, text) = if path == "-" {
            ("<stdin>".into(), files::read_standard_input(limits::REQUESTS_FILE)?)
        } else {
            (files::shown(path), files::read_text(path, limits::REQUESTS_FILE)?)
        };
        let compilers = self.reporter.compilers;
        let check_line = |(line, number): Line<'_>| {
            let request = protocol::parse_request(line.as_bytes())
                .with_context(|| format!("{name}:{number}"))?;
            let file = SourceFile::on_line(&name, number, request.source.clone());
            Ok(check_bare(&file, request, compilers))
        };
        let mut bad_lines = Vec::new();
        let mut lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
        let blocks = std::iter::from_fn(|| next_block(&mut lines));
        for checked in blocks.flat_map(|block| parallel::map(block, check_line)) {
            if !self.reporter.can_print() {
                break;
            }
            match checked {
                Ok(checked) => self.report_bare(checked),
                Err(error) => bad_lines.push(error),
            }
            ensure!(
                bad_lines.len() <= MAX_BAD_LINES,
                "{name}: over {MAX_BAD_LINES} lines are not requests; the first: {:#}",
                bad_lines[0]
            );
        }
        self.reporter.summary.bad_requests += bad_lines.len();
        self.failures.extend(bad_lines);
        Ok(())
    }
}

fn check_bare(
    file: &Arc<SourceFile>,
    request: Request,
    compilers: &[Compiler],
) -> CheckedSignature {
    let signature = SignatureSource::bare(file, request, compilers);
    signature::check(&signature, &SignatureUsage::default(), compilers)
}

/// The lines to check side by side. Their results wait in memory, so their text is limited.
fn next_block<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Option<Vec<Line<'a>>> {
    const BLOCK_BYTES: usize = 256 << 10;
    let mut block = Vec::new();
    let mut bytes = 0;
    while bytes < BLOCK_BYTES
        && let Some(line) = lines.next()
    {
        bytes += line.0.len();
        block.push(line);
    }
    (!block.is_empty()).then_some(block)
}
