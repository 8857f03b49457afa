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
        let configurations = XmlConfiguration::all_in(root)?;
        let project = |element: &Element| SolutionProject {
            line: element.line,
            path: element.attribute("Path").unwrap_or_default().into(),
            builds: configurations
                .iter()
                .filter_map(|configuration| configuration.build_of(element))
                .collect(),
        };
        Ok(Self {
            configurations: configurations.iter().map(|it| it.name()).collect(),
            projects: elements(root, "Project").map(project).collect(),
        })
    }
}

/// The children and grandchildren with this name. A project, for one, may be in a `Folder`.
fn elements<'a>(root: &'a Element, name: &str) -> impl Iterator<Item = &'a Element> {
    let all = root.children.iter().flat_map(|child| [child].into_iter().chain(&child.children));
    all.map(|element| &**element).filter(move |element| element.is(name))
}

/// A configuration in a `.slnx`.
#[derive(Clone, Copy)]
struct XmlConfiguration<'a> {
    build_type: &'a str,
    platform: &'a str,
}

impl<'a> XmlConfiguration<'a> {
    /// Each build type of the solution, with each of its platforms.
    fn all_in(root: &'a Element) -> Result<Vec<Self>> {
        let names = |kind, default: &[&'static str]| {
            let names: Vec<_> =
                elements(root, kind).filter_map(|element| element.attribute("Name")).collect();
            if names.is_empty() { default.to_vec() } else { names }
        };
        let build_types = names("BuildType", &["Debug", "Release"]);
        let platforms = names("Platform", &["Any CPU"]);
        limits::CONFIGURATIONS.check(build_types.len().saturating_mul(platforms.len()))?;
        let mut all = Vec::new();
        for build_type in build_types {
            all.extend(platforms.iter().map(|platform| Self { build_type, platform }));
        }
        Ok(all)
    }

    fn name(self) -> String {
        format!("{}|{}", self.build_type, self.platform)
    }

    /// Its name and that of the project's own configuration, unless it does not build the project.
    fn build_of(self, project: &Element) -> Option<(String, String)> {
        if self.rule(project, "Build").is_some_and(|it| it.eq_ignore_ascii_case("false")) {
            return None;
        }
        let own = XmlConfiguration {
            build_type: self.rule(project, "BuildType").unwrap_or(self.build_type),
            platform: self.rule(project, "Platform").unwrap_or(self.default_project_platform()),
        };
        Some((self.name(), own.name()))
    }

    /// What the project's rules of this kind give it, such as `<Build Solution="*|x86" Project="false"/>`.
    /// Of those that apply, the last in the order of their patterns decides.
    fn rule<'p>(self, project: &'p Element, kind: &str) -> Option<&'p str> {
        let rules = project.children.iter().filter(|child| child.is(kind));
        rules
            .filter(|rule| rule.attribute("Solution").is_none_or(|pattern| self.matches(pattern)))
            .max_by_key(|rule| rule.attribute("Solution").map(str::to_lowercase))?
            .attribute("Project")
    }

    fn matches(self, pattern: &str) -> bool {
        let mut parts = pattern.split('|').zip([self.build_type, self.platform]);
        parts.all(|(part, name)| part == "*" || part.eq_ignore_ascii_case(name))
    }

    fn default_project_platform(self) -> &'a str {
        match self.platform.to_lowercase().as_str() {
            "x86" => "Win32",
            "any cpu" | "anycpu" => "x64",
            _ => self.platform,
        }
    }
}
