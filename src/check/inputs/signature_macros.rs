//! Reads a header's macros as attributes would, from a shader that is made up to use them.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, ensure};

use crate::hlsl::invocation::{Flags, Profile};
use crate::hlsl::preprocess::Workspace;
use crate::hlsl::source::SourceFile;

/// The shader's name, and the start of those of its functions.
const NAME: &str = "rootsig_macro_user";

/// Keeps only the flags that can change a macro's signature.
pub fn flags(all: &Flags) -> Flags {
    Flags {
        defines: all.defines.clone(),
        include_folders: all.include_folders.clone(),
        // Under any other profile, the functions that use the macros would be no entry points.
        target: all.target.filter(|it| matches!(it, Profile::Shader(..))),
        forced_version: all.forced_version,
        language_version: all.language_version.clone(),
        has_16_bit_types: all.has_16_bit_types,
        has_legacy_macro_expansion: all.has_legacy_macro_expansion,
        is_backward_compatible: all.is_backward_compatible,
        guesses_includes: guesses_includes(all),
        ..Flags::default()
    }
}

/// Whether a signature that is kept apart from its shaders may guess where its includes are. Unlike a
/// shader, it may do so under a build's whole command too, if that has no `-I`.
pub fn guesses_includes(flags: &Flags) -> bool {
    flags.guesses_includes || flags.include_folders.is_empty()
}

/// The function that has the macro at `index` as its signature.
pub fn function(index: usize) -> String {
    format!("{NAME}_{index}")
}

/// A shader beside the header, with a function for each of the macros.
pub fn shader(header: &Path, macros: &[&str]) -> Result<Arc<SourceFile>> {
    let mut text = format!("#include \"{}\"\n", header.file_name().unwrap_or_default().display());
    for (index, name) in macros.iter().enumerate() {
        ensure!(
            name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_'),
            "`{name}` is not the name of a macro"
        );
        text += &format!("[RootSignature({name})] void {}() {{}}\n", function(index));
    }
    Ok(SourceFile::in_memory(header.with_file_name(NAME), text))
}

/// Whether the file is one that [`shader`] made up.
pub fn is_made_up(file: &SourceFile) -> bool {
    file.path().ends_with(NAME)
}

/// The workspace with that shader in it.
pub fn workspace(shader: &Arc<SourceFile>, others: &Workspace, flags: &Flags) -> Arc<Workspace> {
    Arc::new(Workspace {
        unsaved: [shader].into_iter().chain(&others.unsaved).cloned().collect(),
        headers: if flags.guesses_includes { others.headers.clone() } else { Default::default() },
    })
}
