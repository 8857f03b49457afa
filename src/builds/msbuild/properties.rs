//! A project's properties, and the expansion of `$(Name)`, `%(Name)` and `@(Type)`.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
use regex::regex;

use super::disk::Disk;
use super::folders::{absolute, folder_of, folder_text};
use super::item::{Item, ItemFile, ItemList};
use super::xml::Element;
use crate::builds::budget::{Budget, ENTRY_SIZE, WORD_SIZE};
use crate::builds::unknown;
use crate::support::limits;

/// A file of `@(Type)`, with the item that it comes from.
type ListedFile = (ItemFile, Rc<Item>);

struct Property {
    value: String,
    /// The unknowns that decided whether it was set.
    assumptions: Vec<String>,
}

pub struct Properties<'a> {
    pub disk: &'a mut Disk,
    /// The items so far of each type that the project has, by its name in lower case.
    pub lists: HashMap<String, ItemList>,
    /// The properties that the build gives, which the project cannot change.
    globals: Vec<&'static str>,
    /// By name in lower case.
    values: HashMap<String, Property>,
    pub project_folder: PathBuf,
    /// The unknowns that conditions have taken as empty, since this was last emptied.
    pub assumptions: Vec<String>,
    pub budget: Budget,
}

impl<'a> Properties<'a> {
    pub fn new(project: &Path, disk: &'a mut Disk, budget: Budget) -> Self {
        let project = absolute(project);
        let mut properties = Self {
            disk,
            lists: HashMap::new(),
            globals: Vec::new(),
            values: HashMap::new(),
            project_folder: project.with_file_name(""),
            assumptions: Vec::new(),
            budget,
        };
        let folder = folder_text(&properties.project_folder);
        let [name, file] = [project.file_stem(), project.file_name()]
            .map(|name| name.unwrap_or_default().to_string_lossy());
        for (names, value) in [
            ("ProjectDir", folder.as_str()),
            ("MSBuildProjectDirectory", folder.trim_end_matches('/')),
            ("ProjectName MSBuildProjectName", &name),
            ("ProjectFileName MSBuildProjectFile", &file),
            ("ProjectPath MSBuildProjectFullPath", &project.to_string_lossy()),
        ] {
            for name in names.split(' ') {
                properties.set(name, value.into());
            }
        }
        properties
    }

    pub fn set(&mut self, name: &str, value: String) {
        self.values.insert(name.to_lowercase(), Property { value, assumptions: Vec::new() });
    }

    /// Notes that the property's value rests on the current assumptions, except on one about
    /// itself, as in `<A Condition="'$(A)' == ''">`.
    pub fn attach_assumptions(&mut self, name: &str) {
        let own = format!("$({name})");
        // Only a few are kept, so one that is repeated must not crowd out the rest.
        let mut seen = HashSet::new();
        let assumptions =
            self.assumptions.iter().filter(|it| !it.eq_ignore_ascii_case(&own) && seen.insert(*it));
        if let Some(property) = self.values.get_mut(&name.to_lowercase()) {
            property.assumptions = assumptions.take(8).cloned().collect();
        }
    }

    pub fn set_global(&mut self, name: &'static str, value: String) {
        self.set(name, value);
        self.globals.push(name);
    }

    pub fn is_global(&self, name: &str) -> bool {
        self.globals.iter().any(|it| it.eq_ignore_ascii_case(name))
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.values.get(&name.to_lowercase()).map(|property| property.value.as_str())
    }

    /// Expands text that belongs to `element`, with any metadata of `item`.
    pub fn expand(&mut self, text: &str, element: &Element, item: Option<&Item>) -> Result<String> {
        let text = self.expand_properties(text, element, item)?;
        let text = self.expand_lists(&text, element)?;
        // The caller may split it into a list.
        self.budget.charge_words(&text)?;
        Ok(text)
    }

