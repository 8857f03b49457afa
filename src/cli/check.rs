//! `rootsig check`.

use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use super::implementations::seconds;
use super::progress::Bar;
use super::shader_flags::{DXC_FLAGS_TIP, ShaderFlags, read_standard_input};
use crate::check::{self, Config, Denied, Fixing, Format, Inputs, Options, RealDxc, Rule};
use crate::hlsl::invocation::options::is_slash_option;
use crate::support::command_line::quote;
use crate::support::exit::Conclusion;
use crate::support::text::one_line;
use crate::support::wildcards::{self, Exclusion};
use crate::support::{files, limits};
use crate::{Compiler, Context};

/// Check root signatures, and the shaders that use them, for errors and for differences between DXC and clang
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  rootsig check -e \"CBV(b010)\"
  rootsig check shaders/ -I include -D QUALITY=2
  rootsig check --commands Game.vcxproj --baseline known.yaml
  rootsig check -- -T ps_6_0 -E main -Zi -Fo blur.cso blur.hlsl
  rootsig check lighting.cso --signature engine.rootsig
  rootsig check --strict --config engine/rootsig.yaml
  rootsig check shaders/ --dxc dxc
  rootsig check shaders/ --fix")]
pub struct Arguments {
    /// Shaders, compiled shaders, serialized signatures, or folders to search for .hlsl and .fx.
    /// Wildcards are allowed, and `-` reads one signature from standard input
    /// [default: the shaders that rootsig.yaml names, or else standard input]
    paths: Vec<PathBuf>,
    /// Check this root signature text
    #[arg(short = 'e', value_name = "TEXT", allow_hyphen_values = true)]
    text: Vec<String>,
    /// Check the signatures in this file, which has one JSON request on each line. `-` is standard input
    #[arg(long, value_name = "FILE")]
    requests: Vec<PathBuf>,
    /// Take each shader's flags from a build: a .vcxproj or .sln, compile_commands.json, a batch
    /// file, a shell script, a log, or a list of dxc command lines
    #[arg(long, value_name = "FILE")]
    commands: Vec<PathBuf>,
    /// Read only this configuration of a Visual Studio project, such as Release or "Release|x64" [default: all]
    #[arg(long, value_name = "NAME")]
    configuration: Vec<String>,
    /// Check the shader that these dxc arguments would compile. Any flag of dxc's is accepted
    #[arg(last = true, value_name = "DXC-ARGUMENTS")]
    dxc_arguments: Vec<String>,
    /// Leave out the shaders whose path, or any part of it, matches this pattern
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<Exclusion>,
    /// Also search folders for shaders with this file extension, such as usf or compute
    #[arg(long, value_name = "EXT", value_delimiter = ',')]
    extension: Vec<String>,
    /// Read the shader or header at this path from standard input, as an editor does for an unsaved file
    #[arg(long, value_name = "PATH", conflicts_with_all = ["fix", "diff", "update_baseline"])]
    stdin_name: Option<PathBuf>,
    /// List each entry point with its signatures, or with the reason that it was not checked. Also list
    /// the attributes that an #if left out
    #[arg(long, conflicts_with_all = ["text", "requests", "fix", "diff", "baseline"])]
    list: bool,
    /// Compare the shaders with the signature in this file (text, a shader, a container or a blob),
    /// in place of their own. A ray tracing shader uses it only if its library associates no signature with it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["text", "requests", "fix", "diff"])]
    signature: Option<PathBuf>,
    /// The compiler releases to check against [default: dxc,clang, the newest of each]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = super::compiler)]
    compiler: Vec<Compiler>,
    /// Confirm resource findings with this dxc: compile each entry point that has one, and check only the
    /// resources that remain after optimisation
    #[arg(long, value_name = "PATH", conflicts_with_all = ["list", "stdin_name"])]
    dxc: Option<PathBuf>,
    /// The time limit for each run of dxc
    #[arg(long, value_name = "SECONDS", default_value = "60", requires = "dxc", value_parser = seconds)]
    timeout: Duration,
    /// How to print the findings
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Accept every finding with this id. `rootsig explain` lists the ids
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    allow: Vec<Rule>,
    /// Treat warnings with this id as errors. `--deny warnings` does so for every warning
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    deny: Vec<Denied>,
    /// Fail on any warning, and on any entry point that was not compared in full
    #[arg(long, overrides_with = "no_strict")]
    strict: bool,
    /// Turn strict mode off, even if rootsig.yaml turns it on
    #[arg(long)]
    no_strict: bool,
    /// Read settings, and each shader's flags and signature, from this file [default: rootsig.yaml, if there is one]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Accept the findings that this file lists
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Rewrite the baseline from this run, keeping notes and the entries of other shaders
    #[arg(long, requires = "baseline")]
    update_baseline: bool,
    /// Leave accepted findings out of SARIF, for GitHub, which ignores suppressions
    #[arg(long)]
    omit_accepted: bool,
    /// Succeed even if there is no signature to compare
    #[arg(long)]
    allow_empty: bool,
    /// Rewrite signatures in place so that DXC and clang read them alike, and report the remaining findings
    #[arg(long, conflicts_with_all = ["text", "requests"])]
    fix: bool,
    /// Print the changes that --fix would make as a patch. The remaining findings go to standard error
    #[arg(long, conflicts_with_all = ["text", "requests", "format"])]
    diff: bool,
    #[command(flatten)]
    shader: ShaderFlags,
}

