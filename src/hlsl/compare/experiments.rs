//! Finds which rule of DXC's preprocessor changes a signature.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use super::ParsedByCompiler;
use crate::divergence::Cause;
use crate::hlsl::host::{self, ParsedShader, SignatureOwner, SignatureReading};
use crate::hlsl::invocation::Flags;
use crate::hlsl::preprocess::{Dialect, Sources};
use crate::hlsl::problem::Quirk;

/// Reads the shader again as DXC would with one of clang's preprocessing rules, to learn whether
/// that rule is what makes their signatures differ.
pub(super) struct Experiments<'a> {
    sources: &'a mut Sources,
    path: &'a Path,
    flags: &'a Flags,
    dxc: &'a ParsedByCompiler,
    /// The shader as read with each rule swapped. `None` where it could not be read.
    reparsed: HashMap<Cause, Option<ParsedShader>>,
}

impl<'a> Experiments<'a> {
    pub fn new(
        sources: &'a mut Sources,
        path: &'a Path,
        flags: &'a Flags,
        dxc: &'a ParsedByCompiler,
    ) -> Self {
        Self { sources, path, flags, dxc, reparsed: HashMap::new() }
    }

    /// Names the rule of DXC's preprocessor without which it would read this signature differently.
    pub fn blame(
        &mut self,
        owner: &SignatureOwner,
        reading: Option<&SignatureReading>,
    ) -> Option<Quirk> {
        let text_of =
            |reading: &SignatureReading| reading.text.as_ref().map(|text| text.value.clone());
        let causes: BTreeSet<_> =
            self.dxc.parsed.trace.quirks.iter().map(|quirk| quirk.cause).collect();
        let cause = causes.into_iter().find(|&cause| {
            let dialect = Dialect::of(self.dxc.compiler).following_clang(cause);
            let read = || host::read(self.sources, self.path, dialect, self.flags).ok();
            self.reparsed.entry(cause).or_insert_with(read).as_ref().is_some_and(|parsed| {
                let same = parsed.signatures.iter().find(|signature| signature.owner == *owner);
                same.map(|same| text_of(&same.reading)) != reading.map(text_of)
            })
        })?;
        self.dxc.parsed.trace.quirks.iter().find(|quirk| quirk.cause == cause).cloned()
    }
}
