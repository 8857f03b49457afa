//! Visual Studio's projects and solutions, evaluated without MSBuild and its own files.

mod condition;
mod disk;
mod folders;
mod item;
mod items;
mod project;
mod properties;
mod solution;
mod tasks;
mod xml;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, anyhow, bail, ensure};
use indexmap::IndexSet;

use self::disk::{Disk, path_key};
use self::folders::{absolute, folder_text};
use self::project::Project;
use self::properties::Properties;
use self::solution::Solution;
use self::xml::Element;
use super::collector::Build;
use crate::support::text::listed;
use crate::support::{files, limits};

pub fn is_project(text: &str) -> bool {
    ["<?xml", "<Project"].iter().any(|start| text.trim_start().starts_with(start))
}

pub fn is_solution(path: &Path) -> bool {
    files::has_extension(path, &["sln", "slnx"])
}

/// Reads all the projects and solutions of a run.
#[derive(Default)]
pub struct Reader<'a> {
    /// The configurations to take, as `Release` or `Release|x64`. With none, it is all.
    chosen: Vec<&'a str>,
    /// The chosen configurations that no project or solution has had. `None` until one is read.
    missing: Option<Vec<&'a str>>,
    disk: Disk,
    /// For each folder, the projects that the solutions in it list.
    listed_in: HashMap<PathBuf, HashSet<String>>,
}

fn selects(chosen: &str, configuration: &str) -> bool {
    let parts = [configuration, configuration.split('|').next().unwrap_or(configuration)];
    parts.iter().any(|part| part.eq_ignore_ascii_case(chosen))
}

impl<'a> Reader<'a> {
    pub fn new(chosen: &'a [String]) -> Self {
        Self { chosen: chosen.iter().map(String::as_str).collect(), ..Self::default() }
    }

    pub fn missing_configurations(&self) -> &[&str] {
        self.missing.as_deref().unwrap_or_default()
    }

    fn note_found(&mut self, is_found: impl Fn(&str) -> bool) {
        self.missing.get_or_insert_with(|| self.chosen.clone()).retain(|name| !is_found(name));
    }

    pub fn read_solution(&mut self, build: &mut Build, path: &Path) -> Result<()> {
        let solution = Solution::read(path)?;
        let name = files::shown(path);
        ensure!(!solution.projects.is_empty(), "{name}: the solution has no .vcxproj");
        // A name that the solution lacks may still be that of a project's own configuration.
        let is_mapped = |name: &str| {
            solution.configurations.iter().any(|configuration| selects(name, configuration))
        };
        let (mapped, own): (Vec<_>, Vec<_>) = self.chosen.iter().partition(|name| is_mapped(name));
        self.note_found(is_mapped);
        for member in &solution.projects {
            let builds = member.builds.iter().filter(|(configuration, _)| {
                mapped.iter().any(|name: &&str| selects(name, configuration))
            });
            let found = self.disk.finder.find(&member.path).ok_or_else(|| {
                anyhow!("{name}:{}: there is no file {}", member.line, files::shown(&member.path))
            });
            let result = found.and_then(|project| {
                let root = read_root(&project)?;
                let mut taken = self.select(&root, &own);
                taken.extend(builds.map(|(_, own)| own.as_str()));
                self.evaluate(build, &root, absolute(path).parent(), &taken)
            });
            if let Err(error) = result {
                build.fail(error);
            }
            build.check_limits().with_context(|| name.clone())?;
        }
        Ok(())
    }

    pub fn read_project(&mut self, build: &mut Build, path: &Path) -> Result<()> {
        let root = read_root(path)?;
        let taken = self.select(&root, &self.chosen.clone());
        if taken.is_empty() {
            let chosen = self.chosen.join("` or `");
            let all = listed(&configurations(&root));
            bail!("{}: no configuration is `{chosen}`; it has {all}", root.origin());
        }
        let solution_folder = self.solution_folder(&absolute(path));
        self.evaluate(build, &root, solution_folder.as_deref(), &taken)
    }

    /// The project's configurations that these names select. One that lists none can have any.
    fn select<'r>(&mut self, root: &'r Element, names: &[&'r str]) -> IndexSet<&'r str> {
        let mut all = configurations(root);
        let takes_all = self.chosen.is_empty();
        if all.is_empty() {
            all.extend(names);
            if takes_all {
                all.push("");
            }
        }
        self.note_found(|name| all.iter().any(|configuration| selects(name, configuration)));
        all.into_iter()
            .filter(|configuration| {
                takes_all || names.iter().any(|name| selects(name, configuration))
            })
            .collect()
    }

    /// The folder of the nearest solution that lists the project, in the project's folder or above.
    fn solution_folder(&mut self, project: &Path) -> Option<PathBuf> {
        let listed = |folder: &Path| {
            let beside =
                folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
            let solutions = beside.filter(|path| is_solution(path) && path.is_file());
            let members = solutions
                .flat_map(|solution| Solution::read(&solution).unwrap_or_default().projects);
            members.map(|project| path_key(&project.path)).collect()
        };
        let lists_it = |folder: &&Path| {
            self.listed_in
                .entry(folder.into())
                .or_insert_with(|| listed(folder))
                .contains(&path_key(project))
        };
        project.ancestors().skip(1).find(lists_it).map(Path::to_owned)
    }

    fn evaluate(
        &mut self,
        build: &mut Build,
        root: &Element,
        solution_folder: Option<&Path>,
        taken: &IndexSet<&str>,
    ) -> Result<()> {
        limits::CONFIGURATIONS.check(taken.len()).with_context(|| root.origin())?;
        if taken.is_empty() {
            build.other_commands += 1;
        }
        for configuration in taken {
            build.budget.reset();
            let mut properties = Properties::new(&root.file, &mut self.disk, build.budget.clone());
            let parts = ["Configuration", "Platform"].into_iter().zip(configuration.split('|'));
            for (name, value) in parts.filter(|(_, value)| !value.is_empty()) {
                properties.set_global(name, value.into());
            }
            if let Some(folder) = solution_folder {
                properties.set_global("SolutionDir", folder_text(folder));
            }
            let result = Project::evaluate(build, properties, root)
                .and_then(|mut project| tasks::add_commands(&mut project));
            // A missing import or an assumed condition bears only on this configuration.
            build.is_in_doubt = false;
            result?;
        }
        Ok(())
    }
}

fn read_root(path: &Path) -> Result<Rc<Element>> {
    let root = Element::read(path)?;
    ensure!(
        root.is("Project"),
        "{}: not a project, since its root is <{}>",
        root.origin(),
        root.name
    );
    Ok(root)
}

/// Such as `Debug|x64`.
fn configurations(root: &Element) -> Vec<&str> {
    let items = root.children.iter().flat_map(|group| &group.children);
    items
        .filter(|it| it.is("ProjectConfiguration"))
        .filter_map(|it| it.attribute("Include"))
        .collect()
}
