//! Parses the diagnostics that clang prints.

use regex::regex;

use crate::harness::subjects::crash_report::MARKER;
use crate::harness::subjects::record::is_macro_backtrace;
use crate::hlsl::carets::printed_caret;
use crate::{Caret, Diagnostic, Highlight, Severity};

/// These make clang print each diagnostic as one line, with its ranges.
pub const FLAGS: [&str; 2] = ["-fno-caret-diagnostics", "-fdiagnostics-print-source-range-info"];

/// The errors with their notes, and the warnings without theirs. Our markers are left out.
pub fn diagnostics(stderr: &[u8]) -> Vec<Diagnostic> {
    let mut found: Vec<Diagnostic> = Vec::new();
    let mut is_in_warning = false;
    for diagnostic in String::from_utf8_lossy(stderr).lines().filter_map(parse_line) {
        if is_in_warning && diagnostic.severity == Severity::Note {
            continue;
        }
        is_in_warning = diagnostic.severity == Severity::Warning;
        match found.last_mut() {
            // The note that says how many expansions are skipped has no location, and is never last.
            Some(last) if is_macro_backtrace(&diagnostic) => last.written_at = diagnostic.at,
            _ => found.push(diagnostic),
        }
    }
    found
}

fn parse_line(line: &str) -> Option<Diagnostic> {
    if line.contains(MARKER) {
        return None;
    }
    // A message may quote `error: `, so the label that comes first is the real one.
    let split = |severity| Some((severity, line.split_once(&format!("{severity}: "))?));
    let (severity, (location, message)) = [Severity::Error, Severity::Note, Severity::Warning]
        .into_iter()
        .filter_map(split)
        .min_by_key(|(_, (location, _))| location.len())?;
    let (at, ranges) = parse_location(location).unwrap_or((Caret::Nowhere, Vec::new()));
    Some(Diagnostic { at: Some(at), ranges: Some(ranges), ..Diagnostic::new(severity, message) })
}

/// Parses what comes before the severity, such as `in.hlsl:1:22:{1:22-1:27}: `.
fn parse_location(text: &str) -> Option<(Caret, Vec<Highlight>)> {
    let pattern = regex!(r"^(.*?):([0-9]+):([0-9]+):((?:\{[0-9:-]+\})*):? (?:fatal )?$");
    let (_, [file, line, column, ranges]) = pattern.captures(text)?.extract();
    let ranges = ranges.split(['{', '}']).filter_map(Highlight::parse).collect();
    Some((printed_caret(file, line.parse().ok()?, column.parse().ok()?), ranges))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_macro_backtrace_is_part_of_the_location_before_it() {
        let stderr = "In file included from in.hlsl:1:\n\
            ./inc/a.h:6:2: error: first\n\
            in.hlsl:3:11: note: expanded from macro 'B'\n\
            note: (skipping 2 expansions in backtrace; use -fmacro-backtrace-limit=0 to see all)\n\
            <command line>:2:17: note: expanded from macro 'A'\n\
            in.hlsl:1:5: note: here\n\
            in.hlsl:2:1: warning: look out\n\
            in.hlsl:1:11: note: expanded from macro 'C'\n\
            in.hlsl:1:10:{1:10-1:16}{2:1-2:3}: fatal error: second\n\
            error: third\n";
        let describe = |diagnostic: &Diagnostic| {
            let ranges: Vec<_> =
                diagnostic.ranges.iter().flatten().map(Highlight::to_string).collect();
            let [at, written_at] = [&diagnostic.at, &diagnostic.written_at]
                .map(|caret| caret.as_ref().map(Caret::to_string));
            format!(
                "{} {} {} {ranges:?}",
                diagnostic.message,
                at.unwrap(),
                written_at.unwrap_or("-".into())
            )
        };
        assert_eq!(
            Vec::from_iter(diagnostics(stderr.as_bytes()).iter().map(describe)),
            [
                "first inc/a.h:6:2 <command line>:17 []",
                "here 1:5 - []",
                "look out 2:1 - []",
                r#"second 1:10 - ["1:10-1:16", "2:1-2:3"]"#,
                "third none - []",
            ]
        );
    }
}
