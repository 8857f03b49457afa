//! Evaluates a project for one configuration, in MSBuild's order: first the properties and the
//! imports, and then the items with their definitions.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use regex::regex;

use super::condition;
use super::properties::{self, Metadata, Properties};
use super::xml::Element;
use crate::builds::collector::Build;
use crate::builds::unknown;
use crate::hlsl::problem::ProjectGap;
use crate::support::{files, limits, paths, wildcards};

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
    groups: Vec<Rc<Element>>,
    depth: usize,
}

pub struct Item {
    pub element: Rc<Element>,
    pub metadata: Metadata,
    /// It may hold unknowns.
    pub path: PathBuf,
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
    fn holds_or_warn(&mut self, element: &Element, item: Option<&Metadata>) -> Result<bool> {
        self.properties.assumptions.clear();
        let holds = condition::holds(element, &mut self.properties, item)?;
        self.report_assumptions(element);
        Ok(holds)
    }

    fn report_assumptions(&mut self, element: &Element) {
        for assumption in self.properties.assumptions.drain(..) {
            self.build.warn_of_unknown(&assumption, &element.origin());
        }
    }

    /// The elements of this type, in groups of this kind, whose conditions hold.
    fn elements(&mut self, kind: &str, item_type: &str) -> Result<Vec<Rc<Element>>> {
        let mut found = Vec::new();
        for group in self.groups.clone().iter().filter(|group| group.is(kind)) {
            let mut of_type = group.children.iter().filter(|it| it.is(item_type)).peekable();
            if of_type.peek().is_some() && self.holds_or_warn(group, None)? {
                for element in of_type {
                    found.extend(self.holds_or_warn(element, None)?.then(|| Rc::clone(element)));
                }
            }
        }
        Ok(found)
    }

    /// Only the metadata that `wanted` names is evaluated, and any that other metadata refers to.
    pub fn items(&mut self, item_type: &str, wanted: &[&str]) -> Result<Vec<Item>> {
        let definitions = self.elements("ItemDefinitionGroup", item_type)?;
        let (mut items, folder) = (Vec::<Item>::new(), self.properties.project_folder.clone());
        let elements = self.elements("ItemGroup", item_type)?;
        let mut wanted = lower_case(wanted);
        wanted.extend(definitions.iter().chain(&elements).flat_map(|it| referenced_metadata(it)));
        for element in elements {
            let mut named = |attribute| {
                let list =
                    self.expand(element.attribute(attribute).unwrap_or_default(), &element, None)?;
                matching_paths(&folder, &list, &element)
            };
            let included = named("Include")?;
            let mut keys = |attribute| -> Result<HashSet<_>> {
                Ok(named(attribute)?.iter().map(|path| path_key(path)).collect())
            };
            let (excluded, removed, updated) = (keys("Exclude")?, keys("Remove")?, keys("Update")?);
            if !removed.is_empty() || !updated.is_empty() {
                self.properties.charge_budget(items.len()).with_context(|| element.origin())?;
                items.retain(|item| !removed.contains(&path_key(&item.path)));
                for item in items.iter_mut().filter(|it| updated.contains(&path_key(&it.path))) {
                    self.add_metadata(&mut item.metadata, &element, &wanted)?;
                }
            }
            for path in included.into_iter().filter(|path| !excluded.contains(&path_key(path))) {
                let mut metadata = well_known_metadata(&path, &folder);
                for source in definitions.iter().chain([&element]) {
                    self.add_metadata(&mut metadata, source, &wanted)?;
                }
                items.push(Item { element: Rc::clone(&element), metadata, path });
            }
        }
        Ok(items)
    }

