//! `rootsig check --list`: which signature each entry point gets from each compiler.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::Format;
use crate::Compiler;
use crate::check::inputs::tree::Tree;
use crate::hlsl::compare::{GivenSignature, ListedEntryPoint};
use crate::hlsl::lines::{Lines, Position};
use crate::support::text::{self, one_line};

#[derive(Serialize)]
#[serde(untagged)]
enum Line<'a> {
    Entry {
        entry: &'a str,
        #[serde(flatten)]
        position: Position,
        flags: &'a str,
        signatures: BTreeMap<Compiler, Option<Given<'a>>>,
    },
    LeftOut {
        left_out: String,
        #[serde(flatten)]
        position: Position,
    },
}

#[derive(Serialize)]
struct Given<'a> {
    /// `None` if it could not be resolved.
    text: Option<&'a str>,
    #[serde(flatten)]
    position: Position,
}

pub fn print(
    out: &mut dyn Write,
    tree: &Tree,
    compilers: &[Compiler],
    format: Format,
) -> Result<()> {
    let mut lines = Lines::default();
    let mut write = |line: Line<'_>| match format {
        Format::Json => writeln!(out, "{}", text::json(&line)?),
        _ => write!(out, "{line}"),
    };
    for (ListedEntryPoint { name, location, signatures }, flags) in &tree.entry_points {
        let mut given = BTreeMap::from_iter(compilers.iter().map(|compiler| (*compiler, None)));
        for (compiler, GivenSignature { text, start }) in signatures {
            let position = lines.position(start)?;
            given.insert(*compiler, Some(Given { text: text.as_deref(), position }));
        }
        let position = lines.position(location)?;
        write(Line::Entry { entry: name, position, flags, signatures: given })?;
    }
    for location in tree.left_out() {
        let left_out = lines.excerpt(location)?.text.trim().into();
        write(Line::LeftOut { left_out, position: lines.position(location)? })?;
    }
    Ok(())
}

impl std::fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let place = |it: &Position| format!("{}:{}", one_line(&it.file), it.line);
        match self {
            Self::LeftOut { left_out, position } => {
                writeln!(
                    f,
                    "{}: left out by a conditional: {}",
                    place(position),
                    one_line(left_out)
                )
            }
            Self::Entry { entry, position, flags, signatures } => {
                let flags = if flags.is_empty() {
                    String::new()
                } else {
                    format!(" ({})", one_line(flags))
                };
                writeln!(f, "{}: {}{flags}", place(position), one_line(entry))?;
                signatures.iter().try_for_each(|(compiler, given)| match given {
                    None => writeln!(f, "  {compiler:8}  no signature"),
                    Some(Given { text: None, position }) => {
                        writeln!(f, "  {compiler:8}  {}: cannot be resolved", place(position))
                    }
                    Some(Given { text: Some(text), position }) => {
                        writeln!(f, "  {compiler:8}  {}: \"{}\"", place(position), one_line(text))
                    }
                })
            }
        }
    }
}
