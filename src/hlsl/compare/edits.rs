//! Turns a replacement in a signature's text into edits of the files that it was written in.
//!
//! An edit replaces one byte of one literal, so comments and line ends are never touched.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexSet;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::divergence::Divergence;
use crate::hlsl::host::Text;
use crate::hlsl::source::{Location, SourceFile};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub location: Location,
    pub replacement: String,
}

/// The edits that make a divergence's replacement. `None` if it has none, or if a byte to change
/// comes from an escape, `#` or `##`.
pub fn for_divergence(text: &Text, divergence: &Divergence) -> Option<Vec<Edit>> {
    let old = &text.value[divergence.span.range()];
    let new = divergence.replacement.as_deref()?;
    // Diffing long text is slow. Only a divergence for the text after a NUL can be this long.
    if !old.is_ascii() || old.len() > 4096 {
        return None;
    }
    let mut edits = Vec::new();
    for change in capture_diff_slices(Algorithm::Myers, old.as_bytes(), new.as_bytes()) {
        let (tag, mut removed, added) = change.as_tag_tuple();
        let mut added = new.get(added)?.to_owned();
        if tag == DiffTag::Equal {
            continue;
        } else if tag == DiffTag::Insert {
            // An insertion becomes a replacement of the byte after it.
            removed.end += 1;
            added += old.get(removed.clone())?;
        }
        // The first byte is replaced by all that is added, and the others by nothing.
        for offset in removed {
            let location = text.editable_byte(divergence.span.start + offset)?;
            edits.push(Edit { location, replacement: std::mem::take(&mut added) });
        }
    }
    Some(edits)
}

/// Indents each literal of the signature macro that starts a continued line, since DXC keeps the
/// quotes of those. `None` if that would leave a quote in its text, as when a line is continued
/// inside a literal.
pub fn indentation<'a>(dxc_texts: impl Iterator<Item = &'a Text>) -> Option<Vec<Edit>> {
    const INDENT: &str = "    ";
    let mut edits = IndexSet::new();
    for text in dxc_texts {
        for piece in text.pieces() {
            let spelling =
                text.value.get(piece.offset..piece.offset + piece.location.range.len())?;
            if !spelling.contains('"') {
                continue;
            }
            // A continuation inside a literal splits it into two pieces.
            let quoted = spelling.strip_prefix('L').unwrap_or(spelling);
            let inside = quoted.strip_prefix('"')?.strip_suffix('"')?;
            if inside.contains('"') {
                return None;
            }
            let location = text.editable_byte(piece.offset)?;
            edits.insert(Edit { location, replacement: format!("{INDENT}{}", &spelling[..1]) });
        }
    }
    Some(edits.into_iter().collect())
}

/// Edits by file and offset.
#[derive(Default)]
pub struct EditSet(HashMap<Arc<SourceFile>, BTreeMap<usize, String>>);

impl<'a> FromIterator<&'a Edit> for EditSet {
    fn from_iter<I: IntoIterator<Item = &'a Edit>>(edits: I) -> Self {
        let mut set = Self::default();
        for Edit { location, replacement } in edits {
            let of_file = set.0.entry(Arc::clone(&location.file)).or_default();
            of_file.insert(location.range.start, replacement.clone());
        }
        set
    }
}

impl EditSet {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn files(&self) -> impl Iterator<Item = &Arc<SourceFile>> {
        self.0.keys()
    }

    /// The offset and the replacement of each edit in this range of a file.
    pub fn within(
        &self,
        file: &SourceFile,
        range: Range<usize>,
    ) -> impl Iterator<Item = (usize, &str)> {
        let edits = self.0.get(file).into_iter().flat_map(move |edits| edits.range(range.clone()));
        edits.map(|(offset, replacement)| (*offset, replacement.as_str()))
    }

    /// What the signature's text becomes.
    pub fn apply(&self, text: &Text) -> String {
        let edits = text.pieces().iter().flat_map(|piece| {
            let Location { file, range, .. } = &piece.location;
            let edits = self.within(file, range.clone());
            edits.map(move |(offset, new)| (piece.offset + offset - range.start, new))
        });
        replace_bytes(&text.value, edits)
    }
}

/// `edits` are in order, and each replaces one ASCII character.
pub fn replace_bytes<'a>(text: &str, edits: impl Iterator<Item = (usize, &'a str)>) -> String {
    let mut result = String::with_capacity(text.len());
    let mut copied = 0;
    for (offset, replacement) in edits {
        result.extend([&text[copied..offset], replacement]);
        copied = offset + 1;
    }
    result + &text[copied..]
}
