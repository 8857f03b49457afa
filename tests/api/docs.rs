//! The links in the README and in docs/.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use regex::regex;
use rootsig::divergence::Cause;

const OTHER_PAGES: [&str; 3] = ["README.md", "CHANGELOG.md", "tests/data/README.md"];

fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect()
}

/// A page without its fenced code, where `#define` is no heading and `[a](b)` is no link.
fn prose(page: &Path) -> String {
    let text = fs::read_to_string(page).unwrap();
    let (mut prose, mut is_code) = (String::new(), false);
    for line in text.lines() {
        if line.trim_start().starts_with("```") {
            is_code = !is_code;
        } else if !is_code {
            prose.extend([line, "\n"]);
        }
    }
    prose
}

/// The targets of a page's relative links.
fn links(page: &Path) -> Vec<String> {
    // Inline code is matched only so that a link inside it is skipped.
    let code_or_link = regex!(r"`[^`\n]*`|\]\(([^)\s]+)\)");
    let text = prose(page);
    let found = code_or_link.find_iter(&text).map(|found| found.as_str());
    let targets = found.filter_map(|found| found.strip_prefix("](")?.strip_suffix(')'));
    targets.map(String::from).filter(|it| !it.contains("://")).collect()
}

/// The anchors that GitHub gives a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
    };
    prose(page).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

#[test]
fn every_relative_link_has_a_target() {
    // Only the published package has this file, and it leaves out the images.
    let is_packaged = Path::new("Cargo.toml.orig").exists();
    let (mut broken, mut anchors_of) = (Vec::new(), HashMap::new());
    for page in files("docs", "md").into_iter().chain(OTHER_PAGES.map(PathBuf::from)) {
        for link in links(&page) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_sound = if !target.exists() {
                is_packaged && file.ends_with(".png")
            } else if !anchor.is_empty() && target.extension().is_some_and(|it| it == "md") {
                let known = anchors_of.entry(target).or_insert_with_key(|page| anchors(page));
                known.iter().any(|it| it == anchor)
            } else {
                true
            };
            if !is_sound {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn the_grammar_links_every_divergence_of_the_text() {
    // `divergence` finds the causes in a signature's text, and `hlsl` finds those around it.
    let finder: String =
        files("src/divergence", "rs").iter().map(|it| fs::read_to_string(it).unwrap()).collect();
    let of_text: Vec<_> =
        Cause::ALL.iter().filter(|cause| finder.contains(&format!("Cause::{cause:?}"))).collect();
    assert!(of_text.len() >= 29, "found only {of_text:?}");

    let links = links(Path::new("docs/grammar.md"));
    let is_linked = |id: &&str| links.contains(&format!("divergences.md#{id}"));
    let missing: Vec<_> = of_text.iter().map(|it| it.name()).filter(|id| !is_linked(id)).collect();
    assert_eq!(missing, [""; 0]);
}
