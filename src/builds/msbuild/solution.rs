//! A solution, and the projects that it lists.

use std::path::{Path, PathBuf};

use anyhow::Result;
use regex::regex;

use super::is_solution;
use super::items::path_key;
use super::properties::absolute;
use crate::support::{files, limits, paths};

/// The projects that a solution lists, each with its line number.
pub fn projects_of(solution: &Path) -> Result<Vec<(usize, PathBuf)>> {
    let text = files::read_text(solution, limits::PROJECT_FILE)?;
    let named = text.lines().zip(1..).filter_map(|(line, number)| {
        let name = regex!(r#"(?i)"([^"]+\.vcxproj)""#).captures(line)?[1].replace('\\', "/");
        Some((number, paths::normalized(&solution.with_file_name(name))))
    });
    Ok(named.collect())
}

/// The nearest solution, in the project's folder or above it, that lists the project.
pub fn find_solution(project: &Path) -> Option<PathBuf> {
    let project = absolute(project);
    let beside = project.ancestors().skip(1).filter_map(|folder| folder.read_dir().ok()).flatten();
    let mut solutions = beside.flatten().map(|entry| entry.path()).filter(|it| is_solution(it));
    solutions.find(|solution| {
        let listed = solution.is_file().then(|| projects_of(solution).ok()).flatten();
        listed.iter().flatten().any(|(_, path)| path_key(path) == path_key(&project))
    })
}
