//! An item of a project, such as one shader, with its metadata.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use regex::{Captures, regex};

use super::disk::{PathIndex, folder_part};
use super::folders::{folder_of, folder_text};
use super::xml::Element;
use crate::builds::budget::ENTRY_SIZE;
use crate::builds::unknown;

#[derive(Clone)]
pub struct Item {
    pub element: Rc<Element>,
    /// By name in lower case.
    pub metadata: HashMap<String, String>,
    /// `None` for the definitions that the items of a type start from.
    pub file: Option<ItemFile>,
}

#[derive(Clone)]
pub struct ItemFile {
    /// The file's name as the project spells it, which is `%(Identity)`.
    pub identity: String,
    /// The full path, which may hold unknowns.
    pub path: PathBuf,
    /// The folders that wildcards matched.
    pub recursive_dir: String,
}

/// The items of one type, in order. One that is removed leaves a gap, so that the index stays true.
#[derive(Default)]
pub struct ItemList {
    pub items: Vec<Option<Rc<Item>>>,
    pub index: PathIndex<usize>,
    /// The items that a wildcard found, by their spelling.
    pub found: PathIndex<usize>,
}

impl Item {
    /// Metadata that nothing has set is empty.
    pub fn get(&self, name: &str) -> String {
        let name = name.to_lowercase();
        let Some(value) = self.metadata.get(&name) else { return self.well_known(&name) };
        let fill = |found: &Captures<'_>| self.well_known(&found[1]);
        regex!(r"%\((\w+)\)").replace_all(value, fill).into()
    }

    /// What its metadata counts for in the budget. Each `%(FullPath)` or the like becomes a path.
    pub fn size(&self) -> usize {
        let length = |file: &ItemFile| file.identity.len().max(file.path.as_os_str().len());
        let path_length = self.file.as_ref().map_or(0, length);
        let size = |value: &String| value.len() + path_length * value.matches('%').count();
        self.metadata.values().map(|value| ENTRY_SIZE / 2 + size(value)).sum()
    }

    /// In a definition, such a reference stays as it is until an item's metadata is read.
    fn well_known(&self, name: &str) -> String {
        let value: fn(&ItemFile) -> String = match name {
            "identity" => |file| file.identity.clone(),
            "fullpath" => |file| file.path.to_string_lossy().into(),
            "filename" => |file| file.path.file_stem().unwrap_or_default().to_string_lossy().into(),
            "extension" => |file| {
                file.path.extension().map_or(String::new(), |end| format!(".{}", end.display()))
            },
            "relativedir" => |file| folder_part(&file.identity).replace('\\', "/"),
            "recursivedir" => |file| file.recursive_dir.clone(),
            // `RootDir` is left empty, since it is only ever joined to this.
            "directory" => |file| folder_text(file.path.parent().unwrap_or(Path::new(""))),
            "definingprojectdirectory" if self.file.is_some() => {
                return folder_text(&folder_of(&self.element));
            }
            _ if name.starts_with("definingproject") => {
                return unknown::placeholder(&format!("%({name})"));
            }
            _ => return String::new(),
        };
        self.file.as_ref().map_or_else(|| format!("%({name})"), value)
    }
}
