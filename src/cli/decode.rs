//! `rootsig decode`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::signature::{Signature, Version, container};
use crate::support::exit::Conclusion;
use crate::support::{files, limits, text};

/// Print the signature in a container, a compiled shader or a bare blob
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig decode shader.cso
  rootsig decode --format json signature.bin")]
pub struct Arguments {
    /// The file, or `-` for standard input
    #[arg(default_value = "-")]
    path: PathBuf,
    /// Each signature takes a line, and a library's subobjects have their names
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(serde::Serialize)]
struct Named<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(flatten)]
    signature: Signature,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        let (name, bytes) = if self.path == std::path::Path::new("-") {
            (
                "standard input".into(),
                files::read_from(std::io::stdin().lock(), limits::CONTAINER)
                    .context("standard input")?,
            )
        } else {
            (files::shown(&self.path), files::read(&self.path, limits::CONTAINER)?)
        };
        let signatures = decode(&bytes).context(name)?;
        for named in &signatures {
            match (self.format, named.name) {
                (Format::Json, _) => writeln!(out, "{}", text::json(named)?)?,
                (Format::Text, Some(name)) if signatures.len() > 1 => {
                    writeln!(out, "{}: {}", text::one_line(name), named.signature)?
                }
                (Format::Text, _) => writeln!(out, "{}", named.signature)?,
            }
        }
        let unusual =
            signatures.iter().map(|it| it.signature.version).find(|it| *it != Version::default());
        if let Some(version) = unusual.filter(|_| self.format == Format::Text) {
            let _ = writeln!(
                std::io::stderr(),
                "note: this is version {version}, which the text has no way to express"
            );
        }
        Ok(Conclusion::Success)
    }
}

fn decode(bytes: &[u8]) -> Result<Vec<Named<'_>>> {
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
