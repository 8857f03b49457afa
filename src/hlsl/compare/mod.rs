//! Reads a shader as each compiler does, and finds where they disagree.
//!
//! Outcomes decide *whether* they disagree. Only then is a cause looked for: first in the
//! signature's text, then around it, and last in the preprocessor.

mod branches;
mod causes;
pub mod edits;
mod entry_points;
mod experiments;
#[cfg(feature = "cli")]
mod listing;
mod pair;
mod readings;
mod written_signature;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use indexmap::IndexMap;
#[cfg(feature = "cli")]
pub use listing::{GivenSignature, ListedEntryPoint};
pub use pair::ReadingPair;
pub use readings::SignatureReadings;
pub use written_signature::{BoundEntryPoint, SignatureUse, WrittenSignature};
#[cfg(feature = "cli")]
pub use {
    pair::InText, readings::Outcomes, written_signature::HostDivergence, written_signature::Note,
};

use self::experiments::Experiments;
use super::host::{self, EntryPoint, ParsedShader, SignatureOwnerKind};
use super::invocation::Flags;
use super::preprocess::{Dialect, SignatureMention, Sources};
use super::problem::{MissingInclude, ShaderProblem, ShaderProblemKind};
use super::resources::{Unchecked, UncheckedReason};
use super::source::{Location, SourceFile};
use crate::bindings::Subobject;
use crate::divergence::Cause;
use crate::{Compiler, Family};

/// One shader, as all the compilers read it.
#[derive(Default)]
pub struct Comparison {
    pub signatures: Vec<WrittenSignature>,
    /// Each with the compilers that have it.
    pub problems: IndexMap<ShaderProblem, Vec<Compiler>>,
    /// The shader comes first. A file may be listed once for each compiler.
    pub files: Vec<Arc<SourceFile>>,
    pub mentions: Vec<SignatureMention>,
    /// As the newest DXC has them, or else clang. Each has the index of its signature.
    pub entry_points: Vec<(BoundEntryPoint, Option<usize>)>,
    pub subobjects: Vec<(Subobject, Location)>,
    /// Each compiler's entry points, with the indices of their signatures.
    assignments: Vec<(Compiler, SignatureUse, Option<usize>)>,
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
        let mut parsed = host::read(sources, path, Dialect::of(compiler), flags)?;
        comparison.merge(compiler, &mut parsed);
        sides.push(ParsedByCompiler { compiler, parsed });
    }
    // An `-E` function that only one compiler sees is reported as a divergence, if it matters.
    comparison.problems.retain(|problem, affected| {
        !problem.kind.is_unknown_name() || affected.len() == compilers.len()
    });
    merge_missing_includes(&mut comparison.problems);
    let signatures = &mut comparison.signatures;
    written_signature::add_uses(
        signatures,
        sides.iter().flat_map(|side| &side.parsed.entry_points),
    );
    // clang rejects every subobject, so this is reported even if no DXC is being checked.
    for signature in signatures.iter_mut() {
        if signature.owner.kind == SignatureOwnerKind::Subobject {
            for divergence in causes::of_errors(signature.readings.iter()) {
                signature.add_divergence(divergence);
            }
        }
    }

    let of_family = |family| sides.iter().filter(move |side| side.compiler.family() == family);
    for dxc in of_family(Family::Dxc) {
        let mut experiments = Experiments::new(sources, path, flags, dxc);
        for clang in of_family(Family::Clang) {
            find_divergences(signatures, [dxc, clang], &mut experiments);
        }
        for clang in of_family(Family::Clang) {
            branches::point_at(
                signatures,
                [&dxc.parsed.trace.choices, &clang.parsed.trace.choices],
                sources,
            );
        }
    }
    let newest_dxc = sides.iter().rposition(|side| side.compiler.family() == Family::Dxc);
    if let Some(side) = sides.into_iter().nth(newest_dxc.unwrap_or(0)) {
        comparison.take_entry_points(side.parsed);
    }
    Ok(comparison)
}

