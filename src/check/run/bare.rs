//! Checks the signatures that are in no shader: those of `-e`, standard input and `--requests`.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Error, Result, ensure};

use super::Run;
use crate::check::findings::{CheckedSignature, signature};
use crate::check::inputs::signature_source::SignatureSource;
use crate::check::inputs::tree::SignatureUsage;
use crate::hlsl::source::SourceFile;
use crate::support::{files, limits, parallel};
use crate::{Compiler, Request, protocol};

/// A request, with the number of its line.
type NumberedRequest = (Request, usize);

/// A file of `--requests`.
pub(super) struct RequestFile {
    name: String,
    requests: Vec<NumberedRequest>,
}

impl RequestFile {
    pub fn is_empty(&self) -> bool {
        self.requests.is_empty()
    }

    /// Returns an error for each line that is not a request. Fails if the file cannot be read, or
    /// is plainly not one of requests, and then keeps the requests so far.
    fn read(&mut self, path: &Path) -> Result<Vec<Error>> {
        const MAX_BAD_LINES: usize = 100;
        let text = if path == "-" {
            files::read_standard_input(limits::REQUESTS_FILE)?
        } else {
            files::read_text(path, limits::REQUESTS_FILE)?
        };
        let name = &self.name;
        let mut bad_lines = Vec::new();
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            match protocol::parse_request(line.as_bytes()) {
                Ok(request) => self.requests.push((request, number)),
                Err(error) => bad_lines.push(error.context(format!("{name}:{number}"))),
            }
            ensure!(
                bad_lines.len() <= MAX_BAD_LINES,
                "{name}: over {MAX_BAD_LINES} lines are not requests; the first: {:#}",
                bad_lines[0]
            );
        }
        Ok(bad_lines)
    }
}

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

    /// Reads as much of each file as it can. The rest is a failure of the run.
    pub(super) fn read_request_files(&mut self) -> Vec<RequestFile> {
        let mut request_files = Vec::new();
        for path in &self.options.inputs.requests {
            let name = if path == "-" { "<stdin>".into() } else { files::shown(path) };
            let mut file = RequestFile { name, requests: Vec::new() };
            match file.read(path) {
                Ok(bad_lines) => {
                    self.reporter.summary.bad_requests += bad_lines.len();
                    self.failures.extend(bad_lines);
                }
                Err(error) => {
                    self.reporter.summary.unread_request_files += 1;
                    self.failures.push(error);
                }
            }
            request_files.push(file);
        }
        request_files
    }

    pub(super) fn check_requests(&mut self, RequestFile { name, requests }: RequestFile) {
        let compilers = self.reporter.compilers;
        let check_line = |(request, number): NumberedRequest| {
            let file = SourceFile::on_line(&name, number, request.source.clone());
            check_bare(&file, request, compilers)
        };
        let mut requests = requests.into_iter();
        let blocks = std::iter::from_fn(|| next_block(&mut requests));
        for checked in blocks.flat_map(|block| parallel::map(block, check_line)) {
            if !self.reporter.can_print() {
                break;
            }
            self.report_bare(checked);
        }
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

/// The requests to check side by side. Their results wait in memory, so their size is limited.
fn next_block(
    requests: &mut impl Iterator<Item = NumberedRequest>,
) -> Option<Vec<NumberedRequest>> {
    const BLOCK_BYTES: usize = 256 << 10;
    let mut block = Vec::new();
    let mut bytes = 0;
    while bytes < BLOCK_BYTES
        && let Some((request, number)) = requests.next()
    {
        bytes += size_of::<Request>() + request.source.len();
        block.push((request, number));
    }
    (!block.is_empty()).then_some(block)
}
