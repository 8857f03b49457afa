//! The `compiles` of `rootsig.yaml`, which stand in for a build that an engine does at run time.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use indexmap::IndexSet;

use crate::hlsl::invocation::{Combination, Compilation, Flags};

/// An item of `compiles`.
pub struct CompileItem {
    /// By their canonical paths.
    pub(super) shaders: IndexSet<PathBuf>,
    /// `None` leaves the choice to `flags`.
    pub(super) entries: Option<Vec<String>>,
    pub(super) flags: Flags,
    pub(super) defines: Vec<Define>,
}

/// A macro, and the values that it takes in turn. `None` leaves it undefined.
pub(super) struct Define {
    pub name: String,
    pub values: IndexSet<Option<String>>,
}

impl CompileItem {
    /// How many compiles it comes to.
    pub(super) fn count(&self) -> usize {
        let counts = self.defines.iter().map(|define| define.values.len());
        counts
            .chain([self.entries.as_ref().map_or(1, Vec::len)])
            .fold(self.shaders.len(), usize::saturating_mul)
    }

    /// The last macro changes fastest.
    fn combinations(&self) -> Vec<Combination> {
        let mut combinations = vec![Combination::default()];
        for Define { name, values } in &self.defines {
            for Combination(earlier) in std::mem::take(&mut combinations) {
                for value in values {
                    let mut defines = earlier.clone();
                    defines.push((name.clone(), value.clone()));
                    combinations.push(Combination(defines));
                }
            }
        }
        combinations
    }

    /// The flags of each compile of one shader.
    fn all_flags(&self) -> Vec<Flags> {
        let mut all = Vec::new();
        for combination in self.combinations() {
            let mut flags = self.flags.clone();
            for (name, value) in &combination.0 {
                if let Some(value) = value {
                    flags.defines.push(format!("{name}={value}"));
                }
            }
            flags.combination = (!self.defines.is_empty()).then(|| Arc::new(combination));
            let with_entry = |entry: &String| Flags { entry: Some(entry.clone()), ..flags.clone() };
            match &self.entries {
                Some(entries) => all.extend(entries.iter().map(with_entry)),
                None => all.push(flags),
            }
        }
        all
    }
}

/// Puts the compiles of every item that names a shader in that shader's place.
pub(super) fn expand(
    items: &[CompileItem],
    compilations: &mut Vec<Compilation>,
    is_excluded: impl Fn(&Compilation) -> bool,
) {
    if items.is_empty() {
        return;
    }
    let mut by_shader = HashMap::<_, Vec<_>>::new();
    for item in items {
        for shader in &item.shaders {
            by_shader.entry(shader).or_default().push(item);
        }
    }
    let mut expanded = HashSet::new();
    for compilation in std::mem::take(compilations) {
        let shader = compilation.path.canonicalize().unwrap_or_default();
        match by_shader.get(&shader).filter(|_| !is_excluded(&compilation)) {
            None => compilations.push(compilation),
            Some(items) if expanded.insert(shader) => {
                let all = items.iter().flat_map(|item| item.all_flags());
                let path = compilation.path;
                compilations.extend(all.map(|flags| Compilation { path: path.clone(), flags }));
            }
            Some(_) => {}
        }
    }
}
