//! Writes a corpus in a form that needs no rootsig to run.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};

use crate::harness::corpus::Corpus;
use crate::harness::export::{Format, filecheck, json, lit};
use crate::harness::load::{LoadedCase, load};
use crate::harness::selection::Selection;
use crate::support::exit::Conclusion;
use crate::support::files;
use crate::support::text::{self, counted, listed, one_line};
use crate::{Compiler, Family};

/// The options of [`export()`].
pub struct ExportOptions {
    /// The cases to write.
    pub selection: Selection,
    /// The form to write them in.
    pub format: Format,
    /// The release whose outcomes are written. By default, the newest, or for JSON all.
    pub release: Option<Compiler>,
    /// Where the files go.
    pub folder: PathBuf,
}

type Cases<'a> = Vec<(&'a str, LoadedCase)>;

/// As `rootsig export` does. Nothing is written unless every case can be read.
pub fn export(out: &mut dyn Write, corpus: &Corpus, options: &ExportOptions) -> Result<Conclusion> {
    let mut cases = Vec::new();
    for entry in options.selection.entries(corpus)? {
        let loaded = load(corpus, entry, &[]).map_err(|error| anyhow!(error.message))?;
        loaded.ensure_consistent().map_err(|how| anyhow!("{}: {how}", entry.case_path()))?;
        cases.push((entry.name.as_str(), loaded));
    }
    match options.format {
        Format::Lit => write_tests(out, cases, options, Family::Clang, lit::test)?,
        Format::FileCheck => write_tests(out, cases, options, Family::Dxc, filecheck::test)?,
        Format::Json => {
            let path = options.folder.join(json::FILE_NAME);
            let document = json::document(&cases, options.release);
            files::write_with(&path, |file| text::write_pretty_json(file, &document))?;
            writeln!(
                out,
                "wrote {} to {}",
                counted(cases.len(), "case"),
                one_line(&files::shown(&path))
            )?;
        }
    }
    Ok(Conclusion::Success)
}

fn write_tests(
    out: &mut dyn Write,
    cases: Cases<'_>,
    options: &ExportOptions,
    family: Family,
    test: fn(&LoadedCase, Compiler) -> Result<String, &'static str>,
) -> Result<()> {
    let release = options.release.unwrap_or(family.newest());
    ensure!(
        release.family() == family,
        "--format {} is for {family}, and not {release}",
        options.format
    );
    let (mut written, mut left_out) = (0, BTreeMap::<_, Vec<_>>::new());
    for (name, case) in cases {
        // lit puts a test's path into a shell command without quotes.
        let is_plain = name.chars().all(|it| it.is_alphanumeric() || "-_./+".contains(it));
        match if is_plain {
            test(&case, release)
        } else {
            Err("lit cannot run a file of that name")
        } {
            Ok(text) => {
                files::write(&options.folder.join(format!("{name}.hlsl")), text)?;
                written += 1;
            }
            Err(reason) => left_out.entry(reason).or_default().push(name),
        }
    }
    for (reason, names) in left_out {
        writeln!(
            out,
            "left out {} because {reason}: {}",
            counted(names.len(), "case"),
            listed(&names)
        )?;
    }
    ensure!(written > 0, "no case could be written as a test for {family}");
    let folder = files::shown(&options.folder);
    writeln!(out, "wrote {} for {release} to {}", counted(written, "test"), one_line(&folder))?;
    Ok(())
}
