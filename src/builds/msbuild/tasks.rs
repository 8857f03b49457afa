//! The commands that a project runs: one for each `FxCompile` item, and its custom build steps.

use anyhow::{Context, Result};

use super::items::Item;
use super::project::Project;
use super::properties::{list, unescape};
use super::xml::Element;
use crate::builds::command::Command;
use crate::builds::script::Script;
use crate::builds::words::{Dialect, split_words};
use crate::builds::{programs, unknown};
use crate::hlsl::problem::ProjectGap;

const FX_METADATA: [&str; 7] = [
    "ExcludedFromBuild",
    "ShaderType",
    "ShaderModel",
    "EntryPointName",
    "AdditionalIncludeDirectories",
    "PreprocessorDefinitions",
    "AdditionalOptions",
];

const BUILD_EVENTS: [&str; 4] =
    ["PreBuildEvent", "PreLinkEvent", "PostBuildEvent", "CustomBuildStep"];

impl Item {
    fn get(&self, name: &str) -> Option<&str> {
        self.metadata.get(&name.to_lowercase()).map(|value| value.trim())
    }

    fn is_excluded(&self) -> bool {
        self.get("ExcludedFromBuild").is_some_and(|it| it.eq_ignore_ascii_case("true"))
    }
}

pub fn add_commands(project: &mut Project<'_>) -> Result<()> {
    for item in project.items("FxCompile", &FX_METADATA)? {
        if item.is_excluded() {
            project.build.other_commands += 1;
        } else {
            let folders = vec![project.properties.project_folder.clone()];
            let origin = item.element.origin();
            project.build.add(Command { origin, arguments: arguments(&item), folders });
        }
    }
    let mut steps = project.items("CustomBuild", &["ExcludedFromBuild", "Command"])?;
    for event in BUILD_EVENTS {
        steps.extend(project.defined_item(event, &["Command"])?);
    }
    for step in steps.iter().filter(|step| !step.is_excluded()) {
        run_batch(project, &step.element, step.get("Command").unwrap_or_default())?;
    }
    if let Some((element, command)) = project.makefile_command.take() {
        run_batch(project, &element, &command)?;
    }
    // What a target does depends on the tasks before it, which are not run.
    for step in project.target_steps() {
        let words = split_words(step.attribute("Command").unwrap_or_default(), Dialect::Cmd);
        if step.is("FxCompile") || words.iter().any(|word| programs::is_compiler(word)) {
            let warning = ProjectGap::CompilingTarget;
            project.build.warn(warning, &step.origin());
        }
    }
    Ok(())
}

fn run_batch(project: &mut Project<'_>, element: &Element, text: &str) -> Result<()> {
    let folders = vec![project.properties.project_folder.clone()];
    let mut script = Script::new(project.build, &element.file, Some(element.origin()), folders);
    script.run(&unescape(text), Dialect::Cmd).with_context(|| element.origin())
}

/// The arguments that MSBuild gives the compiler, as far as they bear on signatures.
fn arguments(item: &Item) -> Vec<String> {
    let value = |name| item.get(name).unwrap_or_default();
    let folders = list(value("AdditionalIncludeDirectories")).map(|it| ("-I", it.replace('"', "")));
    let defines = list(value("PreprocessorDefinitions")).map(|define| ("-D", define));
    let entry = Some(unescape(value("EntryPointName"))).filter(|name| !name.is_empty());
    let named = folders.chain(defines).chain(entry.map(|name| ("-E", name)));
    let named = named.chain(profile(item).map(|profile| ("-T", profile)));
    let mut arguments: Vec<_> = named.flat_map(|(flag, value)| [flag.into(), value]).collect();
    arguments.extend(split_words(&unescape(value("AdditionalOptions")), Dialect::Cmd));
    arguments.push(item.path.to_string_lossy().into());
    arguments
}

/// `None` if the item has no type, and leaves `/T` to its additional options.
fn profile(item: &Item) -> Option<String> {
    const DEFAULT_MODEL: &str = "4.0_level_9_1";
    let model = item.get("ShaderModel").filter(|model| !model.is_empty());
    let model = model.unwrap_or(DEFAULT_MODEL).replace('.', "_");
    let kind = item.get("ShaderType").filter(|kind| !kind.is_empty())?;
    Some(match kind.to_lowercase().as_str() {
        _ if unknown::is_in(kind) => kind.into(),
        _ if model.starts_with("rootsig") => model,
        "rootsignature" => "rootsig_1_1".into(),
        "library" => format!("lib_{model}"),
        "effect" => format!("fx_{model}"),
        "texture" => format!("tx_{model}"),
        "vertex" | "pixel" | "geometry" | "hull" | "domain" | "compute" | "mesh"
        | "amplification" => {
            format!("{}s_{model}", kind[..1].to_lowercase())
        }
        _ => kind.into(),
    })
}
