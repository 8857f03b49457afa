//! `rootsig check --list`: which signatures each entry point gets, and why any was not compared.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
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
        signatures: ListedSignatures<'a>,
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

/// What each compiler gives an entry point.
type ListedSignatures<'a> = BTreeMap<Compiler, Option<ListedSignature<'a>>>;

#[derive(Clone, Serialize)]
struct ListedSignature<'a> {
    /// `None` if it could not be resolved.
    text: Option<&'a str>,
    #[serde(flatten)]
    position: Position,
}

/// `unchecked` has an item for each of the tree's entry points.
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
    for ((entry_point, flags), indices) in &tree.listing {
        let signatures = signatures_of(entry_point, compilers, &mut lines)?;
        let position = lines.position(&entry_point.location)?;
        for Variant { paired, unchecked } in Variant::all(tree, indices, unchecked) {
            write(Line::Entry {
                entry: &entry_point.name,
                position: position.clone(),
                flags,
                signatures: signatures.clone(),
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

fn signatures_of<'a>(
    entry_point: &'a ListedEntryPoint,
    compilers: &[Compiler],
    lines: &mut Lines,
) -> Result<ListedSignatures<'a>> {
    let mut signatures = BTreeMap::from_iter(compilers.iter().map(|compiler| (*compiler, None)));
    for (compiler, GivenSignature { text, start }) in &entry_point.signatures {
        let position = lines.position(start)?;
        signatures.insert(*compiler, Some(ListedSignature { text: text.as_deref(), position }));
    }
    Ok(signatures)
}

/// What differs between the lines of one entry point. In a header, it may get other signatures in
/// each shader.
#[derive(Default, PartialEq, Eq, Hash)]
struct Variant<'a> {
    /// `None` if it is compared with its own signature.
    paired: Option<SignatureNames<'a>>,
    unchecked: Option<&'a str>,
}

impl<'a> Variant<'a> {
    /// The variants that need a line, among these indices into the tree's entry points.
    fn all(
        tree: &'a Tree,
        indices: &BTreeSet<usize>,
        unchecked: &'a [Option<Unchecked>],
    ) -> IndexSet<Self> {
        if indices.is_empty() {
            return IndexSet::from([Self::default()]);
        }
        let variant = |index: usize| Self {
            paired: tree.entry_points.get_index(index).and_then(|(paired, _)| names_of(paired)),
            unchecked: unchecked[index].as_ref().map(|unchecked| unchecked.reason.as_str()),
        };
        let is_covered = |own: usize, other: usize| {
            variant(other).covers(&variant(own))
                && tree.entry_points[own].is_subset(&tree.entry_points[other])
        };
        let needs_line = |&own: &usize| {
            variant(own).paired.is_some() || !indices.iter().any(|&other| is_covered(own, other))
        };
        indices.iter().copied().filter(needs_line).map(variant).collect()
    }

    /// Whether its line says all that the line for the entry point's `own` signature would. Every line
    /// shows that signature, so only a reason for not comparing it could be lost.
    fn covers(&self, own: &Self) -> bool {
        self.paired.is_some() && (own.unchecked.is_none() || own.unchecked == self.unchecked)
    }
}

/// `None` unless a library, a flag or `rootsig.yaml` gives the entry point its signatures.
fn names_of(paired: &PairedEntryPoint) -> Option<SignatureNames<'_>> {
    let names = SignatureNames::of(paired);
    (paired.entry.library_stage.is_some() || names.global.is_some()).then_some(names)
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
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
                write!(f, "{}: {}", place(position), one_line(entry))?;
                if !flags.is_empty() {
                    write!(f, " ({})", one_line(flags))?;
                }
                writeln!(f)?;
                if signatures.values().any(Option::is_some) {
                    write_signatures(f, signatures)?;
                }
                if let Some(names) = paired {
                    write_names(f, names)?;
                }
                if let Some(reason) = unchecked {
                    writeln!(f, "  not compared: {}", one_line(reason))?;
                }
                Ok(())
            }
        }
    }
}

fn write_signatures(f: &mut fmt::Formatter<'_>, signatures: &ListedSignatures<'_>) -> fmt::Result {
    for (compiler, signature) in signatures {
        write!(f, "  {compiler:8}  ")?;
        match signature {
            None => writeln!(f, "no signature")?,
            Some(ListedSignature { text: None, position }) => {
                writeln!(f, "{}: cannot be resolved", place(position))?
            }
            Some(ListedSignature { text: Some(text), position }) => {
                writeln!(f, "{}: \"{}\"", place(position), one_line(text))?
            }
        }
    }
    Ok(())
}

fn write_names(f: &mut fmt::Formatter<'_>, names: &SignatureNames<'_>) -> fmt::Result {
    for (kind, name) in [("global", names.global), ("local", names.local)] {
        if let Some(name) = name {
            writeln!(f, "  {kind:8}  {}", one_line(name))?;
        }
    }
    Ok(())
}

fn place(position: &Position) -> String {
    format!("{}:{}", one_line(&position.file), position.line)
}
