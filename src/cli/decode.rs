//! `rootsig decode`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::check::{self, DecodeFormat};
use crate::support::exit::Conclusion;

/// Print the signature in a container, a compiled shader or a bare blob
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig decode shader.cso
  rootsig decode --format table shader.cso
  rootsig decode --format json signature.bin")]
pub struct Arguments {
    /// The file to decode, or `-` for standard input
    #[arg(default_value = "-")]
    path: PathBuf,
    /// How to print the signature. For a library, each subobject is printed with its name
    #[arg(long, value_enum, default_value_t = DecodeFormat::Text)]
    format: DecodeFormat,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<Conclusion> {
        check::decode(out, &mut std::io::stderr(), &self.path, self.format)?;
        Ok(Conclusion::Success)
    }
}
