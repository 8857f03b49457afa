//! Writes a corpus in a form that needs no rootsig to run.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};

use crate::harness::cases::corpus::Corpus;
use crate::harness::cases::load::{LoadedCase, load_all};
use crate::harness::cases::selection::Selection;
use crate::harness::export::focus::Focus;
use crate::harness::export::goal::Plan;
use crate::harness::export::group::Groups;
use crate::harness::export::lit_config::{self, ExistingConfig};
use crate::harness::export::stem::Stems;
use crate::harness::export::{Format, blob_checks, filecheck, json, lit, output};
use crate::harness::judge::comparison::judge;
use crate::harness::subjects::{Level, Omissions, Standard};
use crate::support::exit::{self, Conclusion};
use crate::support::text::{self, counted, listed, one_line};
use crate::support::{files, parallel};
use crate::{Compiler, Family};

/// The options of [`export()`].
pub struct ExportOptions {
    /// The cases to write.
    pub selection: Selection,
    /// The folder of the corpus, unless it is the built-in one. Grouped files are named after it.
    pub root: Option<PathBuf>,
    /// The form to write them in.
    pub format: Format,
    /// The release whose outcomes are written. The default is the newest, or every release for JSON.
    pub release: Option<Compiler>,
    /// Where a release has a bug, ask for the intended outcome. Grouped tests always do.
    pub as_spec: bool,
    /// Write a few files for each topic, in place of one for each case.
    pub is_grouped: bool,
    /// Where the files go.
    pub folder: PathBuf,
    /// Replace files that have other contents.
    pub force: bool,
}

type Cases<'a> = Vec<(&'a str, LoadedCase)>;

/// Exports cases, as `rootsig export` does. Nothing is written unless every case can be read.
pub fn export(out: &mut dyn Write, corpus: &Corpus, options: &ExportOptions) -> Result<Conclusion> {
    let entries = options.selection.entries(corpus)?;
    let cases = load_all(corpus, entries.iter().copied())?;
    let contradictions = parallel::map(entries.iter().zip(&cases), |(entry, (_, case))| {
        case.ensure_consistent().err().map(|how| anyhow!("{}: {how}", entry.case_path()))
    });
    exit::fail_with_all(contradictions.into_iter().flatten().collect())?;
    let unconfirmed = unlike_the_reference(&cases, options);
    match options.format {
        Format::Lit => write_tests(out, cases, options, Family::Clang)?,
        Format::FileCheck => write_tests(out, cases, options, Family::Dxc)?,
        Format::Json => write_json(out, cases, options)?,
    }
    if !unconfirmed.is_empty() {
        let (count, names) = (counted(unconfirmed.len(), "case"), listed(&unconfirmed));
        writeln!(
            out,
            "note: the reference parser does not meet the expectation of {count}: {names}"
        )?;
        writeln!(out, "If you edited a case after blessing it, bless it and export again.")?;
    }
    Ok(Conclusion::Success)
}

/// The cases whose expectation may be out of date. That is no error, since it may instead have been
/// blessed from a build with a fix.
fn unlike_the_reference<'a>(cases: &Cases<'a>, options: &ExportOptions) -> Vec<&'a str> {
    let releases = match (options.release, options.format) {
        (Some(release), _) => vec![release],
        (None, Format::Lit) => vec![Family::Clang.newest()],
        (None, Format::FileCheck) => vec![Family::Dxc.newest()],
        (None, Format::Json) => Family::ALL.iter().map(|family| family.newest()).collect(),
    };
    let differs = |LoadedCase { case, expected, .. }: &LoadedCase, release: Compiler| {
        expected.get(release).is_some_and(|expected| {
            let predicted = case.without_ignored_warnings(case.input.predict(release).into());
            judge(expected, predicted, Level::Exact, Omissions::Allowed).difference.is_some()
        })
    };
    let names = parallel::map(cases, |(name, case)| {
        releases.iter().any(|release| differs(case, *release)).then_some(*name)
    });
    names.into_iter().flatten().collect()
}

fn write_json(out: &mut dyn Write, cases: Cases<'_>, options: &ExportOptions) -> Result<()> {
    ensure!(
        !options.is_grouped,
        "--group cannot be used with --format json, which writes one file"
    );
    let mut bytes = Vec::new();
    text::write_pretty_json(&mut bytes, &json::document(&cases, options.release))?;
    let texts = BTreeMap::from([(json::FILE_NAME.into(), String::from_utf8(bytes)?)]);
    output::write(&options.folder, &texts, options.force)?;
    let path = files::shown(&options.folder.join(json::FILE_NAME));
    writeln!(out, "wrote {} to {}", counted(cases.len(), "case"), one_line(&path))?;
    Ok(())
}

