//! The contents of a file that should hold a signature, as `check` and `diff` both read it.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::binary_input;
use crate::support::encoding;

pub enum BinaryOrText {
    /// A container or a serialized signature.
    Binary(Vec<u8>),
    /// A signature's text, or a shader.
    Text(String),
}

/// The name to show and the contents of a file, or of standard input for `-`. It is read once,
/// since it may be a pipe.
pub fn read(path: &Path) -> Result<(String, BinaryOrText)> {
    let (name, bytes) = binary_input::read_bytes(path)?;
    if binary_input::starts_as_binary(&bytes) {
        return Ok((name, BinaryOrText::Binary(bytes)));
    }
    let (text, _) = encoding::decode(&bytes).with_context(|| name.clone())?;
    // This is what a failed build leaves, so it is not taken for the empty signature.
    ensure!(!text.is_empty(), "{name}: the file is empty");
    ensure!(!text.contains('\0'), "{name}: not text, a DXBC container or a serialized signature");
    Ok((name, BinaryOrText::Text(text)))
}
