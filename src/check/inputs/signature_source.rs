//! One signature as the compilers read it, from a shader, a bare text or a blob.

use std::sync::Arc;

use crate::hlsl::compare::{Outcomes, SignatureReadings};
use crate::hlsl::host::{SignatureReading, Text};
use crate::hlsl::source::{Location, SourceFile};
use crate::signature::{Signature, Version};
use crate::{Compiler, Context, Family, Request, dxc};

/// What tells one signature from another: what the compilers read, and where that was written.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct SignatureSource {
    pub readings: SignatureReadings,
    pub start: Location,
    /// The serialized signature that the text was printed from, if it was.
    pub blob: Option<Vec<u8>>,
    /// The signature is a blob or a local signature from outside any shader, which clang never
    /// sees.
    is_for_dxc_alone: bool,
}

impl SignatureSource {
    pub fn in_shader(readings: SignatureReadings, site: Location) -> Self {
        let start = readings.texts().next().map_or(site, Text::start);
        Self { readings, start, blob: None, is_for_dxc_alone: false }
    }

    /// Text that is in no shader, which every compiler reads as it is.
    pub fn bare(file: &Arc<SourceFile>, request: Request, compilers: &[Compiler]) -> Self {
        let Request { source, version, context } = request;
        let text = Text::bare(file, source);
        Self {
            start: text.locate(Default::default()),
            ..Self::of_text(text, version, context, compilers)
        }
    }

    fn of_text(text: Text, version: Version, context: Context, compilers: &[Compiler]) -> Self {
        let start = text.start();
        let reading = SignatureReading {
            version,
            context,
            text: Some(text),
            is_used: true,
            ..SignatureReading::default()
        };
        Self::in_shader(
            SignatureReadings(compilers.iter().map(|it| (*it, reading.clone())).collect()),
            start,
        )
    }

    /// A signature that the application gives to shaders, whatever file it is kept in.
    pub fn external(
        text: Text,
        version: Version,
        context: Context,
        compilers: &[Compiler],
    ) -> Self {
        match context {
            Context::Local => Self {
                is_for_dxc_alone: true,
                ..Self::of_text(text, version, context, &only_dxc(compilers))
            },
            Context::Global | Context::Standalone => {
                Self::of_text(text, version, context, compilers)
            }
        }
    }

    /// Findings need text to point at, so it is printed as DXC would read it back.
    pub fn of_blob(
        name: &std::path::Path,
        signature: &Signature,
        blob: Vec<u8>,
        compilers: &[Compiler],
    ) -> Self {
        let context = if signature.is_local() { Context::Local } else { Context::Global };
        let request =
            Request { source: signature.to_string(), version: signature.version, context };
        let file = SourceFile::in_memory(name, request.source.clone());
        Self {
            blob: Some(blob),
            is_for_dxc_alone: true,
            ..Self::bare(&file, request, &only_dxc(compilers))
        }
    }

    /// A subobject needs no entry point, and an unresolved signature has a finding of its own.
    pub fn is_unused(&self) -> bool {
        self.readings.iter().all(|it| !it.is_used && !it.is_subobject && it.unresolved.is_none())
    }

    pub fn is_local(&self) -> bool {
        self.readings.iter().any(|it| it.context == Context::Local)
    }

    pub fn decoded_blob(&self) -> Option<Signature> {
        Signature::from_blob(self.blob.as_ref()?).ok()
    }

    pub fn outcomes(&self, compilers: &[Compiler]) -> Outcomes {
        let compilers = if self.is_for_dxc_alone { only_dxc(compilers) } else { compilers.into() };
        let mut outcomes = self.readings.outcomes(&compilers);
        // A filter with no keyword cannot be parsed back, so the blob goes straight to the validator.
        let has_no_text = |signature: &Signature| {
            signature.version <= Version::V1_1
                && signature.static_samplers.iter().any(|sampler| !sampler.filter.has_keyword())
        };
        if let Some(signature) = self.decoded_blob().filter(has_no_text) {
            for outcome in outcomes.values_mut() {
                *outcome = Some(dxc::validation(&signature, &signature.to_string()));
            }
        }
        outcomes
    }
}

pub fn only_dxc(compilers: &[Compiler]) -> Vec<Compiler> {
    let named: Vec<_> = compilers.iter().copied().filter(|it| it.family() == Family::Dxc).collect();
    if named.is_empty() { vec![Family::Dxc.newest()] } else { named }
}
