//! Divergences that come from clang's drops, hangs, crashes and missing checks.

use super::{Cause, Divergence};
use crate::signature::{Parameter, Signature};
use crate::{Span, clang};

/// Explains a drop, a hang or a crash. Returns the length of the text before clang's first error.
pub(super) fn explain(
    source: &str,
    failure: &clang::Failure,
    found: &mut Vec<Divergence>,
) -> usize {
    for value in &failure.silent_errors {
        let text = source[value.range()].trim_start();
        let dropped =
            Divergence::new(Cause::DroppedFloat, Span::new(value.end - text.len(), value.end));
        let names_largest = matches!(text, "FLT_MAX" | "D3D12_FLOAT32_MAX");
        found.push(if names_largest { dropped.replaced_by("3.402823466e+38f") } else { dropped });
    }
    if let Some(at) = failure.hung_at {
        let is_letter =
            source[at..].starts_with(|first: char| first.is_ascii_alphabetic() || first == '_');
        let cause = if is_letter { Cause::HangOnLastLetter } else { Cause::HangOnStrayByte };
        found.push(Divergence::new(cause, Span::new(at, source.ceil_char_boundary(at + 1))));
    }
    if let Some(keyword) = failure.crashed_at {
        found.push(Divergence::new(Cause::CrashOnWrappedRange, keyword));
    }

    let reported = failure.reports.iter().map(|report| report.token.start);
    let silent = failure.silent_errors.iter().map(|span| span.start);
    reported.chain(silent).min().unwrap_or(source.len())
}

/// Finds ranges that clang accepts and DXC's validator rejects. `clauses` has the keyword of each.
pub(super) fn unchecked_ranges(
    signature: &Signature,
    clauses: &[Span],
    found: &mut Vec<Divergence>,
) {
    const LAST: u64 = u32::MAX as u64;
    let mut clauses = clauses.iter();
    for parameter in &signature.parameters {
        let Parameter::Table(table) = parameter else { continue };
        let mut next_offset = 0;
        for (range, &keyword) in table.ranges.iter().zip(&mut clauses) {
            let count = u64::from(range.num_descriptors);
            if !range.is_unbounded() && u64::from(range.register) + count > LAST + 1 {
                found.push(Divergence::new(Cause::RegisterOverflow, keyword));
            }
            if range.appends() && next_offset > LAST {
                found.push(Divergence::new(Cause::AppendToFullTable, keyword));
            }
            let offset = if range.appends() { next_offset } else { range.offset.into() };
            next_offset = offset + count;
        }
    }
}
