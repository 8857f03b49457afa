//! What ninja, make and MSBuild print around the commands that they run.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use regex::regex;

/// Follows which folder each line's command ran in.
#[derive(Default)]
pub struct Log {
    /// MSBuild numbers its projects, and starts a line with the number when the project changes.
    projects: HashMap<String, PathBuf>,
    entered: Vec<PathBuf>,
}

impl Log {
    /// Returns the line without its time, progress count, prompt, project number or task id.
    pub fn read<'a>(&mut self, line: &'a str) -> &'a str {
        let decoration = regex!(
            r"^\s*(?:\d{4}-[\d-]+T[\d:.]+Z +)?(?:(?:\[[\w/%:. ]+\] )+|\++ |[A-Za-z]:\\(?:[^<>|\x22/]*[^\s<>|])?>|(\d+)(?::\d+)?>)?(.*?)(?:\s*\(TaskId:\d+\))?$"
        );
        let directory = regex!(r"^\S+: (Entering|Leaving) directory [`'](.*)'");
        let project =
            regex!(r#"(?:^Project|is building) "([^"]*\.vcxproj)"(?: \((\d+)[:\d]*\))? on node"#);
        // Most lines have no decoration, and this test is faster than the pattern.
        let may_be_decorated = line.contains(['[', '>', '(', '+', 'Z']);
        let parts = may_be_decorated.then(|| decoration.captures(line)).flatten();
        let number = parts.as_ref().and_then(|it| it.get(1)).map(|number| number.as_str());
        let line = parts.as_ref().and_then(|it| it.get(2)).map_or(line, |rest| rest.as_str());
        if let Some(folder) = number.and_then(|number| self.projects.get(number)) {
            self.entered = vec![folder.clone()];
        }
        if let Some(found) = directory.captures(line) {
            match &found[1] {
                "Entering" => self.entered.push(found[2].replace('\\', "/").into()),
                _ => drop(self.entered.pop()),
            }
        } else if let Some(found) = project.captures(line.trim_start()) {
            let folder = PathBuf::from(found[1].replace('\\', "/")).with_file_name("");
            let number = found.get(2).map(|number| number.as_str()).or(number);
            self.projects.extend(number.map(|number| (number.to_owned(), folder.clone())));
            self.entered = vec![folder];
        }
        line
    }

    pub fn folder(&self) -> Option<&Path> {
        self.entered.last().map(PathBuf::as_path)
    }
}

pub fn without_colours(line: &str) -> Cow<'_, str> {
    if line.contains('\u{1b}') {
        anstream::adapter::strip_str(line).to_string().into()
    } else {
        line.into()
    }
}