impl Arguments {
    pub fn run(mut self, out: &mut dyn Write) -> Result<Conclusion> {
        ensure!(
            !self.list || self.format != Format::Sarif,
            "--list cannot be used with --format sarif"
        );
        self.separate_paths_from_dxc_arguments()?;
        ensure!(
            !(self.has_only_requests() && self.shader.sets_version_or_context()),
            "--version and --context do not apply to --requests; put them in each request"
        );
        self.find_default_config();
        let config = match &self.config {
            Some(path) => Config::read(path, &self.shader.flags())?,
            None => Config::default(),
        };
        if self.has_no_input() {
            self.paths = self.default_paths(&config);
        }
        self.add_settings(&config);
        // The usual output stream would strip a patch of bytes that look like colour codes.
        let out = if self.diff { &mut std::io::stdout() } else { out };
        let inputs = self.inputs(config)?;
        check::check(out, &mut anstream::stderr(), &self.into_options(inputs), &Bar::new())
    }

    /// The shaders to check if the command line names none.
    fn default_paths(&self, config: &Config) -> Vec<PathBuf> {
        match &self.stdin_name {
            None => config.paths(),
            Some(path) if config.has_compiles_for(path) => vec![path.clone()],
            Some(_) => Vec::new(),
        }
    }

    /// Takes the settings of `rootsig.yaml` that have a flag, as if those flags had been given.
    fn add_settings(&mut self, config: &Config) {
        // `--deny ID` must win over `allow` in the file, but an id that stayed allowed would be accepted.
        let is_denied = |rule: &Rule| self.deny.contains(&Denied::Rule(*rule));
        self.allow.extend(config.allowed.iter().filter(|rule| !is_denied(rule)));
        self.deny.extend_from_slice(&config.denied);
        self.exclude.extend_from_slice(&config.excluded);
        self.strict |= config.is_strict;
    }

    /// What to check. This expands wildcards, and reads standard input if it is needed.
    fn inputs(&self, config: Config) -> Result<Inputs> {
        let texts = self.signature_texts()?;
        let unsaved = self.unsaved_file()?;
        let paths = self.paths.iter().filter(|path| *path != "-").cloned();
        let is_project = |path: &PathBuf| files::has_extension(path, &["vcxproj", "sln", "slnx"]);
        let (projects, paths): (Vec<_>, Vec<_>) =
            expand_wildcards(paths)?.into_iter().partition(is_project);
        note_build_given_as_shader(&paths);
        Ok(Inputs {
            project_folder: config.names_shaders().then(|| config.folder()),
            paths,
            extensions: self.extension.clone(),
            excluded: self.exclude.clone(),
            commands: expand_wildcards(self.commands.iter().cloned().chain(projects))?,
            configurations: self.configuration.clone(),
            dxc_arguments: self.dxc_arguments.clone(),
            unsaved,
            flags: self.shader.flags(),
            signature: self.signature.clone(),
            pairings: config.pairings,
            compiles: config.compiles,
            texts,
            requests: expand_wildcards(self.requests.iter().cloned())?,
        })
    }

    fn into_options(self, inputs: Inputs) -> Options {
        Options {
            inputs,
            compilers: self.compiler,
            dxc: self.dxc.map(|program| RealDxc { program, timeout: self.timeout }),
            format: self.format,
            allowed: self.allow,
            denied: self.deny,
            is_strict: self.strict && !self.no_strict,
            baseline: self.baseline,
            updates_baseline: self.update_baseline,
            lists: self.list,
            omits_accepted: self.omit_accepted,
            allows_empty: self.allow_empty,
            fixing: match (self.diff, self.fix) {
                (true, _) => Fixing::Diff { is_for_terminal: std::io::stdout().is_terminal() },
                (false, true) => Fixing::Write,
                (false, false) => Fixing::Off,
            },
        }
    }

