//! Which signatures each entry point is compared with.
//!
//! `--signature` comes first, then the first item of `rootsig.yaml` that matches, and then the
//! entry point's own. A ray tracing shader is the other way round, and keeps what its library gives it.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context as _, Error, Result, anyhow};

use super::config::{Pairing, Place};
use super::external_signature::{ExternalReader, ExternalSignature};
use crate::Context;
use crate::bindings::Subobject;
use crate::direct3d::raytracing::{self, Conflict};
use crate::hlsl::compare::{BoundEntryPoint, Note};
use crate::hlsl::invocation::Flags;
use crate::hlsl::source::Location;

/// An entry point with its signatures.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PairedEntryPoint {
    pub entry: BoundEntryPoint,
    pub global: Option<Given>,
    /// Only a ray tracing shader has one.
    pub local: Option<Given>,
    pub conflict: Option<Box<AssociationConflict>>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Given {
    /// An index into the tree's signatures.
    pub index: usize,
    /// Its subobject, macro or file. `None` for the entry point's own.
    pub name: Option<String>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AssociationConflict {
    pub message: String,
    /// The subobject that it is reported at, and its name.
    pub location: Location,
    pub name: String,
    pub note: Option<Note>,
    /// It is unclear which signature the shader gets.
    pub is_ambiguous: bool,
}

/// The signatures that come from outside the shaders.
#[derive(Default)]
pub struct Externals {
    /// `--signature`
    pub for_all: Option<ExternalSignature>,
    items: Vec<Item>,
    /// The items that match each file, by its canonical path.
    by_file: HashMap<PathBuf, Vec<usize>>,
}

pub struct Item {
    entries: Vec<EntryPattern>,
    shaders: HashSet<PathBuf>,
    pub global: Arc<ExternalSignature>,
    pub local: Option<Arc<ExternalSignature>>,
}

struct EntryPattern {
    pattern: glob::Pattern,
    place: Place,
    has_matched: AtomicBool,
}

impl Externals {
    pub fn read(
        reader: &ExternalReader<'_>,
        for_all: Option<&Path>,
        pairings: &[Pairing],
    ) -> Result<Self> {
        let mut externals =
            Self { for_all: for_all.map(|it| reader.file(it)).transpose()?, ..Self::default() };
        // Many items may name one header, which is slow to read.
        let mut known = HashMap::new();
        let mut read =
            |(file, place): &(super::config::SignatureFile, Place), context| -> Result<_> {
                let key = (file.file.clone(), file.macro_name.clone(), context);
                if !known.contains_key(&key) {
                    known.insert(
                        key.clone(),
                        Arc::new(reader.read(file, context).context(place.clone())?),
                    );
                }
                Ok(Arc::clone(&known[&key]))
            };
        for Pairing { shaders, entries, global, local } in
            pairings.iter().filter(|_| for_all.is_none())
        {
            let paths = HashSet::<_>::from_iter(shaders.iter().map(|it| it.canonical_path.clone()));
            for path in &paths {
                externals.by_file.entry(path.clone()).or_default().push(externals.items.len());
            }
            let entries = entries.iter().cloned().map(|(pattern, place)| EntryPattern {
                pattern,
                place,
                has_matched: false.into(),
            });
            externals.items.push(Item {
                entries: entries.collect(),
                shaders: shaders
                    .iter()
                    .filter(|it| it.is_shader())
                    .map(|it| it.canonical_path.clone())
                    .collect(),
                global: read(global, Context::Global)?,
                local: local.as_ref().map(|it| read(it, Context::Local)).transpose()?,
            });
        }
        Ok(externals)
    }

    /// The items whose `shaders` match the file.
    pub fn items_for(&self, shader: &Path) -> Vec<&Item> {
        let path = (!self.by_file.is_empty()).then(|| shader.canonicalize().ok()).flatten();
        path.and_then(|it| self.by_file.get(&it))
            .into_iter()
            .flatten()
            .map(|it| &self.items[*it])
            .collect()
    }

    /// The patterns in `entries` that matched nothing, though all their shaders were `searched`.
    pub fn unmatched(&self, is_searched: impl Fn(&Path) -> bool) -> Vec<Error> {
        let items = self.items.iter().filter(|it| it.shaders.iter().all(|it| is_searched(it)));
        let patterns = items.flat_map(|it| &it.entries).filter(|it| !it.has_matched.load(Relaxed));
        patterns
            .map(|it| anyhow!("{}: no entry point matches `{}`", it.place, it.pattern))
            .collect()
    }
}

impl Item {
    /// A container from before DXC 1.8 has no name for its entry point, so it matches no pattern.
    pub fn matches(&self, entry: Option<&str>) -> bool {
        let matching =
            self.entries.iter().filter(|it| entry.is_some_and(|name| it.pattern.matches(name)));
        matching.inspect(|it| it.has_matched.store(true, Relaxed)).count() > 0
            || self.entries.is_empty()
    }
}

/// Gives each ray tracing shader the signatures of its library, which `index_of` finds by name.
/// Returns the names that the library lacks, with the places that have them.
pub fn associate(
    paired: &mut [PairedEntryPoint],
    declared: Vec<(Subobject, Location)>,
    index_of: &HashMap<String, usize>,
    flags: &Flags,
) -> Vec<(String, Location)> {
    let (subobjects, locations): (Vec<_>, Vec<_>) = declared.into_iter().unzip();
    let mut shaders =
        Vec::from_iter(paired.iter_mut().filter(|it| it.entry.library_stage.is_some()));
    if shaders.is_empty() {
        return Vec::new();
    }
    let names = shaders.iter().map(|it| it.entry.shown_name());
    let found = raytracing::associate(
        &subobjects,
        &Vec::from_iter(names.map(|it| flags.exported_name(it).unwrap_or(it))),
    );
    let name = |subobject: usize| subobjects[subobject].name.clone();
    let given = |subobject: Option<usize>| {
        Some(Given { index: *index_of.get(&name(subobject?))?, name: subobject.map(name) })
    };
    let describe = |conflict| {
        let (message, at, note) = match conflict {
            Conflict::Signatures(first, second) => (
                format!(
                    "`{}` and `{}` are different signatures, and both reach one shader",
                    name(first),
                    name(second)
                ),
                second,
                Some(Note {
                    location: locations[first].clone(),
                    message: "the other signature".into(),
                }),
            ),
            Conflict::HitGroup(group) => (
                format!("the shaders of the hit group `{}` get different signatures", name(group)),
                group,
                None,
            ),
        };
        AssociationConflict {
            message,
            location: locations[at].clone(),
            name: name(at),
            is_ambiguous: note.is_some(),
            note,
        }
        .into()
    };
    for (shader, it) in shaders.iter_mut().zip(found.shaders) {
        (shader.global, shader.local, shader.conflict) =
            (given(it.global), given(it.local), it.conflict.map(describe));
    }
    found
        .unknown_names
        .into_iter()
        .map(|(subobject, name)| (name, locations[subobject].clone()))
        .collect()
}