/// An include that one compiler lacks for certain, and another perhaps, is still one problem.
fn merge_missing_includes(problems: &mut IndexMap<ShaderProblem, Vec<Compiler>>) {
    for problem in problems.keys().cloned().collect::<Vec<_>>() {
        let ShaderProblemKind::MissingInclude(MissingInclude { name, is_fatal: true }) =
            &problem.kind
        else {
            continue;
        };
        let kind = ShaderProblemKind::MissingInclude(MissingInclude {
            name: name.clone(),
            is_fatal: false,
        });
        let doubted = ShaderProblem { kind, location: problem.location.clone() };
        if let Some(others) = problems.shift_remove(&doubted) {
            let affected = &mut problems[&problem];
            affected.extend(others);
            affected.sort();
            affected.dedup();
        }
    }
}

/// The shader as one compiler parses it, once its signatures have moved to the [`Comparison`].
struct ParsedByCompiler {
    compiler: Compiler,
    parsed: ParsedShader,
}

fn find_divergences(
    signatures: &mut [WrittenSignature],
    [dxc, clang]: [&ParsedByCompiler; 2],
    experiments: &mut Experiments<'_>,
) {
    let compilers = [dxc.compiler, clang.compiler];
    // Usually both read the same thing, and then only the text can make a difference.
    let differs =
        |readings: &SignatureReadings| readings.get(dxc.compiler) != readings.get(clang.compiler);
    for signature in signatures.iter_mut().filter(|signature| differs(&signature.readings)) {
        let outcomes = signature.readings.outcomes(&compilers);
        let pairs = signature.readings.pairs(&outcomes);
        let found: Vec<_> =
            pairs.flat_map(|pair| causes::of_signature(signature, pair, experiments)).collect();
        for divergence in found {
            signature.add_divergence(divergence);
        }
    }
    entry_points::find_divergences(signatures, [dxc, clang], experiments);
}

impl Comparison {
    /// Moves in one compiler's signatures, problems and files.
    fn merge(&mut self, compiler: Compiler, parsed: &mut ParsedShader) {
        written_signature::merge(&mut self.signatures, compiler, parsed);
        for problem in parsed.problems.drain(..) {
            let affected = self.problems.entry(problem).or_default();
            if !affected.contains(&compiler) {
                affected.push(compiler);
            }
        }
        self.files.append(&mut parsed.trace.files);
        self.mentions.append(&mut parsed.trace.mentions);
        self.assumed_folders.append(&mut parsed.trace.assumed_folders);
        for EntryPoint { name, location, signature, .. } in &parsed.entry_points {
            let entry_point = SignatureUse { name: name.clone(), location: location.clone() };
            self.assignments.push((compiler, entry_point, *signature));
        }
    }

    /// Takes the entry points and the subobjects of one compiler to stand for all.
    fn take_entry_points(&mut self, parsed: ParsedShader) {
        self.subobjects = parsed.subobjects;
        for EntryPoint { name, location, signature, usage, library_stage } in parsed.entry_points {
            let reason = "clang's comparison of resources is not modelled";
            let analysis = usage.unwrap_or_else(|| {
                Err(Unchecked::new(UncheckedReason::NotModelled, reason, &location))
            });
            let entry = BoundEntryPoint {
                name: Some(name),
                location,
                analysis,
                library_stage,
                is_compiled: false,
            };
            self.entry_points.push((entry, signature));
        }
    }

    /// Every cause of divergence in the shader, inside its signatures and around them.
    pub fn causes(&self, compilers: &[Compiler]) -> BTreeSet<Cause> {
        let mut causes = BTreeSet::new();
        for WrittenSignature { readings, divergences, .. } in &self.signatures {
            let outcomes = readings.outcomes(compilers);
            let in_text = readings.pairs(&outcomes).filter_map(ReadingPair::in_text);
            causes.extend(in_text.flat_map(|found| found.divergences).map(|it| it.cause));
            causes.extend(divergences.iter().map(|divergence| divergence.cause));
        }
        causes
    }
}
