//! Writes many signatures into one shader for clang, and maps its diagnostics back to them.
//!
//! Each signature has a namespace of its own, since clang checks a text only once in a namespace.
//! A `#pragma message` before each is a progress marker, which locates a hang or a crash.

use std::path::Path;
use std::process::Command;

use super::clang_output;
use crate::harness::subjects::crash_report::MARKER;
use crate::hlsl::shader::Headers;
use crate::hlsl::wrapper::{clang_literal, clang_width};
use crate::{Caret, Diagnostic, Highlight, Severity};

/// The target that [`batch`] is written for.
pub const LIBRARY: [&str; 2] = ["-triple", "dxil-pc-shadermodel6.3-library"];
const LINES_PER_SIGNATURE: usize = 4;
/// Which of a signature's lines holds its literal, and nothing else.
const LITERAL_LINE: usize = 2;
const PRAGMA: &str = "#pragma message(\"next signature\")\n";

/// A command that runs only the front end of a real clang, on an HLSL library.
pub fn front_end(program: &Path) -> Command {
    let mut command = Command::new(program);
    command.arg("-cc1").args(LIBRARY).args(["-x", "hlsl"]);
    command
}

/// One shader that contains all these signatures, as `rootsig test` gives them to clang.
pub fn batch(sources: &[&str]) -> String {
    let mut text = String::new();
    for (index, source) in sources.iter().enumerate() {
        let literal = clang_literal(source);
        text += &format!(
            "{PRAGMA}namespace n{index} {{ [shader(\"compute\")] [numthreads(1, 1, 1)] [RootSignature(\n\
             {literal}\n\
             )] void {}() {{}} }}\n",
            function_name(index)
        );
    }
    text + PRAGMA
}

/// A case's own shader, after a marker that shows when clang's start-up is over.
pub fn with_marker(shader: &str) -> String {
    format!("{PRAGMA}#line 1\n{shader}")
}

/// The diagnostics of a shader that was given [`with_marker`]. Its `#line` does not apply to ranges,
/// so those in the shader's own file are moved back.
pub fn shader_diagnostics(stderr: &[u8], headers: &Headers) -> Vec<Diagnostic> {
    let added_lines = with_marker("").lines().count();
    let mut diagnostics = clang_output::diagnostics(stderr);
    for Diagnostic { at, ranges, .. } in &mut diagnostics {
        if let Some(Caret::File { name: Some(name), .. }) = at
            && headers.contains_key(name)
        {
            continue;
        }
        for range in ranges.iter_mut().flatten() {
            for (line, _) in [&mut range.start, &mut range.end] {
                *line = line.saturating_sub(added_lines);
            }
        }
    }
    diagnostics
}

pub fn function_name(index: usize) -> String {
    format!("f{index}")
}

/// How many signatures clang has started, plus one if it reached the end of the batch.
pub fn count_markers(stderr: &[u8]) -> usize {
    stderr.windows(MARKER.len()).filter(|window| *window == MARKER.as_bytes()).count()
}

/// The diagnostics of each signature, or `None` if there is an error that belongs to none.
pub fn diagnostics(stderr: &[u8], sources: &[&str]) -> Option<Vec<Vec<Diagnostic>>> {
    let mut by_signature = vec![Vec::new(); sources.len()];
    for mut diagnostic in clang_output::diagnostics(stderr) {
        let position = match diagnostic.at.take() {
            Some(Caret::File { name: None, line, column }) => Some((line, column)),
            _ => None,
        };
        if diagnostic.severity == Severity::Warning {
            // A warning that is about no one signature goes to all, as it would if each ran alone.
            let index = position.map(|(line, _)| line.saturating_sub(1) / LINES_PER_SIGNATURE);
            match index.and_then(|index| by_signature.get_mut(index)) {
                Some(list) => list.push(diagnostic),
                None => {
                    for list in &mut by_signature {
                        list.push(diagnostic.clone());
                    }
                }
            }
            continue;
        }
        // A batch has no macros, so an error inside one belongs to no signature.
        if diagnostic.written_at.is_some() {
            return None;
        }
        let (line, column) = position?;
        let index = signature_on_line(line)?;
        // Columns start at 1, and the opening quote takes the first.
        let literal_offset = column.checked_sub(2)?;
        diagnostic.offset = Some(offset_at(sources.get(index)?, literal_offset));
        for range in diagnostic.ranges.iter_mut().flatten() {
            let [start, end] = [range.start, range.end].map(|point| as_if_alone(point, line));
            *range = Highlight { start, end };
        }
        by_signature[index].push(diagnostic);
    }
    Some(by_signature)
}

/// The index of the signature whose literal is on this line of a batch. Lines start at 1.
fn signature_on_line(line: usize) -> Option<usize> {
    let below_first = line.checked_sub(1 + LITERAL_LINE)?;
    below_first.is_multiple_of(LINES_PER_SIGNATURE).then_some(below_first / LINES_PER_SIGNATURE)
}

/// A line and a column as they would be in a shader that starts with the signature's attribute, so
/// that a range does not depend on the batch.
fn as_if_alone((line, column): (usize, usize), literal_line: usize) -> (usize, usize) {
    (line.saturating_sub(literal_line - 1), column.saturating_add("[RootSignature(".len()))
}

/// Maps an offset in the escaped literal back to an offset in `source`. The closing quote is its
/// end, and a column past that stays past it.
fn offset_at(source: &str, literal_offset: usize) -> usize {
    let mut escaped_length = 0;
    let reaches = |byte: u8| {
        escaped_length += clang_width(byte);
        escaped_length > literal_offset
    };
    let inside = source.bytes().position(reaches);
    inside.unwrap_or_else(|| source.len() + (literal_offset - escaped_length))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_column_past_the_closing_quote_is_no_offset_of_the_text() {
        // The literal is `"a\tb"`, with a backslash.
        assert_eq!([0, 1, 3, 4, 5, 70].map(|at| offset_at("a\tb", at)), [0, 1, 2, 3, 4, 69]);
    }

    #[test]
    fn a_range_is_the_same_wherever_its_signature_is_in_the_batch() {
        let stderr = b"in.hlsl:3:2:{3:2-3:5}: error: bad\nin.hlsl:7:2:{7:2-7:5}: error: bad\n";
        let found = diagnostics(stderr, &["CBV", "CBV"]).unwrap();
        assert_eq!(found[0], found[1]);
        assert_eq!(found[0][0].ranges, Some(vec![Highlight { start: (1, 17), end: (1, 20) }]));
    }
}
