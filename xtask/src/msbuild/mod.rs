//! Compares the shaders and flags that we read from generated projects with a real MSBuild's.

mod generate;

use std::collections::BTreeSet;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use rootsig::harness::Conclusion;
use serde::Deserialize;

use self::generate::{Case, LetterCase};

#[derive(clap::Args)]
pub struct Options {
    /// How many projects to generate
    #[arg(long, default_value_t = 200)]
    count: u64,
    /// The seed of the first project. Each later project has the next seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

/// Stand-ins for Visual C++'s files, which the .NET SDK lacks. The target prints the items.
const TOOLSET: [(&str, &str); 2] = [
    (
        "Microsoft.Cpp.Default.props",
        r#"<Project><Import Project="$([MSBuild]::GetPathOfFileAbove('Directory.Build.props', '$(MSBuildProjectDirectory)'))" /></Project>"#,
    ),
    (
        "Microsoft.Cpp.targets",
        r#"<Project><Target Name="Print"><WriteLinesToFile File="$(MSBuildProjectDirectory)/../items.txt"
  Lines="@(FxCompile->'%(FullPath)|%(ExcludedFromBuild)|%(ShaderModel)|%(PreprocessorDefinitions)')" /></Target></Project>"#,
    ),
];

/// Each shader with its flags, [`normalized`], such as `p/a.hlsl -t cs_6_0 -d x=1`.
type Compiles = BTreeSet<String>;

pub fn run(out: &mut dyn Write, root: &Path, options: &Options) -> Result<Conclusion> {
    let program = build_program(root)?;
    let folder = std::path::absolute(root.join("target/msbuild"))?;
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let seeds = (0..options.count).map(|index| options.seed.wrapping_add(index));
    let cases: Vec<_> = seeds.map(Case::new).collect();
    let [theirs, ours] = ["msbuild", "rootsig"].map(|name| folder.join(name));
    for case in &cases {
        // Outside Windows, MSBuild needs a path's own letter case, and misses some backslashes.
        // rootsig must read a project as Windows would, so its copy has both difficulties.
        let files = case.files(LetterCase::Original).into_iter();
        let with_slashes = files.map(|(name, text)| (name, text.replace('\\', "/")));
        write_all(&theirs.join(case.name()), with_slashes)?;
        write_all(&ours.join(case.name()), case.files(LetterCase::Upper))?;
    }
    run_msbuild(&theirs, &cases)?;

    let read = |case: &Case| -> Result<_> {
        let wanted = compiles_of_msbuild(&theirs.join(case.name()))?;
        Ok((wanted, compiles_of_rootsig(&program, &ours, case)?))
    };
    let results = cases.par_iter().map(read).collect::<Result<Vec<_>>>()?;
    let (mut different, mut compiles) = (0, 0);
    for (case, (wanted, found)) in cases.iter().zip(&results) {
        compiles += wanted.len();
        if wanted != found {
            different += 1;
            let path = ours.join(case.name()).join(case.input);
            writeln!(out, "{} --configuration \"{}\"", path.display(), case.configuration())?;
            wanted.difference(found).try_for_each(|it| writeln!(out, "  only MSBuild: {it}"))?;
            found.difference(wanted).try_for_each(|it| writeln!(out, "  only rootsig: {it}"))?;
        }
    }
    let same = cases.len() - different;
    writeln!(out, "{same} projects the same, {different} different, with {compiles} compiles")?;
    Ok(Conclusion::success_if(different == 0 && compiles > 0))
}

fn build_program(root: &Path) -> Result<PathBuf> {
    let mut cargo = Command::new(env!("CARGO"));
    let status = cargo.args(["build", "--quiet", "--bin", "rootsig"]).current_dir(root).status()?;
    ensure!(status.success(), "rootsig could not be built");
    Ok(std::env::current_exe()?.with_file_name("rootsig"))
}

fn write_all(folder: &Path, files: impl IntoIterator<Item = (String, String)>) -> Result<()> {
    for (name, text) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(())
}

/// Starts MSBuild once, on a project that runs all the others.
fn run_msbuild(folder: &Path, cases: &[Case]) -> Result<()> {
    let task = |case: &Case| {
        let (name, input, [configuration, platform]) = (case.name(), case.input, case.chosen);
        format!(
            r#"<MSBuild Projects="{name}/{input}" Targets="Print" Properties="Configuration={configuration};Platform={platform}" />"#
        )
    };
    let tasks = cases.iter().map(task).collect::<Vec<_>>().join("\n");
    let all = format!("<Project><Target Name=\"All\">\n{tasks}\n</Target></Project>");
    let files = TOOLSET.into_iter().chain([("all.proj", all.as_str())]);
    write_all(folder, files.map(|(name, text)| (name.into(), text.into())))?;
    let output = Command::new("dotnet")
        .args(["msbuild", "all.proj", "-nologo", "-verbosity:quiet", "-nodeReuse:false"])
        .arg("-consoleLoggerParameters:ErrorsOnly")
        .arg(format!("-property:VCTargetsPath={}", folder.display()))
        .env("DOTNET_CLI_TELEMETRY_OPTOUT", "1")
        .current_dir(folder)
        .output()
        .context("cannot start dotnet: put the .NET SDK on PATH")?;
    ensure!(output.status.success(), "MSBuild failed: {}", String::from_utf8_lossy(&output.stdout));
    Ok(())
}

/// In lower case, and with forward slashes.
fn normalized(text: &str) -> String {
    text.to_lowercase().replace('\\', "/")
}

/// Reads what the target `Print` wrote for the case in `folder`.
fn compiles_of_msbuild(folder: &Path) -> Result<Compiles> {
    // A project that its solution does not build prints nothing.
    let text = fs::read_to_string(folder.join("items.txt")).unwrap_or_default();
    let folder_prefix = normalized(&format!("{}/", folder.display()));
    let mut compiles = Compiles::new();
    for line in normalized(&text).lines() {
        let [path, is_excluded, model, defines] = line.splitn(4, '|').collect::<Vec<_>>()[..]
        else {
            bail!("{}: MSBuild printed `{line}`, which is not four fields", folder.display());
        };
        let defines = defines.split(';').map(str::trim).filter(|define| !define.is_empty());
        let flags: String = defines.map(|define| format!(" -d {define}")).collect();
        let (path, model) = (path.replace(&folder_prefix, ""), model.replace('.', "_"));
        if is_excluded != "true" {
            compiles.insert(format!("{path} -t cs_{model}{flags}"));
        }
    }
    Ok(compiles)
}

/// What `rootsig check --list` gives. Each error or warning counts as a compile, and so as a difference.
fn compiles_of_rootsig(program: &Path, folder: &Path, case: &Case) -> Result<Compiles> {
    #[derive(Deserialize)]
    struct Entry {
        file: String,
        flags: String,
    }
    let output = Command::new(program)
        .args(["check", "--list", "--format", "json", "--compiler", "dxc", "--allow-empty"])
        .args([case.input, "--configuration", &case.configuration()])
        .current_dir(folder.join(case.name()))
        .output()?;
    let mut compiles = Compiles::new();
    for line in String::from_utf8(output.stdout)?.lines() {
        let Entry { file, flags } = serde_json::from_str(line)?;
        compiles.insert(normalized(&format!("{file} {flags}")));
    }
    let errors = String::from_utf8(output.stderr)?;
    compiles.extend(errors.lines().filter(|line| !line.starts_with("took ")).map(Into::into));
    Ok(compiles)
}
