//! A project's properties, and the expansion of `$(Name)` and `%(Name)`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::xml::Element;
use crate::builds::unknown;
use crate::support::{limits, paths};

/// An item's metadata, by name in lower case.
pub type Metadata = HashMap<String, String>;

struct Property {
    value: String,
    /// The unknowns that decided whether it was set.
    assumptions: Vec<String>,
}

#[derive(Default)]
pub struct Properties {
    /// By name in lower case.
    values: HashMap<String, Property>,
    pub project_folder: PathBuf,
    /// The unknowns that conditions have taken as empty, since this was last emptied.
    pub assumptions: Vec<String>,
    expanded_size: usize,
}

/// A folder as MSBuild spells it, with a separator at its end.
pub fn folder_text(folder: &Path) -> String {
    format!("{}/", folder.to_string_lossy().trim_end_matches(['/', '\\']))
}

pub fn absolute(path: &Path) -> PathBuf {
    paths::normalized(&std::path::absolute(Path::new(".").join(path)).unwrap_or_default())
}

impl Properties {
    pub fn new(project: &Path) -> Self {
        let project = absolute(project);
        let mut properties = Self { project_folder: project.with_file_name(""), ..Self::default() };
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
            names.split(' ').for_each(|name| properties.set(name, value.into()));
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
        let assumptions =
            self.assumptions.iter().filter(|assumption| !assumption.eq_ignore_ascii_case(&own));
        if let Some(property) = self.values.get_mut(&name.to_lowercase()) {
            property.assumptions = assumptions.take(8).cloned().collect();
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.values.contains_key(&name.to_lowercase())
    }

    /// Expands the properties in text that belongs to `element`, and any metadata of `item`.
    pub fn expand(
        &mut self,
        text: &str,
        element: &Element,
        item: Option<&Metadata>,
    ) -> Result<String> {
        let (mut expanded, mut rest) = (String::new(), text);
        while let Some((before, reference)) = next_reference(rest) {
            let inside = reference[2..reference.len() - 1].trim();
            let value = match reference.as_bytes()[0] {
                b'$' => self.property(inside, element)?,
                b'%' => item.map(|item| metadata(item, inside)),
                _ => None,
            };
            let value = value.unwrap_or_else(|| placeholder(reference));
            self.charge_budget(value.len())?;
            expanded.extend([before, &value]);
            rest = &rest[before.len() + reference.len()..];
        }
        self.charge_budget(text.len())?;
        Ok(expanded + rest)
    }

    pub fn charge_budget(&mut self, bytes: usize) -> Result<()> {
        self.expanded_size += bytes + 16;
        Ok(limits::EXPANDED_VARIABLES.check(self.expanded_size)?)
    }

    fn property(&mut self, name: &str, element: &Element) -> Result<Option<String>> {
        if name.contains('(') {
            return self.function(name, element);
        }
        let key = name.to_lowercase();
        Ok(match (key.as_str(), self.values.get(&key)) {
            ("msbuildthisfiledirectory", _) => absolute(&element.file).parent().map(folder_text),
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
        let expand =
            |text: &str| self.expand(text.trim().trim_matches(['\'', '`', '"']), element, None);
        let arguments = arguments.splitn(2, ',').map(expand).collect::<Result<Vec<_>>>()?;
        if arguments.iter().any(|argument| unknown::is_in(argument)) {
            return Ok(None);
        }
        let above = |start: &str, file: &str| {
            let start = absolute(&self.project_folder.join(start.replace('\\', "/")));
            start.ancestors().find(|folder| folder.join(file).is_file()).map(Path::to_owned)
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
            ("[system.io.path]::getfullpath", [path]) => {
                Some(text(Some(self.project_folder.join(path.replace('\\', "/")))))
            }
            ("[system.text.regularexpressions.regex]::ismatch", [text, pattern]) => {
                self.charge_budget(10_000)?;
                regex::Regex::new(pattern).ok().map(|pattern| pattern.is_match(text).to_string())
            }
            (_, [part]) if let Some((property, method)) = name.split_once('.') => {
                let value = self.property(property, element)?.filter(|it| !unknown::is_in(it));
                value.and_then(|value| match method {
                    "contains" => Some(value.contains(part).to_string()),
                    "startswith" => Some(value.starts_with(part).to_string()),
                    "endswith" => Some(value.ends_with(part).to_string()),
                    _ => None,
                })
            }
            _ => None,
        })
    }
}

/// Metadata that nothing has set is empty. `name` may start with the item's type.
fn metadata(item: &Metadata, name: &str) -> String {
    item.get(&name.rsplit('.').next().unwrap_or(name).to_lowercase()).cloned().unwrap_or_default()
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
