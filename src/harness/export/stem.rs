//! Names a grouped file, so that a part of a topic or of a bug never takes the name of the whole.

use regex::regex;

use crate::harness::cases::selection::Selection;
use crate::harness::rulings::Ruling;

/// Well within what file systems allow, with room for a topic and a suffix.
const LONGEST_LABEL: usize = 80;

pub fn of_topic(topic: &str, selection: &Selection) -> String {
    let folder = format!("{topic}/");
    let is_whole = selection.filters.iter().any(|filter| folder.contains(filter));
    let filters = selection.filters.iter().filter(|_| !is_whole);
    let filters = filters.map(|filter| filter.strip_prefix(&folder).unwrap_or(filter));
    labelled(topic, filters.chain(selection.causes.iter().map(|it| it.id.as_str())), selection)
}

pub fn of_bug(ruling: &Ruling, selection: &Selection) -> String {
    let is_whole = selection.causes.iter().any(|cause| cause.id == ruling.id);
    let causes = selection.causes.iter().filter(|_| !is_whole).map(|it| it.id.as_str());
    let filters = selection.filters.iter().map(String::as_str);
    labelled(&format!("bug-{}", ruling.id), filters.chain(causes), selection)
}

/// Two hyphens set the label apart from the suffixes of a whole topic's files.
fn labelled<'a>(name: &str, words: impl Iterator<Item = &'a str>, selection: &Selection) -> String {
    let mut words: Vec<_> = words.filter(|word| !word.is_empty()).map(String::from).collect();
    words.extend(selection.diagnostics.iter().map(ToString::to_string));
    words.extend(selection.skips.iter().map(|skip| format!("without-{skip}")));
    if words.is_empty() {
        return name.into();
    }
    let mut label = regex!("[^A-Za-z0-9_]+").replace_all(&words.join("-"), "-").into_owned();
    label.truncate(LONGEST_LABEL);
    format!("{name}--{}", label.trim_matches('-'))
}