    /// Leaves each `@(Type)`, and the metadata inside it. A property holds those until it is used.
    pub fn expand_properties(
        &mut self,
        text: &str,
        element: &Element,
        item: Option<&Item>,
    ) -> Result<String> {
        let mut expanded = String::new();
        let mut rest = text;
        let mut after_list = text.len();
        while let Some((before, mut reference)) = next_reference(rest) {
            let inside = reference[2..reference.len() - 1].trim();
            let after = rest.len() - before.len() - reference.len();
            self.budget.charge(WORD_SIZE + reference.len())?;
            let value = match reference.as_bytes()[0] {
                b'$' => self.property(inside, element)?,
                b'%' if after > after_list => Some(reference.into()),
                b'%' => item.and_then(|item| metadata(item, inside)),
                _ => {
                    // Go on inside the list, whose properties are still expanded.
                    reference = "@(";
                    after_list = after.min(after_list);
                    Some(reference.into())
                }
            };
            let value = value.unwrap_or_else(|| placeholder(reference));
            self.budget.charge(value.len())?;
            expanded.extend([before, &value]);
            rest = &rest[before.len() + reference.len()..];
        }
        self.budget.charge(WORD_SIZE + text.len())?;
        Ok(expanded + rest)
    }

    pub fn expand_lists(&mut self, mut text: &str, element: &Element) -> Result<String> {
        let mut expanded = String::new();
        while let Some((before, reference)) = next_reference(text) {
            let separated = regex!(r"^(.*),\s*'([^']*)'\s*\)$").captures(reference);
            let (list, separator) = match separated.map(|found| found.extract()) {
                Some((_, [list, separator])) => (format!("{list})"), separator),
                None => (reference.into(), ";"),
            };
            expanded += before;
            match self.listed_items(&list, element)? {
                Some(items) => {
                    self.budget.charge(items.len().saturating_mul(separator.len()))?;
                    expanded +=
                        &Vec::from_iter(items.iter().map(|it| &*it.0.identity)).join(separator)
                }
                None if reference.starts_with('@') => expanded += &placeholder(reference),
                None => expanded += reference,
            }
            text = &text[before.len() + reference.len()..];
        }
        Ok(expanded + text)
    }

    /// The files of `@(Type)` or `@(Type->'text')`. `None` for any other text, or for a type that
    /// only Visual Studio's own files could fill.
    pub fn listed_items(
        &mut self,
        text: &str,
        element: &Element,
    ) -> Result<Option<Vec<ListedFile>>> {
        let Some(found) = regex!(r"^@\(\s*(\w+)\s*(?:->\s*'([^']*)'\s*)?\)$").captures(text) else {
            return Ok(None);
        };
        let Some(list) = self.lists.get(&found[1].to_lowercase()) else { return Ok(None) };
        let items = list.items.clone();
        let mut files = Vec::new();
        self.budget.charge(WORD_SIZE * items.len())?;
        for item in items.into_iter().flatten() {
            let mut file = item.file.clone();
            if let Some(transform) = found.get(2) {
                let identity = self.expand_properties(transform.as_str(), element, Some(&item))?;
                let path = unknown::joined(&self.project_folder, &unescape(&identity));
                // It still matches the wildcards that found it only if it is spelled as before.
                let same = file.filter(|original| {
                    original
                        .identity
                        .replace('\\', "/")
                        .eq_ignore_ascii_case(&identity.replace('\\', "/"))
                });
                let changed = || ItemFile { identity, path, recursive_dir: String::new() };
                file = Some(same.unwrap_or_else(changed)).filter(|it| !it.identity.is_empty());
            }
            self.charge_for_item(file.as_ref().map_or(0, |it| it.identity.len()))?;
            files.extend(file.map(|file| (file, item)));
        }
        Ok(Some(files))
    }

    /// An item takes far more memory than its name, and `@(A);@(A)` doubles their number.
    pub fn charge_for_item(&self, name_length: usize) -> Result<()> {
        self.budget.charge(ENTRY_SIZE + 3 * name_length)
    }

    fn property(&mut self, name: &str, element: &Element) -> Result<Option<String>> {
        if name.contains('(') {
            return self.function(name, element);
        }
        let key = name.to_lowercase();
        Ok(match (key.as_str(), self.values.get(&key)) {
            ("msbuildthisfiledirectory", _) => Some(folder_text(&folder_of(element))),
            (_, Some(Property { value, assumptions })) => {
                self.assumptions.extend_from_slice(assumptions);
                Some(value.clone())
            }
            _ => std::env::var(name).ok(),
        })
    }

