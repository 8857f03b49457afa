//! Visual Studio's projects and solutions, evaluated without MSBuild and its own files.

mod condition;
mod items;
mod project;
mod properties;
mod solution;
mod tasks;
mod xml;

use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};

use self::project::{Files, Project};
use self::properties::{Properties, absolute, folder_text};
use self::solution::{find_solution, projects_of};
use self::xml::Element;
use super::collector::Build;
use crate::support::text::listed;
use crate::support::{files, limits, paths};

pub fn is_project(text: &str) -> bool {
    ["<?xml", "<Project"].iter().any(|start| text.trim_start().starts_with(start))
}

pub fn is_solution(path: &Path) -> bool {
    files::has_extension(path, &["sln", "slnx"])
}

pub fn read_solution(build: &mut Build, solution: &Path, chosen: &[String]) -> Result<()> {
    let projects = projects_of(solution)?;
    ensure!(!projects.is_empty(), "{}: the solution has no .vcxproj", files::shown(solution));
    let mut is_configuration_found = false;
    for (line, path) in projects {
        let found = build.finder.find(&path).ok_or_else(|| {
            anyhow!("{}:{line}: there is no file {}", files::shown(solution), files::shown(&path))
        });
        let result = found.and_then(|it| read_project(build, &it, Some(solution), chosen));
        // An unreadable project may have the configuration, so do not add a second error.
        is_configuration_found |= result.map_err(|error| build.fail(error)).unwrap_or(true);
    }
    let (name, chosen) = (files::shown(solution), chosen.join("` or `"));
    ensure!(is_configuration_found, "{name}: no project has the configuration `{chosen}`");
    Ok(())
}

/// Returns whether the project has any of the chosen configurations.
pub fn read_project(
    build: &mut Build,
    path: &Path,
    solution: Option<&Path>,
    chosen: &[String],
) -> Result<bool> {
    let root = Element::read(path)?;
    let origin = root.origin();
    ensure!(root.is("Project"), "{origin}: not a project, since its root is <{}>", root.name);
    let all = configurations(&root);
    let is_chosen = |name: &&str| {
        let parts = [*name, name.split('|').next().unwrap_or(name)];
        chosen.is_empty()
            || chosen.iter().any(|it| parts.iter().any(|part| part.eq_ignore_ascii_case(it)))
    };
    let mut taken: Vec<_> = all.iter().copied().filter(is_chosen).collect();
    if all.is_empty() {
        taken.extend(chosen.iter().map(String::as_str).chain(chosen.is_empty().then_some("")));
    }
    // A solution may well have projects that lack one of its configurations.
    if taken.is_empty() && solution.is_none() {
        bail!("{origin}: no configuration is `{}`; it has {}", chosen.join("` or `"), listed(&all));
    }
    limits::CONFIGURATIONS.check(taken.len()).context(origin)?;
    build.other_commands += usize::from(taken.is_empty());

    let solution = solution.map(Path::to_owned).or_else(|| find_solution(path));
    let mut files = Files::from([(paths::from_here(&absolute(path)), root.clone())]);
    for configuration in &taken {
        let mut properties = Properties::new(path);
        let parts = ["Configuration", "Platform"].into_iter().zip(configuration.split('|'));
        for (name, value) in parts.filter(|(_, value)| !value.is_empty()) {
            properties.set(name, value.into());
        }
        if let Some(folder) = solution.as_deref().map(absolute).as_deref().and_then(Path::parent) {
            properties.set("SolutionDir", folder_text(folder));
        }
        let mut project = Project::new(build, &mut files, properties);
        project.import(path)?;
        tasks::add_commands(&mut project)?;
    }
    Ok(!taken.is_empty())
}

/// Such as `Debug|x64`.
fn configurations(root: &Element) -> Vec<&str> {
    let items = root.children.iter().flat_map(|group| &group.children);
    items
        .filter(|it| it.is("ProjectConfiguration"))
        .filter_map(|it| it.attribute("Include"))
        .collect()
}
