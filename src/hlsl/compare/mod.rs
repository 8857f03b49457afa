//! Reads a shader as each compiler does, and finds where they disagree.
//!
//! Outcomes decide *whether* they disagree. Only then is a cause looked for: first in the
//! signature's text, then around it, and last in the preprocessor.

mod causes;
pub mod edits;
mod pair;
mod readings;
mod written;

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
pub use pair::{InText, Pair};
pub use readings::{Outcomes, Readings};
pub use written::{HostDivergence, Note, Use, WrittenSignature};

use self::causes::EntryPoints;
use super::host::{self, Owner, OwnerKind, Reading, View};
use super::invocation::Flags;
use super::preprocess::{Dialect, Mention, Sources};
use super::problem::{Problem, ProblemKind, Quirk};
use super::source::SourceFile;
use crate::divergence::Cause;
use crate::{Compiler, Family};

/// One shader, as all the compilers read it.
#[derive(Default)]
pub struct Comparison {
    pub signatures: Vec<WrittenSignature>,
    /// Each with the compilers that have it.
    pub problems: Vec<(Problem, Vec<Compiler>)>,
    /// The shader comes first. A file may be listed once for each compiler.
    pub files: Vec<Arc<SourceFile>>,
    pub mentions: Vec<Mention>,
}

/// Fails if some compiler cannot read the shader to its end.
pub fn compare(
    sources: &mut Sources,
    path: &Path,
    flags: &Flags,
    compilers: &[Compiler],
) -> Result<Comparison> {
    let mut comparison = Comparison::default();
    let mut sides = Vec::new();
    for &compiler in compilers {
        let mut view = host::read(sources, path, Dialect::of(compiler), flags)?;
        let assignments = written::merge(&mut comparison.signatures, compiler, &mut view);
        comparison.add_problems(compiler, view.problems);
        comparison.files.extend(view.files);
        comparison.mentions.extend(view.mentions);
        sides.push((compiler, assignments, view.quirks));
    }
    // A name that only one compiler lacks shows as a divergence, if it matters.
    comparison.problems.retain(|(problem, affected)| {
        problem.kind != ProblemKind::NotFound || affected.len() == compilers.len()
    });
    let signatures = &mut comparison.signatures;
    written::add_uses(signatures, sides.iter().flat_map(|(_, assignments, _)| assignments));
    // That clang lacks subobjects needs no DXC to compare with.
    for signature in signatures.iter_mut().filter(|it| it.owner.kind == OwnerKind::Subobject) {
        let found = causes::of_errors(signature.readings.iter());
        found.into_iter().for_each(|divergence| signature.add_divergence(divergence));
    }

    let of_family = |family| sides.iter().filter(move |(it, ..)| it.family() == family);
    for (dxc, dxc_assignments, quirks) in of_family(Family::Dxc) {
        let mut experiments =
            Experiments { sources, path, flags, dxc: *dxc, quirks, views: HashMap::new() };
        let mut blame =
            |owner: &Owner, reading: Option<&Reading>| experiments.blame(owner, reading);
        for (clang, clang_assignments, _) in of_family(Family::Clang) {
            for signature in signatures.iter_mut().filter(|it| !is_read_alike(it, *dxc, *clang)) {
                let outcomes = signature.readings.outcomes(&[*dxc, *clang]);
                let pairs = signature.readings.pairs(&outcomes);
                let found: Vec<_> = pairs
                    .flat_map(|pair| causes::of_signature(signature, pair, &mut blame))
                    .collect();
                found.into_iter().for_each(|divergence| signature.add_divergence(divergence));
            }
            let entry_points = [
                EntryPoints { compiler: *dxc, assignments: dxc_assignments },
                EntryPoints { compiler: *clang, assignments: clang_assignments },
            ];
            causes::of_entry_points(signatures, entry_points, &mut blame);
        }
    }
    Ok(comparison)
}

/// The usual case, in which only the text can make a difference.
fn is_read_alike(signature: &WrittenSignature, dxc: Compiler, clang: Compiler) -> bool {
    signature.readings.get(dxc) == signature.readings.get(clang)
}

impl Comparison {
    fn add_problems(&mut self, compiler: Compiler, problems: Vec<Problem>) {
        let indices = self.problems.iter().enumerate();
        let mut known: HashMap<_, _> =
            indices.map(|(index, (it, _))| (it.clone(), index)).collect();
        for problem in problems {
            let index = *known.entry(problem).or_insert_with_key(|problem| {
                self.problems.push((problem.clone(), Vec::new()));
                self.problems.len() - 1
            });
            let affected = &mut self.problems[index].1;
            affected.extend((!affected.contains(&compiler)).then_some(compiler));
        }
    }

    /// Every cause of divergence in the shader, inside its signatures and around them.
    pub fn causes(&self, compilers: &[Compiler]) -> BTreeSet<Cause> {
        let mut causes = BTreeSet::new();
        for WrittenSignature { readings, divergences, .. } in &self.signatures {
            let outcomes = readings.outcomes(compilers);
            let in_text = readings.pairs(&outcomes).filter_map(Pair::in_text);
            causes.extend(in_text.flat_map(|found| found.divergences).map(|it| it.cause));
            causes.extend(divergences.iter().map(|divergence| divergence.cause));
        }
        causes
    }
}

/// Reads the shader again as DXC would with one of clang's preprocessing rules, to learn whether
/// that rule is what makes their signatures differ.
struct Experiments<'a> {
    sources: &'a mut Sources,
    path: &'a Path,
    flags: &'a Flags,
    dxc: Compiler,
    /// Where DXC followed a rule of its own.
    quirks: &'a [Quirk],
    views: HashMap<Cause, Option<View>>,
}

impl Experiments<'_> {
    fn blame(&mut self, owner: &Owner, reading: Option<&Reading>) -> Option<Quirk> {
        let text_of = |reading: &Reading| reading.text.as_ref().map(|text| text.value.clone());
        let causes: BTreeSet<_> = self.quirks.iter().map(|quirk| quirk.cause).collect();
        let cause = causes.into_iter().find(|&cause| {
            let dialect = Dialect::of(self.dxc).following_clang(cause);
            let read = || host::read(self.sources, self.path, dialect, self.flags).ok();
            self.views.entry(cause).or_insert_with(read).as_ref().is_some_and(|view| {
                let same = view.signatures.iter().find(|occurrence| occurrence.owner == *owner);
                same.map(|it| text_of(&it.reading)) != reading.map(text_of)
            })
        })?;
        self.quirks.iter().find(|quirk| quirk.cause == cause).cloned()
    }
}
