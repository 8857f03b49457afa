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
    /// Returns what the line starts with, such as a time, a label or a prompt, and its command.
    pub fn read<'a>(&mut self, line: &'a str) -> (&'a str, &'a str) {
        let prefix = regex!(
            r#"(?x) ^ (?: \s
              | (?: [^\t]*\t[^\t]*\t \x{feff}? )? \d{4}-\d\d-\d\d[T\ ][\d:.,+-]+Z?\   # GitHub puts the job and step first
              | \d\d:\d\d:[\d.]+\  | \#\d+\ [\d.]+\                                # Jenkins, Docker
              | ::(?:group|debug|notice):: | \#\#\[command\] | \#\#\[group\]Run\  | \[\ *[^\s\[\]-][^\]]*\]:?
              | (?: \++ | [$>] )\  | (?:PS\ )? [A-Za-z]:\\ (?: [^<>|"/]*[^\s<>|] )? >
              | (?-u:\d)+ (?: :\d+ )? >                                             # MSBuild's number for the project
            )*"#
        );
        let (prefix, line) = line.split_at(prefix.find(line).map_or(0, |it| it.end()));
        let line = regex!(r"\(TaskId:\d+\)$").find(line).map_or(line, |it| &line[..it.start()]);
        let number =
            regex!(r"(?:^|[\s\]])(\d+)(?::\d+)?>").captures(prefix).and_then(|it| it.get(1));
        let number = number.map(|number| number.as_str());
        let directory = regex!(r"\S: (Entering|Leaving) directory [`'](.*)'");
        let project =
            regex!(r#"(?:^Project|is building) "([^"]*\.vcxproj)"(?: \((\d+)[:\d]*\))? on node"#);
        if let Some(folder) = number.and_then(|number| self.projects.get(number)) {
            self.entered = vec![folder.clone()];
        }
        if let Some(found) = directory.captures(line) {
            if &found[1] == "Entering" {
                self.entered.push(found[2].replace('\\', "/").into());
            } else {
                self.entered.pop();
            }
        } else if let Some(found) = project.captures(line) {
            let folder = PathBuf::from(found[1].replace('\\', "/")).with_file_name("");
            let number = found.get(2).map(|number| number.as_str()).or(number);
            if let Some(number) = number {
                self.projects.insert(number.to_owned(), folder.clone());
            }
            self.entered = vec![folder];
        }
        (prefix, line.trim_end())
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
