//! `rootsig.yaml`, which holds a project's settings, pairs its shaders with signatures, and says how
//! they are compiled.

mod compile_items;

use std::cell::RefCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, MapAccess, Visitor};
use walkdir::WalkDir;

use self::compile_items::StoredCompile;
use super::binary_input::COMPILED_EXTENSIONS;
use super::compiles::CompileItem;
use crate::check::rules::{Denied, Rule};
use crate::hlsl::invocation::{Flags, SHADER_EXTENSIONS};
use crate::support::wildcards::{self, Exclusion, Matcher};
use crate::support::{files, limits, paths, yaml};

const FORMAT: u32 = 1;

/// A project's `rootsig.yaml`.
#[derive(Default)]
pub struct Config {
    /// Whether `strict` is set, which works as `--strict` does.
    pub is_strict: bool,
    /// The rules under `allow`, whose findings are accepted.
    pub allowed: Vec<Rule>,
    /// The rules under `deny`, whose findings are errors.
    pub denied: Vec<Denied>,
    /// The patterns under `exclude`, whose shaders are left out.
    pub excluded: Vec<Exclusion>,
    /// In order. The first that matches an entry point gives it its signature.
    pub pairings: Vec<Pairing>,
    /// A shader gets the compiles of every item that names it.
    pub compiles: Vec<CompileItem>,
    /// The shaders that the items of `compiles` name.
    compiled: Vec<MatchedFile>,
    folder: PathBuf,
}

/// An item of `signatures`.
pub struct Pairing {
    pub(super) shaders: Vec<MatchedFile>,
    /// With none, it is for every entry point.
    pub(super) entries: Vec<(glob::Pattern, ConfigLine)>,
    pub(super) global: ConfiguredSignature,
    pub(super) local: Option<ConfiguredSignature>,
}

/// An item's `signature` or `local`.
#[derive(Clone)]
pub struct ConfiguredSignature {
    pub(super) file: SignatureFile,
    pub(super) context: crate::Context,
    pub(super) place: ConfigLine,
}

/// A file that a pattern in `shaders` matches.
pub(super) struct MatchedFile {
    pub path: PathBuf,
    pub canonical_path: PathBuf,
    /// The pattern spells out its extension, so it is a shader whatever that is.
    pub is_named: bool,
}

/// Where a key is in `rootsig.yaml`. Finding its line parses the file again, so that waits until it
/// is displayed, as in `rootsig.yaml:7`.
#[derive(Clone, Debug)]
pub struct ConfigLine {
    name: String,
    text: Arc<str>,
    /// Such as `signatures.2.local`.
    key: String,
}

impl std::fmt::Display for ConfigLine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let line =
            yaml::line_of(&self.text, &Vec::from_iter(self.key.split('.').map(String::from)));
        write!(f, "{}:{}", self.name, line.unwrap_or(1))
    }
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(remote = "Self")]
pub(super) struct SignatureFile {
    pub file: PathBuf,
    #[serde(rename = "macro")]
    pub macro_name: Option<String>,
    /// The entry point or subobject to take it from, if the file has several.
    pub entry: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Stored {
    format: Option<u32>,
    strict: bool,
    allow: Vec<String>,
    deny: Vec<String>,
    exclude: Vec<String>,
    signatures: Vec<StoredPairing>,
    compiles: Vec<StoredCompile>,
}

#[derive(Deserialize)]
struct StoredPairing {
    shaders: Vec<String>,
    entries: Option<Vec<String>>,
    signature: SignatureFile,
    local: Option<SignatureFile>,
}

impl<'de> Deserialize<'de> for SignatureFile {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct PathOrMap;
        impl<'de> Visitor<'de> for PathOrMap {
            type Value = SignatureFile;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("a path, {file: HEADER, macro: NAME} or {file: SHADER, entry: NAME}")
            }

            fn visit_str<E>(self, file: &str) -> Result<SignatureFile, E> {
                Ok(SignatureFile { file: file.into(), ..SignatureFile::default() })
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<SignatureFile, A::Error> {
                SignatureFile::deserialize(MapAccessDeserializer::new(map))
            }
        }
        from.deserialize_any(PathOrMap)
    }
}

