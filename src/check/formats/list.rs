//! `rootsig check --list`: which signatures each entry point gets, and why any was not compared.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use indexmap::IndexSet;
use serde::Serialize;

use super::Format;
use super::json::SignatureNames;
use crate::Compiler;
use crate::check::inputs::pairing::PairedEntryPoint;
use crate::check::inputs::tree::Tree;
use crate::hlsl::compare::{GivenSignature, ListedEntryPoint};
use crate::hlsl::lines::{Lines, Position};
use crate::hlsl::resources::Unchecked;
use crate::support::text::{self, one_line};

#[derive(Serialize)]
#[serde(untagged)]
enum Line<'a> {
    Entry {
        entry: &'a str,
        #[serde(flatten)]
        position: Position,
        flags: &'a str,
        signatures: BTreeMap<Compiler, Option<ListedSignature<'a>>>,
        /// Set if a library, a flag or `rootsig.yaml` gives it its signatures.
        #[serde(skip_serializing_if = "Option::is_none")]
        paired: Option<SignatureNames<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        unchecked: Option<&'a str>,
    },
    LeftOut {
        left_out: String,
        #[serde(flatten)]
        position: Position,
    },
}

#[derive(Clone, Serialize)]
struct ListedSignature<'a> {
    /// `None` if it could not be resolved.
    text: Option<&'a str>,
    #[serde(flatten)]
    position: Position,
}

pub fn print(
    out: &mut dyn Write,
    tree: &Tree,
    unchecked: &[Option<Unchecked>],
    compilers: &[Compiler],
    format: Format,
) -> Result<()> {
    let mut lines = Lines::default();
    let mut write = |line: Line<'_>| match format {
        Format::Json => writeln!(out, "{}", text::json(&line)?),
        _ => write!(out, "{line}"),
    };
    for ((ListedEntryPoint { name, location, signatures }, flags), indices) in &tree.listing {
        let mut given = BTreeMap::from_iter(compilers.iter().map(|compiler| (*compiler, None)));
        for (compiler, GivenSignature { text, start }) in signatures {
            let position = lines.position(start)?;
            given.insert(*compiler, Some(ListedSignature { text: text.as_deref(), position }));
        }
        let position = lines.position(location)?;
        // In a header, one entry point may get other signatures in each shader.
        let is_named = |paired: &&PairedEntryPoint| {
            paired.entry.library_stage.is_some()
                || paired.global.as_ref().is_some_and(|global| global.name.is_some())
        };
        let of_index = |index: &usize| {
            let paired = tree.entry_points.get_index(*index).map(|(it, _)| it).filter(is_named);
            (
                paired.map(SignatureNames::of),
                unchecked[*index].as_ref().map(|it| it.reason.as_str()),
            )
        };
        // Every line shows the entry point's own signature, so one that has others needs none for it.
        let has_own_line = |own: &&usize| {
            let (names, reason) = of_index(own);
            let stands_for_it = |other: &usize| {
                let (other_names, other_reason) = of_index(other);
                other_names.is_some()
                    && (reason.is_none() || reason == other_reason)
                    && tree.entry_points[**own].is_subset(&tree.entry_points[*other])
            };
            names.is_some() || !indices.iter().any(stands_for_it)
        };
        let mut variants: IndexSet<_> = indices.iter().filter(has_own_line).map(of_index).collect();
        if indices.is_empty() {
            variants.insert((None, None));
        }
        for (paired, unchecked) in variants {
            write(Line::Entry {
                entry: name,
                position: position.clone(),
                flags,
                signatures: given.clone(),
                paired,
                unchecked,
            })?;
        }
    }

    for location in tree.left_out() {
        let left_out = lines.excerpt(location)?.text.trim().into();
        write(Line::LeftOut { left_out, position: lines.position(location)? })?;
    }
    // Each line of JSON is an entry point or an attribute, so such a shader has none.
    if format != Format::Json {
        for shader in tree.without_entry_point() {
            writeln!(out, "{}: no entry point", one_line(&shader.name()))?;
        }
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
            Self::Entry { entry, position, flags, signatures, paired, unchecked } => {
                let flags = if flags.is_empty() {
                    String::new()
                } else {
                    format!(" ({})", one_line(flags))
                };
                writeln!(f, "{}: {}{flags}", place(position), one_line(entry))?;
                if signatures.values().any(Option::is_some) {
                    for (compiler, given) in signatures {
                        write!(f, "  {compiler:8}  ")?;
                        match given {
                            None => writeln!(f, "no signature")?,
                            Some(ListedSignature { text: None, position }) => {
                                writeln!(f, "{}: cannot be resolved", place(position))?
                            }
                            Some(ListedSignature { text: Some(text), position }) => {
                                writeln!(f, "{}: \"{}\"", place(position), one_line(text))?
                            }
                        }
                    }
                }
                if let Some(names) = paired {
                    for (kind, name) in [("global", names.global), ("local", names.local)] {
                        if let Some(name) = name {
                            writeln!(f, "  {kind:8}  {}", one_line(name))?;
                        }
                    }
                }
                if let Some(reason) = unchecked {
                    writeln!(f, "  not compared: {}", one_line(reason))?;
                }
                Ok(())
            }
        }
    }
}
