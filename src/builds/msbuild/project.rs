//! Evaluates a project for one configuration, in MSBuild's order: first the properties and the
//! imports, and then the items with their definitions.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};

use super::condition;
use super::items::matching_paths;
use super::properties::{self, Metadata, Properties};
use super::xml::Element;
use crate::builds::collector::Build;
use crate::builds::unknown;
use crate::hlsl::problem::ProjectGap;
use crate::support::{files, limits, paths};

/// The files that have been read, which all configurations share.
pub type Files = HashMap<PathBuf, Rc<Element>>;

pub struct Project<'a> {
    pub build: &'a mut Build,
    pub properties: Properties,
    /// What a makefile project runs in place of a build, and where it says so.
    pub makefile_command: Option<(Rc<Element>, String)>,
    files: &'a mut Files,
    imported: HashSet<PathBuf>,
    /// Item definition groups, item groups and targets, in order.
    pub groups: Vec<Rc<Element>>,
    depth: usize,
}

impl<'a> Project<'a> {
    pub fn new(build: &'a mut Build, files: &'a mut Files, properties: Properties) -> Self {
        Self {
            build,
            properties,
            makefile_command: None,
            files,
            imported: HashSet::new(),
            groups: Vec::new(),
            depth: 0,
        }
    }

    pub fn import(&mut self, path: &Path) -> Result<()> {
        let path = paths::from_here(&properties::absolute(path));
        // MSBuild reads a file once, however often it is imported.
        if !self.imported.insert(path.clone()) {
            return Ok(());
        }
        let root = self.files.get(&path).cloned().map_or_else(|| Element::read(&path), Ok)?;
        self.files.insert(path, Rc::clone(&root));
        self.evaluate_children(&root)
    }

    fn evaluate_children(&mut self, parent: &Element) -> Result<()> {
        self.depth += 1;
        limits::PROJECT_NESTING.check(self.depth).with_context(|| parent.origin())?;
        for element in &parent.children {
            self.properties.assumptions.clear();
            match element.name.as_str() {
                "PropertyGroup" => self.set_properties(element)?,
                "ImportGroup" if self.holds_or_warn(element, None)? => {
                    self.evaluate_children(element)?
                }
                "Import" => self.evaluate_import(element)?,
                "Choose" => self.choose(element)?,
                "ItemDefinitionGroup" | "ItemGroup" | "Target" => {
                    self.groups.push(Rc::clone(element))
                }
                _ => {}
            }
        }
        self.depth -= 1;
        Ok(())
    }

    fn set_properties(&mut self, group: &Element) -> Result<()> {
        let group_holds = condition::holds(group, &mut self.properties, None)?;
        let assumptions = self.properties.assumptions.len();
        for property in &group.children {
            self.properties.assumptions.truncate(assumptions);
            // The chosen configuration overrides a project's default.
            let is_global = property.is("Configuration") || property.is("Platform");
            if is_global && self.properties.has(&property.name) {
                continue;
            }
            if group_holds && condition::holds(property, &mut self.properties, None)? {
                let value = self.expand(&property.text, property, None)?;
                if property.is("NMakeBuildCommandLine") {
                    self.makefile_command = Some((Rc::clone(property), value.clone()));
                }
                // In `<A>$(A);b</A>`, a property that was unset adds nothing.
                let own = unknown::placeholder(&format!("$({})", property.name));
                self.properties.set(&property.name, value.trim().replace(&own, ""));
            }
            if !self.properties.assumptions.is_empty() {
                self.properties.attach_assumptions(&property.name);
            }
        }
        Ok(())
    }

    fn choose(&mut self, choice: &Element) -> Result<()> {
        for branch in &choice.children {
            if self.holds_or_warn(branch, None)? {
                return self.evaluate_children(branch);
            }
        }
        Ok(())
    }

    fn evaluate_import(&mut self, element: &Element) -> Result<()> {
        let written = element.attribute("Project").unwrap_or_default();
        // Visual Studio's own files are not read, but two of them import a file of the user's.
        for (own, found_above) in [
            ("Microsoft.Cpp.Default.props", "Directory.Build.props"),
            ("Microsoft.Cpp.targets", "Directory.Build.targets"),
        ] {
            let folders =
                self.properties.project_folder.ancestors().filter(|_| written.ends_with(own));
            if let Some(path) = folders.map(|it| it.join(found_above)).find(|path| path.is_file()) {
                return self.import(&path);
            }
        }
        let is_visual_studio =
            ["$(VCTargetsPath", "$(UserRootDir)", "$(MSBuildExtensionsPath", "$(MSBuildToolsPath)"];
        if is_visual_studio.iter().any(|start| written.starts_with(start))
            || !self.holds_or_warn(element, None)?
        {
            return Ok(());
        }
        let name = self.expand(written, element, None)?;
        self.properties.assumptions.extend(unknown::all_in(&name));
        self.report_assumptions(element);
        if unknown::is_in(&name) {
            return Ok(());
        }
        let folder = element.file.parent().unwrap_or(Path::new(""));
        for path in matching_paths(folder, &name, element)? {
            if let Some(path) = self.build.finder.find(&path) {
                self.import(&path)?;
            } else {
                let warning = ProjectGap::MissingImport(files::relative(&path));
                self.build.warn(warning, &element.origin());
            }
        }
        Ok(())
    }

    pub fn expand(
        &mut self,
        text: &str,
        element: &Element,
        item: Option<&Metadata>,
    ) -> Result<String> {
        self.properties.expand(text, element, item).with_context(|| element.origin())
    }

    /// As [`condition::holds`], and warns of each unknown that it took as empty.
    pub fn holds_or_warn(&mut self, element: &Element, item: Option<&Metadata>) -> Result<bool> {
        self.properties.assumptions.clear();
        let holds = condition::holds(element, &mut self.properties, item)?;
        self.report_assumptions(element);
        Ok(holds)
    }

    pub fn report_assumptions(&mut self, element: &Element) {
        for assumption in self.properties.assumptions.drain(..) {
            self.build.warn_of_unknown(&assumption, &element.origin());
        }
    }
}
