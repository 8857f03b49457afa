//! A binary file's signatures, printed for `rootsig decode`.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::signature::{Signature, Version, container};
use crate::support::{files, limits, text};

/// How `decode` prints a signature.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum DecodeFormat {
    /// A line of text for each signature
    Text,
    /// A line of JSON for each signature
    Json,
}

#[derive(serde::Serialize)]
struct Named<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(flatten)]
    signature: Signature,
}

/// `-` is standard input.
pub fn decode(out: &mut dyn Write, path: &Path, format: DecodeFormat) -> Result<()> {
    let (name, bytes) = if path == std::path::Path::new("-") {
        (
            "standard input".into(),
            files::read_from(std::io::stdin().lock(), limits::CONTAINER)
                .context("standard input")?,
        )
    } else {
        (files::shown(path), files::read(path, limits::CONTAINER)?)
    };
    let signatures = signatures(&bytes).context(name)?;
    for named in &signatures {
        match (format, named.name) {
            (DecodeFormat::Json, _) => writeln!(out, "{}", text::json(named)?)?,
            (DecodeFormat::Text, Some(name)) if signatures.len() > 1 => {
                writeln!(out, "{}: {}", text::one_line(name), named.signature)?
            }
            (DecodeFormat::Text, _) => writeln!(out, "{}", named.signature)?,
        }
    }
    let unusual =
        signatures.iter().map(|it| it.signature.version).find(|it| *it != Version::default());
    if let Some(version) = unusual.filter(|_| format == DecodeFormat::Text) {
        let _ = writeln!(
            std::io::stderr(),
            "note: this is version {version}, which the text has no way to express"
        );
    }
    Ok(())
}

fn signatures(bytes: &[u8]) -> Result<Vec<Named<'_>>> {
    if !container::is_container(bytes) {
        let signature = Signature::from_blob(bytes)
            .context("not a DXBC container or a serialized signature")?;
        return Ok(vec![Named { name: None, signature }]);
    }
    let blobs = container::blobs(bytes)?;
    ensure!(
        !container::has_wrong_digest(bytes),
        "corrupt: the container's digest does not match its contents"
    );
    ensure!(!blobs.is_empty(), "the container holds no root signature");
    blobs
        .into_iter()
        .map(|it| Ok(Named { name: it.name, signature: Signature::from_blob(it.blob)? }))
        .collect()
}
