//! Reads many shaders on all cores, and merges what they share: a signature or a problem that is
//! in a header is kept once, with all the shaders that have it.

mod pair;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Error, Result, anyhow};
use indexmap::{IndexMap, IndexSet};
use rayon::prelude::*;

use super::association::UnknownName;
use super::binary_input::{self, Binary};
use super::external_signature::ExternalReader;
use super::pairing::{Externals, PairedEntryPoint};
use super::shader::Shader;
use super::signature_source::SignatureSource;
use crate::Compiler;
use crate::bindings::Subobject;
use crate::hlsl::compare::{
    self, BoundEntryPoint, Comparison, HostDivergence, ListedEntryPoint, SignatureUse,
    WrittenSignature,
};
use crate::hlsl::host::SignatureOwnerKind;
use crate::hlsl::invocation::{Compilation, Flags};
use crate::hlsl::lines::Lines;
use crate::hlsl::preprocess::{Sources, Workspace};
use crate::hlsl::problem::{Aborted, ShaderProblem, ShaderProblemKind};
use crate::hlsl::source::{Location, SourceFile};
use crate::support::progress::Progress;
use crate::support::{files, paths};

pub type ShaderSet = IndexSet<Shader>;

/// Where a signature is used. One in a header collects this from every shader that includes it.
#[derive(Default)]
pub struct SignatureUsage {
    pub uses: IndexSet<SignatureUse>,
    pub shaders: ShaderSet,
    pub divergences: IndexMap<HostDivergence, ShaderSet>,
}

/// A shader with one set of flags.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Permutation {
    pub shader: Shader,
    pub flags: Arc<str>,
}

/// All the shaders of a run, merged. Its order is that of the inputs, however the threads ran.
#[derive(Default)]
pub struct Tree {
    pub signatures: IndexMap<SignatureSource, SignatureUsage>,
    /// Each with the permutations in which it has exactly these resources and signatures.
    pub entry_points: IndexMap<PairedEntryPoint, IndexSet<Permutation>>,
    /// For each permutation, the indices of the compilations that it stands for.
    pub compilations: HashMap<Permutation, Vec<usize>>,
    /// Whether `--dxc` has had its turn at the entry points.
    pub has_tried_dxc: bool,
    /// Each with the compilers that have it.
    pub problems: IndexMap<(ShaderProblem, Vec<Compiler>), ShaderSet>,
    /// The names in subobjects that their libraries lack.
    pub unknown_names: IndexMap<UnknownName, ShaderSet>,
    /// The errors that stopped shaders from being read to their end.
    pub failures: Vec<Error>,
    /// How many such shaders there are. Those that fail in one header share a failure.
    pub not_read: usize,
    /// Every input that was read, from source or not.
    pub shaders: IndexSet<Arc<SourceFile>>,
    /// The binary inputs that hold only a signature.
    pub without_code: HashSet<Arc<SourceFile>>,
    /// The shaders with an include that was not found.
    pub partly_read: HashSet<Arc<SourceFile>>,
    /// The shaders and their headers.
    pub files: HashSet<Arc<SourceFile>>,
    /// The `-I` folders that were guessed.
    pub assumed_folders: BTreeSet<PathBuf>,
    /// Only for `--list`: each with its flags, and with its indices in `entry_points`.
    pub listing: IndexMap<(ListedEntryPoint, Arc<str>), BTreeSet<usize>>,
    /// The shaders that have an entry point or a signature, and the files that others include.
    in_use: HashSet<Arc<SourceFile>>,
    active_mentions: HashSet<Location>,
    inactive_mentions: IndexSet<Location>,
    aborted: HashSet<Aborted>,
}

/// How the shaders of one run are read.
#[derive(Default)]
pub struct ReadOptions {
    pub workspace: Arc<Workspace>,
    pub externals: Externals,
    pub lists_entry_points: bool,
}

enum ReadFile {
    Source(Comparison),
    Binary(Binary),
}

/// The entry points and subobjects of one input, before they are paired with signatures.
#[derive(Default)]
struct Unpaired {
    /// Each with the index in the tree of its own signature, if it has one.
    entry_points: Vec<(BoundEntryPoint, Option<usize>)>,
    subobjects: Vec<(Subobject, Location)>,
    subobject_signatures: HashMap<String, usize>,
    listing: Vec<ListedEntryPoint>,
}

