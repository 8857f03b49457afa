//! Works out which modelled release a real compiler behaves as.

use std::path::Path;

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;

use super::process::Process;
use super::{Driver, Input, Job, Response, Settings};
use crate::support::interrupt;
use crate::support::{files, text};
use crate::{Compiler, Family, Request, Status};

/// Any working compiler accepts this.
pub(super) const TRIVIAL: &str = "CBV(b0)";

/// Signatures whose status has changed between releases.
fn probes(family: Family) -> &'static [&'static str] {
    match family {
        Family::Dxc => &[
            "StaticSampler(s0, borderColor=STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT)",
            "StaticSampler(s0, comparisonFunc=COMPARISON_NONE)",
        ],
        Family::Clang => &[
            "RootFlags(0), RootFlags(0)",
            "StaticSampler(s0, flags=0)",
            "DescriptorTable(CBV(b0), Sampler(s0))",
        ],
    }
}

/// The release to hold the compiler to, and a line that says what it is and why.
pub(super) fn identify(
    driver: &dyn Driver,
    program: &Path,
    family: Family,
    given: Option<Compiler>,
) -> Result<(Compiler, String)> {
    let version = version_line(program)?;
    let sources = [&[TRIVIAL], probes(family)].concat();
    let inputs: Vec<_> = sources.into_iter().map(|it| Input::Signature(Request::new(it))).collect();
    let jobs: Vec<_> = inputs.iter().map(|input| Job { input, expects_hang: false }).collect();
    let answers = driver.answer(family.newest(), &jobs, &ProgressBar::hidden());
    interrupt::check()?;
    let complaint = match &answers[0] {
        Response::Outcome(outcome) if outcome.status == Status::Accepted => None,
        Response::Outcome(outcome) => Some(format!("the outcome is `{}`", outcome.status)),
        Response::Fault(fault) => Some(format!("it {fault}")),
        Response::Skipped(reason) => Some((*reason).to_owned()),
    };
    if let Some(complaint) = complaint {
        let needed = if family == Family::Clang { "clang 21 or later" } else { "dxc" };
        bail!(
            "{} ({version}) does not work as {needed}: given `{TRIVIAL}`, {complaint}",
            files::shown(program)
        );
    }

    let differences = |release: Compiler| {
        let agrees = |(input, answer): &(&Input, &Response)| matches!(answer, Response::Outcome(it) if it.status == input.predict(release).status);
        inputs.iter().zip(&answers).filter(|pair| !agrees(pair)).count()
    };
    // Behaviour decides. The version number only parts releases that behave alike.
    let number = |text: &str| {
        text.split(|it: char| !it.is_ascii_digit()).find_map(|it| it.parse::<u32>().ok())
    };
    let own_number =
        number(version.split("version").last().unwrap_or_default()).unwrap_or(u32::MAX);
    let distance =
        |release: Compiler| number(release.name()).unwrap_or_default().abs_diff(own_number);
    let nearest = family
        .releases()
        .min_by_key(|&it| (differences(it), distance(it)))
        .unwrap_or(family.newest());

    let mut description = match differences(nearest) {
        0 => format!("{version}, which behaves as {nearest}"),
        _ => format!("{version}, which behaves as no modelled release; the nearest is {nearest}"),
    };
    description.extend(given.map(|release| format!("; held to {release} by --as")));
    Ok((given.unwrap_or(nearest), description))
}

fn version_line(program: &Path) -> Result<String> {
    let mut command = std::process::Command::new(program);
    command.arg("--version");
    let mut process =
        Process::spawn(command).with_context(|| format!("cannot run {}", files::shown(program)))?;
    // Old releases of dxc have no such flag, and can be tested all the same.
    let succeeded = process.wait(Settings::default().timeout).is_ok_and(|status| status.success());
    let output = String::from_utf8_lossy(&process.stdout);
    let line = output.lines().map(str::trim).find(|line| succeeded && !line.is_empty());
    Ok(text::shortened(line.unwrap_or("version unknown"), 160).into())
}
