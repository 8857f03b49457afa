//! A unified diff of bytes, so that it applies whatever the file's encoding and line ends.

use std::path::{Path, PathBuf};

use similar::{Algorithm, ChangeTag, capture_diff_slices, group_diff_ops};

use super::Change;
use crate::support::files;

/// The folder that a patch is applied from. git refuses a path that has `..` or goes through a link.
pub struct Root {
    folder: PathBuf,
    levels_up: usize,
}

impl Root {
    /// The working folder, or the nearest one above it that holds all the files.
    pub fn of<'a>(paths: impl Iterator<Item = &'a Path>) -> Self {
        let mut root = Self { folder: real(Path::new(".")), levels_up: 0 };
        for path in paths.map(real) {
            while !path.starts_with(&root.folder) && root.folder.pop() {
                root.levels_up += 1;
            }
        }
        root
    }

    /// The way there from the working folder, unless it is the working folder.
    pub fn way_up(&self) -> Option<String> {
        (self.levels_up > 0).then(|| vec![".."; self.levels_up].join("/"))
    }
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// A unified diff that `git apply` and `patch -p1` take.
pub fn patch(Change { file, old, new }: &Change, root: &Root) -> Vec<u8> {
    const CONTEXT: usize = 3;
    let path = real(file.path());
    let name = &files::shown(path.strip_prefix(&root.folder).unwrap_or(&path));
    // To git, only a line feed ends a line.
    let lines = |bytes| <[u8]>::split_inclusive(bytes, |byte| *byte == b'\n').collect::<Vec<_>>();
    let (old, new) = (lines(old), lines(new));
    let mut patch = format!("--- {}\n+++ {}\n", header("a", name), header("b", name)).into_bytes();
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
