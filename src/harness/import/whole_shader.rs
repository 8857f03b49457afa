//! Packs a shader on disk, with its headers and flags, into the form that a case holds.

use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;

use super::tidy;
use super::views::{Holder, Views};
use crate::hlsl::invocation::{Flags, dxc_arguments};
use crate::hlsl::problem::ProblemKind;
use crate::hlsl::shader::{Headers, Shader};
use crate::hlsl::source::Location;
use crate::support::text::pattern;
use crate::support::{files, paths};

/// Completes flags that have no profile, from the declaration that the signature is on.
pub fn with_target(flags: &Flags, holder: &Holder, site: &Location) -> Result<Flags> {
    let mut flags = Flags { is_whole_command: true, ..flags.clone() };
    if flags.target.is_some() {
        return Ok(flags);
    }
    let text = site.file.text()?;
    let (before, after) = text.split_at_checked(site.range.start).unwrap_or(("", &text));
    let before = before.rsplit(['}', ';']).next().unwrap_or_default();
    let declaration = format!("{before}{}", after.split('{').next().unwrap_or_default());
    let has = |word| declaration.to_lowercase().contains(word);
    let profile = match holder {
        Holder::Subobject(_) => "lib_6_3",
        _ if has("[shader(") || has("export ") => "lib_6_3",
        _ if has("outputtopology") && has("numthreads") => "ms_6_5",
        _ if has("numthreads") => "cs_6_0",
        _ if has("maxvertexcount") => "gs_6_0",
        _ if has("patchconstantfunc") => "hs_6_0",
        _ if has("[domain(") => "ds_6_0",
        _ if has("sv_target") || has("sv_depth") => "ps_6_0",
        _ if text.contains("numthreads") && has("void ") => "cs_6_0",
        _ => "vs_6_0",
    };
    flags.target = Some(profile.parse()?);
    if let Holder::Function(name) = holder {
        flags.entry.get_or_insert(name.clone());
    }
    Ok(flags)
}

/// The shader, without the signatures of other holders if they can be taken out. It is read again,
/// so that a case never holds something other than what the file had.
pub fn pack(path: &Path, text: &str, flags: &Flags, holder: Option<&Holder>) -> Result<Shader> {
    let views = Views::of_file(path, flags)?;
    if let Some(missing) = views.problems().find(|it| matches!(it, ProblemKind::MissingInclude(_)))
    {
        bail!("{missing}");
    }
    let layout = Layout::new(path, flags)?;
    let (headers, arguments) = (layout.headers(&views)?, layout.arguments(flags));
    let elsewhere = headers.values().fold(format!("{arguments}\n"), |all, header| all + header);
    let shader = |text: &str| {
        let text = tidy::with_vector_types(&without_climbing(text), &elsewhere);
        Shader::new(text, headers.clone(), arguments.clone())
    };

    // A macro that replaces an attribute is about both.
    let is_one_of_many =
        |it: &&Holder| !matches!(it, Holder::Macro(_)) && views.holders().len() > 1;
    if let Some(holder) = holder.filter(is_one_of_many) {
        let alone = isolated(path, text, &views, holder, flags);
        let alone = shader(&tidy::without_unused_strings(&alone, &elsewhere))?;
        if Views::of_shader(&alone)?.summary(None) == views.summary(Some(holder)) {
            return Ok(alone);
        }
    }
    let whole = shader(&tidy::without_comments(text))?;
    let packed = Views::of_shader(&whole)?;
    ensure!(
        packed.summary(None) == views.summary(None)
            && packed.problems().count() <= views.problems().count(),
        "it reads differently once its comments are gone and its headers are in the case"
    );
    Ok(whole)
}

fn isolated(path: &Path, text: &str, views: &Views, holder: &Holder, flags: &Flags) -> String {
    let mut is_kept = vec![true; text.len()];
    let mut bare_functions = Vec::new();
    for other in views.occurrences().filter(|it| Holder::of(it) != *holder) {
        let Location { file, range, .. } = &other.marks.extent;
        // Only an attribute leaves valid code behind.
        if matches!(Holder::of(other), Holder::Function(_) | Holder::Misplaced(_))
            && paths::is_same_place(file.path(), path)
            && let Some(extent) = is_kept.get_mut(range.clone())
        {
            extent.fill(false);
            if flags.is_library() || other.owner.name != flags.entry_name() {
                bare_functions.push(other.owner.name.as_str());
            }
        }
    }
    let kept: String = text.char_indices().filter(|(at, _)| is_kept[*at]).map(|it| it.1).collect();
    tidy::without_empty_functions(&tidy::without_comments(&kept), &bare_functions)
}

/// No file of a case may be above its shader, so `../shared/a.h` becomes `shared/a.h`.
fn without_climbing(text: &str) -> String {
    static CLIMB: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"(?m)^([ \t]*#[ \t]*include[ \t]*")(?:\.\.[/\\]+)+"#));
    CLIMB.replace_all(text, "$1").into()
}

/// Where the files on disk go in a case.
struct Layout {
    shader: PathBuf,
    include_folders: Vec<PathBuf>,
}

impl Layout {
    fn new(path: &Path, flags: &Flags) -> Result<Self> {
        let folder = path.parent().unwrap_or(path);
        let include_folders = flags.include_folders.iter().map(|it| absolute(&folder.join(it)));
        Ok(Self {
            shader: absolute(path)?,
            include_folders: include_folders.collect::<Result<_>>()?,
        })
    }

    /// The path below the nearest folder that also holds the shader.
    fn place(&self, path: &Path) -> String {
        let below = self.shader.ancestors().skip(1).find_map(|it| path.strip_prefix(it).ok());
        let parts = below.unwrap_or(path).components();
        let place: PathBuf = parts.filter(|it| matches!(it, Component::Normal(_))).collect();
        if place.as_os_str().is_empty() { ".".into() } else { files::shown(&place) }
    }

    fn headers(&self, views: &Views) -> Result<Headers> {
        let mut headers = Headers::new();
        let included = views.both().into_iter().flat_map(|view| &view.trace.files);
        for file in included.filter(|file| file.is_on_disk()) {
            let path = absolute(file.path())?;
            if path != self.shader {
                headers.insert(self.place(&path), tidy::without_comments(&file.text()?));
            }
        }
        Ok(headers)
    }

    fn arguments(&self, flags: &Flags) -> String {
        let include_folders = self.include_folders.iter().map(|it| self.place(it).into()).collect();
        let words = dxc_arguments(&Flags { include_folders, ..flags.clone() }, true);
        words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
    }
}

fn absolute(path: &Path) -> Result<PathBuf> {
    let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
    Ok(paths::normalized(&std::path::absolute(path).with_context(|| files::shown(path))?))
}

/// As `args` spells a word, which is the same on every platform.
fn quoted(word: &str) -> String {
    if word.contains('\'') {
        format!("\"{}\"", word.replace('"', "\\\""))
    } else if word.contains([' ', '\t', '"']) {
        format!("'{word}'")
    } else {
        word.into()
    }
}
