//! Where each compiler looks for an included file.

use std::path::{Path, PathBuf};

use super::expand::expand_all;
use super::state::State;
use super::token::{SourceOffset, Token, TokenKind};
use crate::divergence::Cause;
use crate::hlsl::problem::{MissingInclude, OrAborted, ShaderProblem, ShaderProblemKind};
use crate::support::paths;
use crate::support::text::shortened;

/// The operand of `#include` or `__has_include`.
pub struct HeaderName {
    pub name: String,
    pub is_angled: bool,
    pub place: SourceOffset,
}

impl HeaderName {
    /// `None` after reporting that the tokens name no file.
    pub fn parse(
        state: &mut State<'_>,
        tokens: &[Token],
        place: SourceOffset,
    ) -> OrAborted<Option<Self>> {
        let spelling = match tokens.first() {
            Some(first) if first.kind == TokenKind::Name => {
                let expanded = expand_all(state, tokens.to_vec())?;
                state.joined(&expanded)
            }
            _ => state.joined(tokens),
        };
        let is_angled = spelling.starts_with('<');
        let inside = spelling.strip_prefix(['"', '<']);
        match inside.and_then(|rest| rest.split_once(if is_angled { '>' } else { '"' })) {
            Some(("", _)) => state.error_in_operand("empty filename", place),
            Some((name, _)) => return Ok(Some(Self { name: name.into(), is_angled, place })),
            // The macro that should name the file may come from a flag that we were not given.
            None if spelling.starts_with(char::is_alphabetic) || spelling.starts_with('_') => {
                report_missing(state, &spelling, place);
            }
            None => state.error_in_operand("expected \"FILENAME\" or <FILENAME>", place),
        }
        Ok(None)
    }

    #[must_use]
    pub fn quoted(&self) -> Self {
        Self { name: self.name.clone(), is_angled: false, place: self.place }
    }
}

impl std::fmt::Display for HeaderName {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.is_angled { write!(f, "<{}>", self.name) } else { write!(f, "\"{}\"", self.name) }
    }
}

pub fn report_missing(state: &mut State<'_>, name: &str, place: SourceOffset) {
    let include = MissingInclude { name: shortened(name, 350).into(), is_fatal: is_certain(state) };
    state.report(ShaderProblemKind::MissingInclude(include), place);
}

/// Whether a header that we cannot find is sure to be missing in the real compile too: we have
/// the whole command, and have guessed no condition on the way here.
pub fn is_certain(state: &State<'_>) -> bool {
    let is_assumed = |problem: &ShaderProblem| {
        matches!(problem.kind, ShaderProblemKind::AssumedCondition { .. })
    };
    state.flags.is_whole_command
        && !state.flags.is_partly_read
        && !state.problems.iter().any(is_assumed)
}

/// A file that is being read, or is about to be.
#[derive(Clone)]
pub struct FoundFile {
    pub path: PathBuf,
    /// The path as DXC on Windows puts it together: the include's name is kept as written, and
    /// follows a backslash only after an `-I` folder.
    pub spelling: String,
    /// Which `-I` folder it is in, if it was found through one.
    pub include_folder: Option<usize>,
}

impl FoundFile {
    pub fn shader(path: &Path) -> Self {
        let spelling = paths::normalized(path).to_string_lossy().replace('\\', "/");
        Self { path: path.into(), spelling, include_folder: None }
    }

    /// The spelling of a file beside this one.
    fn sibling(&self, name: &str) -> String {
        match self.spelling.rsplit_once(['/', '\\']) {
            Some((folder, _)) => format!("{folder}/{name}"),
            None => name.into(),
        }
    }
}

/// `includers` are the files that are being read, innermost first.
///
/// Both compilers look for a quoted name beside the file that has the directive, and last in the
/// `-I` folders. In between, DXC also looks beside every other file that led there.
pub fn find<'a>(
    state: &mut State<'_>,
    header: &HeaderName,
    includers: impl Iterator<Item = &'a FoundFile>,
) -> Option<FoundFile> {
    let mut includers = includers.filter(|_| !header.is_angled);
    if let Some(found) = includers.next().and_then(|file| find_beside(state, header, file)) {
        return Some(found);
    }
    let in_folders = find_in_folders(state, header, 0);
    match includers.find_map(|file| find_beside(state, header, file)) {
        Some(outer)
            if in_folders.as_ref().is_none_or(|found| found.path != outer.path)
                && state.follows_dxc(Cause::IncludeSearch, header.place) =>
        {
            Some(outer)
        }
        _ => in_folders,
    }
}

/// Finds a header by guessing an `-I`, if only one folder could lead to it.
///
/// Nothing is guessed for a header that DXC finds without an `-I`. The real build may well have no
/// such flag, and then clang does fail, which a guess would hide.
pub fn guess<'a>(
    state: &mut State<'_>,
    header: &HeaderName,
    includers: impl Iterator<Item = &'a FoundFile>,
) -> Option<FoundFile> {
    if !state.flags.guesses_includes
        || (!header.is_angled && is_beside_any(state, header, includers))
    {
        return None;
    }
    let folder = state.map.sources.guess_folder(&header.name)?;
    let found = find_in_folder(state, header, &folder, 0)?;
    state.assumed_folders.insert(folder);
    Some(found)
}

/// Whether DXC's wider search finds the header.
pub fn is_beside_any<'a>(
    state: &mut State<'_>,
    header: &HeaderName,
    mut includers: impl Iterator<Item = &'a FoundFile>,
) -> bool {
    includers.any(|file| find_beside(state, header, file).is_some())
}

fn find_beside(
    state: &mut State<'_>,
    header: &HeaderName,
    includer: &FoundFile,
) -> Option<FoundFile> {
    let path = state.map.sources.find(includer.path.parent()?, &header.name)?;
    let spelling = includer.sibling(&header.name);
    Some(FoundFile { path, spelling, include_folder: includer.include_folder })
}

/// Looks in the `-I` folders, from the one at `first` on.
pub fn find_in_folders(
    state: &mut State<'_>,
    header: &HeaderName,
    first: usize,
) -> Option<FoundFile> {
    let folders = state.flags.include_folders.iter().map(PathBuf::as_path);
    // An absolute name needs no folder.
    let anywhere = Path::new(&header.name).is_absolute().then_some(Path::new(""));
    let mut folders = folders.chain(anywhere).enumerate().skip(first);
    folders.find_map(|(index, folder)| find_in_folder(state, header, folder, index))
}

fn find_in_folder(
    state: &mut State<'_>,
    header: &HeaderName,
    folder: &Path,
    index: usize,
) -> Option<FoundFile> {
    let path = state.map.sources.find(folder, &header.name)?;
    let spelling = format!("{}\\{}", paths::normalized(folder).display(), header.name);
    Some(FoundFile { path, spelling, include_folder: Some(index) })
}

/// The search of `#include_next`, which goes on after the folder that `current` was found in.
pub fn find_next(
    state: &mut State<'_>,
    header: &HeaderName,
    current: &FoundFile,
) -> Option<FoundFile> {
    if state.include_level == 0 {
        return find(state, header, std::iter::once(current));
    }
    find_in_folders(state, header, current.include_folder.map_or(0, |index| index + 1))
}