impl Tree {
    pub fn read(
        compilations: &[Compilation],
        compilers: &[Compiler],
        options: &ReadOptions,
        progress: &dyn Progress,
    ) -> Self {
        /// Results wait to be merged for this many shaders at most.
        const BLOCK: usize = 512;
        let ReadOptions { workspace, externals, .. } = options;
        let caches = Mutex::new(Vec::new());
        let idle_caches = || caches.lock().unwrap_or_else(PoisonError::into_inner);
        let read = |Compilation { path, flags }: &Compilation| -> Result<ReadFile> {
            progress.advance(1);
            if workspace.unsaved_at(path).is_none() && binary_input::is_binary(path) {
                return Binary::read(path, compilers).map(ReadFile::Binary);
            }
            let has_external_signature = externals.for_all.is_some()
                || flags.names_signature_file()
                || !externals.items_for(path).is_empty();
            let mut sources =
                idle_caches().pop().unwrap_or_else(|| Sources::on_disk(Arc::clone(workspace)));
            let comparison = compare::compare(
                &mut sources,
                path,
                &Flags { has_external_signature, ..flags.clone() },
                compilers,
            );
            sources.trim();
            idle_caches().push(sources);
            comparison.map(ReadFile::Source)
        };
        let mut tree = Self::default();
        if let Some(external) = &externals.for_all {
            tree.signatures.insert(external.source.clone(), SignatureUsage::default());
        }
        progress.start("checking", compilations.len());
        for (block, start) in compilations.chunks(BLOCK).zip((0..).step_by(BLOCK)) {
            let results: Vec<_> = block.par_iter().map(read).collect();
            for ((compilation, result), index) in block.iter().zip(results).zip(start..) {
                match result {
                    Ok(file) => tree.add_file(file, compilation, index, compilers, options),
                    Err(error) => tree.add_failure(compilation, error),
                }
            }
        }
        progress.finish();
        tree
    }

    /// The signatures in `#if` branches that no compilation took.
    pub fn left_out(&self) -> impl Iterator<Item = &Location> {
        self.inactive_mentions.iter().filter(|it| !self.active_mentions.contains(it))
    }

    /// The shaders in which there was nothing to check, and no problem says why.
    pub fn without_entry_point(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        self.shaders.iter().filter(|it| !self.in_use.contains(*it))
    }

    /// Whether some flag names a function or a macro that its shader lacks.
    pub fn lacks_a_name(&self) -> bool {
        self.problems.keys().any(|(problem, _)| problem.kind.is_unknown_name())
    }

    fn usage(&mut self, source: SignatureSource) -> (usize, &mut SignatureUsage) {
        let slot = self.signatures.entry(source);
        (slot.index(), slot.or_default())
    }

    /// Merges in the input of the compilation at `index`, and pairs its entry points.
    fn add_file(
        &mut self,
        file: ReadFile,
        compilation: &Compilation,
        index: usize,
        compilers: &[Compiler],
        options: &ReadOptions,
    ) {
        let flags = &compilation.flags;
        let (shader, contents) = match file {
            ReadFile::Source(comparison) => {
                let Some(file) = comparison.files.first().cloned() else { return };
                let shader = Shader { file, combination: flags.combination.clone() };
                let contents = self.add_source(&shader, comparison, options);
                (shader, contents)
            }
            ReadFile::Binary(binary) => {
                (Shader::from(&binary.location.file), self.add_binary(binary, options))
            }
        };
        self.shaders.insert(Arc::clone(&shader.file));
        let reader = ExternalReader { flags, compilers, workspace: &options.workspace };
        let permutation = Permutation { shader, flags: spelt(flags).into() };
        self.compilations.entry(permutation.clone()).or_default().push(index);
        self.pair(permutation, contents, &reader, &options.externals);
    }

