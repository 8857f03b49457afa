//! The flags that say what to read, which `check` and `compile` share.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;

use crate::hlsl::invocation::parse_language_version;
use crate::hlsl::{Flags, Profile, parse_version};
use crate::signature::Version;
use crate::support::{files, limits};
use crate::{Context, Request};

#[derive(clap::Args)]
#[command(next_help_heading = "How signatures are read (dxc's own flags may have one dash)")]
pub struct ShaderFlags {
    /// The root signature version to compile for: 1.0, 1.1 or 1.2 [default: 1.1]
    #[arg(long, value_name = "VERSION")]
    version: Option<Version>,
    /// How a signature that is given as text, outside any shader, is used: global, local or standalone
    #[arg(long)]
    context: Option<Context>,
    /// A folder to search for includes
    #[arg(short = 'I', value_name = "DIR")]
    include: Vec<PathBuf>,
    /// Define a macro
    #[arg(short = 'D', value_name = "NAME[=VALUE]")]
    define: Vec<String>,
    /// The target profile, such as ps_6_0 or rootsig_1_1
    #[arg(short = 'T', value_name = "PROFILE", overrides_with = "target")]
    target: Option<Profile>,
    /// The entry point, or with -T rootsig_1_x the macro that holds the signature [default: every entry point]
    #[arg(short = 'E', value_name = "NAME", overrides_with = "entry", long = "hlsl-entry")]
    entry: Option<String>,
    /// Take the signature from this macro, instead of the entry point's RootSignature attribute
    #[arg(long, value_name = "NAME")]
    rootsig_define: Option<String>,
    /// The root signature version, in dxc's spelling: rootsig_1_0 or rootsig_1_1
    #[arg(long, value_name = "PROFILE", value_parser = parse_version, conflicts_with = "version", alias = "force_rootsig_ver")]
    force_rootsig_ver: Option<Version>,
    /// The HLSL language version, which sets __HLSL_VERSION
    #[arg(long = "HV", value_name = "YEAR", value_parser = parse_language_version)]
    language_version: Option<String>,
    /// Compile for SPIR-V, where DXC does not parse signatures
    #[arg(long)]
    spirv: bool,
    /// Expand the operands of ## in DXC, as fxc did
    #[arg(long)]
    flegacy_macro_expansion: bool,
    /// Use DXC's backward compatibility mode, in which the language version is 2016
    #[arg(long = "Gec")]
    backward_compatible: bool,
    /// Enable 16-bit types, which defines __HLSL_ENABLE_16_BIT
    #[arg(long = "enable-16bit-types")]
    enable_16_bit_types: bool,
    /// The register space for resources that are declared without a register
    #[arg(long, value_name = "SPACE")]
    auto_binding_space: Option<u32>,
    /// A binding table: a CSV file that assigns registers to resources that are declared without one
    #[arg(long, value_name = "FILE")]
    import_binding_table: Option<PathBuf>,
    /// Read the binding table from this macro
    #[arg(long, value_name = "NAME")]
    binding_table_define: Option<String>,
    /// Pack matrices in row-major order
    #[arg(long = "Zpr")]
    row_major: bool,
    /// Let unused resources keep their registers, as fxc did
    #[arg(long)]
    flegacy_resource_reservation: bool,
}

pub const DXC_FLAGS_TIP: &str =
    "to pass any flag that dxc has, use `rootsig check -- DXC-ARGUMENTS`";

/// The flags above that dxc spells with one dash.
const LONG_FLAGS: [&str; 14] = [
    "-import-binding-table",
    "-binding-table-define",
    "-Zpr",
    "-rootsig-define",
    "-force-rootsig-ver",
    "-force_rootsig_ver",
    "-HV",
    "-Fo",
    "-spirv",
    "-flegacy-macro-expansion",
    "-flegacy-resource-reservation",
    "-auto-binding-space",
    "-Gec",
    "-enable-16bit-types",
];

/// Respells dxc's flags for clap: long ones get a second dash, and a joined value is split off.
pub fn with_two_dashes(mut arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut result: Vec<OsString> = Vec::new();
    while let Some(argument) = arguments.next() {
        // These take any text, even one that starts like a flag.
        let is_value = result.last().is_some_and(|flag| flag == "-e" || flag == "--args");
        let flag = if is_value { None } else { argument.to_str() };
        let ends_flags = flag == Some("--");
        result.push(flag.and_then(respell).map_or(argument, Into::into));
        if ends_flags {
            result.extend(&mut arguments);
        }
    }
    result
}

/// Turns `-HV2021` into `--HV=2021`, for example. `None` if clap can take the argument as it is.
fn respell(argument: &str) -> Option<String> {
    // dxc takes a flag and its value as one word too, as in "-T cs_6_0".
    let value = |rest: &str| rest.trim_start_matches(' ').trim_start_matches('=').to_owned();
    let split = |flag: &&'static str| Some((*flag, argument.strip_prefix(flag)?));
    if let Some((flag, rest)) = LONG_FLAGS.iter().find_map(split) {
        return Some(if rest.is_empty() {
            format!("-{flag}")
        } else {
            format!("-{flag}={}", value(rest))
        });
    }
    if let Some((flag, rest)) = ["-T ", "-E ", "-D ", "-I "].iter().find_map(split) {
        return Some(format!("{}{}", flag.trim_end(), value(rest)));
    }
    // clap would read dxc's `-encoding` as `-e ncoding`. With two dashes, it reports an unknown flag.
    let ambiguous = ["-enable-", "-encoding", "-export", "-extract", "-external", "-hlsl"];
    ambiguous.iter().any(|prefix| argument.starts_with(prefix)).then(|| format!("-{argument}"))
}

impl ShaderFlags {
    pub fn flags(&self) -> Flags {
        Flags {
            include_folders: self.include.clone(),
            defines: self.define.clone(),
            target: self.target,
            entry: self.entry.clone(),
            signature_macro: self.rootsig_define.clone(),
            forced_version: self.version.or(self.force_rootsig_ver),
            language_version: self.language_version.clone(),
            targets_spirv: self.spirv,
            has_legacy_macro_expansion: self.flegacy_macro_expansion,
            is_backward_compatible: self.backward_compatible,
            has_16_bit_types: self.enable_16_bit_types,
            auto_binding_space: self.auto_binding_space,
            binding_table: self.import_binding_table.clone(),
            binding_table_macro: self.binding_table_define.clone(),
            packs_row_major: self.row_major,
            has_legacy_resource_reservation: self.flegacy_resource_reservation,
            ..Flags::default()
        }
    }

    pub fn sets_version_or_context(&self) -> bool {
        self.version.or(self.force_rootsig_ver).is_some() || self.context.is_some()
    }

    /// The request for text that is in no shader. `usual` is the context if no flag gives one.
    pub fn request(&self, source: String, usual: Context) -> Result<Request> {
        limits::SIGNATURE.check(source.len())?;
        let (version, context) = match self.target {
            Some(Profile::RootSignature(version)) => (Some(version), Context::Standalone),
            _ => (self.flags().forced_version, usual),
        };
        Ok(Request {
            source,
            version: version.unwrap_or_default(),
            context: self.context.unwrap_or(context),
        })
    }
}

/// A signature from standard input, without the line end that `echo` and editors add.
pub fn read_standard_input() -> Result<String> {
    let text = files::read_standard_input(limits::SIGNATURE)?;
    Ok(text.strip_suffix("\r\n").or(text.strip_suffix('\n')).unwrap_or(&text).into())
}
