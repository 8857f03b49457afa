//! The last line of a run: what was checked, what was not, and what was found.

use std::fmt;

use crate::Severity;
use crate::check::findings::Finding;
use crate::check::inputs::tree::Tree;
use crate::support::text::counted;

#[derive(Debug, Default)]
pub struct Summary {
    /// Shaders and their headers.
    files: usize,
    shaders: usize,
    partly_read: usize,
    pub not_read: usize,
    left_out: usize,
    pub signatures: usize,
    /// The signatures that no entry point gets, whose meaning is therefore not compared.
    pub unused: usize,
    pub uses: usize,
    /// The entry points whose resources could not be compared with a signature.
    pub unchecked: usize,
    pub errors: usize,
    /// The errors that a diff fixes.
    pub fixable: usize,
    warnings: usize,
    accepted: usize,
}

impl Summary {
    pub fn add_tree(&mut self, tree: &Tree) {
        self.files += tree.files.len();
        self.shaders += tree.shaders.len();
        self.partly_read += tree.partly_read.len();
        self.not_read += tree.not_read;
        self.left_out += tree.left_out().count();
    }

    pub fn add_binary(&mut self, is_shader: bool) {
        self.files += 1;
        self.shaders += usize::from(is_shader);
    }

    pub fn count(&mut self, finding: &Finding) {
        match finding.severity {
            Severity::Note => {}
            _ if finding.is_accepted => self.accepted += 1,
            Severity::Warning => self.warnings += 1,
            Severity::Error => self.errors += 1,
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signatures = counted(self.signatures, "signature");
        if self.files == 0 {
            write!(f, "checked {signatures}")?;
        } else {
            write!(
                f,
                "checked {} ({}), ",
                counted(self.files, "file"),
                counted(self.shaders, "shader")
            )?;
            write!(f, "{signatures} ({}), ", counted(self.uses, "use"))?;
            write!(f, "{} left out by a conditional", counted(self.left_out, "attribute"))?;
        }
        let gaps = [
            (self.unused, "signature", "that no entry point gets"),
            (self.unchecked, "entry point", "not checked"),
            (self.partly_read, "shader", "read only in part"),
            (self.not_read, "shader", "not read"),
        ];
        for (count, noun, how) in gaps.into_iter().filter(|(count, ..)| *count > 0) {
            write!(f, ", {} {how}", counted(count, noun))?;
        }
        write!(f, ": {}", counted(self.errors, "error"))?;
        if self.fixable > 0 {
            write!(
                f,
                " ({} fixed by the diff, {} left)",
                self.fixable,
                self.errors - self.fixable
            )?;
        }
        write!(f, ", {}", counted(self.warnings, "warning"))?;
        if self.accepted > 0 {
            write!(f, ", {} accepted", self.accepted)?;
        }
        Ok(())
    }
}
