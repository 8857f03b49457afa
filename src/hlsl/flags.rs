//! The flags of a dxc command line that decide which signatures it sees.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::sources::find_as_windows;
use crate::signature::Version;
use crate::support::{command_line, files, limits};

/// The files that a walk of a folder takes. Headers are reached through them.
pub const SHADER_EXTENSIONS: [&str; 2] = ["hlsl", "fx"];

/// The value of `-T`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    RootSignature(Version),
    /// `stage` is the value of `__SHADER_TARGET_STAGE`.
    Shader {
        stage: u8,
        major: u8,
        minor: u8,
    },
}

/// Each profile's prefix, with its stage's name and number.
pub const STAGES: [(&str, &str, u8); 9] = [
    ("ps", "PIXEL", 0),
    ("vs", "VERTEX", 1),
    ("gs", "GEOMETRY", 2),
    ("hs", "HULL", 3),
    ("ds", "DOMAIN", 4),
    ("cs", "COMPUTE", 5),
    ("lib", "LIBRARY", LIBRARY),
    ("ms", "MESH", 13),
    ("as", "AMPLIFICATION", 14),
];
pub const LIBRARY: u8 = 6;

impl FromStr for Target {
    type Err = anyhow::Error;

    fn from_str(profile: &str) -> Result<Self> {
        let parse = || match profile.split('_').collect::<Vec<_>>()[..] {
            ["rootsig", ..] => version(profile).ok().map(Self::RootSignature),
            [prefix, major, minor, ..] => {
                let (.., stage) = *STAGES.iter().find(|(it, ..)| *it == prefix)?;
                let minor = if minor == "x" { 15 } else { minor.parse().ok()? };
                Some(Self::Shader { stage, major: major.parse().ok()?, minor })
            }
            _ => None,
        };
        parse().with_context(|| format!("`{profile}` is no profile, such as ps_6_0 or rootsig_1_1"))
    }
}

impl std::fmt::Display for Target {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match *self {
            Self::RootSignature(version) => f.write_str(&profile(version)),
            Self::Shader { stage, major, minor } => {
                let prefix = STAGES
                    .iter()
                    .find(|(.., number)| *number == stage)
                    .map_or("", |(prefix, ..)| prefix);
                write!(f, "{prefix}_{major}_{minor}")
            }
        }
    }
}

/// The inverse of [`version`].
pub fn profile(version: Version) -> String {
    format!("rootsig_{}", version.name().replace('.', "_"))
}

/// The version that a name such as `rootsig_1_0` stands for.
pub fn version(name: &str) -> Result<Version> {
    let version = name.strip_prefix("rootsig_").and_then(|it| it.replace('_', ".").parse().ok());
    version.with_context(|| format!("`{name}` is not rootsig_1_0, rootsig_1_1 or rootsig_1_2"))
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Flags {
    pub include_folders: Vec<PathBuf>,
    /// Each is `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
    pub target: Option<Target>,
    pub entry: Option<String>,
    pub signature_macro: Option<String>,
    pub forced_version: Option<Version>,
    pub language_version: Option<String>,
}

/// Flags that matter here and take a value, joined or apart.
const WITH_VALUE: [&str; 7] = ["rootsig-define", "force-rootsig-ver", "HV", "I", "D", "T", "E"];
/// Other flags whose value may be the next word, which must not be taken for the shader.
const PASSED_OVER: [&str; 24] = [
    "Fo",
    "Fh",
    "Fc",
    "Fd",
    "Fe",
    "Fi",
    "Fre",
    "Frs",
    "Fsh",
    "Vn",
    "MF",
    "exports",
    "encoding",
    "external",
    "external-fn",
    "validator-version",
    "denorm",
    "auto-binding-space",
    "default-linkage",
    "setrootsignature",
    "verifyrootsignature",
    "setprivate",
    "getprivate",
    "binding-table-define",
];

impl Flags {
    /// Adds the flags in `words`, and returns the words that are no flags.
    pub fn add<'a>(&mut self, words: &'a [String]) -> Result<Vec<&'a str>> {
        let mut others = Vec::new();
        let mut words = words.iter();
        while let Some(word) = words.next() {
            // A slash starts a flag for dxc, and a path outside Windows.
            let is_path = word.starts_with('/') && Path::new(word).is_file();
            let Some(flag) = word.strip_prefix(['-', '/']).filter(|_| !is_path) else {
                others.push(word.as_str());
                continue;
            };
            if let Some((name, joined)) =
                WITH_VALUE.iter().find_map(|it| Some((*it, flag.strip_prefix(it)?)))
            {
                let value = if joined.is_empty() {
                    words.next().with_context(|| format!("{word} needs a value"))?
                } else {
                    joined
                };
                self.set(name, value.strip_prefix('=').unwrap_or(value))?;
            } else if PASSED_OVER.contains(&flag) {
                words.next();
            } else if flag == "enable-16bit-types" {
                self.defines.push("__HLSL_ENABLE_16_BIT".into());
            } else if flag == "spirv" {
                self.defines.push("__spirv__".into());
            } else if word.starts_with('/')
                && files::has_extension(Path::new(word), &SHADER_EXTENSIONS)
            {
                others.push(word.as_str());
            }
        }
        Ok(others)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name {
            "I" => self.include_folders.push(value.replace('\\', "/").into()),
            "D" => self.defines.push(value.into()),
            "T" => self.target = Some(value.parse()?),
            "E" => self.entry = Some(value.into()),
            "HV" => self.language_version = Some(value.into()),
            "rootsig-define" => self.signature_macro = Some(value.into()),
            _ => self.forced_version = Some(version(value)?),
        }
        Ok(())
    }

    pub fn is_library(&self) -> bool {
        matches!(self.target, Some(Target::Shader { stage: LIBRARY, .. }))
    }

    /// The macro that holds a whole signature, if the flags name one.
    pub fn watched_macro(&self) -> Option<&str> {
        match self.target {
            Some(Target::RootSignature(_)) => Some(self.entry.as_deref().unwrap_or("main")),
            _ => self.signature_macro.as_deref(),
        }
    }
}

