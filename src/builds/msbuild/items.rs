//! A project's items and their metadata.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use regex::regex;

use super::project::Project;
use super::properties::{self, Metadata};
use super::xml::Element;
use crate::builds::unknown;
use crate::support::{files, paths, wildcards};

pub struct Item {
    pub element: Rc<Element>,
    pub metadata: Metadata,
    /// It may hold unknowns.
    pub path: PathBuf,
}

impl Project<'_> {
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
pub fn matching_paths(folder: &Path, list: &str, element: &Element) -> Result<Vec<PathBuf>> {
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