    fn add_source(
        &mut self,
        shader: &Shader,
        comparison: Comparison,
        options: &ReadOptions,
    ) -> Unpaired {
        let listing =
            if options.lists_entry_points { comparison.listing().collect() } else { Vec::new() };
        let Comparison {
            signatures,
            problems,
            files,
            mentions,
            entry_points,
            subobjects,
            assumed_folders,
            ..
        } = comparison;
        self.assumed_folders.extend(assumed_folders);
        let has_content =
            !(entry_points.is_empty() && signatures.is_empty() && problems.is_empty());
        self.in_use
            .extend(files.iter().filter(|it| it.is_on_disk() && **it != shader.file).cloned());
        if has_content {
            self.in_use.insert(Arc::clone(&shader.file));
        }
        self.files.extend(files.into_iter().filter(|file| {
            file.is_on_disk() || *file == shader.file || options.workspace.unsaved.contains(file)
        }));
        for mention in mentions {
            if mention.is_active {
                self.active_mentions.insert(mention.location);
            } else {
                self.inactive_mentions.insert(mention.location);
            }
        }
        for problem in problems {
            if let ShaderProblemKind::MissingInclude(_) = problem.0.kind {
                self.partly_read.insert(Arc::clone(&shader.file));
            }
            self.problems.entry(problem).or_default().insert(shader.clone());
        }
        let mut contents = Unpaired { subobjects, listing, ..Unpaired::default() };
        let mut indices = Vec::new();
        let has_ray_shaders = entry_points.iter().any(|(it, _)| it.library_stage.is_some());
        for WrittenSignature { owner, readings, site, uses, divergences, .. } in signatures {
            let is_subobject = owner.kind == SignatureOwnerKind::Subobject;
            if options.externals.for_all.is_some() && !(is_subobject && has_ray_shaders) {
                indices.push(None);
                continue;
            }
            let (index, usage) = self.usage(SignatureSource::in_shader(readings, site));
            indices.push(Some(index));
            if is_subobject {
                contents.subobject_signatures.insert(owner.name, index);
            }
            usage.uses.extend(uses);
            usage.shaders.insert(shader.clone());
            for divergence in divergences {
                usage.divergences.entry(divergence).or_default().insert(shader.clone());
            }
        }
        contents.entry_points = entry_points
            .into_iter()
            .map(|(entry, own)| (entry, own.and_then(|position| indices[position])))
            .collect();
        contents
    }

    fn add_binary(&mut self, binary: Binary, options: &ReadOptions) -> Unpaired {
        let Binary { location, signatures, entry_points, subobjects, has_code } = binary;
        self.files.insert(Arc::clone(&location.file));
        self.in_use.insert(Arc::clone(&location.file));
        if !has_code {
            self.without_code.insert(Arc::clone(&location.file));
        }
        let mut contents = Unpaired::default();
        let mut own = None;
        for (subobject, source) in signatures
            .into_iter()
            .filter(|(name, _)| name.is_some() || options.externals.for_all.is_none())
        {
            let name = subobject.as_deref().or(entry_points.first().map(|it| it.shown_name()));
            let first_use = SignatureUse {
                name: name.unwrap_or_default().into(),
                location: source.start.with_range(0..0),
            };
            let (index, usage) = self.usage(source);
            usage.uses.insert(first_use);
            usage.shaders.insert(Shader::from(&location.file));
            match subobject {
                Some(name) => {
                    contents.subobject_signatures.insert(name, index);
                }
                None => own = Some(index),
            }
        }
        let listed = |entry: &BoundEntryPoint| ListedEntryPoint {
            name: entry.shown_name().into(),
            location: location.clone(),
            signatures: Vec::new(),
        };
        Unpaired {
            listing: entry_points
                .iter()
                .filter(|_| options.lists_entry_points)
                .map(listed)
                .collect(),
            entry_points: entry_points.into_iter().map(|it| (it, own)).collect(),
            subobjects: subobjects.into_iter().map(|it| (it, location.clone())).collect(),
            ..contents
        }
    }

    fn add_failure(&mut self, compilation: &Compilation, error: Error) {
        self.not_read += 1;
        let Some(aborted) = error.downcast_ref::<Aborted>() else {
            return self.failures.push(error);
        };
        if !self.aborted.insert(aborted.clone()) {
            return;
        }
        let shader = files::shown(&compilation.path);
        let combination = compilation.flags.combination.as_ref();
        let with = combination.map(|it| format!(" (with {it})")).unwrap_or_default();
        self.failures.push(match Lines::default().position(&aborted.location) {
            Ok(at) if at.file == shader => anyhow!("{shader}:{}: {aborted}{with}", at.line),
            Ok(at) => anyhow!("{}:{}: {aborted} (reached from {shader}){with}", at.file, at.line),
            Err(error) => error,
        });
    }
}

/// The flags as a command line has them, such as `-T ps_6_0 -D FOG -I include`.
fn spelt(flags: &Flags) -> String {
    let defines = flags.defines.iter().map(|define| format!("-D {define}"));
    let folders = flags.include_folders.iter().map(|folder| {
        let folder = files::shown(&paths::normalized(folder));
        format!("-I {}", if folder.is_empty() { "." } else { &folder })
    });
    Vec::from_iter(flags.permutation().into_iter().chain(defines).chain(folders)).join(" ")
}

#[cfg(test)]
mod tests;