impl Config {
    /// The name of the file that is read from the working folder.
    pub const NAME: &str = "rootsig.yaml";

    /// What people may call the file by mistake.
    const WRONG_NAMES: [&str; 3] = ["rootsig.yml", ".rootsig.yaml", ".rootsig.yml"];

    /// A file in the working folder that is not read, though its name is nearly right.
    pub fn misnamed() -> Option<&'static str> {
        Self::WRONG_NAMES.into_iter().find(|name| Path::new(name).is_file())
    }

    /// The nearest such file above the working folder, such as `../rootsig.yaml`. It is not read.
    pub fn above() -> Option<PathBuf> {
        let mut folder = PathBuf::new();
        std::env::current_dir().ok()?.ancestors().skip(1).find_map(|_| {
            folder.push("..");
            let names = [Self::NAME].into_iter().chain(Self::WRONG_NAMES);
            names.map(|name| folder.join(name)).find(|path| path.is_file())
        })
    }

    /// Fails, with the line, on an unknown key or id, and on a pattern that matches no file.
    /// `shared` has the flags that all the shaders get.
    pub fn read(path: &Path, shared: &Flags) -> Result<Self> {
        let text = files::read_text(path, limits::CONFIG)?;
        let stored = yaml::parse::<Option<Stored>>(&text);
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        let reader =
            Reader { path, text: text.into(), folder: &folder, matcher: RefCell::default() };
        let format =
            stored.as_ref().map_or(yaml::format_of(&reader.text), |it| it.as_ref()?.format);
        if let Some(format) = format.filter(|it| *it != FORMAT) {
            return Err(anyhow!(
                "this has format {format}, and this release of rootsig reads format {FORMAT}"
            )
            .context(reader.place("format")));
        }
        let stored = stored.with_context(|| files::shown(path))?.unwrap_or_default();
        let pairings = stored.signatures.into_iter().enumerate();
        let (compiles, compiled) = reader.compiles(stored.compiles, shared)?;
        Ok(Self {
            is_strict: stored.strict,
            allowed: reader.list("allow", &stored.allow, Rule::from_str)?,
            denied: reader.list("deny", &stored.deny, Denied::from_str)?,
            excluded: reader.list("exclude", &stored.exclude, |it| reader.exclusion(it))?,
            pairings: pairings
                .map(|(index, it)| reader.pairing(&format!("signatures.{index}"), it))
                .collect::<Result<_>>()?,
            compiles,
            compiled,
            folder,
        })
    }

    /// The folder that the file is in.
    pub fn folder(&self) -> PathBuf {
        Path::new(".").join(&self.folder)
    }

    /// Whether it has an item of either kind.
    pub fn names_shaders(&self) -> bool {
        !(self.pairings.is_empty() && self.compiles.is_empty())
    }

    /// Whether an item of `compiles` names the shader.
    pub fn has_compiles_for(&self, shader: &Path) -> bool {
        let is_named = |path: PathBuf| self.compiled.iter().any(|file| file.canonical_path == path);
        shader.canonicalize().is_ok_and(is_named)
    }

    /// What a run checks if it is given nothing else. With `signatures`, that is the file's folder
    /// and the shaders outside it. Without, it is the shaders of `compiles`.
    pub fn paths(&self) -> Vec<PathBuf> {
        let folder = self.folder();
        let mut seen = HashSet::new();
        if self.pairings.is_empty() {
            let shaders = self.compiled.iter().filter(|it| seen.insert(&it.canonical_path));
            return shaders.map(|it| it.path.clone()).collect();
        }
        let inside = folder.canonicalize().unwrap_or_default();
        let matched = self.pairings.iter().flat_map(|it| &it.shaders).chain(&self.compiled);
        let is_outside = |file: &&MatchedFile| {
            !paths::normalized(
                &inside.join(file.path.strip_prefix(&self.folder).unwrap_or(&file.path)),
            )
            .starts_with(&inside)
        };
        let outside = matched
            .filter(is_outside)
            .filter(|it| it.is_checked() && seen.insert(&it.canonical_path));
        [folder.clone()].into_iter().chain(outside.map(|it| it.path.clone())).collect()
    }
}

