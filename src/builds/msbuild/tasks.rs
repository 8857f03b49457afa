//! The commands that a project runs: one for each `FxCompile` item, and its custom build steps.

use std::rc::Rc;

use anyhow::{Context, Result};

use super::item::Item;
use super::project::{MAKEFILE_COMMAND, Project};
use super::properties::{list, unescape};
use super::xml::Element;
use crate::builds::budget::Budget;
use crate::builds::command::Command;
use crate::builds::script::Script;
use crate::builds::words::{ShellSyntax, split_words};
use crate::builds::{programs, unknown};
use crate::hlsl::problem::UnreadProjectPart;
use crate::support::limits;

const METADATA: [&str; 9] = [
    "Command",
    "ExcludedFromBuild",
    "ShaderType",
    "ShaderModel",
    "EntryPointName",
    "AdditionalIncludeDirectories",
    "PreprocessorDefinitions",
    "AdditionalOptions",
    "DisableOptimizations",
];

const BUILD_EVENTS: [&str; 4] =
    ["PreBuildEvent", "PreLinkEvent", "PostBuildEvent", "CustomBuildStep"];

pub fn is_build_event(item_type: &str) -> bool {
    BUILD_EVENTS.iter().any(|it| it.eq_ignore_ascii_case(item_type))
}

fn is_excluded(item: &Item) -> bool {
    item.get("ExcludedFromBuild").trim().eq_ignore_ascii_case("true")
}

pub fn add_commands(project: &mut Project<'_>) -> Result<()> {
    let types = [&["FxCompile", "CustomBuild"][..], &BUILD_EVENTS].concat();
    let mut definitions = project.evaluate_items(&types, &METADATA)?;
    for item in project.list("FxCompile").items.clone().iter().flatten() {
        if is_excluded(item) {
            project.build.other_commands += 1;
        } else {
            add_compile(project, item).with_context(|| item.element.origin())?;
        }
    }
    let events = BUILD_EVENTS.map(|event| definitions.remove(&event.to_lowercase()).map(Rc::new));
    let steps = project.list("CustomBuild").items.clone().into_iter().chain(events).flatten();
    for step in steps.filter(|step| !is_excluded(step)) {
        run_batch(project, &step.element, step.get("Command").trim())?;
    }
    if let Some(element) = project.makefile_command.take() {
        let command = project.properties.value(MAKEFILE_COMMAND).unwrap_or_default().to_owned();
        let command = project.properties.expand_lists(&command, &element);
        run_batch(project, &element, &command.with_context(|| element.origin())?)?;
    }
    // What a target does depends on the tasks before it, which are not run.
    let groups = project.groups.clone();
    let steps = groups.iter().filter(|it| it.is("Target")).flat_map(|it| &it.children);
    for step in steps.flat_map(|step| [step].into_iter().chain(&step.children)) {
        let written = step.attribute("Command").unwrap_or_default();
        let expanded =
            project.properties.expand_properties(written, step, None).unwrap_or_default();
        let words = [written, &expanded].map(|it| split_words(it, ShellSyntax::Cmd)).concat();
        let compiles = step.is("FxCompile") || words.iter().any(|it| programs::is_compiler(it));
        // A command that cannot be followed to its end may do anything.
        if compiles || (step.is("Exec") && run_batch(project, step, &expanded).is_err()) {
            project.build.warn(UnreadProjectPart::CompilingTarget, &step.origin());
        }
        project.build.check_limits().with_context(|| step.origin())?;
    }
    Ok(())
}

fn add_compile(project: &mut Project<'_>, item: &Item) -> Result<()> {
    let arguments = arguments(item, &project.build.budget)?;
    let folders = vec![project.properties.project_folder.clone()];
    project.build.add(Command { origin: item.element.origin(), arguments, folders });
    project.build.check_limits()
}

fn run_batch(project: &mut Project<'_>, element: &Element, text: &str) -> Result<()> {
    let folders = vec![project.properties.project_folder.clone()];
    let mut script = Script::new(project.build, &element.file, Some(element.origin()), folders);
    script.is_skimmed = element.is("Exec");
    script.run(&unescape(text), ShellSyntax::Cmd).with_context(|| element.origin())
}

/// The arguments that MSBuild gives the compiler, as far as they bear on signatures.
fn arguments(item: &Item, budget: &Budget) -> Result<Vec<String>> {
    let lists = ["AdditionalIncludeDirectories", "PreprocessorDefinitions", "AdditionalOptions"];
    let [folders, defines, options] = lists.map(|name| item.get(name));
    for text in [&folders, &defines, &options] {
        limits::COMMAND.check(text.len())?;
        budget.charge_words(text)?;
    }
    let folders = list(&folders).map(|it| ("-I", it.replace('"', "")));
    let defines = list(&defines).map(|define| ("-D", define));
    let entry = Some(unescape(item.get("EntryPointName").trim())).filter(|name| !name.is_empty());
    let named = folders.chain(defines).chain(entry.map(|name| ("-E", name)));
    let named = named.chain(profile(item).map(|profile| ("-T", profile)));
    let mut arguments: Vec<_> = named.flat_map(|(flag, value)| [flag.into(), value]).collect();
    if item.get("DisableOptimizations").trim().eq_ignore_ascii_case("true") {
        arguments.push("-Od".into());
    }
    arguments.extend(split_words(&unescape(&options), ShellSyntax::Cmd));
    // `/game/$(Name)` would look like an option.
    let path = if unknown::is_in(&item.get("Identity")) { "Identity" } else { "FullPath" };
    arguments.push(item.get(path));
    Ok(arguments)
}

/// `None` if the item has no type, and leaves `/T` to its additional options.
fn profile(item: &Item) -> Option<String> {
    const DEFAULT_MODEL: &str = "4.0_level_9_1";
    let model = item.get("ShaderModel");
    let model = if model.trim().is_empty() { DEFAULT_MODEL } else { model.trim() };
    let model = model.replace('.', "_");
    let kind = item.get("ShaderType");
    let kind = Some(kind.trim()).filter(|kind| !kind.is_empty())?;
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
