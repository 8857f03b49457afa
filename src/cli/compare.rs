//! `rootsig compare`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::harness::reports::compare;
use crate::harness::results::{FORMAT, Results};
use crate::support::{files, limits};

/// Compare two JSON reports, and print the fixed and broken cases as Markdown
#[derive(clap::Args)]
#[command(after_help = "Example:\n  rootsig compare before.json after.json > comment.md")]
pub struct Arguments {
    /// The report of `rootsig test --json` from before a change
    old: PathBuf,
    /// The report from after it
    new: PathBuf,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<bool> {
        let (page, any_broke) = compare::render(&read(&self.old)?, &read(&self.new)?);
        out.write_all(page.as_bytes())?;
        Ok(!any_broke)
    }
}

fn read(path: &Path) -> Result<Results> {
    #[derive(serde::Deserialize)]
    struct Header {
        format: u32,
    }

    let text = files::read_text(path, limits::REPORT)?;
    let parse = || {
        let Header { format } =
            serde_json::from_str(&text).context("not a report of `rootsig test --json`")?;
        ensure!(
            format == FORMAT,
            "format {format} needs a newer rootsig; this one reads format {FORMAT}"
        );
        Ok(serde_json::from_str(&text)?)
    };
    parse().with_context(|| files::shown(path))
}
