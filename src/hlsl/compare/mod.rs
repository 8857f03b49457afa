//! Reads a shader as each compiler does, and finds where they disagree.
//!
//! Outcomes decide *whether* they disagree. Only then is a cause looked for: first in the
//! signature's text, then around it, and last in the preprocessor.

mod branches;
mod causes;
pub mod edits;
mod entry_points;
mod experiments;
mod listing;
mod pair;
mod readings;
mod written;

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
pub use listing::{GivenSignature, ListedEntry};
pub use pair::{InText, Pair};
pub use readings::{Outcomes, Readings};
pub use written::{BoundEntry, HostDivergence, Note, Use, WrittenSignature};

use self::causes::Blame;
use self::experiments::Experiments;
use self::written::Assignment;
use super::host::{self, Owner, OwnerKind, Reading};
use super::invocation::Flags;
use super::preprocess::{Choice, Dialect, Mention, Sources};
use super::problem::{Problem, Quirk};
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
    /// As the newest DXC has them, each with the index of its signature.
    pub entry_points: Vec<(BoundEntry, Option<usize>)>,
    /// Each compiler's entry points, with the indices of their signatures.
    assignments: Vec<(Compiler, Use, Option<usize>)>,
    /// The `-I` folders that were guessed.
    pub assumed_folders: BTreeSet<PathBuf>,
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
        comparison.assumed_folders.extend(view.assumed_folders);
        comparison.assignments.extend(assignments.iter().map(|it| {
            (compiler, Use { name: it.name.clone(), location: it.location.clone() }, it.signature)
        }));
        sides.push(ViewSummary {
            compiler,
            assignments,
            quirks: view.quirks,
            choices: view.choices,
        });
    }
    // A name that only one compiler lacks shows as a divergence, if it matters.
    comparison.problems.retain(|(problem, affected)| {
        !problem.kind.is_unknown_name() || affected.len() == compilers.len()
    });
    let signatures = &mut comparison.signatures;
    written::add_uses(signatures, sides.iter().flat_map(|side| &side.assignments));
    // That clang lacks subobjects needs no DXC to compare with.
    for signature in signatures.iter_mut().filter(|it| it.owner.kind == OwnerKind::Subobject) {
        let found = causes::of_errors(signature.readings.iter());
        found.into_iter().for_each(|divergence| signature.add_divergence(divergence));
    }

    let of_family = |family| sides.iter().filter(move |side| side.compiler.family() == family);
    for dxc in of_family(Family::Dxc) {
        let mut experiments = Experiments::new(sources, path, flags, dxc);
        let mut blame =
            |owner: &Owner, reading: Option<&Reading>| experiments.blame(owner, reading);
        for clang in of_family(Family::Clang) {
            find_divergences(signatures, [dxc, clang], &mut blame);
        }
        for clang in of_family(Family::Clang) {
            branches::point_at(signatures, [&dxc.choices, &clang.choices], sources);
        }
    }
    let newest_dxc = sides.into_iter().rfind(|side| side.compiler.family() == Family::Dxc);
    for Assignment { name, location, signature, usage } in
        newest_dxc.into_iter().flat_map(|it| it.assignments)
    {
        let entry = usage.map(|analysis| BoundEntry { name: Some(name), location, analysis });
        comparison.entry_points.extend(entry.map(|entry| (entry, signature)));
    }
    Ok(comparison)
}

/// What is kept of one compiler's view once its signatures have been merged.
struct ViewSummary {
    compiler: Compiler,
    assignments: Vec<Assignment>,
    quirks: Vec<Quirk>,
    choices: Vec<Choice>,
}

fn find_divergences(
    signatures: &mut [WrittenSignature],
    [dxc, clang]: [&ViewSummary; 2],
    blame: &mut Blame<'_>,
) {
    let compilers = [dxc.compiler, clang.compiler];
    for signature in signatures.iter_mut().filter(|it| !is_read_alike(it, compilers)) {
        let outcomes = signature.readings.outcomes(&compilers);
        let pairs = signature.readings.pairs(&outcomes);
        let found: Vec<_> =
            pairs.flat_map(|pair| causes::of_signature(signature, pair, blame)).collect();
        found.into_iter().for_each(|divergence| signature.add_divergence(divergence));
    }
    entry_points::find_divergences(signatures, [dxc, clang], blame);
}

/// The usual case, in which only the text can make a difference.
fn is_read_alike(signature: &WrittenSignature, [dxc, clang]: [Compiler; 2]) -> bool {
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
