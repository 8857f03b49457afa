//! Evaluates a project's item definitions, and then its items in the order that they are written.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use regex::regex;

use super::disk::{PathIndex, folder_part, is_pattern};
use super::item::{Item, ItemFile, ItemList};
use super::project::{MAKEFILE_COMMAND, Project};
use super::properties::{Properties, list, unescape};
use super::xml::Element;
use crate::builds::budget::{COMMAND_SIZE, WORD_SIZE};
use crate::builds::unknown;

/// The item types and the metadata that are evaluated, by name in lower case. The rest could only
/// give warnings about flags that no shader gets.
#[derive(Default)]
struct Wanted {
    types: HashSet<String>,
    metadata: HashSet<String>,
}

/// The texts that evaluating an element of a group would expand. Each comes with the name of the
/// attribute or metadata that it belongs to, if any.
fn texts_of<'a>(group: &'a Element, element: &'a Element) -> Vec<(Option<&'a str>, &'a str)> {
    let condition = |element: &'a Element| element.attribute("Condition").unwrap_or_default();
    let mut texts = vec![(None, condition(group))];
    for (name, value) in &element.attributes {
        texts.push((Some(name.as_str()), value.as_str()));
    }
    for metadata in &element.children {
        let name = Some(metadata.name.as_str());
        texts.extend([(name, metadata.text.as_str()), (name, condition(metadata))]);
    }
    texts
}

/// How an `Include` came to a file.
enum IncludedBy {
    Name,
    Wildcard,
    /// `@(Type)` copied this item.
    Item(Rc<Item>),
}

