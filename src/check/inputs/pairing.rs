//! Which signatures each entry point is compared with.
//!
//! `--signature` stands in for all the others. Without it, an entry point is compared with its own
//! signature, with that of the first item of `rootsig.yaml` that matches, and with any that its flags
//! name. A ray tracing shader gets an item's or `--signature`'s only if its library gives it none.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context as _, Error, Result, anyhow, bail};
use indexmap::{IndexMap, IndexSet};

use super::config::{ConfigLine, ConfiguredSignature, Pairing, SignatureFile};
use super::external_signature::{ExternalReader, ExternalSignature};
use super::signature_macros;
use crate::Context;
use crate::hlsl::compare::{BoundEntryPoint, Note};
use crate::hlsl::invocation::{Compilation, Flags};
use crate::hlsl::source::Location;
use crate::support::files;

/// An entry point with its signatures.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PairedEntryPoint {
    pub entry: BoundEntryPoint,
    pub global: Option<SignatureRef>,
    /// Only a ray tracing shader has one.
    pub local: Option<SignatureRef>,
    pub conflict: Option<Box<AssociationConflict>>,
    pub unresolved: Option<Box<UnresolvedAssociation>>,
    pub embedding: Embedding,
}

/// What DXC does with an entry point's global signature as it compiles the shader.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Embedding {
    /// DXC puts the signature in the container, and refuses a resource that does not suit it.
    Validated,
    /// DXC compares nothing, as under `-Vd` and in a library.
    Unvalidated,
    /// `-Qstrip_rootsignature` leaves the signature out, so the application may use another.
    Stripped,
    /// The signature is the application's, and that compile never sees it.
    Apart,
}

impl Embedding {
    /// For a signature that the shader or `-setrootsignature` gives to DXC.
    pub fn of(entry: &BoundEntryPoint, flags: &Flags) -> Self {
        if is_in_library(entry, flags) {
            Self::Unvalidated
        } else if entry.is_compiled || flags.validates_signature() {
            Self::Validated
        } else if flags.strips_signature {
            Self::Stripped
        } else {
            Self::Unvalidated
        }
    }
}

/// A ray tracing shader is in a library even if no `-T` says so.
fn is_in_library(entry: &BoundEntryPoint, flags: &Flags) -> bool {
    flags.is_library() || entry.library_stage.is_some()
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SignatureRef {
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
    /// Direct3D refuses it, which is not known of two defaults.
    pub is_certain: bool,
}

/// An association that gives a shader a subobject which its library lacks.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct UnresolvedAssociation {
    pub reason: String,
    /// The name looks like a typo for one in the library, so no external signature stands in for
    /// it.
    pub is_misspelt: bool,
}

pub type ReadSignature = Result<Arc<ExternalSignature>, Arc<Error>>;

/// The signatures that come from outside the shaders.
#[derive(Default)]
pub struct Externals {
    /// `--signature`
    pub for_all: Option<Arc<ExternalSignature>>,
    items: Vec<PairingItem>,
    /// The items that match each file, by its canonical path.
    by_file: HashMap<PathBuf, Vec<usize>>,
    /// Many items and compiles may share a header, which is slow to read.
    known: Mutex<IndexMap<Key, ReadSignature>>,
}

/// A macro's key has the flags that its value depends on.
type Key = (SignatureFile, Context, Option<Flags>);

fn key(ConfiguredSignature { file, context, .. }: &ConfiguredSignature, flags: &Flags) -> Key {
    (file.clone(), *context, file.macro_name.as_ref().map(|_| signature_macros::flags(flags)))
}

pub struct PairingItem {
    entries: Vec<EntryPattern>,
    shaders: HashSet<PathBuf>,
    pub global: ConfiguredSignature,
    pub local: Option<ConfiguredSignature>,
}

struct EntryPattern {
    pattern: glob::Pattern,
    place: ConfigLine,
    has_matched: AtomicBool,
}

impl PairingItem {
    fn is_for(&self, entry: Option<&str>) -> bool {
        self.entries.is_empty() || self.entries.iter().any(|pattern| pattern.matches(entry))
    }
}

