//! Turns each case into a test for `cargo test`.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

use crate::harness::corpus::Corpus;
use crate::harness::reports::terminal;
use crate::harness::results::Grade;
use crate::harness::subjects::Subject;
use crate::harness::{grade, run};
use crate::support::progress::Silent;
use crate::support::text::one_line;

/// One case, as a test of the reference parser.
pub struct CaseTest {
    corpus: Arc<Corpus>,
    name: String,
}

/// A test for each case under `root`. If `only` names a case, the folders are not walked.
pub fn case_tests(root: &Path, only: Option<&str>) -> Result<Vec<CaseTest>> {
    let corpus = match only.and_then(|name| Corpus::open_one(root, name)) {
        Some(corpus) => Arc::new(corpus),
        None => Arc::new(Corpus::open(root)?),
    };
    let names = corpus.entries().map(|entry| entry.name.clone());
    Ok(names.map(|name| CaseTest { corpus: Arc::clone(&corpus), name }).collect())
}

impl CaseTest {
    /// The case's name, safe to print.
    pub fn name(&self) -> String {
        one_line(&self.name).into()
    }

    /// Runs the case. The error is the text to show.
    pub fn run(&self) -> Result<(), String> {
        let entry = self.corpus.get(&self.name).ok_or("the case is not in the corpus")?;
        let subjects = [Subject::reference(None)];
        let run = run::run(&self.corpus, &[entry], &subjects, grade::Options::default(), &Silent)
            .map_err(|error| error.to_string())?;
        match run.results.iter().find(|result| result.status != Grade::Passed) {
            Some(result) => Err(terminal::failure(result, Some("cargo xtask bless"))),
            None => Ok(()),
        }
    }
}
