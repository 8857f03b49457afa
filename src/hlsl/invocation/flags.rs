//! The flags of a dxc command line that decide which signatures it sees.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::combination::Combination;
use super::options::{self, Argument};
use super::profile::{Profile, ShaderModel, parse_version};
use crate::signature::Version;
use crate::{Compiler, Family};

/// One shader, with the flags that it is built with.
#[derive(PartialEq, Eq, Hash)]
pub struct Compilation {
    pub path: PathBuf,
    pub flags: Flags,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Flags {
    /// These are all the flags of one run of dxc, and not only some that suit many shaders.
    pub is_whole_command: bool,
    /// A part of the build that we could not read may give that run other flags.
    pub is_partly_read: bool,
    pub include_folders: Vec<PathBuf>,
    /// Each is `NAME` or `NAME=VALUE`.
    pub defines: Vec<String>,
    pub target: Option<Profile>,
    pub entry: Option<String>,
    /// `-rootsig-define`
    pub signature_macro: Option<String>,
    /// `-force-rootsig-ver`
    pub forced_version: Option<Version>,
    /// `-HV`
    pub language_version: Option<String>,
    /// `-enable-16bit-types`
    pub has_16_bit_types: bool,
    /// `-flegacy-macro-expansion`
    pub has_legacy_macro_expansion: bool,
    /// `-Gec`
    pub is_backward_compatible: bool,
    /// `-spirv`
    pub targets_spirv: bool,
    /// The items of `-exports`. Each is `function`, or `alias,alias=function`.
    pub exported: Vec<String>,
    /// `-auto-binding-space`
    pub auto_binding_space: Option<u32>,
    /// `-import-binding-table`
    pub binding_table: Option<PathBuf>,
    /// `-binding-table-define`
    pub binding_table_macro: Option<String>,
    /// `-Zpr`
    pub packs_row_major: bool,
    /// The switches that change what the optimiser drops, such as `Od`.
    pub optimisation: Vec<&'static str>,
    /// `-setrootsignature`
    pub signature_file: Option<PathBuf>,
    /// `-verifyrootsignature`
    pub verified_signature_file: Option<PathBuf>,
    /// `-Qstrip_rootsignature`
    pub strips_signature: bool,
    /// `-Vd`
    pub skips_validation: bool,
    /// `-flegacy-resource-reservation`
    pub has_legacy_resource_reservation: bool,
    /// A signature may come from outside the shader, so every entry point is analysed.
    pub has_external_signature: bool,
    /// A header that is not found may be taken from the folder that is being checked.
    pub guesses_includes: bool,
    /// With no `-E`, even a whole command is for every entry point, and not only for `main`.
    pub takes_every_entry_point: bool,
    /// Which of the combinations in `rootsig.yaml` these flags are. Its values are among `defines`.
    pub combination: Option<Arc<Combination>>,
}

type Setter = fn(&mut Flags, &str) -> Result<()>;

/// The flags that matter here and take a value.
const WITH_VALUE: [(&str, Setter); 17] = [
    ("auto-binding-space", |flags, space| {
        let space = space.parse().with_context(|| format!("`{space}` is not a register space"))?;
        set(&mut flags.auto_binding_space, Some(space))
    }),
    ("import-binding-table", |flags, file| set(&mut flags.binding_table, Some(path(file)))),
    ("binding-table-define", |flags, name| set(&mut flags.binding_table_macro, Some(name.into()))),
    ("setrootsignature", |flags, file| set(&mut flags.signature_file, Some(path(file)))),
    ("verifyrootsignature", |flags, file| {
        set(&mut flags.verified_signature_file, Some(path(file)))
    }),
    ("hlsl-entry", set_entry),
    ("rootsig-define", set_signature_macro),
    ("fdx-rootsignature-define", set_signature_macro),
    ("force-rootsig-ver", set_version),
    ("force_rootsig_ver", set_version),
    ("fdx-rootsignature-version", set_version),
    ("exports", |flags, list| {
        flags.exported.extend(list.split(';').map(String::from));
        Ok(())
    }),
    ("HV", |flags, year| set(&mut flags.language_version, Some(parse_language_version(year)?))),
    ("I", |flags, folder| push(&mut flags.include_folders, path(folder))),
    ("D", |flags, define| push(&mut flags.defines, define.into())),
    ("T", |flags, profile| set(&mut flags.target, Some(profile.parse()?))),
    ("E", set_entry),
];

const OPTIMISATION: [&str; 6] = ["Od", "O0", "O1", "O2", "O3", "Gis"];

/// Windows drops the spaces at the end of a path, which `set` easily leaves there.
fn path(text: &str) -> PathBuf {
    text.trim_end().replace('\\', "/").into()
}

fn set_entry(flags: &mut Flags, name: &str) -> Result<()> {
    set(&mut flags.entry, Some(name.into()))
}

fn set_signature_macro(flags: &mut Flags, name: &str) -> Result<()> {
    set(&mut flags.signature_macro, (!name.is_empty()).then(|| name.into()))
}

fn set_version(flags: &mut Flags, name: &str) -> Result<()> {
    set(&mut flags.forced_version, Some(parse_version(name)?))
}

fn set<T>(field: &mut T, value: T) -> Result<()> {
    *field = value;
    Ok(())
}

fn push<T>(list: &mut Vec<T>, value: T) -> Result<()> {
    list.push(value);
    Ok(())
}

pub fn parse_language_version(year: &str) -> Result<String> {
    const KNOWN: [&str; 7] = ["2015", "2016", "2017", "2018", "2021", "202x", "202y"];
    ensure!(KNOWN.contains(&year), "unknown HLSL version `{year}`; expected {}", KNOWN.join(", "));
    Ok(year.into())
}

impl Flags {
    /// Adds the flags in `words`, and returns the words that are not flags.
    pub fn add<'a>(&mut self, words: &'a [String]) -> Result<Vec<&'a str>> {
        let mut inputs = Vec::new();
        for argument in options::parse(words)? {
            match argument {
                Argument::Input(path) => inputs.push(path),
                Argument::Switch(name)
                    if let Some(known) = OPTIMISATION.iter().find(|it| **it == name) =>
                {
                    self.optimisation.push(known);
                }
                Argument::Switch(name) => {
                    if let Some(is_set) = self.switch(name) {
                        *is_set = true;
                    }
                }
                Argument::Valued { name, value } => {
                    if let Some((_, set)) = WITH_VALUE.iter().find(|(known, _)| *known == name) {
                        set(self, value)?;
                    }
                }
            }
        }
        Ok(inputs)
    }

    /// Whether the value of this option matters here.
    pub fn depends_on(option: &str) -> bool {
        WITH_VALUE.iter().any(|(name, _)| *name == option)
    }

    /// The field that a switch sets, if the switch matters here.
    fn switch(&mut self, flag: &str) -> Option<&mut bool> {
        match flag {
            "enable-16bit-types" => Some(&mut self.has_16_bit_types),
            "flegacy-macro-expansion" => Some(&mut self.has_legacy_macro_expansion),
            "flegacy-resource-reservation" => Some(&mut self.has_legacy_resource_reservation),
            "Gec" => Some(&mut self.is_backward_compatible),
            "Zpr" => Some(&mut self.packs_row_major),
            "spirv" => Some(&mut self.targets_spirv),
            "Qstrip_rootsignature" => Some(&mut self.strips_signature),
            "Vd" => Some(&mut self.skips_validation),
            _ => None,
        }
    }

    /// The `-I` and `-D` flags again, which both compilers spell alike.
    pub fn preprocessor_arguments(&self) -> impl Iterator<Item = String> {
        let folders = self.include_folders.iter().map(|folder| format!("-I{}", folder.display()));
        folders.chain(self.defines.iter().map(|define| format!("-D{define}")))
    }

    /// The flags other than `-D` that choose a permutation, spelt the same way in every run.
    pub fn permutation(&self) -> Vec<String> {
        let mut words = Vec::from_iter(self.target.map(|it| format!("-T {it}")));
        words.extend(self.entry.iter().map(|it| format!("-E {it}")));
        words.extend(self.signature_macro.iter().map(|it| format!("-rootsig-define {it}")));
        words.extend(self.forced_version.map(|it| format!("--version {it}")));
        words.extend(self.language_version.iter().map(|it| format!("-HV {it}")));
        let switches = [
            ("-enable-16bit-types", self.has_16_bit_types),
            ("-flegacy-macro-expansion", self.has_legacy_macro_expansion),
            ("-Gec", self.is_backward_compatible),
            ("-spirv", self.targets_spirv),
        ];
        words.extend(switches.iter().filter(|(_, is_set)| *is_set).map(|(it, _)| it.to_string()));
        words
    }

    /// The name that a library exports the function by, if it exports it.
    pub fn exported_name<'a>(&'a self, function: &'a str) -> Option<&'a str> {
        if self.exported.is_empty() {
            return Some(function);
        }
        // In `alias,alias=function`, the first alias stands for all.
        let item = self.exported.iter().find(|item| item.rsplit('=').next() == Some(function))?;
        item.split([',', '=']).next()
    }

    /// Whether a resource that is not used still takes its register, as before shader model 5.1.
    pub fn reserves_unused_registers(&self) -> bool {
        let is_old = |model: ShaderModel| (model.major, model.minor) < (5, 1);
        self.has_legacy_resource_reservation
            || matches!(self.target, Some(Profile::Shader(_, model)) if is_old(model))
    }

    pub fn is_library(&self) -> bool {
        matches!(self.target, Some(Profile::Library(_)))
    }

    /// Whether DXC puts a signature in the container, and compares the shader with it.
    pub fn validates_signature(&self) -> bool {
        !(self.skips_validation || self.strips_signature || self.targets_spirv || self.is_library())
    }

    /// Whether a flag names a file with a signature for the shader.
    pub fn names_signature_file(&self) -> bool {
        self.signature_file.is_some() || self.verified_signature_file.is_some()
    }

    /// Whether the profile is `rootsig_1_x`, which compiles a signature and no code.
    pub fn is_standalone(&self) -> bool {
        matches!(self.target, Some(Profile::RootSignature(_)))
    }

    /// Whether there is one entry point, and [`Self::entry_name`] is its name.
    pub fn names_entry_point(&self) -> bool {
        (self.is_whole_command && !self.takes_every_entry_point) || self.entry.is_some()
    }

    pub fn entry_name(&self) -> &str {
        self.entry.as_deref().unwrap_or("main")
    }

    /// The macro that holds a whole signature, if the flags name one.
    pub fn signature_macro_name(&self) -> Option<&str> {
        if self.is_standalone() { Some(self.entry_name()) } else { self.signature_macro.as_deref() }
    }

    /// The value of `__HLSL_VERSION`.
    pub fn language_year(&self, compiler: Compiler) -> &str {
        match (self.language_version.as_deref(), compiler.family()) {
            (Some("202x"), Family::Dxc) | (Some("202y"), _) => "2029",
            (Some("202x") | None, Family::Clang) => "2028",
            (Some(year), _) => year,
            (None, Family::Dxc) if self.is_backward_compatible => "2016",
            (None, Family::Dxc) if compiler == Compiler::Dxc1_6 => "2018",
            (None, Family::Dxc) => "2021",
        }
    }
}
