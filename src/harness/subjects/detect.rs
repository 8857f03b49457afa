//! Works out which modelled release a real compiler behaves as.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::process::Process;
use super::{Driver, Input, Job, Response, Settings};
use crate::support::progress::Silent;
use crate::support::{files, interrupt, text};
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

pub(super) struct Identity {
    /// The release to test the program as.
    pub release: Compiler,
    /// One line that says what the program is, and how the release was chosen.
    pub description: String,
}

/// `given` is the release from `--as`, which overrides the detected one.
pub(super) fn identify(
    driver: &dyn Driver,
    program: &Path,
    family: Family,
    given: Option<Compiler>,
) -> Result<Identity> {
    let version = version_line(program)?;
    let sources = [&[TRIVIAL], probes(family)].concat();
    let inputs: Vec<_> = sources.into_iter().map(|it| Input::Signature(Request::new(it))).collect();
    let jobs: Vec<_> = inputs.iter().map(|input| Job { input, expects_hang: false }).collect();
    let responses = driver.run(family.newest(), &jobs, &Silent);
    interrupt::check()?;
    if let Err(problem) = check_accepted(&responses[0]) {
        let needed = if family == Family::Clang { "clang 21 or later" } else { "dxc" };
        let program = files::shown(program);
        bail!("{program} ({version}) does not work as {needed}: given `{TRIVIAL}`, {problem}");
    }

    // Behaviour decides. The version number only breaks ties.
    let mismatches = |release| count_mismatches(release, &inputs, &responses);
    let nearest = family
        .releases()
        .min_by_key(|&release| (mismatches(release), version_distance(release, &version)))
        .unwrap_or(family.newest());
    let mut description = match mismatches(nearest) {
        0 => format!("{version}, which behaves as {nearest}"),
        _ => format!("{version}, which matches no modelled release; the nearest is {nearest}"),
    };
    description.extend(given.map(|release| format!("; tested as {release} because of --as")));
    Ok(Identity { release: given.unwrap_or(nearest), description })
}

fn check_accepted(response: &Response) -> Result<(), String> {
    match response {
        Response::Outcome(outcome) if outcome.status == Status::Accepted => Ok(()),
        Response::Outcome(outcome) => Err(format!("the outcome is `{}`", outcome.status)),
        Response::Fault(fault) => Err(format!("it {fault}")),
        Response::Skipped(reason) => Err((*reason).into()),
    }
}

/// How many responses have a different status from the one that `release` would give.
fn count_mismatches(release: Compiler, inputs: &[Input], responses: &[Response]) -> usize {
    let differs = |(input, response): &(&Input, &Response)| match response {
        Response::Outcome(outcome) => outcome.status != input.predict(release).status,
        Response::Fault(_) | Response::Skipped(_) => true,
    };
    inputs.iter().zip(responses).filter(differs).count()
}

/// The difference between the major versions. A line with no number counts as newer than any.
fn version_distance(release: Compiler, version_line: &str) -> u32 {
    let first_number = |text: &str| {
        text.split(|it: char| !it.is_ascii_digit()).find_map(|digits| digits.parse::<u32>().ok())
    };
    let reported = first_number(version_line.split("version").last().unwrap_or_default());
    first_number(release.name()).unwrap_or_default().abs_diff(reported.unwrap_or(u32::MAX))
}

fn version_line(program: &Path) -> Result<String> {
    let mut command = std::process::Command::new(program);
    command.arg("--version");
    let mut process =
        Process::spawn(command).with_context(|| format!("cannot run {}", files::shown(program)))?;
    // Old releases of dxc have no such flag, but can still be tested.
    let succeeded = process.wait(Settings::default().timeout).is_ok_and(|status| status.success());
    let output = String::from_utf8_lossy(&process.stdout);
    let line = output.lines().map(str::trim).find(|line| succeeded && !line.is_empty());
    Ok(text::shortened(line.unwrap_or("version unknown"), 160).into())
}