impl EntryPattern {
    fn matches(&self, entry: Option<&str>) -> bool {
        entry.is_some_and(|name| self.pattern.matches(name))
    }
}

impl Externals {
    /// Fails if `for_all` cannot be read. An item that cannot be is left to [`Self::failures`], so
    /// that the other shaders are still checked. With `has_builds`, a macro may need a compile's own
    /// flags, and so is not read yet.
    pub fn read(
        reader: &ExternalReader<'_>,
        for_all: Option<&Path>,
        pairings: &[Pairing],
        has_builds: bool,
    ) -> Result<Self> {
        let given = for_all.map(|it| reader.file(it).map(Arc::new)).transpose()?;
        let mut externals = Self { for_all: given, ..Self::default() };
        let pairings = if for_all.is_none() { pairings } else { &[] };
        if !has_builds {
            let all = pairings.iter().flat_map(|it| it.local.iter().chain([&it.global]));
            externals.read_macros(all.map(|named| (named, reader.flags)), reader);
        }
        for Pairing { shaders, entries, global, local } in pairings {
            for named in local.iter().chain([global]) {
                if !(has_builds && named.file.macro_name.is_some() && named.file.file.is_file()) {
                    // This records a failure even if no entry point gets the signature.
                    let _ = externals.read_named(named, reader);
                }
            }
            let paths = HashSet::<_>::from_iter(shaders.iter().map(|it| it.canonical_path.clone()));
            for path in paths {
                externals.by_file.entry(path).or_default().push(externals.items.len());
            }
            let entries = entries.iter().cloned().map(|(pattern, place)| EntryPattern {
                pattern,
                place,
                has_matched: false.into(),
            });
            let shaders = shaders.iter().filter(|it| it.is_checked());
            externals.items.push(PairingItem {
                entries: entries.collect(),
                shaders: shaders.map(|it| it.canonical_path.clone()).collect(),
                global: global.clone(),
                local: local.clone(),
            });
        }
        Ok(externals)
    }

    /// Reads the macros that these compiles may get, each with the compile's flags.
    pub fn read_ahead(&self, compilations: &[Compilation], reader: &ExternalReader<'_>) {
        let mut wanted = Vec::new();
        for Compilation { path, flags } in compilations {
            for item in self.items_for(path) {
                if flags.entry.as_ref().is_none_or(|entry| item.is_for(Some(entry))) {
                    wanted.extend(item.local.iter().chain([&item.global]).map(|it| (it, flags)));
                }
            }
        }
        self.read_macros(wanted.into_iter(), reader);
    }

