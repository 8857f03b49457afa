//! Parses what a failed run of dxc printed.

use crate::diagnostics::dxc;
use crate::{Outcome, Status};

/// The outcome, if standard error shows that dxc rejected the input or does not support it.
pub fn failure(stderr: &[u8]) -> Option<Outcome> {
    let text = String::from_utf8_lossy(stderr);
    // Windows turns every line feed on standard error into CR LF, even inside a message. Elsewhere
    // a message may quote a CR LF, but its own line ends in a bare line feed.
    let is_translated = text.matches('\n').count() == text.matches("\r\n").count();
    let text = if is_translated { text.replace("\r\n", "\n").into() } else { text };
    let Some((location, rest)) = text.split_once("error: ") else {
        let unsupported = text.contains("Unsupported value 'rootsig_");
        return unsupported.then(|| Outcome::new(Status::Unsupported, Vec::new()));
    };
    if let Some(fault) = binding_fault(rest) {
        return Some(Outcome::rejected(fault));
    }
    if rest.trim_end() == dxc::MISSING_ENTRY_POINT.message(&[]).text {
        return Some(Outcome::rejected(rest.trim_end()));
    }
    // Any other error needs a source location to count as a rejection. Internal errors have none.
    let rest =
        rest.strip_prefix("root signature error - ").or(is_location(location).then_some(rest))?;
    Some(Outcome::rejected(message(rest)))
}

fn is_location(text: &str) -> bool {
    text.trim_end_matches([':', ' ']).ends_with(|it: char| it.is_ascii_digit())
}

/// The warnings about the input. That a validator is missing says only how dxc was installed.
pub fn warnings(stderr: &[u8]) -> Vec<String> {
    let is_about_installation =
        |message: &str| message.starts_with("DXIL") && message.contains("not found");
    let warning = |line: &str| {
        let (location, message) = line.split_once("warning: ")?;
        let starts_line =
            location.is_empty() || (is_location(location) && !location.contains(['"', '\'']));
        (starts_line && !is_about_installation(message)).then(|| message.trim_end().to_owned())
    };
    String::from_utf8_lossy(stderr).lines().filter_map(warning).collect()
}

/// dxc.exe names the exception that ends it. Its status may be lost, as under Wine or in a script.
pub fn reports_crash(stderr: &[u8]) -> bool {
    const EXCEPTIONS: [&str; 5] = [
        "access violation",
        "stack overflow",
        "LLVM Assert",
        "LLVM Unreachable",
        "LLVM Fatal Error",
    ];
    String::from_utf8_lossy(stderr).lines().any(|line| {
        let name = line.strip_prefix("Internal compiler error: ");
        name.is_some_and(|name| EXCEPTIONS.iter().any(|known| name.starts_with(known)))
    })
}

/// The validator's other errors are mistakes in the shader, and say nothing about its signature.
fn binding_fault(rest: &str) -> Option<&str> {
    const HEADING: &str =
        "error: Root Signature in DXIL container is not compatible with shader.\nerror: ";
    rest.strip_prefix("validation errors")?.trim_start().strip_prefix(HEADING)?.lines().next()
}

/// A message may quote a token with line feeds in it. It ends at a NUL, or else where the source
/// line and its caret are echoed. Nothing is echoed after a validation error in some releases.
fn message(rest: &str) -> &str {
    let rest = rest.split('\0').next().unwrap_or_default();
    let lines: Vec<_> = rest.split_inclusive('\n').collect();
    // Another diagnostic may follow the caret, or the suggested fix on the line after it.
    let starts_next = |&at: &usize| {
        starts_diagnostic(lines[at]) && lines[..at].iter().rev().take(2).any(|line| is_caret(line))
    };
    let lines = &lines[..(0..lines.len()).find(starts_next).unwrap_or(lines.len())];
    // The echo is the line before the last caret.
    let caret = lines.iter().rposition(|line| is_caret(line)).filter(|at| *at >= 2);
    let kept = &lines[..caret.map_or(lines.len(), |caret| caret - 1)];
    rest[..kept.iter().map(|line| line.len()).sum()].trim_end()
}

