//! Every file that a run has read, so that a header is read and lexed once.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};

use super::lexer::{self, Kind, Lexed, Symbols, Token};
use crate::support::encoding::{self, Encoding};
use crate::support::{files, limits};

/// A byte of a file's decoded text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub file: u32,
    pub offset: u32,
}

pub struct File {
    pub path: PathBuf,
    pub text: String,
    /// `None` for text that is not on disk, such as the definitions that `-D` makes.
    pub encoding: Option<Encoding>,
    pub(super) lexed: Rc<Lexed>,
    line_starts: Vec<usize>,
    /// What `#line` has said of the line at each offset: its number, and its file's name.
    renumbered: BTreeMap<u32, (usize, String)>,
}

/// Where a place is for a person, after `#line`.
pub struct Position<'a> {
    pub file: String,
    pub line: usize,
    /// The text of the line, in two halves that meet at the place.
    pub before: &'a str,
    pub after: &'a str,
}

#[derive(Default)]
pub struct Sources {
    files: Vec<File>,
    by_path: HashMap<PathBuf, u32>,
    by_text: HashMap<String, u32>,
    /// What each folder and include name led to.
    searched: HashMap<(PathBuf, String), Option<PathBuf>>,
    pub(super) symbols: Symbols,
    /// Chunks by file and index. One that is skipped and never taken was left out.
    pub(super) taken: HashSet<(u32, usize)>,
    pub(super) skipped: HashSet<(u32, usize)>,
}

impl Sources {
    pub fn file(&self, file: u32) -> &File {
        &self.files[file as usize]
    }

    pub fn files_read(&self) -> usize {
        self.by_path.len()
    }

    /// Every name that a position in these files can have.
    pub fn names(&self) -> Vec<String> {
        let names = |file: &File| {
            let given = file.renumbered.values().map(|(_, name)| name.clone());
            given.chain([files::shown(&file.path)]).collect::<Vec<_>>()
        };
        self.files.iter().flat_map(names).collect()
    }

    pub fn load(&mut self, path: &Path) -> Result<u32> {
        let identity = std::fs::canonicalize(path).unwrap_or_else(|_| path.into());
        if let Some(known) = self.by_path.get(&identity) {
            return Ok(*known);
        }
        let bytes = files::read(path, limits::SHADER_FILE)?;
        let (text, encoding) = encoding::decode(&bytes).with_context(|| files::shown(path))?;
        // Without `..` the path reads better, but behind a link it could name another file.
        let tidy = Some(tidied(path))
            .filter(|it| std::fs::canonicalize(it).is_ok_and(|it| it == identity));
        let file = self.add(tidy.unwrap_or(path.into()), text, Some(encoding));
        if let Err(limit) = limits::SHADER_TOKENS.check(self.file(file).lexed.tokens.len()) {
            self.files.pop();
            return Err(limit).with_context(|| files::shown(path));
        }
        self.by_path.insert(identity, file);
        Ok(file)
    }

    /// Text that is not on disk, under a name to show.
    pub fn add_text(&mut self, name: &str, text: String) -> u32 {
        self.by_text.get(&text).copied().unwrap_or_else(|| {
            let file = self.add(name.into(), text.clone(), None);
            self.by_text.insert(text, file);
            file
        })
    }

    fn add(&mut self, path: PathBuf, text: String, encoding: Option<Encoding>) -> u32 {
        let file = self.files.len() as u32;
        let lexed = Rc::new(lexer::lex(&text, file, &mut self.symbols));
        let ends =
            text.match_indices(['\n', '\r']).filter(|(at, _)| !text[*at..].starts_with("\r\n"));
        let line_starts = [0].into_iter().chain(ends.map(|(at, _)| at + 1)).collect();
        self.files.push(File {
            path,
            text,
            encoding,
            lexed,
            line_starts,
            renumbered: BTreeMap::new(),
        });
        file
    }

    /// The file that an include means in `folder`, as Windows would find it.
    pub(super) fn find(&mut self, folder: &Path, name: &str) -> Option<PathBuf> {
        let search =
            || find_as_windows(&folder.join(name.replace('\\', "/"))).filter(|it| it.is_file());
        self.searched.entry((folder.into(), name.into())).or_insert_with(search).clone()
    }

    pub(super) fn renumber(&mut self, from: Place, line: usize, name: Option<String>) {
        let before = Place { offset: from.offset.saturating_sub(1), ..from };
        let name = name.unwrap_or_else(|| self.position(before).file);
        self.files[from.file as usize].renumbered.insert(from.offset, (line, name));
    }

    pub fn position(&self, place: Place) -> Position<'_> {
        let file = self.file(place.file);
        let offset = file.text.floor_char_boundary(place.offset as usize);
        let line_of = |offset: usize| file.line_starts.partition_point(|start| *start <= offset);
        let actual = line_of(offset);
        let (line, name) = match file.renumbered.range(..=offset as u32).next_back() {
            Some((from, (line, name))) => (line + actual - line_of(*from as usize), name.clone()),
            None => (actual, files::shown(&file.path)),
        };
        let end = file.line_starts.get(actual).copied().unwrap_or(file.text.len());
        let (before, after) =
            (&file.text[file.line_starts[actual - 1]..offset], &file.text[offset..end]);
        Position { file: name, line, before, after: after.trim_end_matches(['\r', '\n']) }
    }

    /// How many signatures stand only in branches that no compilation took. A use of a macro that
    /// holds the attribute counts as one.
    pub fn left_out(&self) -> usize {
        let tokens = |&(file, index): &(u32, usize)| {
            let lexed = &self.file(file).lexed;
            &lexed.tokens[lexed.chunks[index].tokens.clone()]
        };
        let starts_signature = |pair: &&[Token]| match self.symbols.text(&pair[0]) {
            "RootSignature" => self.symbols.is(pair.get(1), "("),
            "GlobalRootSignature" | "LocalRootSignature" => pair[1].kind == Kind::Name,
            _ => false,
        };
        let direct = |tokens: &[Token]| tokens.windows(2).filter(starts_signature).count();
        let definitions =
            self.taken.iter().map(tokens).filter(|it| self.symbols.is(it.first(), "define"));
        let holders: HashSet<_> =
            definitions.filter(|it| direct(it) > 0).map(|it| it[1].symbol).collect();
        let count = |chunk: &(u32, usize)| {
            let is_text = !self.file(chunk.0).lexed.chunks[chunk.1].is_directive;
            direct(tokens(chunk))
                + tokens(chunk).iter().filter(|it| is_text && holders.contains(&it.symbol)).count()
        };
        self.skipped.difference(&self.taken).map(count).sum()
    }
}

fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if tidy.file_name().is_some() => drop(tidy.pop()),
            _ => tidy.push(component),
        }
    }
    tidy
}

/// The path itself if it exists, or else one that differs from it only in letter case.
pub fn find_as_windows(path: &Path) -> Option<PathBuf> {
    if path.exists() {
        return Some(path.into());
    }
    let mut found = PathBuf::new();
    for component in path.components() {
        let exact = found.join(component);
        found = if exact.exists() {
            exact
        } else {
            let wanted = component.as_os_str().to_string_lossy().to_lowercase();
            let names = Path::new(".")
                .join(&found)
                .read_dir()
                .ok()?
                .flatten()
                .map(|entry| entry.file_name());
            found.join(names.filter(|name| name.to_string_lossy().to_lowercase() == wanted).min()?)
        };
    }
    Some(found)
}
