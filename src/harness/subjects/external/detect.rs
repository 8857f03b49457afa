//! Works out which modelled release a real compiler behaves as.

use std::path::Path;

use anyhow::{Context, Result, bail};

use super::settings::Settings;
use crate::harness::subjects::driver::{Driver, TRIVIAL};
use crate::harness::subjects::{BuildKind, Input, Job, NoOutcome, Response};
use crate::support::process::Process;
use crate::support::progress::Silent;
use crate::support::{files, interrupt, text};
use crate::{Compiler, Family, Request, Status};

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
    /// Such as `clang 22.1.8`.
    pub label: String,
    /// One line that says what the program is, and how the release was chosen.
    pub description: String,
    pub build: Option<BuildKind>,
}

/// `given` is the release from `--as`, which overrides the detected one.
pub(super) fn identify(
    driver: &dyn Driver,
    program: &Path,
    family: Family,
    given: Option<Compiler>,
) -> Result<Identity> {
    let version_text = version_text(program)?;
    let first_line = version_text.lines().map(str::trim).find(|line| !line.is_empty());
    let version = text::shortened(first_line.unwrap_or("version unknown"), 160);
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
    let build = build_kind(family, &version_text);
    if build == Some(BuildKind::ClangWithAssertions) {
        description += "; it has assertions";
    }
    if let Some(release) = given {
        description += &format!("; tested as {release} because of --as");
    }
    let label = format!("{family} {}", version_number(&version).unwrap_or("of unknown version"));
    Ok(Identity { release: given.unwrap_or(nearest), label, description, build })
}

fn build_kind(family: Family, version_text: &str) -> Option<BuildKind> {
    let has = |text| version_text.contains(text);
    match family {
        // clang prints `Build config: +assertions`, and LLVM's tools `build with assertions`.
        Family::Clang => {
            (has("+assertions") || has("with assertions")).then_some(BuildKind::ClangWithAssertions)
        }
        Family::Dxc => (cfg!(windows) || has("dxcompiler.dll")).then_some(BuildKind::DxcOnWindows),
    }
}

/// The first version number with the most dots, since dxc prints `1.9` before `1.9.2602.17`.
fn version_number(line: &str) -> Option<&str> {
    let words = line.split(|it: char| !it.is_ascii_alphanumeric() && it != '.');
    let numbers = words.filter(|word| {
        word.starts_with(|first: char| first.is_ascii_digit()) && word.contains('.')
    });
    numbers.min_by_key(|number| std::cmp::Reverse(number.matches('.').count()))
}

fn check_accepted(response: &Response) -> Result<(), String> {
    match response.clone().into_record().map(|record| record.outcome.status) {
        Ok(Status::Accepted) => Ok(()),
        Ok(status) => Err(format!("the outcome is `{status}`")),
        Err(NoOutcome::Fault(fault)) => Err(format!("it {fault}")),
        Err(NoOutcome::Skipped(reason)) => Err(reason.into()),
    }
}

/// How many responses have a different status from the one that `release` would give.
fn count_mismatches(release: Compiler, inputs: &[Input], responses: &[Response]) -> usize {
    let differs = |(input, response): &(&Input, &Response)| match response {
        Response::Outcome(record) => record.outcome.status != input.predict(release).outcome.status,
        Response::Crash(_) | Response::Fault(_) | Response::Skipped(_) => true,
    };
    inputs.iter().zip(responses).filter(differs).count()
}

/// The difference between the major versions. A line with no number counts as newer than any.
fn version_distance(release: Compiler, version_line: &str) -> u32 {
    let first_number = |text: &str| {
        text.split(|character: char| !character.is_ascii_digit())
            .find_map(|digits| digits.parse::<u32>().ok())
    };
    let reported = first_number(version_line.split("version").last().unwrap_or_default());
    first_number(release.name()).unwrap_or_default().abs_diff(reported.unwrap_or(u32::MAX))
}

fn version_text(program: &Path) -> Result<String> {
    let mut command = std::process::Command::new(program);
    command.arg("--version");
    let mut process =
        Process::spawn(command).with_context(|| format!("cannot run {}", files::shown(program)))?;
    // Old releases of dxc have no such flag, but can still be tested.
    let succeeded = process.wait(Settings::default().timeout).is_ok_and(|status| status.success());
    Ok(if succeeded { String::from_utf8_lossy(&process.stdout).into() } else { String::new() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_build_is_known_by_its_fullest_version_number() {
        for (line, wanted) in [
            ("Debian clang version 22.1.8 (1~deb12u1)", Some("22.1.8")),
            ("clang version 24.0.0git (https://example.org/llvm.git 846d5eb)", Some("24.0.0git")),
            ("dxcompiler.dll: 1.9 - 1.9.2602.17", Some("1.9.2602.17")),
            ("libdxcompiler.so: 1.6", Some("1.6")),
            ("version unknown", None),
        ] {
            assert_eq!(version_number(line), wanted);
        }
    }
}