    /// The one item of a type that has only definitions, as a build event does.
    pub fn defined_item(&mut self, item_type: &str, wanted: &[&str]) -> Result<Option<Item>> {
        let mut definitions = self.elements("ItemDefinitionGroup", item_type)?;
        let (mut metadata, wanted) = (Metadata::new(), lower_case(wanted));
        definitions.iter().try_for_each(|it| self.add_metadata(&mut metadata, it, &wanted))?;
        Ok(definitions.pop().map(|element| Item { element, metadata, path: PathBuf::new() }))
    }

    /// The tasks in the project's targets, and the items in their item groups.
    pub fn target_steps(&self) -> Vec<Rc<Element>> {
        let steps = self.groups.iter().filter(|it| it.is("Target")).flat_map(|it| &it.children);
        steps.flat_map(|step| [step].into_iter().chain(&step.children)).cloned().collect()
    }

    fn add_metadata(
        &mut self,
        metadata: &mut Metadata,
        source: &Element,
        wanted: &HashSet<String>,
    ) -> Result<()> {
        self.properties.charge_budget(source.children.len()).with_context(|| source.origin())?;
        let is_wanted = |name: &str| wanted.contains(&name.to_lowercase());
        for (name, text) in source.attributes.iter().filter(|(name, _)| is_wanted(name)) {
            let value = self.expand(text, source, Some(metadata))?;
            metadata.insert(name.to_lowercase(), value);
        }
        for child in source.children.iter().filter(|child| is_wanted(&child.name)) {
            if self.holds_or_warn(child, Some(metadata))? {
                let value = self.expand(child.text.trim(), child, Some(metadata))?;
                self.report_assumptions(child);
                metadata.insert(child.name.to_lowercase(), value);
            }
        }
        Ok(())
    }
}

/// The files in a list such as `a.hlsl;lib\*.hlsl`. Only those from a wildcard need exist.
fn matching_paths(folder: &Path, list: &str, element: &Element) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for name in properties::list(list) {
        let path = folder.join(name.replace('\\', "/"));
        if wildcards::is_pattern(&path) && !unknown::is_in(&name) {
            found.extend(wildcards::matches(&path).with_context(|| element.origin())?);
        } else {
            found.push(paths::normalized(&path));
        }
    }
    Ok(found)
}

fn lower_case(names: &[&str]) -> HashSet<String> {
    names.iter().map(|name| name.to_lowercase()).collect()
}

/// The names in each `%(Name)` of an item, except where metadata only extends itself.
fn referenced_metadata(item: &Element) -> Vec<String> {
    let attributes = item.attributes.iter().map(|(name, text)| (name, text.as_str()));
    let children = item.children.iter().flat_map(|child| {
        [&child.text, child.attribute("Condition").unwrap_or_default()]
            .map(|text| (&child.name, text))
    });
    let referenced = attributes.chain(children).flat_map(|(own, text)| {
        let names = regex!(r"%\((?:\w+\.)?(\w+)\)")
            .captures_iter(text)
            .map(|found| found[1].to_lowercase());
        names.filter(|name| !name.eq_ignore_ascii_case(own))
    });
    referenced.collect()
}

/// A spelling by which paths can be compared as Windows compares them.
pub fn path_key(path: &Path) -> String {
    files::shown(path).to_lowercase()
}

fn well_known_metadata(path: &Path, project_folder: &Path) -> Metadata {
    let relative = path.strip_prefix(project_folder).unwrap_or(path);
    let folder =
        |path: &Path| properties::folder_text(&Path::new(".").join(path).with_file_name(""));
    let text =
        |part: Option<&std::ffi::OsStr>| part.unwrap_or_default().to_string_lossy().into_owned();
    let values = [
        ("identity", relative.to_string_lossy().into()),
        ("fullpath", path.to_string_lossy().into()),
        ("filename", text(path.file_stem())),
        ("extension", format!(".{}", text(path.extension()))),
        ("relativedir", folder(relative)),
        // `RootDir` is left empty, since it is only ever joined to this.
        ("directory", folder(path)),
    ];
    values.into_iter().map(|(name, value)| (name.into(), value)).collect()
}