/// One shader, with the flags that it is built with.
pub struct Compilation {
    pub path: PathBuf,
    pub flags: Flags,
}

/// Reads a file of dxc command lines. `shared` comes before each line's own flags.
pub fn read_commands(path: &Path, shared: &Flags) -> Result<Vec<Result<Compilation>>> {
    let text = files::read_text(path, limits::COMMANDS_FILE)?;
    let (mut compilations, mut command) = (Vec::new(), String::new());
    for (index, line) in text.lines().map(str::trim).chain([""]).enumerate() {
        let first_word = line.split_whitespace().next().unwrap_or_default();
        if line.starts_with('#') || line.starts_with("::") || first_word.eq_ignore_ascii_case("rem")
        {
            continue;
        }
        match line.strip_suffix(" \\").or(line.strip_suffix('^')) {
            Some(continued) => command.extend([continued, " "]),
            None => {
                let whole = std::mem::take(&mut command) + line;
                let parse = || parse_command(&whole, path.parent().unwrap_or(path), shared.clone());
                let at = || format!("{}:{}", files::shown(path), index + 1);
                compilations.extend((!whole.trim().is_empty()).then(|| parse().with_context(at)));
            }
        }
    }
    ensure!(!compilations.is_empty(), "{}: it has no command lines", files::shown(path));
    Ok(compilations)
}

/// Paths are relative to `folder` if the shader is found there, and otherwise to the working folder.
fn parse_command(line: &str, folder: &Path, mut flags: Flags) -> Result<Compilation> {
    let mut words = command_line::split(line)?;
    let is_program = |word: &String| {
        let name = word.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
        name.contains("xc")
            && (name.ends_with(".exe") || !name.contains('.'))
            && !word.starts_with('-')
    };
    if words.first().is_some_and(is_program) {
        words.remove(0);
    }
    let shared_folders = flags.include_folders.len();
    let mut inputs: Vec<_> =
        flags.add(&words)?.into_iter().map(|it| PathBuf::from(it.replace('\\', "/"))).collect();
    // The value of a flag that we do not know is left over too.
    if inputs.iter().any(|it| files::has_extension(it, &SHADER_EXTENSIONS)) {
        inputs.retain(|it| files::has_extension(it, &SHADER_EXTENSIONS));
    }
    let Some(last) = inputs.last() else { bail!("the command names no shader") };
    let attempts = inputs
        .iter()
        .flat_map(|input| [folder, Path::new("")].map(|base| (base, base.join(input))));
    let mut found = attempts
        .filter_map(|(base, path)| Some((base, find_as_windows(&path).filter(|it| it.is_file())?)));
    let (base, path) =
        found.next().ok_or_else(|| anyhow!("there is no file {}", files::shown(last)))?;
    flags.include_folders[shared_folders..].iter_mut().for_each(|it| *it = base.join(&*it));
    Ok(Compilation { path, flags })
}
