//! Reads many shaders on all cores, and merges what they share: a signature or a problem that is
//! in a header is kept once, with all the shaders that have it.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Error, anyhow};
use indexmap::{IndexMap, IndexSet};
use rayon::prelude::*;

use crate::hlsl::compare::{
    self, BoundEntryPoint, Comparison, HostDivergence, ListedEntryPoint, Readings, Use,
    WrittenSignature,
};
use crate::hlsl::host::{Reading, Text};
use crate::hlsl::invocation::{Compilation, Flags};
use crate::hlsl::lines::Lines;
use crate::hlsl::preprocess::{Sources, Workspace};
use crate::hlsl::problem::{Aborted, Problem, ProblemKind};
use crate::hlsl::source::{Location, SourceFile};
use crate::support::progress::Progress;
use crate::support::{files, paths};
use crate::{Compiler, Request, Span};

pub type ShaderSet = IndexSet<Arc<SourceFile>>;
/// Each entry point, with the shaders in which it uses exactly the same resources.
pub type EntryPoints = IndexMap<BoundEntryPoint, ShaderSet>;

/// What tells one signature from another: what the compilers read, and where that was written.
#[derive(PartialEq, Eq, Hash)]
pub struct SignatureSource {
    pub readings: Readings,
    pub start: Location,
}

impl SignatureSource {
    /// A subobject needs no entry point, and an unresolved signature has a finding of its own.
    pub fn is_unused(&self) -> bool {
        self.readings.iter().all(|it| !it.is_used && !it.is_subobject && it.unresolved.is_none())
    }

    /// Text that is in no shader, which every compiler reads as it is.
    pub fn bare(file: &Arc<SourceFile>, request: Request, compilers: &[Compiler]) -> Self {
        let Request { source, version, context } = request;
        let text = Text::bare(file, source);
        let start = text.locate(Span::default());
        let reading =
            Reading { version, context, text: Some(text), is_used: true, ..Reading::default() };
        let readings = compilers.iter().map(|compiler| (*compiler, reading.clone()));
        Self { readings: Readings(readings.collect()), start }
    }
}

/// Where a signature is used. One in a header collects this from every shader that includes it.
#[derive(Default)]
pub struct Usage {
    pub uses: IndexSet<Use>,
    pub shaders: ShaderSet,
    pub divergences: IndexMap<HostDivergence, ShaderSet>,
    pub entry_points: EntryPoints,
}

/// Everything is in the order of the input, whichever thread came first.
#[derive(Default)]
pub struct Tree {
    pub signatures: IndexMap<SignatureSource, Usage>,
    /// The entry points that are compared with a signature from elsewhere.
    pub with_external_signature: EntryPoints,
    /// Each with the compilers that have it.
    pub problems: IndexMap<(Problem, Vec<Compiler>), ShaderSet>,
    /// Why each shader that could not be read to its end could not.
    pub failures: Vec<Error>,
    /// How many such shaders there are. Those that fail in one header share a failure.
    pub not_read: usize,
    pub shaders: ShaderSet,
    /// Those with an include that was not found.
    pub partly_read: HashSet<Arc<SourceFile>>,
    /// The shaders and their headers.
    pub files: HashSet<Arc<SourceFile>>,
    /// The `-I` folders that were guessed.
    pub assumed_folders: BTreeSet<PathBuf>,
    /// Each with the flags that it is compiled with. They are kept only for `--list`.
    pub entry_points: IndexSet<(ListedEntryPoint, String)>,
    active_mentions: HashSet<Location>,
    inactive_mentions: IndexSet<Location>,
    aborted: HashSet<Aborted>,
    has_read_unsaved: bool,
}

