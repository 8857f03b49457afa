//! Writes portable spellings back into the files that signatures came from.
//!
//! An edit replaces one byte of one literal, so layout, comments and line ends are never touched.
//! A literal may be part of many signatures, and is edited only if that suits them all.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::divergence::Divergence;
use crate::hlsl::literal::Traced;
use crate::hlsl::sources::{Place, Sources};
use crate::support::encoding::Encoding;
use crate::support::{files, limits};
use crate::{Family, Request};

type Edits = BTreeMap<Place, String>;

/// One signature's stake in the files: the text that it reads, and the edits that it wants.
#[derive(Default)]
pub struct Rewrite {
    pub(super) texts: Vec<(Request, Traced)>,
    pub(super) edits: Edits,
}

impl Rewrite {
    /// Asks for all of these replacements, or for none if some byte cannot be edited.
    pub(super) fn propose(&mut self, text: &Traced, divergences: &[Divergence]) {
        let each: Option<Vec<_>> = divergences.iter().map(|it| edits_for(text, it)).collect();
        self.edits.extend(each.into_iter().flatten().flatten());
    }

    /// Whether DXC still makes the same of every text.
    fn survives(&self, edits: &Edits) -> bool {
        self.texts.iter().all(|(request, text)| {
            let piece = |(at, character): (usize, char)| {
                edits.get(&text.place(at)).cloned().unwrap_or(character.into())
            };
            let edited =
                request.with_source(text.text.char_indices().map(piece).collect::<String>());
            let signature = |request| Family::Dxc.newest().run(request).signature;
            edited == *request || signature(&edited) == signature(request)
        })
    }
}

/// Touches as few bytes as it can, since the old text may be spread over several literals.
fn edits_for(text: &Traced, divergence: &Divergence) -> Option<Vec<(Place, String)>> {
    let (old, new) = (&text.text[divergence.span.range()], divergence.replacement.as_deref()?);
    // A diff of longer text could be slow, and only what follows a NUL is ever longer.
    if !old.is_ascii() || old.len() > 4096 {
        return None;
    }
    let mut edits = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, old.as_bytes(), new.as_bytes()) {
        let (tag, mut removed, added) = change.as_tag_tuple();
        let mut added = new.get(added)?.to_owned();
        if tag == DiffTag::Equal {
            continue;
        } else if tag == DiffTag::Insert {
            // An insertion rides on the byte after it.
            removed.end += 1;
            added += old.get(removed.clone())?;
        }
        for at in removed {
            let origin =
                text.origins.get(divergence.span.start + at).filter(|it| it.is_verbatim)?;
            edits.push((origin.place, std::mem::take(&mut added)));
        }
    }
    Some(edits)
}

pub struct Change {
    pub path: PathBuf,
    pub old: String,
    pub new: String,
    encoding: Encoding,
}

/// The files to change.
pub fn plan(sources: &Sources, rewrites: &[Rewrite]) -> Vec<Change> {
    let is_on_disk = |place: &Place| sources.file(place.file).encoding.is_some();
    let mut wanted: Vec<_> =
        rewrites.iter().map(|it| &it.edits).filter(|it| it.keys().all(is_on_disk)).collect();
    let edits = loop {
        let edits: Edits = wanted.iter().flat_map(|it| (*it).clone()).collect();
        let harmed = rewrites.iter().filter(|it| !it.survives(&edits)).flat_map(|it| &it.texts);
        let harmful: std::collections::HashSet<_> =
            harmed.flat_map(|(_, it)| &it.origins).map(|it| it.place).collect();
        if harmful.is_empty() {
            break edits;
        }
        wanted.retain(|it| it.keys().all(|place| !harmful.contains(place)));
    };
    let edits: Vec<_> = edits.into_iter().collect();
    let change = |edits: &[(Place, String)]| {
        let file = sources.file(edits[0].0.file);
        let (mut new, mut copied) = (String::new(), 0);
        for (place, replacement) in edits {
            new.extend([file.text.get(copied..place.offset as usize)?, replacement]);
            copied = place.offset as usize + 1;
        }
        new += file.text.get(copied..)?;
        Some(Change {
            path: file.path.clone(),
            old: file.text.clone(),
            new,
            encoding: file.encoding?,
        })
    };
    edits.chunk_by(|(a, _), (b, _)| a.file == b.file).filter_map(change).collect()
}

impl Change {
    pub fn write(&self) -> Result<()> {
        let is_as_read =
            files::read(&self.path, limits::SHADER_FILE)? == self.encoding.encode(&self.old);
        ensure!(
            is_as_read,
            "{}: it changed while it was being checked, so it was left alone",
            files::shown(&self.path)
        );
        files::write(&self.path, self.encoding.encode(&self.new))
    }
}
