//! `constants`: a shader with a buffer on root constants, and how DXC laid it out and read it.

use std::fs;

use anyhow::{Context, Result};
use rootsig::Compiler;
use rootsig::harness::Progress;
use rootsig::harness::recorder::Headers;
use serde::{Deserialize, Serialize};

use super::compiler::{RealCompiler, in_parallel};
use super::dxil::BufferUse;
use super::format::{Answered, Record, Reply};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConstantsRecord {
    source: String,
    arguments: Vec<String>,
    /// The signature's `num32BitConstants`, and so no part of the answer.
    constants: u32,
    size: u32,
    reads: u32,
    indexes: bool,
}

impl Record for ConstantsRecord {
    const RELEASES: Option<&[Compiler]> = Some(&[Compiler::Dxc1_8]);

    fn ask(
        records: &[&Self],
        compiler: &RealCompiler,
        progress: &dyn Progress,
    ) -> Result<Vec<Reply<Self>>> {
        in_parallel(records, progress, |record| record.ask_dxc(compiler))
    }
}

impl ConstantsRecord {
    fn ask_dxc(&self, compiler: &RealCompiler) -> Reply<Self> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let path = folder.path().join("listing.txt");
        let arguments = [&self.arguments[..], &[format!("-Fc{}", path.display())]].concat();
        compiler.compile_with_dxc(&self.source, Headers::new(), &arguments)?.into_container()?;
        let listing = fs::read_to_string(&path).context("cannot read the listing from -Fc")?;
        let BufferUse { size, reads, indexes } = BufferUse::from_listing(&listing)?;
        Ok(Answered {
            record: Self { size, reads, indexes, ..self.clone() },
            unobserved: Vec::new(),
        })
    }
}
