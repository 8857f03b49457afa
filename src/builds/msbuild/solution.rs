//! A solution: its projects, and which of their configurations each of its own builds.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use indexmap::IndexSet;
use regex::regex;

use super::xml::Element;
use crate::builds::unknown;
use crate::support::{files, limits};

#[derive(Default)]
pub struct Solution {
    /// Such as `Debug|x86`.
    pub configurations: IndexSet<String>,
    pub projects: Vec<SolutionProject>,
}

pub struct SolutionProject {
    pub line: usize,
    pub path: PathBuf,
    /// Each configuration of the solution that builds the project, with the project's own.
    pub builds: Vec<(String, String)>,
}

impl Solution {
    pub fn read(path: &Path) -> Result<Self> {
        let mut solution = if files::has_extension(path, &["slnx"]) {
            Self::from_xml(&*Element::read(path)?).with_context(|| files::shown(path))?
        } else {
            Self::from_text(&files::read_text(path, limits::PROJECT_FILE)?)
        };
        solution.projects.retain(|it| files::has_extension(&it.path, &["vcxproj"]));
        for project in &mut solution.projects {
            project.path =
                unknown::joined(&path.with_file_name(""), &project.path.to_string_lossy());
        }
        Ok(solution)
    }

    fn from_text(text: &str) -> Self {
        let project = regex!(r#"^\s*Project\(.*?,\s*"([^"]+)"(?:\s*,\s*"(.*)")?"#);
        let entry = regex!(r"^\s*(\{.*?\})\.(.*)\.(ActiveCfg|Build\.0)\s*=\s*(.*\S)");
        let mut solution = Self::default();
        let mut ids = Vec::new();
        let mut active = HashMap::<_, Vec<_>>::new();
        let mut built = HashSet::new();
        for (text, line) in text.lines().zip(1..) {
            if let Some(found) = project.captures(text) {
                solution.projects.push(SolutionProject {
                    line,
                    path: found[1].into(),
                    builds: Vec::new(),
                });
                ids.push(found.get(2).map_or("", |id| id.as_str()).to_lowercase());
            } else if let Some((_, [id, name, key, value])) =
                entry.captures(text).map(|it| it.extract())
            {
                solution.configurations.insert(name.into());
                if key == "ActiveCfg" {
                    active.entry(id.to_lowercase()).or_default().push((name, value));
                } else {
                    built.insert((id.to_lowercase(), name));
                }
            }
        }
        for (project, id) in solution.projects.iter_mut().zip(ids) {
            let all = active.remove(&id).into_iter().flatten();
            let taken = all.filter(|(name, _)| built.contains(&(id.clone(), name)));
            project.builds.extend(taken.map(|(name, own)| (name.into(), own.into())));
        }
        solution
    }

    /// A `.slnx` lists only the exceptions to a default map.
    fn from_xml(root: &Element) -> Result<Self> {
        let inner = || root.children.iter().flat_map(|it| [it].into_iter().chain(&it.children));
        let names = |kind, default: &[&'static str]| {
            let names: Vec<_> =
                inner().filter(|it| it.is(kind)).filter_map(|it| it.attribute("Name")).collect();
            if names.is_empty() { default.to_vec() } else { names }
        };
        let types = names("BuildType", &["Debug", "Release"]);
        let platforms = names("Platform", &["Any CPU"]);
        limits::CONFIGURATIONS.check(types.len().saturating_mul(platforms.len()))?;
        let pairs = || {
            types.iter().flat_map(|kind| platforms.iter().map(move |platform| [*kind, *platform]))
        };
        let mut solution =
            Self { configurations: pairs().map(|it| it.join("|")).collect(), projects: Vec::new() };
        for project in inner().filter(|it| it.is("Project")) {
            let builds = pairs().filter_map(|pair| {
                let covers = |pattern: &str| {
                    pattern
                        .split('|')
                        .zip(pair)
                        .all(|(part, name)| part == "*" || part.eq_ignore_ascii_case(name))
                };
                // Of the rules that apply, the last in the order of their patterns decides.
                let rule = |kind| {
                    let rules = project.children.iter().filter(|it| it.is(kind));
                    let rules = rules.filter(|it| it.attribute("Solution").is_none_or(covers));
                    rules
                        .max_by_key(|it| it.attribute("Solution").map(str::to_lowercase))?
                        .attribute("Project")
                };
                let platform = match pair[1].to_lowercase().as_str() {
                    "x86" => "Win32",
                    "any cpu" | "anycpu" => "x64",
                    _ => pair[1],
                };
                let own =
                    [rule("BuildType").unwrap_or(pair[0]), rule("Platform").unwrap_or(platform)];
                let is_built = rule("Build").is_none_or(|it| !it.eq_ignore_ascii_case("false"));
                is_built.then(|| (pair.join("|"), own.join("|")))
            });
            let path = project.attribute("Path").unwrap_or_default().into();
            solution.projects.push(SolutionProject {
                line: project.line,
                path,
                builds: builds.collect(),
            });
        }
        Ok(solution)
    }
}
