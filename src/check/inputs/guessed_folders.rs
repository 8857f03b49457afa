//! Makes a folder that is guessed for one include work as that `-I` would, in every shader.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::tree::Tree;
use crate::hlsl::invocation::Compilation;
use crate::support::paths;

/// Reads the shaders until a reading guesses no new folder, and leaves the folders in their flags.
///
/// A folder bears on more than the include that it was guessed for. It may give clang a header that
/// DXC finds with no `-I`, choose between two headers of one name, or answer a `__has_include`.
pub fn read_tree(compilations: &mut [Compilation], read: impl Fn(&[Compilation]) -> Tree) -> Tree {
    let mut folders = guessed_so_far(compilations);
    loop {
        let mut tree = read(compilations);
        if tree.assumed_folders.is_subset(&folders) {
            tree.assumed_folders = folders;
            return tree;
        }
        folders.append(&mut tree.assumed_folders);
        let as_flags: Vec<_> = folders.iter().cloned().map(with_name).collect();
        for compilation in compilations.iter_mut().filter(|it| it.flags.guesses_includes) {
            compilation.flags.include_folders.clone_from(&as_flags);
        }
    }
}

/// The shaders that guess were given no `-I`, and all have the same guesses.
fn guessed_so_far(compilations: &[Compilation]) -> BTreeSet<PathBuf> {
    let guessing = compilations.iter().find(|it| it.flags.guesses_includes);
    let folders = guessing.into_iter().flat_map(|it| &it.flags.include_folders);
    folders.map(|folder| paths::normalized(folder)).collect()
}

/// The working folder is guessed as the empty path, which no `-I` can have.
fn with_name(folder: PathBuf) -> PathBuf {
    if folder.as_os_str().is_empty() { ".".into() } else { folder }
}
