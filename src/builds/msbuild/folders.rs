//! Folders, as a project spells and finds them.

use std::path::{Path, PathBuf};

use super::xml::Element;
use crate::support::paths;

/// A folder as MSBuild spells it, with a separator at its end.
pub fn folder_text(folder: &Path) -> String {
    format!("{}/", folder.to_string_lossy().trim_end_matches(['/', '\\']))
}

pub fn absolute(path: &Path) -> PathBuf {
    paths::normalized(&std::path::absolute(Path::new(".").join(path)).unwrap_or_default())
}

/// The absolute folder of the file that the element is written in.
pub fn folder_of(element: &Element) -> PathBuf {
    absolute(&element.file).with_file_name("")
}
