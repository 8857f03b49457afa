//! Compares two JSON reports.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};

use crate::harness::cases::corpus::Corpus;
use crate::harness::reports::compare::Comparison;
use crate::harness::reports::json;
use crate::support::exit::Conclusion;
use crate::support::files;

/// Prints what changed between two JSON reports as Markdown, as `rootsig compare` does.
pub fn compare(out: &mut dyn Write, corpus: &Corpus, old: &Path, new: &Path) -> Result<Conclusion> {
    let both = || format!("cannot compare {} with {}", files::shown(old), files::shown(new));
    let (old, new) = (json::read(old, corpus)?, json::read(new, corpus)?);
    let comparison = Comparison::new(&old, &new).with_context(both)?;
    comparison.write_markdown(out)?;
    Ok(comparison.conclusion())
}
