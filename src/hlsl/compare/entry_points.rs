//! Finds the entry points that get their signature from a different place in each compiler, or
//! have one in only one of them, unless that comes to the same thing.

use std::collections::HashMap;

use super::ParsedByCompiler;
use super::experiments::Experiments;
use super::written_signature::{HostDivergence, Note, WrittenSignature};
use crate::divergence::Cause;
use crate::hlsl::host::{SignatureOwner, SignatureOwnerKind};
use crate::hlsl::problem::Quirk;
use crate::{Compiler, Family, Outcome, Status};

pub(super) fn find_divergences(
    signatures: &mut [WrittenSignature],
    [dxc, clang]: [&ParsedByCompiler; 2],
    experiments: &mut Experiments<'_>,
) {
    let mut by_name: HashMap<&str, [Option<usize>; 2]> = HashMap::new();
    for (side, each) in [dxc, clang].iter().enumerate() {
        for entry_point in &each.parsed.entry_points {
            by_name.entry(&entry_point.name).or_default()[side] = entry_point.signature;
        }
    }
    for entry_point in dxc.parsed.entry_points.iter().chain(&clang.parsed.entry_points) {
        let Some([of_dxc, of_clang]) = by_name.remove(entry_point.name.as_str()) else { continue };
        let given =
            [(dxc.compiler, of_dxc), (clang.compiler, of_clang)].map(|(compiler, index)| {
                EntrySignature { compiler, signature: index.map(|index| &signatures[index]) }
            });
        if of_dxc != of_clang
            && differ_silently(given)
            && let Some((index, quirk)) =
                cause(signatures, [of_dxc, of_clang], dxc.compiler, experiments)
        {
            let divergence = describe(&entry_point.name, given, quirk);
            signatures[index].add_divergence(divergence);
        }
    }
}

/// Why the two differ, and the index of the signature at which to report it.
fn cause(
    signatures: &[WrittenSignature],
    [of_dxc, of_clang]: [Option<usize>; 2],
    dxc: Compiler,
    experiments: &mut Experiments<'_>,
) -> Option<(usize, Quirk)> {
    let signature_macro =
        signatures.iter().position(|it| it.owner.kind == SignatureOwnerKind::Macro);
    let with_quirk = |index: usize| Some((index, signatures[index].quirks.last()?.clone()));
    [signature_macro, of_clang, of_dxc].into_iter().flatten().find_map(with_quirk).or_else(|| {
        let index = of_dxc.or(of_clang)?;
        let WrittenSignature { owner, readings, site, .. } = &signatures[index];
        let unexplained = || Quirk { cause: Cause::PerCompilerText, location: site.clone() };
        Some((index, experiments.blame(owner, readings.get(dxc)).unwrap_or_else(unexplained)))
    })
}

fn describe(name: &str, [dxc, clang]: [EntrySignature<'_>; 2], quirk: Quirk) -> HostDivergence {
    HostDivergence {
        message: format!(
            "DXC compiles `{name}` with {}, and clang with {}",
            dxc.description(),
            clang.description()
        ),
        notes: [dxc, clang].iter().filter_map(EntrySignature::note).collect(),
        texts: dxc.text().zip(clang.text()).map(Into::into),
        ..HostDivergence::of(quirk)
    }
}

/// The signature that one compiler gives an entry point.
#[derive(Clone, Copy)]
struct EntrySignature<'a> {
    compiler: Compiler,
    signature: Option<&'a WrittenSignature>,
}

impl EntrySignature<'_> {
    fn description(&self) -> String {
        match self.signature.map(|signature| &signature.owner) {
            None => "no root signature".into(),
            Some(SignatureOwner { name, kind: SignatureOwnerKind::Macro }) => {
                format!("the macro `{name}`")
            }
            Some(_) => "the signature in its attribute".into(),
        }
    }

    fn text(&self) -> Option<String> {
        Some(self.signature?.readings.get(self.compiler)?.request()?.source)
    }

    fn note(&self) -> Option<Note> {
        let name = if self.compiler.family() == Family::Dxc { "DXC" } else { "clang" };
        let location = self.signature?.start_for(self.compiler);
        Some(Note { location, message: format!("{name} uses this signature") })
    }
}

/// Whether both compile the entry point, but with different signatures or with one and none. A
/// rejected signature does not count, since it already has a finding.
fn differ_silently(given: [EntrySignature<'_>; 2]) -> bool {
    let [dxc, clang] = given.map(|given| {
        // `None` if the compiler gives no signature, and `Some(None)` if it never reads that one.
        let reading = given.signature?.readings.get(given.compiler);
        Some(reading.and_then(|reading| reading.outcome(given.compiler)))
    });
    let is_accepted = |outcome: &Option<Outcome>| {
        outcome.as_ref().is_some_and(|it| it.status == Status::Accepted)
    };
    match (dxc, clang) {
        (Some(Some(dxc)), Some(Some(clang))) if dxc.agrees_with(&clang) => false,
        (dxc, clang) => dxc.iter().chain(&clang).all(is_accepted),
    }
}