fn is_caret(line: &str) -> bool {
    line.contains('^') && line.trim_end().chars().all(|it| " ~^".contains(it))
}

fn starts_diagnostic(line: &str) -> bool {
    line.starts_with("In file included from ")
        || ["error: ", "warning: ", "note: "].iter().any(|label| line.contains(label))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message_of(stderr: &str) -> String {
        failure(stderr.as_bytes()).unwrap().diagnostics.remove(0).message
    }

    #[test]
    fn the_message_ends_where_each_release_ends_it() {
        const START: &str = "in.hlsl:1:2: error: root signature error - ";
        for (rest, wanted) in [
            ("Unexpected token ')'\n[RootSignature(\n ^\n\n", "Unexpected token ')'"),
            ("Unexpected token '\n' here\n[RootSignature(\n ^\n", "Unexpected token '\n' here"),
            (
                "Unexpected token ';\nx\n ^\n'\n#define RS\n        ^\n",
                "Unexpected token ';\nx\n ^\n'",
            ),
            ("First.\nvoid f();\n ^~\nin.hlsl:2:1: error: Second.\nvoid g();\n ^\n", "First."),
            ("expected ']'\n[a, b]\n  ^\n  ]\n", "expected ']'"),
            ("First.\n[a::b]\n  ^\n  ]\nin.hlsl:1:2: warning: Second.\n[a::b]\n ^\n", "First."),
            ("First.\nRS\n^\nrs.hlsli:1:9: note: expanded from macro\n#define RS\n ^\n", "First."),
            ("First.\nf\n^\nIn file included from in.hlsl:2:\na.h:1:1: error: x\ng\n^\n", "First."),
            ("Unexpected token '\r\nx'\n[RootSignature(\n ^\n", "Unexpected token '\r\nx'"),
            ("Ranges overlap.\n\n", "Ranges overlap."),
            ("Ranges overlap.\n\0\n[RootSignature(\n ^\n", "Ranges overlap."),
        ] {
            let stderr = format!("{START}{rest}");
            assert_eq!(message_of(&stderr), wanted);
            assert_eq!(message_of(&stderr.replace('\n', "\r\n")), wanted, "as on Windows");
        }
    }

    #[test]
    fn an_error_in_the_shader_around_the_signature_is_a_rejection() {
        assert_eq!(message_of("in.hlsl:1:25: error: empty string\n"), "empty string");
    }

    #[test]
    fn a_binding_fault_is_read_without_its_headings() {
        let stderr = "warning: DXIL.dll not found.\r\n\nerror: validation errors\r\n\
            error: Root Signature in DXIL container is not compatible with shader.\n\
            error: Not bound.\n\nValidation failed.\n\n";
        assert_eq!(message_of(stderr), "Not bound.");
        assert_eq!(message_of(&stderr.replace('\n', "\r\n")), "Not bound.", "as on Windows");
    }

    #[test]
    fn warnings_leave_out_the_installation_and_echoed_source() {
        let stderr = b"warning: DXIL.dll not found.  Resulting DXIL will not be signed.\r\n\
            in.hlsl:1:2: warning: first\r\nf(\"1: warning: echo\");\r\nwarning: second\r\n";
        assert_eq!(warnings(stderr), ["first", "second"]);
    }

    #[test]
    fn other_failures_are_not_rejections() {
        let unsupported =
            b"dxc failed : Unsupported value 'rootsig_1_2' for root signature profile.\n";
        assert_eq!(failure(unsupported).unwrap().status, Status::Unsupported);
        assert_eq!(failure(b"No such file or directory missing.hlsl\n"), None);
        assert_eq!(failure(b"Internal compiler error: LLVM Assert\n"), None);
        assert_eq!(failure(b"error: validation errors\r\nerror: Loop must have break.\n"), None);
    }
}