impl Project<'_> {
    /// Evaluates these types and metadata, and whatever they refer to. The items go to
    /// `properties.lists`, and each type's definitions are returned.
    pub fn evaluate_items(
        &mut self,
        types: &[&str],
        metadata: &[&str],
    ) -> Result<HashMap<String, Item>> {
        let wanted = self.wanted(types, metadata).with_context(|| self.origin.clone())?;
        let mut definitions = HashMap::new();
        self.for_each_element("ItemDefinitionGroup", &wanted, |project, name, element| {
            let empty =
                || Item { element: Rc::clone(element), metadata: HashMap::new(), file: None };
            let item = definitions.entry(name).or_insert_with(empty);
            if project.holds_or_warn(element, Some(item))? {
                item.element = Rc::clone(element);
                project.add_metadata(item, element, &wanted)?;
            }
            Ok(())
        })?;
        let groups = self.groups.iter().filter(|group| group.is("ItemGroup"));
        let names = groups.flat_map(|group| &group.children).map(|it| it.name.to_lowercase());
        self.properties.lists.extend(names.map(|name| (name, ItemList::default())));
        self.for_each_element("ItemGroup", &wanted, |project, name, element| {
            if project.holds_or_warn(element, None)? {
                project.include(&name, element, definitions.get(&name), &wanted)?;
                project.remove_and_update(&name, element, &wanted)?;
            }
            Ok(())
        })?;
        Ok(definitions)
    }

    /// Follows each `@(Type)`, `%(Name)` and `$(Name)` in the elements of the types that are wanted.
    fn wanted(&self, types: &[&str], metadata: &[&str]) -> Result<Wanted> {
        let mut elements = HashMap::<_, Vec<_>>::new();
        for group in self.groups.iter().filter(|group| !group.is("Target")) {
            for element in &group.children {
                elements.entry(element.name.to_lowercase()).or_default().push((group, element));
            }
        }
        let start: String = types.iter().map(|name| format!("@({name})")).collect();
        let mut wanted = Wanted::default();
        let mut properties = HashSet::new();
        wanted.metadata.extend(metadata.iter().map(|name| name.to_lowercase()));
        let makefile_command = format!("$({MAKEFILE_COMMAND})");
        let mut pending = vec![(None, start.as_str()), (None, &makefile_command)];
        while let Some((owner, text)) = pending.pop() {
            self.properties.budget.charge(text.len())?;
            for found in regex!(r"([@$]\(|%\((?:\w+\.)?)\s*(\w+)").captures_iter(text) {
                let name = found[2].to_lowercase();
                match &found[1] {
                    "@(" if wanted.types.insert(name.clone()) => {
                        for (group, element) in elements.get(&name).into_iter().flatten() {
                            pending.extend(texts_of(group, element));
                        }
                    }
                    "$(" if properties.insert(name.clone()) => {
                        pending.extend(self.properties.value(&name).map(|value| (None, value)))
                    }
                    "@(" | "$(" => {}
                    // `<A>b;%(A)</A>` is the usual way to extend metadata, and does not make A
                    // wanted.
                    _ if owner.is_some_and(|owner| name.eq_ignore_ascii_case(owner)) => {}
                    _ => {
                        wanted.metadata.insert(name);
                    }
                }
            }
        }
        // A type that is only defined, and that is no build event, has nothing to evaluate.
        let has_items = |name: &String| {
            elements.get(name).into_iter().flatten().any(|(group, _)| group.is("ItemGroup"))
        };
        wanted.types.retain(|name| has_items(name) || super::tasks::is_build_event(name));
        Ok(wanted)
    }

    /// Visits the elements of the wanted types, in the groups of this kind whose conditions hold.
    fn for_each_element(
        &mut self,
        kind: &str,
        wanted: &Wanted,
        mut visit: impl FnMut(&mut Self, String, &Rc<Element>) -> Result<()>,
    ) -> Result<()> {
        for group in self.groups.clone().iter().filter(|group| group.is(kind)) {
            let named = group.children.iter().map(|it| (it.name.to_lowercase(), it));
            let mut elements = named.filter(|(name, _)| wanted.types.contains(name)).peekable();
            if elements.peek().is_some() && self.holds_or_warn(group, None)? {
                for (name, element) in elements {
                    visit(self, name, element)?;
                }
            }
        }
        Ok(())
    }

    fn include(
        &mut self,
        name: &str,
        element: &Rc<Element>,
        defined: Option<&Item>,
        wanted: &Wanted,
    ) -> Result<()> {
        let included = self.included(element).with_context(|| element.origin())?;
        let names = self.names(element, "Exclude")?;
        let excluded = self.excluded(&included, &names).with_context(|| element.origin())?;
        let mut added = Vec::new();
        for ((file, source), at) in included.into_iter().zip(0..) {
            if excluded.contains(&at) {
                continue;
            }
            let mut metadata = defined.map(|it| it.metadata.clone()).unwrap_or_default();
            if let IncludedBy::Item(source) = &source {
                metadata.extend(source.metadata.clone());
            }
            let path = file.path.clone();
            let folder = &self.properties.project_folder;
            let spelling =
                matches!(source, IncludedBy::Wildcard).then(|| spelled(folder, &file.identity));
            let mut item = Item { element: Rc::clone(element), metadata, file: Some(file) };
            self.add_metadata(&mut item, element, wanted)?;
            added.push((path, spelling, item));
        }
        let list = self.list(name);
        for (path, spelling, item) in added {
            if let Some(spelling) = spelling {
                list.found.add(&spelling, list.items.len());
            }
            list.index.add(&path, list.items.len());
            list.items.push(Some(item.into()));
        }
        Ok(())
    }

    fn included(&mut self, element: &Element) -> Result<Vec<(ItemFile, IncludedBy)>> {
        let text = element.attribute("Include").unwrap_or_default();
        let text = self.properties.expand_properties(text, element, None)?;
        let properties = &mut self.properties;
        let mut found = Vec::new();
        for part in regex!(r"(?:@\((?:[^()']|'[^']*')*\)|[^;])+").find_iter(&text) {
            if let Some(items) = properties.listed_items(part.as_str().trim(), element)? {
                found.extend(
                    items.into_iter().map(|(file, source)| (file, IncludedBy::Item(source))),
                );
                continue;
            }
            let names = properties.expand_lists(part.as_str(), element)?;
            for name in names.split(';').map(str::trim).filter(|name| !name.is_empty()) {
                let path = unknown::joined(&properties.project_folder, &unescape(name));
                if !is_pattern(name) {
                    properties.charge_for_item(name.len())?;
                    let file =
                        ItemFile { identity: name.into(), path, recursive_dir: String::new() };
                    found.push((file, IncludedBy::Name));
                    continue;
                }
                let start = folder_part(name.split(['*', '?']).next().unwrap_or_default());
                for (path, inside) in properties.disk.matching(&path, &properties.budget)? {
                    let identity = format!("{start}{inside}");
                    properties.charge_for_item(identity.len())?;
                    let recursive_dir = folder_part(&inside).into();
                    found.push((ItemFile { identity, path, recursive_dir }, IncludedBy::Wildcard));
                }
            }
        }
        Ok(found)
    }

    /// MSBuild compares what a wildcard found by its spelling: `a.hlsl` does not exclude `.\a.hlsl`.
    fn excluded(
        &mut self,
        included: &[(ItemFile, IncludedBy)],
        names: &[String],
    ) -> Result<BTreeSet<usize>> {
        let Properties { project_folder: folder, budget, .. } = &mut self.properties;
        let mut found = PathIndex::default();
        let mut named = PathIndex::default();
        for (at, (file, source)) in included.iter().enumerate().filter(|_| !names.is_empty()) {
            match source {
                IncludedBy::Wildcard => found.add(&spelled(folder, &file.identity), at),
                IncludedBy::Name | IncludedBy::Item(_) => named.add(&file.path, at),
            }
        }
        let mut excluded = BTreeSet::new();
        for name in names {
            excluded.extend(named.matching(&unknown::joined(folder, name), budget)?);
            excluded.extend(found.matching(&spelled(folder, name), budget)?);
        }
        Ok(excluded)
    }

    fn remove_and_update(&mut self, name: &str, element: &Element, wanted: &Wanted) -> Result<()> {
        let by_metadata = element.attribute("MatchOnMetadata");
        ensure!(by_metadata.is_none(), "{}: MatchOnMetadata is not supported", element.origin());
        let removed = self.selected(name, element, "Remove")?;
        let updated = self.selected(name, element, "Update")?;
        for at in removed {
            self.list(name).items[at] = None;
        }
        for at in updated {
            let Some(mut item) = self.list(name).items[at].as_deref().cloned() else { continue };
            self.add_metadata(&mut item, element, wanted)?;
            self.list(name).items[at] = Some(item.into());
        }
        Ok(())
    }

    pub fn list(&mut self, name: &str) -> &mut ItemList {
        self.properties.lists.entry(name.to_lowercase()).or_default()
    }

    /// The paths and patterns in an attribute that selects items.
    fn names(&mut self, element: &Element, attribute: &str) -> Result<Vec<String>> {
        let names = self.expand(element.attribute(attribute).unwrap_or_default(), element, None)?;
        self.properties.assumptions.extend(unknown::all_in(&names));
        self.report_assumptions(element);
        let names = Vec::from_iter(list(&names));
        // Each becomes a path and is looked up, which costs far more than its text.
        self.properties
            .budget
            .charge(COMMAND_SIZE * names.len())
            .with_context(|| element.origin())?;
        Ok(names)
    }

    /// The items of a type that an attribute names, whether or not they are on disk.
    fn selected(
        &mut self,
        name: &str,
        element: &Element,
        attribute: &str,
    ) -> Result<BTreeSet<usize>> {
        let mut found = BTreeSet::new();
        for pattern in self.names(element, attribute)? {
            let Properties { project_folder, budget, lists, .. } = &mut self.properties;
            let list = lists.entry(name.into()).or_default();
            let matching = list.index.matching(&unknown::joined(project_folder, &pattern), budget);
            found.extend(matching.with_context(|| element.origin())?);
            // MSBuild also makes it an `Exclude` of earlier wildcards, so `**\*` reaches `..\a.hlsl`.
            if attribute == "Remove" && is_pattern(&pattern) {
                let pattern = spelled(project_folder, &pattern);
                let matching = list.found.matching(&pattern, budget);
                found.extend(matching.with_context(|| element.origin())?);
            }
        }
        Ok(found)
    }

    fn add_metadata(&mut self, item: &mut Item, source: &Element, wanted: &Wanted) -> Result<()> {
        let is_wanted = |name: &str| wanted.metadata.contains(&name.to_lowercase());
        for (name, text) in source.attributes.iter().filter(|(name, _)| is_wanted(name)) {
            let value = self.expand_metadata(text, source, item)?;
            item.metadata.insert(name.to_lowercase(), value);
        }
        for child in source.children.iter().filter(|child| is_wanted(&child.name)) {
            if self.holds_or_warn(child, Some(item))? {
                let value = self.expand_metadata(child.value(), child, item)?;
                item.metadata.insert(child.name.to_lowercase(), value);
                self.report_assumptions(child);
            }
        }
        let visited = WORD_SIZE * (source.children.len() + source.attributes.len());
        self.properties.budget.charge(item.size() + visited).with_context(|| source.origin())
    }

    fn expand_metadata(&mut self, text: &str, element: &Element, item: &Item) -> Result<String> {
        let text = self.properties.expand_properties(text, element, Some(item));
        let text = text.and_then(|text| self.properties.expand_lists(&text, element));
        text.with_context(|| element.origin())
    }
}

/// The path with its `.` and `..` kept.
fn spelled(folder: &Path, name: &str) -> PathBuf {
    folder.join(name.replace('\\', "/"))
}