    /// If no word after `--` is a flag, those words are paths, as for any program. A flag such as `/Zi`
    /// before the `--` is an error.
    fn separate_paths_from_dxc_arguments(&mut self) -> Result<()> {
        if !self.dxc_arguments.iter().any(|word| is_dxc_argument(word)) {
            self.paths.extend(self.dxc_arguments.drain(..).map(PathBuf::from));
        }
        let mut names = self.paths.iter().filter_map(|path| path.to_str());
        if let Some(flag) = names.find(|name| is_slash_option(name)) {
            bail!("there is no file {flag}; {DXC_FLAGS_TIP}");
        }
        Ok(())
    }

    /// Without `--config`, uses the `rootsig.yaml` in the working folder, if there is one.
    fn find_default_config(&mut self) {
        if self.config.is_some() {
            return;
        }
        if Path::new(Config::NAME).symlink_metadata().is_ok() {
            self.config = Some(Config::NAME.into());
        } else if let Some(name) = Config::misnamed() {
            let advice = format!("rename it to {}, or pass --config {name}", Config::NAME);
            let _ = writeln!(std::io::stderr(), "note: {name} is not read; {advice}");
        }
    }

    fn has_no_input(&self) -> bool {
        self.requests.is_empty() && !self.has_texts_or_shaders()
    }

    fn has_only_requests(&self) -> bool {
        !self.requests.is_empty() && !self.has_texts_or_shaders()
    }

    fn has_texts_or_shaders(&self) -> bool {
        !(self.text.is_empty()
            && self.dxc_arguments.is_empty()
            && self.paths.is_empty()
            && self.commands.is_empty())
    }

    /// What to do about a run that has no input.
    fn advice(&self) -> String {
        const USUAL: &str = "name a shader or a folder, or pass -e TEXT";
        match (&self.config, Config::above()) {
            (Some(config), _) => format!("{} names no shaders, so {USUAL}", files::shown(config)),
            (None, Some(config)) => {
                format!("pass --config {}, or {USUAL}", quote(&files::shown(&config)))
            }
            (None, None) => USUAL.into(),
        }
    }

    /// The path that `--stdin-name` gives, and its text from standard input.
    fn unsaved_file(&self) -> Result<Option<(PathBuf, String)>> {
        let Some(path) = &self.stdin_name else { return Ok(None) };
        ensure!(!self.requests.iter().any(|it| it == "-"), "standard input can be read only once");
        Ok(Some((path.clone(), files::read_standard_input(limits::SHADER_FILE)?)))
    }

    /// The signatures from `-e` and from standard input, each with the name that findings show for it.
    fn signature_texts(&self) -> Result<Vec<(String, crate::Request)>> {
        let mut texts: Vec<_> = self.text.iter().map(|text| ("<text>", text.clone())).collect();
        let has_no_input = self.has_no_input();
        if self.stdin_name.is_none() && (has_no_input || self.paths.iter().any(|it| it == "-")) {
            let advice = || if has_no_input { format!("; {}", self.advice()) } else { "".into() };
            ensure!(!self.list, "--list needs shaders{}", advice());
            ensure!(self.signature.is_none(), "--signature needs shaders to compare with it");
            ensure!(!self.fix && !self.diff, "--fix and --diff need shader files{}", advice());
            let would_wait_for_typing = has_no_input && std::io::stdin().is_terminal();
            let text = if would_wait_for_typing { String::new() } else { read_standard_input()? };
            // The empty signature is valid, so a run that was given nothing would pass.
            ensure!(
                !has_no_input || !text.trim().is_empty(),
                "there is nothing to check{}",
                advice()
            );
            texts.push(("<stdin>", text));
        }
        let request = |(name, text): (&str, _)| {
            Ok((name.into(), self.shader.request(text, Context::Global)?))
        };
        texts.into_iter().map(request).collect()
    }
}

/// Points to `--commands` if one of the paths looks like a script, a log or a compilation database.
fn note_build_given_as_shader(paths: &[PathBuf]) {
    let is_build = |path: &&PathBuf| {
        files::has_extension(path, &["bat", "cmd", "sh", "log"])
            || path.ends_with("compile_commands.json")
    };
    if let Some(build) = paths.iter().find(is_build)
        && build.is_file()
    {
        let _ = writeln!(
            std::io::stderr(),
            "note: {} is read as a shader; to read a build, use --commands",
            one_line(&files::shown(build))
        );
    }
}

fn is_dxc_argument(word: &str) -> bool {
    (word.starts_with(['-', '@']) && word != "-" && !Path::new(word).exists())
        || is_slash_option(word)
}

fn expand_wildcards(paths: impl Iterator<Item = PathBuf>) -> Result<Vec<PathBuf>> {
    let mut expanded = Vec::new();
    for path in paths {
        if path.exists() || !wildcards::is_pattern(&path) {
            expanded.push(path);
            continue;
        }
        let matches = wildcards::matches(&path)?;
        ensure!(!matches.is_empty(), "no file matches {}", files::shown(&path));
        expanded.extend(matches);
    }
    Ok(expanded)
}
