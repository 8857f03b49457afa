//! Packs a shader on disk, with its headers and flags, into the form that a case holds.

use std::path::{Component, Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;

use super::parsed::{Holder, ParsedByBoth};
use super::tidy;
use crate::hlsl::invocation::{Flags, dxc_arguments};
use crate::hlsl::problem::ShaderProblemKind;
use crate::hlsl::shader::{Headers, Shader};
use crate::hlsl::source::Location;
use crate::support::text::pattern;
use crate::support::{files, paths};

/// Guesses a profile for flags that have none, from the declaration that the signature is on. For a
/// signature in a macro, it uses the declaration of the entry point in `shader`.
pub fn with_target(flags: &Flags, shader: &str, holder: &Holder, site: &Location) -> Result<Flags> {
    let mut flags = Flags { is_whole_command: true, ..flags.clone() };
    if flags.target.is_some() {
        return Ok(flags);
    }
    let text = site.file.text()?;
    let (before, after) = if matches!(holder, Holder::Macro(_)) {
        let entry = pattern(&format!(r"\b{}\s*\(", regex::escape(flags.entry_name())));
        shader.split_at(entry.find_iter(shader).last().map_or(0, |found| found.start()))
    } else {
        text.split_at_checked(site.range.start).unwrap_or(("", &text))
    };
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

/// Packs the shader and its headers. The result is parsed again, to make sure that it means what the
/// file meant.
pub fn pack(path: &Path, text: &str, flags: &Flags) -> Result<Shader> {
    let parsed = ParsedByBoth::of_file(path, flags)?;
    if let Some(missing) =
        parsed.problems().find(|it| matches!(it, ShaderProblemKind::MissingInclude(_)))
    {
        bail!("{missing}");
    }
    let layout = CaseLayout::new(path, flags)?;
    let headers = layout.headers(&parsed)?;
    let arguments = layout.arguments(flags);
    let elsewhere = headers.values().fold(format!("{arguments}\n"), |all, header| all + header);
    let text = without_climbing(&tidy::without_comments(text));
    let whole = Shader::new(tidy::with_vector_types(&text, &elsewhere), headers, arguments)?;
    let packed = ParsedByBoth::of_shader(&whole)?;
    ensure!(
        packed.summary() == parsed.summary()
            && packed.problems().count() <= parsed.problems().count(),
        "it reads differently once its comments are gone and its headers are in the case"
    );
    Ok(whole)
}

/// No file of a case may be above its shader, so `../shared/a.h` becomes `shared/a.h`.
fn without_climbing(text: &str) -> String {
    static CLIMB: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"(?m)^([ \t]*#[ \t]*include[ \t]*")(?:\.\.[/\\]+)+"#));
    CLIMB.replace_all(text, "$1").into()
}

/// Where the files on disk go in a case.
struct CaseLayout {
    shader: PathBuf,
    include_folders: Vec<PathBuf>,
}

impl CaseLayout {
    fn new(path: &Path, flags: &Flags) -> Result<Self> {
        let folder = path.parent().unwrap_or(path);
        let include_folders =
            flags.include_folders.iter().map(|include| absolute(&folder.join(include)));
        Ok(Self {
            shader: absolute(path)?,
            include_folders: include_folders.collect::<Result<_>>()?,
        })
    }

    /// The path below the nearest folder that also holds the shader.
    fn place(&self, path: &Path) -> String {
        let below =
            self.shader.ancestors().skip(1).find_map(|ancestor| path.strip_prefix(ancestor).ok());
        let parts = below.unwrap_or(path).components();
        let place: PathBuf = parts.filter(|part| matches!(part, Component::Normal(_))).collect();
        if place.as_os_str().is_empty() { ".".into() } else { files::shown(&place) }
    }

    fn headers(&self, parsed: &ParsedByBoth) -> Result<Headers> {
        let mut headers = Headers::new();
        let included = parsed.both().into_iter().flat_map(|shader| &shader.trace.files);
        for file in included.filter(|file| file.is_on_disk()) {
            let path = absolute(file.path())?;
            if path != self.shader {
                headers.insert(self.place(&path), tidy::without_comments(&file.text()?));
            }
        }
        Ok(headers)
    }

    fn arguments(&self, flags: &Flags) -> String {
        let include_folders =
            self.include_folders.iter().map(|folder| self.place(folder).into()).collect();
        spelt(&Flags { include_folders, ..flags.clone() })
    }
}

fn absolute(path: &Path) -> Result<PathBuf> {
    let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
    Ok(paths::normalized(&std::path::absolute(path).with_context(|| files::shown(path))?))
}

/// The flags as a case's `args` has them.
pub fn spelt(flags: &Flags) -> String {
    dxc_arguments(flags, true).iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
}

/// Quotes a word for a case's `args`, whose rules are the same on every platform.
fn quoted(word: &str) -> String {
    if word.contains('\'') {
        format!("\"{}\"", word.replace('"', "\\\""))
    } else if word.contains([' ', '\t', '"']) {
        format!("'{word}'")
    } else {
        word.into()
    }
}
