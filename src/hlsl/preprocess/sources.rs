//! A cache of lexed files, so that a header is read and lexed once for many shaders.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;

use super::file::File;
use super::prelude::PRELUDE;
use super::symbol::Symbols;
use super::token::SourceOffset;
use crate::hlsl::invocation::HeaderIndex;
use crate::hlsl::source::SourceFile;
use crate::support::files;
use crate::support::paths::{self, FileFinder};

/// What a run knows of the files on disk, beyond what each shader's flags say.
#[derive(Default)]
pub struct Workspace {
    /// Texts in memory, such as an editor's. Each stands in for the file at its path.
    pub unsaved: Vec<Arc<SourceFile>>,
    pub headers: HeaderIndex,
}

impl Workspace {
    pub fn unsaved_at(&self, path: &Path) -> Option<&Arc<SourceFile>> {
        self.unsaved.iter().find(|file| paths::is_same_place(file.path(), path))
    }
}

enum FileSystem {
    Disk(FileFinder, Arc<Workspace>),
    /// Only these files exist.
    Memory(BTreeMap<PathBuf, String>),
}

/// Each thread has a cache of its own, so nothing here is locked.
pub struct Sources {
    file_system: FileSystem,
    cache: Cache,
    /// The most tokens that a shader has had. Shaders of one tree are much alike, so reserving this
    /// many saves growing the list.
    pub(super) most_tokens: usize,
}

struct Cache {
    symbols: Symbols,
    /// In the order of their offsets.
    files: Vec<Arc<File>>,
    by_path: FxHashMap<PathBuf, Arc<File>>,
    /// The second lexing of the files that have trigraphs.
    with_trigraphs: FxHashMap<SourceOffset, Arc<File>>,
    /// Predefined macros and `-D` flags, which are in no file.
    by_text: FxHashMap<String, Arc<File>>,
    /// The file, if any, that each path in an include search led to.
    searched: FxHashMap<PathBuf, Option<PathBuf>>,
    /// Roughly how many bytes the files take.
    size: usize,
    /// The most that one shader has added to `size`.
    largest_shader: usize,
    size_before_shader: usize,
}

impl Cache {
    fn new() -> Self {
        Self {
            symbols: Symbols::extending(&PRELUDE.symbols),
            files: PRELUDE.files.to_vec(),
            by_path: FxHashMap::default(),
            with_trigraphs: FxHashMap::default(),
            by_text: FxHashMap::default(),
            searched: FxHashMap::default(),
            size: 0,
            largest_shader: 0,
            size_before_shader: 0,
        }
    }
}

impl Sources {
    pub fn on_disk(workspace: Arc<Workspace>) -> Self {
        let file_system = FileSystem::Disk(FileFinder::default(), workspace);
        Self { file_system, cache: Cache::new(), most_tokens: 0 }
    }

    pub fn in_memory(files: BTreeMap<PathBuf, String>) -> Self {
        Self { file_system: FileSystem::Memory(files), cache: Cache::new(), most_tokens: 0 }
    }

    /// Changes to these files in memory. The built-in macros stay lexed, and so do the files if they
    /// are the same as before.
    pub fn switch_to(&mut self, files: BTreeMap<PathBuf, String>) {
        if !matches!(&self.file_system, FileSystem::Memory(current) if *current == files) {
            self.file_system = FileSystem::Memory(files);
            self.cache.by_path.clear();
            self.cache.searched.clear();
        }
        self.trim();
    }

    /// Empties the cache if it has grown large, so that memory does not grow with a tree. It
    /// always has room for the largest shader twice, which keeps the cost of refilling it linear.
    pub fn trim(&mut self) {
        const SPARE_BYTES: usize = 16 << 20;
        const BYTES_PER_SYMBOL: usize = 100;
        let cache = &mut self.cache;
        let size = cache.size + cache.symbols.count() * BYTES_PER_SYMBOL;
        cache.largest_shader = cache.largest_shader.max(size - cache.size_before_shader);
        cache.size_before_shader = size;
        if size > SPARE_BYTES + 2 * cache.largest_shader {
            *cache = Cache::new();
        }
    }

