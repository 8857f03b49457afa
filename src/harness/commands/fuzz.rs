//! Runs a differential test, and saves a minimised case for each cause of disagreement.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::Family;
use crate::harness::fuzz::differential::Differential;
use crate::harness::fuzz::generate::generate;
use crate::harness::fuzz::new_case::{case_text, file_name};
use crate::harness::fuzz::reason::Groups;
use crate::harness::reports::fuzz::{FuzzFinding, report};
use crate::harness::subjects::external::Subjects;
use crate::harness::subjects::{Standard, Subject};
use crate::support::exit::Conclusion;
use crate::support::progress::Progress;
use crate::support::{files, text};

/// The options of [`fuzz()`].
pub struct FuzzOptions {
    /// Up to two implementations. The reference stands in for any that is missing.
    pub subjects: Subjects,
    /// How many signatures to generate.
    pub count: usize,
    /// The generator's seed.
    pub seed: u64,
    /// How many of the signatures that are predicted to hang a real compiler are run.
    pub max_hangs: usize,
    /// Cases are written to `corpus/found` under this folder.
    pub root: PathBuf,
}

/// Compares two implementations on generated signatures, as `rootsig fuzz` does.
pub fn fuzz(
    out: &mut dyn Write,
    options: &FuzzOptions,
    progress: &dyn Progress,
) -> Result<Conclusion> {
    let subjects = start_pair(&options.subjects)?;
    let differential = Differential { subjects: &subjects, max_hangs: options.max_hangs };
    let requests = generate(options.seed).take(options.count);
    let (statistics, groups) = subjects[1]
        .with_progress(progress, options.count, |progress| differential.run(requests, progress))?;
    let findings = save_cases(&differential, differential.minimise_all(&groups)?, &options.root)?;
    report(out, &subjects, options.seed, &statistics, &findings)?;
    ensure!(statistics.compared > 0, "no signature was compared");
    Ok(Conclusion::success_if(findings.iter().all(|it| it.reason.is_catalogued())))
}

/// Prints the requests that [`fuzz()`] would run, one JSON object a line.
pub fn print_requests(out: &mut dyn Write, seed: u64, count: usize) -> Result<Conclusion> {
    for request in generate(seed).take(count) {
        writeln!(out, "{}", text::json(&request)?)?;
    }
    Ok(Conclusion::Success)
}

fn start_pair(named: &Subjects) -> Result<[Subject; 2]> {
    let reference = |release| Subject::reference(&[release]);
    match named.standard {
        Standard::Own => {}
        Standard::Portable => {
            ensure!(!named.named.is_empty(), "--as portable needs a program to fuzz")
        }
        Standard::Spec | Standard::Other(_) => {
            bail!("fuzz compares a compiler with a release of its own, or with a second program")
        }
    }
    let mut subjects = named.start_named()?.into_iter();
    Ok(match (subjects.next(), subjects.next(), subjects.next()) {
        (None, ..) => [reference(Family::Dxc.newest()), reference(Family::Clang.newest())],
        (Some(only), None, _) if only.is_external => [reference(only.release()), only],
        (Some(only), None, _) => {
            let other = match only.release().family() {
                Family::Dxc => Family::Clang,
                Family::Clang => Family::Dxc,
            };
            [reference(other.newest()), only]
        }
        (Some(first), Some(second), None) => [first, second],
        (_, _, Some(_)) => bail!("fuzz compares two implementations, but more than two were given"),
    })
}

/// An existing file is never overwritten, since the user may have edited it.
fn save_cases(
    differential: &Differential<'_>,
    groups: Groups,
    root: &Path,
) -> Result<Vec<FuzzFinding>> {
    let mut findings = Vec::new();
    for (reason, group) in groups.0 {
        let path = root.join("corpus").join("found").join(file_name(&reason));
        let is_new = !path.exists();
        if is_new {
            files::write(&path, case_text(differential, &reason, &group.shortest)?)?;
        }
        findings.push(FuzzFinding { reason, group, written: is_new.then_some(path) });
    }
    Ok(findings)
}