/// The release that runs the tests, and whose outcomes they expect of it.
fn release_and_standard(options: &ExportOptions, family: Family) -> (Compiler, Standard) {
    let release = options.release.unwrap_or(family.newest());
    if release.family() != family {
        (family.newest(), Standard::Other(release))
    } else if options.as_spec || options.is_grouped {
        (release, Standard::Spec)
    } else {
        (release, Standard::Own)
    }
}

fn write_tests(
    out: &mut dyn Write,
    cases: Cases<'_>,
    options: &ExportOptions,
    family: Family,
) -> Result<()> {
    let (release, standard) = release_and_standard(options, family);
    let Tests { mut files, left_out } = Tests::of(&cases, options, release, standard);
    let test_files = files.len();
    let folder = match family {
        Family::Clang => options.folder.clone(),
        Family::Dxc => folder_for_dxc(&options.folder),
    };
    if family == Family::Dxc && needs_lit_config(&files, &folder) {
        files.insert(lit_config::FILE_NAME.into(), lit_config::text());
    }
    output::write(&folder, &files, options.force)?;

    let written = cases.len() - left_out.values().map(Vec::len).sum::<usize>();
    for (reason, names) in left_out {
        let count = counted(names.len(), "case");
        writeln!(out, "left out {count} because {reason}: {}", listed(&names))?;
    }
    ensure!(written > 0, "no case could be written as a test for {family}");
    let mut what = format!("{} for {release}", counted(written, "test"));
    if let Standard::Other(other) = standard {
        what += &format!(" that expect what {other} does");
    }
    let place =
        if options.is_grouped { counted(test_files, "file") + " in " } else { String::new() };
    writeln!(out, "wrote {what} to {place}{}", one_line(&files::shown(&folder)))?;
    Ok(())
}

/// The tests for one compiler's tree.
#[derive(Default)]
struct Tests<'a> {
    /// The text of each file, by its path.
    files: BTreeMap<String, String>,
    /// The names of the cases that have no test, by the reason.
    left_out: BTreeMap<String, Vec<&'a str>>,
}

impl<'a> Tests<'a> {
    fn of(
        cases: &Cases<'a>,
        options: &ExportOptions,
        release: Compiler,
        standard: Standard,
    ) -> Self {
        let plans = parallel::map(cases, |(name, case)| {
            ensure_lit_can_run(name)?;
            Plan::new(case, release, standard).map_err(String::from)
        });
        let names = cases.iter().map(|(name, _)| *name);
        let mut tests = Self::default();
        if options.is_grouped {
            let stems = Stems::new(&options.selection, options.root.as_deref());
            let mut groups = Groups::default();
            for (name, plan) in names.zip(plans) {
                if let Err(reason) = plan.and_then(|plan| groups.add(name, &plan, &stems)) {
                    tests.leave_out(name, reason);
                }
            }
            tests.files.extend(groups.into_files());
        } else {
            for (name, text) in names.zip(parallel::map(plans, |plan| single_test(&plan?))) {
                match text {
                    Ok(text) => {
                        tests.files.insert(format!("{name}.hlsl"), text);
                    }
                    Err(reason) => tests.leave_out(name, reason),
                }
            }
        }
        tests
    }

    fn leave_out(&mut self, name: &'a str, reason: String) {
        self.left_out.entry(reason).or_default().push(name);
    }
}

/// The text of a file that tests one case, or why there can be none.
fn single_test(plan: &Plan<'_>) -> Result<String, String> {
    let test = match plan.release.family() {
        Family::Clang => lit::test(plan)?,
        Family::Dxc => filecheck::test(plan, &Focus::Everything)?,
    };
    Ok(test.render())
}

/// lit puts a test's path into a shell command without quotes.
fn ensure_lit_can_run(name: &str) -> Result<(), &'static str> {
    let is_safe = name.chars().all(|it| it.is_alphanumeric() || "-_./+".contains(it));
    if is_safe { Ok(()) } else { Err("lit cannot run a file of that name") }
}

/// A folder has one lit configuration, so ours goes in a subfolder if another is there.
fn folder_for_dxc(folder: &Path) -> PathBuf {
    if lit_config::find(folder) == ExistingConfig::Another {
        folder.join(lit_config::SUBFOLDER)
    } else {
        folder.into()
    }
}

/// Whether a test dumps a container's bytes, and the folder lacks the configuration for that.
fn needs_lit_config(files: &BTreeMap<String, String>, folder: &Path) -> bool {
    files.values().any(|text| text.contains(blob_checks::DUMP))
        && lit_config::find(folder) != ExistingConfig::Ours
}