    /// The few property functions that projects use to choose a platform or find a file.
    fn function(&mut self, call: &str, element: &Element) -> Result<Option<String>> {
        let Some((name, arguments)) = call.strip_suffix(')').and_then(|it| it.split_once('('))
        else {
            return Ok(None);
        };
        if arguments.matches('(').count() > limits::PROJECT_NESTING.max {
            return Ok(None);
        }
        let expand = |text: &str| {
            self.expand_properties(text.trim().trim_matches(['\'', '`', '"']), element, None)
        };
        let arguments = arguments.splitn(2, ',').map(expand).collect::<Result<Vec<_>>>()?;
        if arguments.iter().any(|argument| unknown::is_in(argument)) {
            return Ok(None);
        }
        let mut above = |start: &str, file: &str| {
            self.disk.find_above(&unknown::joined(&self.project_folder, start), file)
        };
        let text = |path: Option<PathBuf>| path.unwrap_or_default().to_string_lossy().into_owned();
        let name = name.to_lowercase();
        Ok(match (name.as_str(), &arguments[..]) {
            ("[msbuild]::getdirectorynameoffileabove", [start, file]) => {
                Some(text(above(start, file)))
            }
            ("[msbuild]::getpathoffileabove", [file, start]) => {
                Some(text(above(start, file).map(|folder| folder.join(file))))
            }
            ("[msbuild]::getpathoffileabove", [file]) => Some(text(
                above(&folder_text(&folder_of(element)), file).map(|folder| folder.join(file)),
            )),
            ("[system.io.path]::getfullpath", [path]) => {
                Some(text(Some(self.project_folder.join(path.replace('\\', "/")))))
            }
            ("[system.text.regularexpressions.regex]::ismatch", [text, pattern]) => {
                // Even a short pattern is slow to compile.
                self.budget.charge(40 * ENTRY_SIZE)?;
                regex::Regex::new(pattern).ok().map(|pattern| pattern.is_match(text).to_string())
            }
            (_, [part]) if let Some((property, method)) = name.split_once('.') => {
                let value = self.property(property, element)?;
                self.budget.charge(value.as_ref().map_or(0, String::len))?;
                value.and_then(|value| string_test(&value, method, part)).map(|it| it.to_string())
            }
            _ => None,
        })
    }
}

/// The result of a call such as `Platform.Contains('64')`. `method` is in lower case.
fn string_test(value: &str, method: &str, part: &str) -> Option<bool> {
    match method {
        _ if unknown::is_in(value) => None,
        "contains" => Some(value.contains(part)),
        "startswith" => Some(value.starts_with(part)),
        "endswith" => Some(value.ends_with(part)),
        _ => None,
    }
}

/// `name` may start with the item's type. That of another type, or a function, is unknown.
fn metadata(item: &Item, name: &str) -> Option<String> {
    let (item_type, name) = name.split_once('.').unwrap_or((&item.element.name, name));
    (item.element.is(item_type) && !name.contains('(')).then(|| item.get(name))
}

/// A folder such as `$(OutDir)` ends in a backslash. That must stay, or `"$(OutDir)\"` would end in
/// an escaped quote.
fn placeholder(reference: &str) -> String {
    let separator = if reference.ends_with("Dir)") { "\\" } else { "" };
    unknown::placeholder(reference) + separator
}

/// The text before the first `$(...)`, `%(...)` or `@(...)`, and that reference.
pub fn next_reference(text: &str) -> Option<(&str, &str)> {
    let start =
        text.as_bytes().windows(2).position(|pair| matches!(pair, [b'$' | b'%' | b'@', b'(']))?;
    let mut depth = 0;
    let length = text[start..].bytes().position(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        byte == b')' && depth == 0
    })?;
    Some((&text[..start], &text[start..=start + length]))
}

/// Decodes each `%XX`, with which a project spells a `;` or a `$` that is only text.
pub fn unescape(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut result = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let code = piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok());
        match code.filter(u8::is_ascii) {
            Some(code) => result.extend([&char::from(code).to_string(), &piece[2..]]),
            None => result.extend(["%", piece]),
        }
    }
    result
}

/// The items of a list such as `a;b;`.
pub fn list(text: &str) -> impl Iterator<Item = String> {
    text.split(';').map(str::trim).filter(|item| !item.is_empty()).map(unescape)
}
