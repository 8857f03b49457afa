//! The compiles that a lit test's `RUN` lines ask for.

use anyhow::{Context, Result, bail};

use crate::Family;
use crate::hlsl::invocation::{Flags, NO_VALIDATION, Profile, ShaderModel, options};
use crate::support::command_line;

/// One compile of a file. Its include folders start from the file's own folder.
#[derive(Clone, PartialEq)]
pub struct Run {
    pub family: Family,
    pub flags: Flags,
    /// Whether DXC goes on to compare the shader's resources with its signature.
    pub is_validated: bool,
}

impl Run {
    /// From a command line of dxc's, or of clang's driver that stands in for it.
    pub fn of_driver(family: Family, words: &[String]) -> Result<Self> {
        let mut run = Self { family, flags: Flags::default(), is_validated: family == Family::Dxc };
        run.add(words)?;
        Ok(run)
    }

    /// Adds the flags in `--args`, whose include folders start from the working folder.
    pub fn add_user_arguments(&mut self, words: &[String]) -> Result<()> {
        let own_folders = self.flags.include_folders.len();
        self.add(words)?;
        for folder in &mut self.flags.include_folders[own_folders..] {
            *folder = std::path::absolute(&folder)?;
        }
        Ok(())
    }

    fn add(&mut self, words: &[String]) -> Result<()> {
        self.flags.add(words)?;
        self.flags.is_whole_command = self.flags.target.is_some();
        let stops_early = |argument: &options::Argument<'_>| {
            matches!(argument, options::Argument::Switch(name)
                if [&NO_VALIDATION[1..], "fcgl", "ast-dump", "verify", "spirv"].contains(name))
        };
        self.is_validated &= !options::parse(words)?.iter().any(stops_early);
        Ok(())
    }

    /// From a command line of clang's front end, or of its ordinary driver.
    fn of_front_end(words: &[String]) -> Result<Self> {
        let mut kept = Vec::new();
        let mut triple = None;
        let mut words = words.iter();
        // The flags that are passed on as they are. Others, such as `-E`, mean something else to dxc.
        let shared =
            ["-D", "-I", "-hlsl-entry", "-fdx-rootsignature-define", "-fdx-rootsignature-version"];
        while let Some(word) = words.next() {
            if word == "-triple" || word == "-target" {
                triple = words.next().map(String::as_str);
            } else if let Some(joined) =
                word.strip_prefix("-triple=").or(word.strip_prefix("--target="))
            {
                triple = Some(joined);
            } else if let Some(year) = word.strip_prefix("-std=hlsl") {
                kept.extend(["-HV".into(), year.into()]);
            } else if word == "-fnative-half-type" {
                kept.push("-enable-16bit-types".into());
            } else if shared.iter().any(|flag| word.starts_with(flag)) {
                kept.push(word.clone());
                if shared.contains(&word.as_str()) {
                    kept.extend(words.next().cloned());
                }
            }
        }
        let mut flags = Flags::default();
        flags.add(&kept)?;
        // DXC is a fork of clang, and its own `%clang_cc1` takes no triple.
        let Some(triple) = triple else {
            return Ok(Self { family: Family::Dxc, flags, is_validated: false });
        };
        flags.target = Some(target_of(triple, &flags)?);
        flags.targets_spirv = triple.starts_with("spirv");
        flags.is_whole_command = true;
        Ok(Self { family: Family::Clang, flags, is_validated: false })
    }
}

fn target_of(triple: &str, flags: &Flags) -> Result<Profile> {
    let model = triple.split('-').find_map(|part| {
        let (major, minor) = part.strip_prefix("shadermodel")?.split_once('.')?;
        Some(ShaderModel { major: major.parse().ok()?, minor: minor.parse().ok()? })
    });
    let model = model.unwrap_or(ShaderModel { major: 6, minor: 3 });
    let environment = triple.rsplit('-').next().unwrap_or_default();
    Ok(match (environment, environment.parse::<crate::bindings::Stage>()) {
        ("rootsignature", _) => Profile::RootSignature(flags.forced_version.unwrap_or_default()),
        (_, Ok(stage)) if !stage.is_ray_tracing() => Profile::Shader(stage, model),
        ("library", _) | (_, Ok(_)) => Profile::Library(model),
        (_, Err(_)) => bail!("the triple `{triple}` names no shader stage"),
    })
}

/// Each command that compiles the test itself, with the line that it starts on.
pub fn runs(text: &str) -> Vec<(usize, Result<Run>)> {
    let mut runs = Vec::new();
    for (line, script) in scripts(text) {
        let found = commands(&script).into_iter().filter_map(|command| run_of(command).transpose());
        runs.extend(found.map(|run| (line, run.context("its RUN line cannot be read"))));
    }
    runs
}

/// The text after each `RUN:`. One that ends in a backslash goes on in the next.
fn scripts(text: &str) -> Vec<(usize, String)> {
    let mut scripts: Vec<(usize, String)> = Vec::new();
    let mut is_continued = false;
    for (number, line) in (1..).zip(text.lines()) {
        let Some((_, script)) = line.split_once("RUN:") else { continue };
        let script = script.trim_end().trim_end_matches("*/");
        let part = script.strip_suffix('\\').unwrap_or(script);
        match scripts.last_mut() {
            Some((_, started)) if is_continued => started.push_str(part),
            _ => scripts.push((number, part.into())),
        }
        is_continued = part.len() < script.len();
    }
    scripts
}

/// The commands of a pipeline or a list. A bare `;` stays, as in `-exports a;b`.
fn commands(script: &str) -> Vec<&str> {
    let mut commands = Vec::new();
    let mut start = 0;
    let mut quote = None;
    for (index, character) in script.char_indices() {
        let is_escaped = script[..index].ends_with('\\');
        let ends = matches!(character, '|' | '&') || script[index..].starts_with("; ");
        match quote {
            _ if is_escaped => {}
            Some(open) if open == character => quote = None,
            None if matches!(character, '"' | '\'') => quote = Some(character),
            None if ends => {
                commands.push(&script[start..index]);
                start = index + 1;
            }
            Some(_) | None => {}
        }
    }
    commands.push(&script[start..]);
    commands
}

/// `None` for another tool, such as FileCheck or `%dxilver`, and for a compile of another file.
fn run_of(command: &str) -> Result<Option<Run>> {
    let is_compiler = |word: &str| {
        ["dxc", "clang_dxc", "clang-dxc", "clang_cc1", "clang"]
            .contains(&word.trim_start_matches('%'))
    };
    if !command.split_whitespace().any(is_compiler) {
        return Ok(None);
    }
    let words = command_line::split(&command.replace("%S", ".").replace("%p", "."))?;
    let mut words = words.into_iter().skip_while(|word| !is_compiler(word));
    let program = words.next().unwrap_or_default();
    let words: Vec<_> = words.filter(|word| word != "-Xclang").collect();
    let has = |wanted: &str| words.iter().any(|word| word == wanted);
    if !has("%s") {
        return Ok(None);
    }
    let run = match program.trim_start_matches('%') {
        "dxc" => Run::of_driver(Family::Dxc, &words),
        "clang_cc1" => Run::of_front_end(&words),
        "clang" if !has("--driver-mode=dxc") => Run::of_front_end(&words),
        _ => Run::of_driver(Family::Clang, &words),
    };
    run.map(Some)
}
