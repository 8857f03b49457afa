//! Carries a user's comments from the old text of a baseline to the new.
//!
//! A comment belongs to the line that it ends, or else to the line below it. That line is found again
//! by its entry and its field.

use std::collections::HashMap;
use std::hash::Hash;

use anyhow::Result;

use crate::support::yaml::comments::{Line, lines};

pub struct Carried {
    pub text: String,
    /// The lines with the comments whose entries are gone.
    pub dropped: Vec<String>,
}

/// Identifies a line in a way that survives a rewrite of the file.
#[derive(PartialEq, Eq, Hash)]
struct Anchor<'a, Key> {
    /// `None` outside the list.
    entry: Option<&'a Key>,
    /// `None` for the entry, or the file, as a whole.
    field: Option<&'a str>,
}

/// The keys are those of each text's entries, in its order. `new` has no comments of its own.
pub fn carry<Key: Eq + Hash>(
    old: &str,
    old_keys: &[Key],
    new: &str,
    new_keys: &[Key],
) -> Result<Carried> {
    let new_lines: Vec<_> = new.lines().collect();
    let mut line_of = HashMap::new();
    for (number, anchor) in anchors(&new_lines, new_keys).into_iter().enumerate() {
        line_of.entry(Anchor { field: None, ..anchor }).or_insert(number);
        // Deeper lines may be inside a string, where a comment would become text.
        if indent(new_lines[number]) <= "- ".len() {
            line_of.entry(anchor).or_insert(number);
        }
    }

    // The comments above each new line and at its end, by the line's number.
    let mut above = HashMap::<usize, String>::new();
    let mut after = HashMap::<usize, String>::new();
    let mut footer = String::new();
    let mut dropped = Vec::new();
    let old_lines = lines(old)?;
    for (Line { content, comment }, anchor) in old_lines.iter().zip(owners(&old_lines, old_keys)) {
        if comment.is_empty() {
            continue;
        }
        let Some(anchor) = anchor else {
            footer += &format!("{}\n", comment.trim_start());
            continue;
        };
        match line_of.get(&anchor).or(line_of.get(&Anchor { field: None, ..anchor })) {
            None => dropped.push(format!("{content}{comment}").trim().to_owned()),
            Some(&number) if content.is_empty() => {
                let margin = " ".repeat(indent(new_lines[number]));
                *above.entry(number).or_default() += &format!("{margin}{}\n", comment.trim_start());
            }
            Some(&number) => {
                let space = if comment.starts_with('#') { " " } else { "" };
                after.entry(number).or_default().extend([space, comment]);
            }
        }
    }

    let mut text = String::new();
    for (number, line) in new_lines.into_iter().enumerate() {
        text += &above.remove(&number).unwrap_or_default();
        text += line;
        text += &after.remove(&number).unwrap_or_default();
        text += "\n";
    }
    Ok(Carried { text: text + &footer, dropped })
}

/// For each line, the line that a comment there belongs to. `None` is the end of the file.
fn owners<'a, Key>(lines: &[Line<'a>], keys: &'a [Key]) -> Vec<Option<Anchor<'a, Key>>> {
    let contents: Vec<_> = lines.iter().map(|line| line.content).collect();
    let mut owners = Vec::new();
    let mut below = None;
    let mut indent_below = 0;
    for (line, anchor) in lines.iter().zip(anchors(&contents, keys)).rev() {
        if !line.content.is_empty() {
            below = Some((anchor.entry, anchor.field));
            indent_below = indent(line.content);
        }
        // A comment that is indented further than the next line belongs to the entry above it.
        let is_tail = line.content.is_empty()
            && anchor.entry.is_some()
            && indent(line.comment) > indent_below;
        let owner = if is_tail { Some((anchor.entry, None)) } else { below };
        owners.push(owner.map(|(entry, field)| Anchor { entry, field }));
    }
    owners.reverse();
    owners
}

/// Identifies each line. An entry starts at each dash that lines up with the first dash. A list in
/// brackets has no dashes, so its comments go to the file as a whole.
fn anchors<'a, Key>(lines: &[&'a str], keys: &'a [Key]) -> Vec<Anchor<'a, Key>> {
    let mut keys = keys.iter();
    let mut entry = None;
    let mut list_column = None;
    let mut anchors = Vec::new();
    for line in lines {
        let is_item = line.split_whitespace().next() == Some("-");
        if is_item && *list_column.get_or_insert(indent(line)) == indent(line) {
            entry = keys.next();
        } else if !line.is_empty() && indent(line) == 0 {
            entry = None;
        }
        let field = line.trim_start_matches([' ', '-']).split_once(':').map(|(field, _)| field);
        anchors.push(Anchor { entry, field });
    }
    anchors
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEW: &str = "format: 3\nknown:\n- case: a\n  note: \"see bug\"\n  observed: |\n    note: text\n- {case: c}\n";

    fn carried(old: &str, keys: &[&str]) -> Carried {
        let carried = carry(old, keys, NEW, &["a", "c"]).unwrap();
        let values = |text| crate::support::yaml::parse::<serde_json::Value>(text).unwrap();
        assert_eq!(values(&carried.text), values(NEW));
        let again = carry(&carried.text, &["a", "c"], NEW, &["a", "c"]).unwrap();
        assert_eq!((again.text, again.dropped), (carried.text.clone(), vec![]));
        carried
    }

    #[test]
    fn a_comment_follows_its_line_and_is_dropped_only_with_its_entry() {
        let old = r##"# head
format: 2 # old
known:
  # about c
  - case: c # one
    note: "not # a comment"# two
  # about b
  - {case: b, note: '# nor this'}  # three
  - case: a
    observed: | # four
      # text
    # about the note
    note: see bug #1234
      # end of a
## foot
"##;
        let new = r##"# head
format: 3 # old
known:
# end of a
- case: a
  # about the note
  note: "see bug" #1234
  observed: | # four
    note: text
# about c
- {case: c} # one # two
## foot
"##;
        let dropped = ["# about b", "- {case: b, note: '# nor this'}  # three"];
        for old in [old.to_owned(), old.replace('\n', "\r\n")] {
            let carried = carried(&old, &["c", "b", "a"]);
            assert_eq!(carried.text, new);
            assert_eq!(carried.dropped, dropped);
        }
    }

    #[test]
    fn the_comments_of_a_list_in_brackets_are_kept_at_the_top() {
        let carried = carried("known: [\n  # one\n  {case: a}, # two\n]\nformat: 3\n", &["a"]);
        assert!(carried.text.starts_with("# one\nformat: 3 # two\n"), "{}", carried.text);
    }
}
