//! The options of a run.

use std::path::PathBuf;

use crate::Compiler;
use crate::check::formats::Format;
use crate::check::inputs::Inputs;
use crate::check::real_dxc::RealDxc;
use crate::check::rules::{Denied, Rule};

/// Everything that the flags of `rootsig check` say.
#[derive(Default)]
pub struct Options {
    /// What to check.
    pub inputs: Inputs,
    /// The releases to check against. With none, it is the newest of each compiler.
    pub compilers: Vec<Compiler>,
    /// The dxc that settles which resources an entry point keeps.
    pub dxc: Option<RealDxc>,
    /// How to print the findings.
    pub format: Format,
    /// The rules whose findings are accepted.
    pub allowed: Vec<Rule>,
    /// The findings that are made errors.
    pub denied: Vec<Denied>,
    /// Whether warnings, and entry points that were not compared in full, are errors.
    pub is_strict: bool,
    /// The file of accepted findings.
    pub baseline: Option<PathBuf>,
    /// Whether to rewrite that file from this run.
    pub updates_baseline: bool,
    /// Whether finding no signature is a success.
    pub allows_empty: bool,
    /// What to do with the fixes.
    pub fixing: Fixing,
    /// Print each entry point's signatures, in place of what is found in them.
    pub lists: bool,
    /// Leave accepted findings out of SARIF, where they are otherwise marked as suppressed.
    pub omits_accepted: bool,
}

/// What to do with the edits that make signatures portable.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Fixing {
    /// Nothing.
    #[default]
    Off,
    /// Make them, and report what is left.
    Write,
    /// Print them as a patch on `out`, and what is left on `errors`.
    Diff {
        /// A patch must hold the file's own bytes, so only a terminal gets them escaped.
        is_for_terminal: bool,
    },
}
