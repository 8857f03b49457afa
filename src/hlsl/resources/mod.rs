//! Which resources an entry point uses, and which registers DXC gives them, from its source.
//!
//! A resource counts as used if the entry point reaches it. DXC also drops those that only dead
//! code uses, so this can count too many, and then shift the registers that DXC assigns.

mod allocate;
mod bindable;
mod constants;
mod names;
mod reach;
mod registers;
mod stage;
#[cfg(test)]
mod tests;
mod types;
mod usage;

use std::sync::Arc;

pub use usage::{Analysis, Heap, InSource, ResourceUsage, Unchecked, UsedResource};

use self::names::{Names, Unknown};
use super::invocation::{Flags, Target};
use super::preprocess::Unit;
use super::problem::ProblemKind;
use super::syntax::{Declarations, Function};

/// Analyses the entry points of one shader.
pub struct Analyser<'a> {
    unit: &'a Unit<'a>,
    flags: &'a Flags,
    names: Names<'a>,
    budget: reach::Budget,
}

impl<'a> Analyser<'a> {
    pub fn new(unit: &'a Unit<'a>, tree: &'a Declarations<'a>, flags: &'a Flags) -> Self {
        Self {
            unit,
            flags,
            names: Names::new(tree, unit.map.symbols()),
            budget: reach::Budget::default(),
        }
    }

    /// Whether its stage is known or, if it is in the shader's own file, it has any semantic.
    pub fn looks_like_entry_point(&self, function: &Function<'a>) -> bool {
        let is_own = || {
            self.unit.trace.files.first()
                == Some(&self.unit.map.locate(function.name.name.site).file)
        };
        stage::infer(&self.names, function, false).is_some()
            || (is_own() && stage::has_semantics(&self.names, function))
    }

    /// `None` if there is nothing to compare with a signature.
    pub fn analyse(&mut self, entry: &'a Function<'a>) -> Option<Analysis> {
        if stage::is_library_only(&self.names, entry) {
            return None;
        }
        self.usage(entry).map(|usage| usage.map(Arc::new)).transpose()
    }

    fn usage(&mut self, entry: &'a Function<'a>) -> Result<Option<ResourceUsage>, Unchecked> {
        let map = &self.unit.map;
        let name = &entry.name.name;
        let locate = |Unknown { reason, at }| Unchecked {
            reason,
            has_own_finding: false,
            location: map.locate(at.site),
        };
        let unknown = |reason: &str| locate(Unknown { reason: reason.into(), at: *name });
        let is_incomplete = |kind: &_| {
            matches!(kind, ProblemKind::MissingInclude(_) | ProblemKind::Preprocessor(_))
        };
        if self.unit.problems.iter().any(|problem| is_incomplete(&problem.kind)) {
            return Err(Unchecked {
                has_own_finding: true,
                ..unknown("the shader was not read whole")
            });
        }
        let reached = reach::reach(&self.names, entry, &mut self.budget).map_err(locate)?;
        let resources = allocate::assign(&self.names, &reached, self.flags, map).map_err(locate)?;
        let heaps: Vec<_> =
            reached.heaps.iter().map(|(heap, at)| (*heap, map.locate(at.site))).collect();

        let inferred = || stage::infer(&self.names, entry, reached.dispatches_mesh);
        let stage = match self.flags.target {
            Some(Target::Shader(stage, _)) if map.text(name) == self.flags.entry_name() => {
                Some(stage)
            }
            // One profile for a file of several entry points can only be meant for some of them.
            Some(Target::Shader(stage, _)) => inferred().or(Some(stage)),
            _ => inferred(),
        };
        match stage {
            Some(stage) => Ok(Some(ResourceUsage { stage, resources, heaps })),
            None if resources.is_empty() && heaps.is_empty() => Ok(None),
            None => Err(unknown("its stage is unknown; pass -T")),
        }
    }
}
