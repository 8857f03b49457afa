//! A unified diff of bytes, so that it applies whatever the file's encoding and line ends.

use std::path::Path;

use similar::{Algorithm, ChangeTag, capture_diff_slices, group_diff_ops};

use crate::support::files;

pub fn unified(path: &Path, old: &[u8], new: &[u8]) -> Vec<u8> {
    const CONTEXT: usize = 3;
    // To git, only a line feed ends a line.
    let lines = |bytes| <[u8]>::split_inclusive(bytes, |byte| *byte == b'\n').collect::<Vec<_>>();
    let (old, new) = (lines(old), lines(new));
    // git refuses to patch through a link.
    let name = files::relative(
        &path.canonicalize().ok().filter(|_| has_link(path)).unwrap_or(path.into()),
    );
    let mut patch =
        format!("--- {}\n+++ {}\n", header("a", &name), header("b", &name)).into_bytes();
    for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), CONTEXT) {
        patch.extend(format!("{}\n", similar::udiff::UnifiedHunkHeader::new(&hunk)).bytes());
        for change in hunk.iter().flat_map(|operation| operation.iter_changes(&old, &new)) {
            patch.push(match change.tag() {
                ChangeTag::Equal => b' ',
                ChangeTag::Delete => b'-',
                ChangeTag::Insert => b'+',
            });
            patch.extend(change.value());
            if !change.value().ends_with(b"\n") {
                patch.extend(b"\n\\ No newline at end of file\n");
            }
        }
    }
    patch
}

fn has_link(path: &Path) -> bool {
    path.ancestors().any(Path::is_symlink)
}

/// A name is quoted as git does it, if it has a character that would end it or steer a terminal.
fn header(side: &str, name: &str) -> String {
    let name = format!("{side}/{}", name.trim_start_matches('/'));
    if !name.contains(|it: char| crate::support::text::is_unprintable(it) || "\"\\".contains(it)) {
        let end = if name.contains(' ') { "\t" } else { "" };
        return name + end;
    }
    let spell = |byte: u8| match byte {
        b' '..=b'~' if !b"\"\\".contains(&byte) => char::from(byte).to_string(),
        _ => format!("\\{byte:03o}"),
    };
    format!("\"{}\"", name.bytes().map(spell).collect::<String>())
}
