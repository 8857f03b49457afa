//! Strict reading of YAML. Only this module and `yaml_writer` use `serde_yaml`.
//!
//! `serde_yaml` takes quadratic time on deep nesting, and reports a duplicate key at the start of
//! its map. So a streaming parser checks the limits first on files that might be expensive, and
//! rescans invalid files to find the exact line.

use std::collections::HashSet;

use anyhow::{Result, anyhow, bail};
use serde::de::DeserializeOwned;
use yaml_rust2::parser::{Event, Parser};

use super::limits;

/// Fails on an unknown or duplicate key, with its line number.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    let brackets = text.bytes().filter(|byte| matches!(byte, b'[' | b'{')).count();
    if brackets > limits::YAML_NESTING.max || (text.contains('&') && text.contains('*')) {
        scan(text, None)?;
    }
    let mut unknown = None;
    let parsed = serde_ignored::deserialize(serde_yaml::Deserializer::from_str(text), |path| {
        unknown.get_or_insert_with(|| segments(&path));
    });
    if let Some(path) = unknown {
        match scan(text, Some(&path))?.zip(path.last()) {
            Some((line, key)) => bail!("unknown key `{key}` at line {line}"),
            None => bail!("unknown key `{}`", path.join(".")),
        }
    }
    parsed.map_err(|error| match scan(text, None) {
        Err(better) if !better.is::<yaml_rust2::ScanError>() => better,
        _ => {
            // `serde_yaml` leaves out the position when it is the start of the file.
            let at_start = error.location().is_some_and(|at| at.index() == 0);
            let position = if at_start { " at line 1" } else { "" };
            anyhow!("{}{position}", super::text::shortened(&error.to_string(), 2000))
        }
    })
}

/// A file's `format`, found without parsing it, since a later format may have keys that are unknown here.
pub fn format_of(text: &str) -> Option<u32> {
    text.lines().find_map(|line| line.strip_prefix("format:")?.trim().parse().ok())
}

/// The line of the key or the list item that `path` leads to, such as `["items", "2", "name"]`.
#[cfg(feature = "cli")]
pub fn line_of(text: &str, path: &[String]) -> Option<usize> {
    scan(text, Some(path)).ok()?
}

fn segments(path: &serde_ignored::Path<'_>) -> Vec<String> {
    use serde_ignored::Path::{Map, NewtypeStruct, NewtypeVariant, Root, Seq, Some};
    match path {
        Root => Vec::new(),
        Map { parent, key } => [segments(parent), vec![key.clone()]].concat(),
        Seq { parent, index } => [segments(parent), vec![index.to_string()]].concat(),
        Some { parent } | NewtypeStruct { parent } | NewtypeVariant { parent } => segments(parent),
    }
}

/// A map or a list that is being read.
struct Collection {
    /// `None` for a list.
    keys: Option<HashSet<String>>,
    children: usize,
    /// The key or the index of the latest child.
    segment: String,
}

/// Fails at a limit or at a duplicate key. If it comes to the path `wanted`, it returns its line.
fn scan(text: &str, wanted: Option<&[String]>) -> Result<Option<usize>> {
    let mut parser = Parser::new_from_str(text);
    let mut open: Vec<Collection> = Vec::new();
    let mut aliases = 0usize;
    loop {
        let (event, at) = parser.next_token().map_err(|error| {
            // The scanner runs ahead of the events, and may hit its own limit before ours.
            if error.info().contains("recursion") {
                anyhow!(limits::YAML_NESTING)
            } else {
                anyhow!(error)
            }
        })?;
        match &event {
            Event::StreamEnd => return Ok(None),
            Event::MappingEnd | Event::SequenceEnd => {
                open.pop();
                continue;
            }
            Event::Alias(_) => {
                aliases += 1;
                limits::YAML_ALIASES.check(aliases.saturating_mul(text.len()))?;
            }
            _ => {}
        }
        if let Some(parent) = open.last_mut() {
            parent.children += 1;
            match (&mut parent.keys, &event) {
                (None, _) => parent.segment = (parent.children - 1).to_string(),
                (Some(keys), Event::Scalar(key, ..)) if parent.children % 2 == 1 => {
                    if !keys.insert(key.clone()) {
                        bail!("duplicate key `{key}` at line {}", at.line());
                    }
                    parent.segment.clone_from(key);
                }
                (Some(_), _) => {}
            }
            if wanted.is_some_and(|path| path.iter().eq(open.iter().map(|level| &level.segment))) {
                return Ok(Some(at.line()));
            }
        }
        if let Event::MappingStart(..) | Event::SequenceStart(..) = event {
            let keys = matches!(event, Event::MappingStart(..)).then(HashSet::new);
            open.push(Collection { keys, children: 0, segment: String::new() });
            limits::YAML_NESTING.check(open.len())?;
        }
    }
}