impl MatchedFile {
    /// Whether the file is checked as a shader. A header is not, even if an item names its folder.
    pub fn is_checked(&self) -> bool {
        self.is_named
            || files::has_extension(&self.path, &SHADER_EXTENSIONS)
            || files::has_extension(&self.path, &COMPILED_EXTENSIONS)
    }
}

struct Reader<'a> {
    path: &'a Path,
    text: Arc<str>,
    folder: &'a Path,
    matcher: RefCell<Matcher>,
}

impl Reader<'_> {
    fn place(&self, key: &str) -> ConfigLine {
        ConfigLine { name: files::shown(self.path), text: Arc::clone(&self.text), key: key.into() }
    }

    fn list<T>(
        &self,
        key: &str,
        items: &[String],
        read: impl Fn(&str) -> Result<T>,
    ) -> Result<Vec<T>> {
        let item = |(index, item): (usize, &String)| {
            read(item).with_context(|| self.place(&format!("{key}.{index}")))
        };
        items.iter().enumerate().map(item).collect()
    }

    /// As on Windows, letter case and the kind of slash do not matter.
    fn resolve(&self, path: &str) -> PathBuf {
        let path = self.folder.join(path.replace('\\', "/"));
        self.matcher.borrow_mut().finder.find_entry(&path).unwrap_or(path)
    }

    fn exclusion(&self, pattern: &str) -> Result<Exclusion> {
        let exclusion = pattern.parse::<Exclusion>()?.relative_to(self.folder);
        let mut all = WalkDir::new(Path::new(".").join(self.folder))
            .follow_links(true)
            .min_depth(1)
            .into_iter()
            .filter_entry(|it| it.file_name() != ".git")
            .flatten();
        ensure!(all.any(|it| exclusion.covers(it.path())), "no file matches `{pattern}`");
        Ok(exclusion)
    }

    /// A folder stands for all that is under it.
    fn shaders(&self, pattern: &str) -> Result<Vec<MatchedFile>> {
        let path = self.resolve(pattern);
        let found = if wildcards::is_pattern(&path) {
            self.matcher.borrow_mut().matches(&path)?
        } else {
            vec![path]
        };
        let is_named = !pattern.ends_with('*');
        let mut matched = Vec::new();
        for root in found.iter().filter(|it| is_named || !it.is_dir() || pattern.ends_with("**")) {
            let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
            for entry in walk.into_iter().flatten().filter(|it| it.file_type().is_file()) {
                let is_named = is_named && entry.depth() == 0;
                let canonical_path = entry.path().canonicalize()?;
                matched.push(MatchedFile { path: entry.into_path(), canonical_path, is_named });
            }
        }
        ensure!(!matched.is_empty(), "no file matches `{pattern}`");
        Ok(matched)
    }

    fn refuse_empty_lists(
        &self,
        item: &str,
        shaders: &[String],
        entries: Option<&[String]>,
    ) -> Result<()> {
        for (name, list) in [("shaders", Some(shaders)), ("entries", entries)] {
            ensure!(
                list.is_none_or(|it| !it.is_empty()),
                "{}: `{name}` is empty, so it matches nothing",
                self.place(&format!("{item}.{name}"))
            );
        }
        Ok(())
    }

    fn pairing(&self, key: &str, stored: StoredPairing) -> Result<Pairing> {
        self.refuse_empty_lists(key, &stored.shaders, stored.entries.as_deref())?;
        let key = |name: &str| format!("{key}.{name}");
        let named = |name: &str, context, stored: SignatureFile| ConfiguredSignature {
            file: SignatureFile { file: self.resolve(&stored.file.to_string_lossy()), ..stored },
            context,
            place: self.place(&key(name)),
        };
        let entries =
            self.list(&key("entries"), &stored.entries.unwrap_or_default(), |pattern| {
                Ok(glob::Pattern::new(pattern)?)
            })?;
        let places = (0..).map(|index| self.place(&key(&format!("entries.{index}"))));
        Ok(Pairing {
            shaders: self
                .list(&key("shaders"), &stored.shaders, |it| self.shaders(it))?
                .into_iter()
                .flatten()
                .collect(),
            entries: entries.into_iter().zip(places).collect(),
            global: named("signature", crate::Context::Global, stored.signature),
            local: stored.local.map(|it| named("local", crate::Context::Local, it)),
        })
    }
}
