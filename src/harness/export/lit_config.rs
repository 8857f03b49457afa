//! The `lit.local.cfg` that DXC's tests need, since DXC's own configuration has no `%python`.

use std::path::Path;

use crate::support::{files, limits};

pub const FILE_NAME: &str = "lit.local.cfg";

/// Where the tests go in a folder that has a configuration of its own. lit reads both.
pub const SUBFOLDER: &str = "root-signatures";

const SUBSTITUTION: &str =
    r#"config.substitutions.append(("%python", '"%s"' % sys.executable.replace("\\", "/")))"#;

pub fn text() -> String {
    let comment = "# These tests print a container's bytes with the Python that runs lit.";
    format!("{comment}\nimport sys\n\n{SUBSTITUTION}\n")
}

/// The configuration that a folder has.
#[derive(PartialEq)]
pub enum ExistingConfig {
    Nothing,
    /// One that an export wrote. Someone may have added to it since.
    Ours,
    Another,
}

pub fn find(folder: &Path) -> ExistingConfig {
    let path = folder.join(FILE_NAME);
    if !path.exists() {
        return ExistingConfig::Nothing;
    }
    match files::read_text(&path, limits::CASE_FILE) {
        Ok(text) if text.lines().any(|line| line == SUBSTITUTION) => ExistingConfig::Ours,
        Ok(_) | Err(_) => ExistingConfig::Another,
    }
}
