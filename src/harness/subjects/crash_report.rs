//! How a process ended after a crash or a fault, and the end of its standard error.

use std::process::ExitStatus;

use serde::{Deserialize, Serialize};

use crate::support::text::shortened;

/// What we make clang print between the signatures of a batch. It says nothing of a crash.
pub const MARKER: &str = "warning: next signature";
const MAX_LINES: usize = 30;
const MAX_LINE_LENGTH: usize = 500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CrashReport {
    /// Such as `signal 6 (SIGABRT)`. `None` if it was still running.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ended_with: Option<String>,
    /// The end of standard error.
    pub stderr: String,
}

impl CrashReport {
    pub(super) fn new(status: Option<ExitStatus>, stderr: &[u8]) -> Self {
        let text = String::from_utf8_lossy(stderr);
        let lines: Vec<_> = text.trim().lines().filter(|it| !it.contains(MARKER)).collect();
        let (earlier, last) = lines.split_at(lines.len().saturating_sub(MAX_LINES));
        // A stack trace follows an assertion, and may be long enough to push it out.
        let assertion = earlier.iter().copied().rfind(|line| is_assertion(line));
        let mut kept = Vec::from_iter(assertion);
        if !earlier.is_empty() {
            kept.push("...");
        }
        kept.extend(last);
        let kept: Vec<_> = kept.into_iter().map(|line| shortened(line, MAX_LINE_LENGTH)).collect();
        Self { ended_with: status.map(describe), stderr: kept.join("\n") }
    }

    /// The line that names a failed assertion or the like.
    pub fn assertion(&self) -> Option<&str> {
        self.stderr.lines().find(|line| is_assertion(line))
    }
}

fn is_assertion(line: &str) -> bool {
    let marks = ["Assertion ", "UNREACHABLE executed", "LLVM ERROR: ", "SUMMARY: "];
    marks.iter().any(|mark| line.contains(mark))
}

/// Whether a signal or an exception ended the process.
pub fn crashed(status: ExitStatus) -> bool {
    status.code().is_none_or(|code| is_crash_code(code.cast_unsigned()))
}

fn is_crash_code(code: u32) -> bool {
    // A shell reports signal N as 128 + N.
    const SIGNALS: std::ops::RangeInclusive<u32> = 129..=192;
    SIGNALS.contains(&code) || exception_name(code).is_some()
}

/// dxc also exits with an HRESULT such as 0x80004005 after an ordinary error, which is no crash.
fn exception_name(code: u32) -> Option<&'static str> {
    Some(match code {
        0x8000_0003 => "breakpoint, as after a failed assertion",
        0xc000_0005 => "access violation",
        0xc000_00fd => "stack overflow",
        0xc000_0409 => "fail fast, as after abort()",
        0xc000_0000..=0xcfff_ffff => "unhandled",
        0xe000_0001 => "LLVM assertion",
        0xe000_0002 => "LLVM unreachable",
        0xe000_0003 => "LLVM fatal error",
        _ => return None,
    })
}

fn describe(status: ExitStatus) -> String {
    match status.code().map(i32::cast_unsigned) {
        Some(code) if let Some(name) = exception_name(code) => {
            format!("exception {code:#X} ({name})")
        }
        Some(code) if is_crash_code(code) => {
            format!("exit status {code}, which is a shell's report of signal {}", code - 128)
        }
        // People know an HRESULT in hexadecimal, such as 0x80004005.
        Some(code @ 0x8000_0000..) => format!("exit status {code:#X}"),
        Some(code) => format!("exit status {code}"),
        // Such as `signal: 6 (SIGABRT)`.
        None => status.to_string().replace(':', "").replace(" (core dumped)", ""),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exceptions_are_crashes_and_an_hresult_is_not() {
        for code in [134, 0x8000_0003, 0xc000_0005, 0xe000_0001, 0xe000_0002, 0xe000_0003] {
            assert!(is_crash_code(code), "{code:#x}");
        }
        for code in [0, 1, 5, 255, 0x8000_4005, 0x8007_0057, 0xe000_0004] {
            assert!(!is_crash_code(code), "{code:#x}");
        }
    }

    #[test]
    fn an_assertion_outlasts_a_long_stack_trace() {
        let frames: String = (0..100).map(|frame| format!("#{frame}\n")).collect();
        let stderr = format!("noise\nclang: a.cpp:1: Assertion `x' failed.\n{frames}");
        let report = CrashReport::new(None, stderr.as_bytes());
        assert!(report.stderr.starts_with("clang: a.cpp:1: Assertion `x' failed.\n...\n#70\n"));
        assert!(report.stderr.ends_with("#99"));
    }
}
