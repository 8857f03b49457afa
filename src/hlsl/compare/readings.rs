//! One signature, as each of several compilers reads it.

use std::collections::BTreeMap;

use super::pair::{ReadingPair, Side};
use crate::hlsl::host::{SignatureReading, Text};
use crate::{Compiler, Family, Outcome};

/// A compiler is missing if its preprocessor left the signature out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SignatureReadings(pub Vec<(Compiler, SignatureReading)>);

/// `None` where a compiler never reads the signature.
pub type Outcomes = BTreeMap<Compiler, Option<Outcome>>;

impl SignatureReadings {
    pub fn get(&self, compiler: Compiler) -> Option<&SignatureReading> {
        self.0.iter().find(|(it, _)| *it == compiler).map(|(_, reading)| reading)
    }

    pub fn iter(&self) -> impl Iterator<Item = &SignatureReading> {
        self.0.iter().map(|(_, reading)| reading)
    }

    pub fn texts(&self) -> impl Iterator<Item = &Text> {
        self.iter().filter_map(|reading| reading.text.as_ref())
    }

    pub fn is_used_by_dxc(&self) -> bool {
        self.0.iter().any(|(compiler, reading)| compiler.family() == Family::Dxc && reading.is_used)
    }

    /// The reading of `compiler`, unless rootsig lacks the text or the compiler lacks subobjects.
    pub fn conclusive(&self, compiler: Compiler) -> Option<&SignatureReading> {
        let is_clang = compiler.family() == Family::Clang;
        self.get(compiler)
            .filter(|reading| reading.unresolved.is_none() && !(reading.is_subobject && is_clang))
    }

    pub fn outcomes(&self, compilers: &[Compiler]) -> Outcomes {
        let outcome = |compiler| self.conclusive(compiler)?.outcome(compiler);
        compilers.iter().map(|&compiler| (compiler, outcome(compiler))).collect()
    }

    /// Each DXC in `outcomes` with each clang.
    pub fn pairs<'a>(&'a self, outcomes: &'a Outcomes) -> impl Iterator<Item = ReadingPair<'a>> {
        let sides = move |family| {
            let of_family =
                outcomes.iter().filter(move |(compiler, _)| compiler.family() == family);
            of_family.map(|(&compiler, outcome)| Side {
                compiler,
                reading: self.get(compiler),
                outcome: outcome.as_ref(),
            })
        };
        sides(Family::Dxc)
            .flat_map(move |dxc| sides(Family::Clang).map(move |clang| ReadingPair { dxc, clang }))
    }
}
