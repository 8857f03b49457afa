//! Writes many signatures into one shader for clang, and reads its messages back onto them.
//!
//! Each signature has a namespace of its own, since clang checks a text only once in a namespace.
//! A `#pragma message` before each shows how far clang has got, which pins a hang or a crash.

use super::process::Scratch;
use crate::hlsl::flags::{self, Flags, STAGES, Target};
use crate::signature::Version;
use crate::{Diagnostic, Severity};

/// The target that [`shader`] is written for.
pub const LIBRARY: [&str; 2] = ["-triple", "dxil-pc-shadermodel6.3-library"];
const LINES_PER_SIGNATURE: usize = 4;
/// Which of a signature's lines holds its literal, and nothing else.
const LITERAL_LINE: usize = 2;
const PRAGMA: &str = "#pragma message(\"next signature\")\n";
const MARKER: &str = "warning: next signature";

pub fn shader(sources: &[&str]) -> String {
    let mut text = String::new();
    for (index, source) in sources.iter().enumerate() {
        let literal: String = source.chars().flat_map(escaped).collect();
        text += &format!(
            "{PRAGMA}namespace n{index} {{ [shader(\"compute\")] [numthreads(1, 1, 1)] [RootSignature(\n\
             \"{literal}\"\n\
             )] void {}() {{}} }}\n",
            function_name(index)
        );
    }
    text + PRAGMA
}

/// A case's own shader, with the marker that ends clang's start-up.
pub fn marked(shader: &str) -> String {
    format!("{PRAGMA}#line 1\n{shader}")
}

pub fn version_flag(version: Version) -> String {
    format!("-fdx-rootsignature-version={}", flags::profile(version))
}

/// What clang's dxc-compatible driver passes to the front end for these flags.
pub fn arguments(flags: &Flags) -> Vec<String> {
    let triple = match flags.target {
        Some(Target::Shader { stage, major, minor }) => {
            let name =
                STAGES.iter().find(|(.., number)| *number == stage).map_or("", |(_, name, _)| name);
            format!("dxil-pc-shadermodel{major}.{minor}-{}", name.to_lowercase())
        }
        _ => "dxilv1.1-unknown-shadermodel1.1-rootsignature".into(),
    };
    let mut arguments = vec!["-triple".into(), triple];
    let entry = flags.entry.iter().filter(|_| !flags.is_library());
    arguments.extend(entry.flat_map(|name| ["-hlsl-entry".into(), name.clone()]));
    arguments.extend(
        flags.signature_macro.iter().map(|name| format!("-fdx-rootsignature-define={name}")),
    );
    arguments.extend(flags.forced_version.map(version_flag));
    arguments.extend(flags.defines.iter().map(|define| format!("-D{define}")));
    arguments
}

pub fn function_name(index: usize) -> String {
    format!("f{index}")
}

/// clang refuses numeric escapes here, so all else goes in raw. `?` could start a trigraph.
fn escaped(character: char) -> impl Iterator<Item = char> {
    let escape = match character {
        '"' | '\\' | '?' => Some(character),
        '\n' => Some('n'),
        '\r' => Some('r'),
        _ => None,
    };
    escape.map(|_| '\\').into_iter().chain([escape.unwrap_or(character)])
}

/// How many signatures clang has started on. One more than there are means that it got through.
pub fn started(stderr: &[u8]) -> usize {
    stderr.windows(MARKER.len()).filter(|window| *window == MARKER.as_bytes()).count()
}

/// An error or a note, with its line and column if it is in our file.
pub fn parse_line(line: &str) -> Option<(Diagnostic, Option<(usize, usize)>)> {
    let (place, severity, message) = [Severity::Error, Severity::Note, Severity::Warning]
        .into_iter()
        .filter_map(|it| {
            line.split_once(&format!("{it}: ")).map(|(place, message)| (place, it, message))
        })
        .min_by_key(|(place, ..)| place.len())
        .filter(|(_, severity, _)| *severity != Severity::Warning)?;
    let position = || {
        let mut numbers = place.strip_prefix(Scratch::SOURCE)?.split(':').skip(1).map(str::parse);
        Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
    };
    Some((Diagnostic::new(severity, message), position()))
}

/// The diagnostics of each signature, or `None` if there is an error that belongs to none.
pub fn diagnostics(stderr: &[u8], sources: &[&str]) -> Option<Vec<Vec<Diagnostic>>> {
    let mut each = vec![Vec::new(); sources.len()];
    for (mut diagnostic, position) in String::from_utf8_lossy(stderr).lines().filter_map(parse_line)
    {
        let (line, column) = position?;
        let index =
            line.checked_sub(1 + LITERAL_LINE).filter(|it| it % LINES_PER_SIGNATURE == 0)?
                / LINES_PER_SIGNATURE;
        diagnostic.offset = Some(offset_at(sources.get(index)?, column.checked_sub(2)?));
        each[index].push(diagnostic);
    }
    Some(each)
}

/// The byte of `source` that is spelt `width` bytes into its literal.
fn offset_at(source: &str, width: usize) -> usize {
    let mut spelt = 0;
    let reaches = |byte: u8| {
        spelt += escaped(byte.into()).count();
        spelt > width
    };
    source.bytes().position(reaches).unwrap_or(source.len())
}
