//! `rootsig check` without its flags or its output: from signatures and shaders to findings.

pub mod accept;
pub mod catalogue;
pub mod fix;
#[cfg(feature = "cli")]
pub mod formats;
mod pairing;
pub mod shaders;
pub mod signature;
mod suggest;

use std::collections::BTreeMap;

use crate::divergence::Cause;
use crate::{Compiler, Outcome, Request, Severity};

/// The ids of findings that are no divergence and no problem of the preprocessor's.
pub mod ids {
    /// Stands for all of a signature's diagnostics in `--allow` and in a baseline.
    pub const REJECTED: &str = "rejected";
    pub const TOO_LARGE: &str = "too-large";
    pub const UNRESOLVED: &str = "unresolved";
    /// The compilers part and the catalogue does not say why, which is a fault of ours.
    pub const UNEXPLAINED: &str = "unexplained";
}

/// Some text on one line of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub file: String,
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The marked text, and as much of the line on each side as a person needs.
    pub excerpt: [String; 3],
}

impl Location {
    /// `rest` is the line from the marked text on, and `length` is that text's size in bytes.
    fn new(file: String, line: usize, before: &str, rest: &str, length: usize) -> Self {
        const CONTEXT: usize = 200;
        let (marked, after) = rest.split_at(rest.ceil_char_boundary(length.min(CONTEXT)));
        let column = before.chars().count() + 1;
        let before = &before[before.floor_char_boundary(before.len().saturating_sub(CONTEXT))..];
        let after = &after[..after.ceil_char_boundary(CONTEXT)];
        Self { file, line, column, excerpt: [before, marked, after].map(Into::into) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    /// What these releases say, or how they end without saying anything.
    Diagnostic(Vec<Compiler>),
    Divergence(Cause),
    Problem,
}

#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: Kind,
    pub id: String,
    pub severity: Severity,
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The byte of the signature, or 0 for what concerns all of it.
    pub offset: usize,
    /// `None` for all but the first hundred of a signature.
    pub location: Option<Location>,
    /// `--allow` or the baseline covers it.
    pub is_accepted: bool,
}

impl Finding {
    fn new(kind: Kind, id: &str, severity: Severity, message: String) -> Self {
        Self {
            kind,
            id: id.into(),
            severity,
            message,
            help: None,
            offset: 0,
            location: None,
            is_accepted: false,
        }
    }

    fn divergence(cause: Cause, message: String) -> Self {
        let finding = Self::new(Kind::Divergence(cause), cause.name(), cause.severity(), message);
        Self { help: Some(cause.remedy().into()), ..finding }
    }

    pub fn fails(&self) -> bool {
        self.severity == Severity::Error && !self.is_accepted
    }
}

/// A function, subobject or macro that has the signature.
#[derive(Clone, Debug)]
pub struct Use {
    pub name: String,
    pub location: Location,
    /// Whether it reaches DXC's output there.
    pub is_compiled: bool,
}

/// One signature, and all that there is to say of it.
#[derive(Default)]
pub struct Checked {
    /// `None` where a compiler never reads it.
    pub requests: BTreeMap<Compiler, Option<Request>>,
    pub outcomes: BTreeMap<Compiler, Option<Outcome>>,
    pub findings: Vec<Finding>,
    pub portable: Option<String>,
    /// Where its text starts.
    pub location: Option<Location>,
    /// Empty unless it is from a shader.
    pub uses: Vec<Use>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Summary {
    /// Shaders, and all files read, headers included.
    pub shaders: usize,
    pub files: usize,
    pub signatures: usize,
    pub uses: usize,
    pub left_out: usize,
    pub errors: usize,
    pub warnings: usize,
    pub accepted: usize,
}

impl Summary {
    pub fn count(&mut self, findings: &[Finding]) {
        for finding in findings {
            match finding.severity {
                Severity::Note => {}
                _ if finding.is_accepted => self.accepted += 1,
                Severity::Warning => self.warnings += 1,
                Severity::Error => self.errors += 1,
            }
        }
    }
}
