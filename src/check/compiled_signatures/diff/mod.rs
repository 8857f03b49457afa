//! Whether two signatures mean the same, for `rootsig diff`.
//!
//! ```text
//! operand ─▶ canonical ─▶ align ─▶ differences ─▶ printed here
//! ```

mod align;
mod canonical;
mod differences;
mod fields;
mod operand;

use std::io::Write;

use anyhow::Result;
pub use operand::{DiffOptions, Operand};

use self::canonical::Encoding;
use self::differences::{Difference, differences};
use self::operand::SideReader;
use crate::support::exit::Conclusion;
use crate::support::text::{counted, one_line, shortened};

const MAX_DIFFERENCES: usize = 40;
const MAX_DETAILS: usize = 16;
const MAX_TEXT: usize = 500;

/// Succeeds if they mean the same. The diagnostics of a signature that is rejected go to `errors`.
pub fn diff(
    out: &mut dyn Write,
    errors: &mut dyn Write,
    [a, b]: &[Operand; 2],
    options: &DiffOptions,
) -> Result<Conclusion> {
    let [entry_a, entry_b] =
        options.entries.each_ref().map(|it| it.as_deref().or(options.flags.entry.as_deref()));
    let a = SideReader { errors, options, entry: entry_a, entry_flag: "--entry-a" }.read(a)?;
    let b = SideReader { errors, options, entry: entry_b, entry_flag: "--entry-b" }.read(b)?;
    writeln!(out, "A: {}\nB: {}\n", one_line(&a.description), one_line(&b.description))?;

    let has_same_bytes = a.blob == b.blob;
    let (a, b) = (&a.signature, &b.signature);
    let found = differences(a, b);
    for difference in found.iter().take(MAX_DIFFERENCES) {
        write_difference(out, difference)?;
    }
    if found.is_empty() {
        if !has_same_bytes {
            writeln!(out, "note: the bytes differ, and so would their hashes")?;
            let mut notes: Vec<_> = Encoding::differing(a, b).map(Encoding::note).collect();
            if notes.is_empty() {
                notes.push("the same fields are laid out in another way");
            }
            for note in notes {
                writeln!(out, "note: {note}")?;
            }
        }
        writeln!(out, "the signatures mean the same")?;
        return Ok(Conclusion::Success);
    }
    if canonical::has_other_defaults(a, b) {
        writeln!(
            out,
            "note: version 1.0 has no flags, and makes all data and descriptors volatile"
        )?;
    }
    let shown = if found.len() > MAX_DIFFERENCES {
        format!(", of which the first {MAX_DIFFERENCES} are shown")
    } else {
        String::new()
    };
    writeln!(out, "the signatures differ: {}{shown}", counted(found.len(), "difference"))?;
    Ok(Conclusion::Failure)
}

fn write_difference(out: &mut dyn Write, difference: &Difference) -> Result<()> {
    let Difference { title, texts, details } = difference;
    writeln!(out, "{title}")?;
    for (side, text) in ["A", "B"].into_iter().zip(texts) {
        if let Some(text) = text {
            writeln!(out, "  {side}: {}", shortened(text, MAX_TEXT))?;
        }
    }
    for detail in details.iter().take(MAX_DETAILS) {
        writeln!(out, "  = {detail}")?;
    }
    if details.len() > MAX_DETAILS {
        writeln!(out, "  = and {} more", details.len() - MAX_DETAILS)?;
    }
    Ok(writeln!(out)?)
}