    /// Reads a header once for all its macros. One that fails is left to [`Self::read_named`], since
    /// another may be the cause, and no entry point may need it.
    fn read_macros<'a>(
        &self,
        wanted: impl Iterator<Item = (&'a ConfiguredSignature, &'a Flags)>,
        reader: &ExternalReader<'_>,
    ) {
        let mut by_header = IndexMap::<_, IndexMap<_, _>>::new();
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        for (named, flags) in wanted {
            if let Some(name) = named.file.macro_name.as_deref()
                && !known.contains_key(&key(named, flags))
            {
                let macros = by_header.entry((&named.file.file, signature_macros::flags(flags)));
                macros.or_default().insert((name, named.context), named);
            }
        }
        for ((header, flags), macros) in &by_header {
            let reader = ExternalReader { flags, ..*reader };
            let names = Vec::from_iter(macros.keys().map(|(name, _)| *name));
            let declarations = reader.macros(header, &names).unwrap_or_default();
            for (named, declaration) in macros.values().zip(declarations) {
                let signature = reader.of_macro(&named.file, named.context, declaration);
                if let Ok(signature) = signature.and_then(|it| of_right_kind(it, named)) {
                    known.insert(key(named, flags), Ok(signature));
                }
            }
        }
    }

    /// A macro is read with the flags of the compile that gets it.
    pub fn read_named(
        &self,
        named: &ConfiguredSignature,
        reader: &ExternalReader<'_>,
    ) -> ReadSignature {
        let read = || of_right_kind(reader.read(&named.file, named.context)?, named);
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = known.entry(key(named, reader.flags));
        slot.or_insert_with(|| read().context(named.place.clone()).map_err(Arc::new)).clone()
    }

    /// Why signatures could not be read, each reason once.
    pub fn failures(&self) -> Vec<Error> {
        let known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let messages = known.values().filter_map(|it| Some(format!("{:#}", it.as_ref().err()?)));
        IndexSet::<_>::from_iter(messages).into_iter().map(Error::msg).collect()
    }

    /// The items whose `shaders` match the file.
    pub fn items_for(&self, shader: &Path) -> Vec<&PairingItem> {
        if self.by_file.is_empty() {
            return Vec::new();
        }
        let indices = shader.canonicalize().ok().and_then(|path| self.by_file.get(&path));
        indices.into_iter().flatten().map(|&index| &self.items[index]).collect()
    }

    /// The items that no entry point can get, since an earlier one takes all of each shader.
    pub fn shadowed(&self) -> impl Iterator<Item = &ConfigLine> {
        let is_taken_before = |index: usize, shader: &PathBuf| {
            let mut earlier = self.by_file[shader].iter().take_while(|other| **other < index);
            earlier.any(|other| self.items[*other].entries.is_empty())
        };
        let shadowed = self.items.iter().enumerate().filter(move |(index, item)| {
            !item.shaders.is_empty()
                && item.shaders.iter().all(|shader| is_taken_before(*index, shader))
        });
        shadowed.map(|(_, item)| &item.global.place)
    }

    /// The patterns in `entries` that matched nothing, though all their shaders were `searched`.
    pub fn unmatched(&self, is_searched: impl Fn(&Path) -> bool) -> Vec<Error> {
        let items =
            self.items.iter().filter(|item| item.shaders.iter().all(|shader| is_searched(shader)));
        let patterns = items.flat_map(|it| &it.entries).filter(|it| !it.has_matched.load(Relaxed));
        patterns
            .map(|it| anyhow!("{}: no entry point matches `{}`", it.place, it.pattern))
            .collect()
    }
}

fn of_right_kind(
    signature: ExternalSignature,
    named: &ConfiguredSignature,
) -> Result<Arc<ExternalSignature>> {
    let name = files::shown(&named.file.file);
    match (named.context, signature.source.is_local()) {
        (Context::Local, false) => {
            bail!("{name}: a local signature needs the flag LOCAL_ROOT_SIGNATURE")
        }
        (Context::Global, true) => {
            bail!("{name}: this is a local signature, so it belongs under `local`")
        }
        _ => Ok(Arc::new(signature)),
    }
}

/// Whether an entry point ends up without its own signature. `has_item` says that `rootsig.yaml`
/// gives it another.
pub fn loses_own_signature(entry: &BoundEntryPoint, flags: &Flags, has_item: bool) -> bool {
    // These flags change the container's one signature, and a library keeps its own elsewhere.
    if is_in_library(entry, flags) {
        return false;
    }
    // dxc verifies a container by replacing its signature.
    let is_replaced = flags.signature_file.is_some()
        || (entry.is_compiled && flags.verified_signature_file.is_some());
    // With no other in sight, the application most likely still uses a signature that is stripped.
    is_replaced || (flags.strips_signature && (has_item || flags.names_signature_file()))
}

/// The first item for this entry point. Each pattern that matches is marked, in later items too.
/// A container from before DXC 1.8 has no name for its entry point, so it matches no pattern.
pub fn first_match<'a>(items: &[&'a PairingItem], entry: Option<&str>) -> Option<&'a PairingItem> {
    let patterns = items.iter().flat_map(|it| &it.entries);
    for pattern in patterns.filter(|it| it.matches(entry)) {
        pattern.has_matched.store(true, Relaxed);
    }
    items.iter().copied().find(|item| item.is_for(entry))
}
