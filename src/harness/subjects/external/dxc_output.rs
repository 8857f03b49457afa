//! Parses what dxc printed.

use std::borrow::Cow;

use regex::regex;

use super::unrelated::is_only_for_signatures;
use crate::hlsl::carets::printed_caret;
use crate::{Caret, Diagnostic, Family, Outcome, Severity, Status};

/// What starts each message about a signature's text. It is no part of a diagnostic.
const PREFIX: &str = "root signature error - ";

pub struct PrintedError {
    pub diagnostic: Diagnostic,
    pub has_prefix: bool,
}

/// The outcome with its first error, if standard error shows that dxc rejected the input or does
/// not support it.
pub fn failure(stderr: &[u8]) -> Option<Outcome> {
    let Some(PrintedError { diagnostic, has_prefix }) = errors(stderr).into_iter().next() else {
        let unsupported = text(stderr).contains("Unsupported value 'rootsig_");
        return unsupported.then(Outcome::unsupported);
    };
    // Any other error needs a source location to count as a rejection. Internal errors have none.
    let is_rejection = has_prefix
        || diagnostic.at != Some(Caret::Nowhere)
        || is_only_for_signatures(Family::Dxc, &diagnostic)
        || binding_fault(&text(stderr)).is_some();
    is_rejection.then(|| Outcome::new(Status::Rejected, vec![diagnostic]))
}

/// Every error, in order.
pub fn errors(stderr: &[u8]) -> Vec<PrintedError> {
    let error = |at, message: &str| {
        let rest = message.strip_prefix(PREFIX);
        let diagnostic = Diagnostic::new(Severity::Error, rest.unwrap_or(message));
        PrintedError {
            diagnostic: Diagnostic { at: Some(at), ..diagnostic },
            has_prefix: rest.is_some(),
        }
    };
    let text = text(stderr);
    if let Some(fault) = binding_fault(&text) {
        return vec![error(Caret::Nowhere, fault)];
    }
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let mut found = Vec::new();
    let mut rest = &lines[..];
    while let Some(first) = rest.first() {
        if let Some((at, heading_length)) = error_heading(first)
            && !is_echo(rest)
        {
            let (own, later) = rest.split_at(diagnostic_length(rest));
            found.push(error(at, message(&own.concat()[heading_length..])));
            rest = later;
        } else {
            rest = &rest[1..];
        }
    }
    found
}

/// Windows turns every line feed on standard error into CR LF, even inside a message. Elsewhere a
/// message may quote a CR LF, but its own line ends in a bare line feed.
fn text(stderr: &[u8]) -> Cow<'_, str> {
    let text = String::from_utf8_lossy(stderr);
    let is_translated = text.matches('\n').count() == text.matches("\r\n").count();
    if is_translated { text.replace("\r\n", "\n").into() } else { text }
}

/// The location of the error that starts on this line, and the offset of its message.
fn error_heading(line: &str) -> Option<(Caret, usize)> {
    let pattern = regex!(r"^(?:(.*?):([0-9]+):([0-9]+): )??(?:fatal )?error: ");
    let heading = pattern.captures(line)?;
    let number = |group| heading.get(group)?.as_str().parse().ok();
    let at = match (number(2), number(3)) {
        (Some(line), Some(column)) => printed_caret(&heading[1], line, column),
        _ => Caret::Nowhere,
    };
    Some((at, heading.get_match().end()))
}

/// Whether the first line is source, which may look like an error, with a caret under it.
fn is_echo(lines: &[&str]) -> bool {
    let [line, next, ..] = lines else { return false };
    // An empty line is not echoed, so its caret comes directly after the message.
    let is_at_empty_line = next.trim_end() == "^" && line.contains(":1: ");
    is_caret(next) && !is_at_empty_line && !line.contains(PREFIX)
}

fn is_location(text: &str) -> bool {
    text.trim_end_matches([':', ' ']).ends_with(|it: char| it.is_ascii_digit())
}

/// The warnings about the input. "DXIL.dll not found" is left out, since it is about the
/// installation.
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

/// The validator's message, if it says that the signature does not suit the shader's resources. Its
/// other errors are mistakes in the shader, and say nothing about the signature.
fn binding_fault(text: &str) -> Option<&str> {
    const HEADING: &str =
        "error: Root Signature in DXIL container is not compatible with shader.\nerror: ";
    let (_, rest) = text.split_once("error: ")?;
    rest.strip_prefix("validation errors")?.trim_start().strip_prefix(HEADING)?.lines().next()
}

/// How many of the lines belong to the diagnostic on the first. A message may quote a token with
/// line feeds in it, and then only a caret shows that it has ended.
fn diagnostic_length(lines: &[&str]) -> usize {
    let has_quotation = lines[0].contains(" '");
    // Another diagnostic may follow the caret, or the suggested fix on the line after it.
    let follows_caret = |at: usize| lines[..at].iter().rev().take(2).any(|line| is_caret(line));
    let starts_next = |&at: &usize| {
        starts_diagnostic(lines[at])
            && (follows_caret(at) || !(has_quotation || is_echo(&lines[at..])))
    };
    (1..lines.len()).find(starts_next).unwrap_or(lines.len())
}

/// A message ends at a NUL, or else where the source line and its caret are echoed. Nothing is
/// echoed after a validation error in some releases.
fn message(rest: &str) -> &str {
    let rest = rest.split('\0').next().unwrap_or_default();
    let lines: Vec<_> = rest.split_inclusive('\n').collect();
    // The echo is the line before the last caret.
    let kept = match lines.iter().rposition(|line| is_caret(line)) {
        Some(caret @ 2..) => &lines[..caret - 1],
        Some(1) if lines[1..].concat().trim_end() == "^" => &lines[..1],
        _ => &lines[..],
    };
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
            ("At an empty line\n^\n\n", "At an empty line"),
            ("Ranges overlap.\n\n", "Ranges overlap."),
            ("Ranges overlap.\n\0\n[RootSignature(\n ^\n", "Ranges overlap."),
        ] {
            let stderr = format!("{START}{rest}");
            assert_eq!(message_of(&stderr), wanted);
            assert_eq!(message_of(&stderr.replace('\n', "\r\n")), wanted, "as on Windows");
        }
    }

    #[test]
    fn every_error_is_read_with_its_location() {
        let stderr = "in.hlsl:1:26: error: root signature error - Ranges overlap.\n\n\
            ./inc\\a.h:3:5: error: root signature error - Unexpected token 'x'\nf();\n ^\n\
            in.hlsl:2:1: warning: look out\ng(); // a.h:1:1: error: echo\n  ^\n\
            <built-in>:65:9: fatal error: third\n#define RS\n        ^\n\
            error: fourth\n";
        let describe = |PrintedError { diagnostic, has_prefix }| {
            format!("{} {has_prefix} {}", diagnostic.at.unwrap(), diagnostic.message)
        };
        assert_eq!(
            Vec::from_iter(errors(stderr.as_bytes()).into_iter().map(describe)),
            [
                "1:26 true Ranges overlap.",
                "inc/a.h:3:5 true Unexpected token 'x'",
                "<command line>:9 false third",
                "none false fourth",
            ]
        );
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
