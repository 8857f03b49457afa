//! Writes many signatures into one shader for clang, and maps its diagnostics back to them.
//!
//! Each signature has a namespace of its own, since clang checks a text only once in a namespace.
//! A `#pragma message` before each is a progress marker, which locates a hang or a crash.

use std::path::Path;
use std::process::Command;

use super::scratch::Scratch;
use crate::harness::subjects::postmortem::MARKER;
use crate::hlsl::reproducer::{clang_literal, clang_width};
use crate::{Diagnostic, Severity};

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

pub fn function_name(index: usize) -> String {
    format!("f{index}")
}

/// How many signatures clang has started, plus one if it reached the end of the batch.
pub fn count_markers(stderr: &[u8]) -> usize {
    stderr.windows(MARKER.len()).filter(|window| *window == MARKER.as_bytes()).count()
}

pub struct Position {
    line: usize,
    column: usize,
}

/// Parses any diagnostic but a marker. It has a position if it is in our source file.
pub fn parse_line(line: &str) -> Option<(Diagnostic, Option<Position>)> {
    let split = |severity| Some((severity, line.split_once(&format!("{severity}: "))?));
    let (severity, (location, message)) = [Severity::Error, Severity::Note, Severity::Warning]
        .into_iter()
        .filter_map(split)
        .min_by_key(|(_, (location, _))| location.len())
        .filter(|_| !line.contains(MARKER))?;
    Some((Diagnostic::new(severity, message), parse_position(location)))
}

fn parse_position(location: &str) -> Option<Position> {
    let mut numbers = location.strip_prefix(Scratch::SOURCE)?.split(':').skip(1).map(str::parse);
    Some(Position { line: numbers.next()?.ok()?, column: numbers.next()?.ok()? })
}

/// The diagnostics of each signature, or `None` if there is an error that belongs to none.
pub fn diagnostics(stderr: &[u8], sources: &[&str]) -> Option<Vec<Vec<Diagnostic>>> {
    let mut by_signature = vec![Vec::new(); sources.len()];
    let mut is_in_warning = false;
    for (mut diagnostic, position) in String::from_utf8_lossy(stderr).lines().filter_map(parse_line)
    {
        match diagnostic.severity {
            Severity::Note if is_in_warning => continue,
            severity => is_in_warning = severity == Severity::Warning,
        }
        if is_in_warning {
            // One that is about no signature in particular would be printed for each.
            let index = position.map(|it| it.line.saturating_sub(1) / LINES_PER_SIGNATURE);
            match index.and_then(|index| by_signature.get_mut(index)) {
                Some(list) => list.push(diagnostic),
                None => by_signature.iter_mut().for_each(|list| list.push(diagnostic.clone())),
            }
            continue;
        }
        let Position { line, column } = position?;
        let index =
            line.checked_sub(1 + LITERAL_LINE).filter(|it| it % LINES_PER_SIGNATURE == 0)?
                / LINES_PER_SIGNATURE;
        diagnostic.offset = Some(offset_at(sources.get(index)?, column.checked_sub(2)?));
        by_signature[index].push(diagnostic);
    }
    Some(by_signature)
}

/// Maps an offset in the escaped literal back to an offset in `source`.
fn offset_at(source: &str, literal_offset: usize) -> usize {
    let mut escaped_length = 0;
    let reaches = |byte: u8| {
        escaped_length += clang_width(byte);
        escaped_length > literal_offset
    };
    source.bytes().position(reaches).unwrap_or(source.len())
}
