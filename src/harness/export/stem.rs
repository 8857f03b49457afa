//! Names the files of a grouped export. An export of only some cases, or of another corpus, gets a label
//! such as `--from-my-cases`, so that it does not overwrite the file of the whole topic or bug.

use std::path::Path;

use regex::regex;

use crate::harness::cases::selection::Selection;
use crate::harness::rulings::Bug;

/// Well within what file systems allow, with room for a topic and a suffix.
const LONGEST_LABEL: usize = 80;

/// The names of one export's files, without their suffixes.
pub struct Stems<'a> {
    selection: &'a Selection,
    /// The corpus's label, such as `from-my-cases`. The built-in corpus has none.
    origin: Option<String>,
}

impl<'a> Stems<'a> {
    pub fn new(selection: &'a Selection, root: Option<&Path>) -> Self {
        let origin = root.map(|root| {
            // So that `.` has a name too.
            let root = root.canonicalize().unwrap_or_else(|_| root.into());
            format!("from-{}", root.file_name().unwrap_or_default().to_string_lossy())
        });
        Self { selection, origin }
    }

    pub fn of_topic(&self, topic: &str) -> String {
        let Selection { filters, causes, .. } = self.selection;
        let folder = format!("{topic}/");
        let is_whole = filters.iter().any(|filter| folder.contains(filter));
        let filters = filters.iter().filter(|_| !is_whole);
        let filters = filters.map(|filter| filter.strip_prefix(&folder).unwrap_or(filter));
        self.labelled(topic, filters.chain(causes.iter().map(|it| it.id.as_str())))
    }

    /// A test that needs several fixes goes in a file named after all of them, since one bug's file must pass
    /// once that bug is fixed.
    pub fn of_bugs(&self, bugs: &[Bug]) -> String {
        let mut ids: Vec<_> = bugs.iter().map(|bug| bug.ruling.id.as_str()).collect();
        ids.sort_unstable();
        let Selection { filters, causes, .. } = self.selection;
        let is_whole = causes.iter().any(|cause| ids.contains(&cause.id.as_str()));
        let causes = causes.iter().filter(|_| !is_whole).map(|it| it.id.as_str());
        let filters = filters.iter().map(String::as_str);
        self.labelled(&format!("bug-{}", ids.join("-and-")), filters.chain(causes))
    }

    /// Two hyphens set the label apart from the suffixes of a whole topic's files.
    fn labelled<'w>(&self, name: &str, chosen: impl Iterator<Item = &'w str>) -> String {
        let mut words = Vec::from_iter(self.origin.clone());
        words.extend(chosen.filter(|word| !word.is_empty()).map(String::from));
        words.extend(self.selection.diagnostics.iter().map(ToString::to_string));
        words.extend(self.selection.skips.iter().map(|skip| format!("without-{skip}")));
        if words.is_empty() {
            return name.into();
        }
        let mut label = regex!("[^A-Za-z0-9_]+").replace_all(&words.join("-"), "-").into_owned();
        label.truncate(LONGEST_LABEL);
        format!("{name}--{}", label.trim_matches('-'))
    }
}
