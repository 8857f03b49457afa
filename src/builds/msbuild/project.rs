//! Evaluates a project's properties and imports for one configuration. As in MSBuild, its items
//! come after all of those.

use std::collections::HashSet;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, Result};

use super::folders;
use super::item::Item;
use super::properties::{self, Properties};
use super::xml::Element;
use super::{condition, disk};
use crate::builds::collector::Build;
use crate::builds::origin::Origin;
use crate::builds::unknown;
use crate::hlsl::problem::UnreadProjectPart;
use crate::support::{files, limits, paths};

/// The property with what a makefile project runs in place of a build.
pub const MAKEFILE_COMMAND: &str = "NMakeBuildCommandLine";

pub struct Project<'a> {
    pub build: &'a mut Build,
    /// Where its root element is.
    pub origin: Origin,
    pub properties: Properties<'a>,
    /// What last set [`MAKEFILE_COMMAND`].
    pub makefile_command: Option<Rc<Element>>,
    imported: HashSet<PathBuf>,
    /// Item definition groups, item groups and targets, in order.
    pub groups: Vec<Rc<Element>>,
    depth: usize,
}

impl<'a> Project<'a> {
    pub fn evaluate(
        build: &'a mut Build,
        properties: Properties<'a>,
        root: &Element,
    ) -> Result<Self> {
        let imported = HashSet::from([paths::from_here(&folders::absolute(&root.file))]);
        let mut project = Self {
            build,
            origin: root.origin(),
            properties,
            makefile_command: None,
            imported,
            groups: Vec::new(),
            depth: 0,
        };
        project.evaluate_children(root)?;
        Ok(project)
    }

    /// MSBuild reads a file once, however often it is imported, and claims all the files of one
    /// element before it evaluates the first.
    fn import(&mut self, all: Vec<PathBuf>, element: &Element) -> Result<()> {
        let mut claimed = Vec::new();
        for path in all {
            match self.properties.disk.finder.find(&path).map(|it| paths::from_here(&it)) {
                Some(path) => {
                    if self.imported.insert(path.clone()) {
                        claimed.push(path);
                    }
                }
                None => {
                    self.build.is_in_doubt = true;
                    let part = UnreadProjectPart::MissingImport(files::relative(&path));
                    self.build.warn(part, &element.origin());
                }
            }
        }
        for path in claimed {
            let imports = &mut self.properties.disk.imports;
            let root = imports.get(&path).cloned().map_or_else(|| Element::read(&path), Ok)?;
            imports.insert(path, Rc::clone(&root));
            self.evaluate_children(&root)?;
        }
        Ok(())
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
            if self.properties.is_global(&property.name) {
                continue;
            }
            if group_holds && condition::holds(property, &mut self.properties, None)? {
                let own = format!("$({})", property.name);
                let text = property.value();
                let value = self.properties.expand_properties(text, property, None);
                // In `<A>$(A);b</A>`, a property that was unset adds nothing.
                let value = value
                    .with_context(|| property.origin())?
                    .replace(&unknown::placeholder(&own), "");
                self.properties.set(&property.name, value);
                if property.is(MAKEFILE_COMMAND) {
                    self.makefile_command = Some(Rc::clone(property));
                }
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
        let lower = written.to_lowercase();
        // Visual Studio's own files are not read, but two of them import a file of the user's.
        for (own, found_above) in [
            ("microsoft.cpp.default.props", "Directory.Build.props"),
            ("microsoft.cpp.targets", "Directory.Build.targets"),
        ] {
            let Properties { disk, project_folder, .. } = &mut self.properties;
            if lower.ends_with(own)
                && let Some(folder) = disk.find_above(project_folder, found_above)
            {
                return self.import(vec![folder.join(found_above)], element);
            }
        }
        let is_visual_studio =
            ["$(vctargetspath", "$(userrootdir)", "$(msbuildextensionspath", "$(msbuildtoolspath)"];
        if is_visual_studio.iter().any(|start| lower.starts_with(start))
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
        let mut all = Vec::new();
        for name in properties::list(&name) {
            let path = unknown::joined(&folders::folder_of(element), &name);
            if disk::is_pattern(&name) {
                let Properties { disk, budget, .. } = &mut self.properties;
                let found = disk.matching(&path, budget).with_context(|| element.origin())?;
                all.extend(found.into_iter().map(|(path, _)| path));
            } else {
                all.push(path);
            }
        }
        self.import(all, element)
    }

    pub fn expand(&mut self, text: &str, element: &Element, item: Option<&Item>) -> Result<String> {
        self.properties.expand(text, element, item).with_context(|| element.origin())
    }

    /// Whether the element's condition holds. Warns of each unknown that it took as empty.
    pub fn holds_or_warn(&mut self, element: &Element, item: Option<&Item>) -> Result<bool> {
        self.properties.assumptions.clear();
        let holds = condition::holds(element, &mut self.properties, item)?;
        self.report_assumptions(element);
        Ok(holds)
    }

    pub fn report_assumptions(&mut self, element: &Element) {
        for assumption in self.properties.assumptions.drain(..) {
            self.build.is_in_doubt = true;
            self.build.warn_of_unknown(&assumption, &element.origin());
        }
    }
}