    pub fn symbols(&self) -> &Symbols {
        &self.cache.symbols
    }

    pub(super) fn symbols_mut(&mut self) -> &mut Symbols {
        &mut self.cache.symbols
    }

    pub(super) fn file_at(&self, place: SourceOffset) -> &File {
        let files = &self.cache.files;
        &files[files.partition_point(|file| file.start <= place) - 1]
    }

    /// The file that an include of `name` finds in `folder`, as it would on Windows.
    pub(super) fn find(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        let search = |path: &PathBuf| {
            self.cache.size += 200;
            match &mut self.file_system {
                FileSystem::Disk(finder, workspace) => {
                    let unsaved = || workspace.unsaved_at(path).map(|file| file.path().into());
                    finder.find(path).map(|found| paths::simplified(&found)).or_else(unsaved)
                }
                FileSystem::Memory(files) => {
                    Some(paths::normalized(path)).filter(|path| files.contains_key(path))
                }
            }
        };
        let path = folder.join(name.replace('\\', "/"));
        self.cache.searched.entry(path).or_insert_with_key(search).clone()
    }

    /// The one folder, of those being checked, from which an include of `name` would be found.
    pub(super) fn guess_folder(&self, name: &str) -> Option<PathBuf> {
        match &self.file_system {
            FileSystem::Disk(_, workspace) => workspace.headers.folder_of(name).map(Into::into),
            FileSystem::Memory(_) => None,
        }
    }

    /// Files are kept by the path that reached them, since includes are found from there.
    pub(super) fn load(&mut self, path: &Path, has_trigraphs: bool) -> Result<Arc<File>> {
        if !self.cache.by_path.contains_key(path) {
            let (source, text) = match &self.file_system {
                FileSystem::Disk(_, workspace) => match workspace.unsaved_at(path) {
                    Some(file) => (Arc::clone(file), file.text()?),
                    None => SourceFile::open(path)?,
                },
                FileSystem::Memory(files) => {
                    let text = files.get(path).context("there is no such file")?;
                    (SourceFile::in_memory(path, text.clone()), text.clone())
                }
            };
            let file = self.add(source, text, false).with_context(|| files::shown(path))?;
            self.cache.by_path.insert(path.into(), file);
        }
        let file = Arc::clone(&self.cache.by_path[path]);
        if !has_trigraphs || file.trigraph.is_none() {
            return Ok(file);
        }
        if !self.cache.with_trigraphs.contains_key(&file.start) {
            let again = self.add(Arc::clone(&file.source), file.text.clone(), true)?;
            self.cache.with_trigraphs.insert(file.start, again);
        }
        Ok(Arc::clone(&self.cache.with_trigraphs[&file.start]))
    }

    /// Lexes directives that are in no file. `source` is what a person is shown, and has the
    /// same offsets as `text`.
    pub(super) fn load_text(
        &mut self,
        text: &str,
        source: impl FnOnce() -> Arc<SourceFile>,
    ) -> Result<Arc<File>> {
        if !self.cache.by_text.contains_key(text) {
            let file = self.add(source(), text.into(), false)?;
            self.cache.by_text.insert(text.into(), file);
        }
        Ok(Arc::clone(&self.cache.by_text[text]))
    }

    fn add(&mut self, source: Arc<SourceFile>, text: String, trigraphs: bool) -> Result<Arc<File>> {
        let cache = &mut self.cache;
        let start = cache.files.last().map_or(SourceOffset(0), |last| last.end());
        let file = Arc::new(File::lex(source, text, start, trigraphs, &mut cache.symbols)?);
        let File { text, lexed, .. } = &*file;
        cache.size += text.len() + size_of_val(&*lexed.tokens) + 300 * lexed.chunks.len() + 500;
        cache.files.push(Arc::clone(&file));
        Ok(file)
    }
}