/// How the shaders of one run are read.
#[derive(Default)]
pub struct ReadOptions {
    pub workspace: Arc<Workspace>,
    pub lists_entry_points: bool,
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
        let caches = Mutex::new(Vec::new());
        let idle_caches = || caches.lock().unwrap_or_else(PoisonError::into_inner);
        let read = |Compilation { path, flags }: &Compilation| {
            let new = || Sources::on_disk(Arc::clone(&options.workspace));
            let mut sources = idle_caches().pop().unwrap_or_else(new);
            let comparison = compare::compare(&mut sources, path, flags, compilers);
            sources.trim();
            idle_caches().push(sources);
            progress.advance(1);
            comparison
        };
        let mut tree = Self::default();
        progress.start("checking", compilations.len());
        for block in compilations.chunks(BLOCK) {
            let results: Vec<_> = block.par_iter().map(read).collect();
            for (compilation, result) in block.iter().zip(results) {
                match result {
                    Ok(comparison) => {
                        let unsaved = options.workspace.unsaved.as_ref();
                        tree.has_read_unsaved |=
                            unsaved.is_some_and(|it| comparison.files.contains(it));
                        if options.lists_entry_points {
                            tree.list(&comparison, &compilation.flags);
                        }
                        tree.add(comparison, compilation.flags.has_external_signature)
                    }
                    Err(error) => tree.add_failure(compilation, error),
                }
            }
        }
        progress.finish();
        if let Some(file) = &options.workspace.unsaved
            && !tree.has_read_unsaved
            && tree.failures.is_empty()
        {
            tree.failures.push(anyhow!(
                "{}: no shader that was checked includes it; if it is a shader, pass --extension",
                file.name()
            ));
        }
        tree
    }

    /// The signatures in `#if` branches that no compilation took.
    pub fn left_out(&self) -> impl Iterator<Item = &Location> {
        self.inactive_mentions.iter().filter(|it| !self.active_mentions.contains(it))
    }

    /// Whether some flag names a function or a macro that its shader lacks.
    pub fn lacks_a_name(&self) -> bool {
        self.problems.keys().any(|(problem, _)| problem.kind.is_unknown_name())
    }

    fn list(&mut self, comparison: &Comparison, flags: &Flags) {
        let defines = flags.defines.iter().map(|define| format!("-D {define}"));
        let folders = flags.include_folders.iter().map(|folder| {
            let folder = files::shown(&paths::normalized(folder));
            format!("-I {}", if folder.is_empty() { "." } else { &folder })
        });
        let mut words = flags.permutation();
        words.extend(defines.chain(folders));
        let flags = words.join(" ");
        self.entry_points.extend(comparison.listing().map(|entry| (entry, flags.clone())));
    }

    fn add(&mut self, comparison: Comparison, has_external_signature: bool) {
        let Comparison {
            signatures, problems, files, mentions, entry_points, assumed_folders, ..
        } = comparison;
        self.assumed_folders.extend(assumed_folders);
        let Some(shader) = files.first().cloned() else { return };
        self.shaders.insert(Arc::clone(&shader));
        self.files.extend(files.into_iter().filter(|file| file.is_on_disk() || *file == shader));
        for mention in mentions {
            match mention.is_active {
                true => self.active_mentions.insert(mention.location),
                false => self.inactive_mentions.insert(mention.location),
            };
        }
        for problem in problems {
            if let ProblemKind::MissingInclude(_) = problem.0.kind {
                self.partly_read.insert(Arc::clone(&shader));
            }
            self.problems.entry(problem).or_default().insert(Arc::clone(&shader));
        }
        if has_external_signature {
            for (entry, _) in entry_points {
                self.with_external_signature.entry(entry).or_default().insert(Arc::clone(&shader));
            }
        } else {
            self.add_signatures(&shader, signatures, entry_points);
        }
    }

    fn add_signatures(
        &mut self,
        shader: &Arc<SourceFile>,
        signatures: Vec<WrittenSignature>,
        entry_points: Vec<(BoundEntryPoint, Option<usize>)>,
    ) {
        let mut indices = Vec::new();
        for WrittenSignature { readings, site, uses, divergences, .. } in signatures {
            let start = readings.texts().next().map_or(site, Text::start);
            let slot = self.signatures.entry(SignatureSource { readings, start });
            indices.push(slot.index());
            let usage = slot.or_default();
            usage.uses.extend(uses);
            usage.shaders.insert(Arc::clone(shader));
            for divergence in divergences {
                usage.divergences.entry(divergence).or_default().insert(Arc::clone(shader));
            }
        }
        for (entry, signature) in entry_points {
            if let Some(index) = signature {
                let usage = &mut self.signatures[indices[index]];
                usage.entry_points.entry(entry).or_default().insert(Arc::clone(shader));
            }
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
        self.failures.push(match Lines::default().position(&aborted.location) {
            Ok(at) if at.file == shader => anyhow!("{shader}:{}: {aborted}", at.line),
            Ok(at) => anyhow!("{}:{}: {aborted} (reached from {shader})", at.file, at.line),
            Err(error) => error,
        });
    }
}
