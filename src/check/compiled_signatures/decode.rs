//! A binary file's signatures, printed for `rootsig decode`.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::parameter_table;
use crate::check::inputs::binary_decoder::{DecodedFile, Form, NamedSignature};
use crate::check::inputs::binary_input;
use crate::signature::{Version, blob, container};
use crate::support::text::{self, one_line};

/// How `decode` prints a signature.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum DecodeFormat {
    /// A line of text for each signature
    Text,
    /// A line of JSON for each signature
    Json,
    /// Each root parameter's index, registers, visibility and DWORDs
    Table,
}

/// `-` is standard input. What the text cannot say goes to `notes`, so that `compile` can read `out`.
pub fn decode(
    out: &mut dyn Write,
    notes: &mut dyn Write,
    path: &Path,
    format: DecodeFormat,
) -> Result<()> {
    let (file, bytes) = binary_input::read_bytes(path)?;
    let compiled = read(&bytes).with_context(|| file.clone())?;
    match format {
        DecodeFormat::Text => {
            write_text(out, &compiled.signatures)?;
            out.flush()?;
            for note in notes_on_text(&file, &compiled) {
                let _ = writeln!(notes, "note: {}", one_line(&note));
            }
            Ok(())
        }
        DecodeFormat::Json => write_json(out, &compiled),
        DecodeFormat::Table => write_tables(out, &file, &compiled),
    }
}

fn read(bytes: &[u8]) -> Result<DecodedFile> {
    if !container::is_container(bytes) && blob::unknown_version(bytes).is_none() {
        return DecodedFile::decode(bytes)
            .context("not a DXBC container or a serialized signature");
    }
    let compiled = DecodedFile::decode(bytes)?;
    ensure!(!compiled.signatures.is_empty(), "the container holds no root signature");
    Ok(compiled)
}

fn write_text(out: &mut dyn Write, signatures: &[NamedSignature]) -> Result<()> {
    for NamedSignature { name, signature, .. } in signatures {
        match name {
            Some(name) if signatures.len() > 1 => writeln!(out, "{}: {signature}", one_line(name))?,
            _ => writeln!(out, "{signature}")?,
        }
    }
    Ok(())
}

fn notes_on_text(file: &str, DecodedFile { form, signatures }: &DecodedFile) -> Vec<String> {
    let mut versions = signatures.iter().map(|it| it.signature.version);
    let mut notes = vec![format!("{file}: {}", form.describe(versions.clone()))];
    if let Some(version) = versions.find(|it| *it != Version::default()) {
        notes.push(format!("this is version {version}, which the text has no way to express"));
    }
    let samplers = signatures.iter().flat_map(|it| &it.signature.static_samplers);
    let filters: BTreeSet<_> =
        samplers.map(|it| it.filter).filter(|it| !it.has_keyword()).collect();
    notes.extend(filters.into_iter().map(|filter| {
        format!("this text cannot be compiled: neither DXC nor clang has a keyword for {filter}")
    }));
    notes
}

fn write_json(out: &mut dyn Write, DecodedFile { form, signatures }: &DecodedFile) -> Result<()> {
    #[derive(serde::Serialize)]
    struct Line<'a> {
        #[serde(flatten)]
        named: &'a NamedSignature,
        form: &'a Form,
    }

    for named in signatures {
        writeln!(out, "{}", text::json(&Line { named, form })?)?;
    }
    Ok(())
}

fn write_tables(out: &mut dyn Write, file: &str, compiled: &DecodedFile) -> Result<()> {
    for (index, NamedSignature { name, signature, .. }) in compiled.signatures.iter().enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        let subobject = name.as_ref().map(|name| format!("`{name}` in ")).unwrap_or_default();
        let heading = format!("{subobject}{file}: {}", compiled.form.describe([signature.version]));
        writeln!(out, "{}", one_line(&heading))?;
        parameter_table::write(out, signature)?;
    }
    Ok(())
}
