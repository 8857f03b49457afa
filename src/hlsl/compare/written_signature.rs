//! The signatures that are written in one shader, each with what every compiler makes of it.

use std::collections::HashMap;

use super::readings::SignatureReadings;
use crate::Compiler;
use crate::bindings::Stage;
use crate::divergence::Cause;
use crate::hlsl::host::{EntryPoint, ParsedShader, SignatureOwner, SignatureOwnerKind};
use crate::hlsl::problem::Quirk;
use crate::hlsl::resources::Analysis;
use crate::hlsl::source::Location;

pub struct WrittenSignature {
    pub owner: SignatureOwner,
    pub site: Location,
    pub readings: SignatureReadings,
    pub(super) quirks: Vec<Quirk>,
    pub uses: Vec<SignatureUse>,
    pub divergences: Vec<HostDivergence>,
}

/// A function, subobject or macro that has the signature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SignatureUse {
    pub name: String,
    pub location: Location,
}

/// A divergence outside the signature's text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HostDivergence {
    pub cause: Cause,
    pub location: Location,
    pub message: String,
    pub notes: Vec<Note>,
    /// If an entry point gets two different signatures: DXC's text, and then clang's.
    pub texts: Option<[String; 2]>,
}

/// A second place that helps to explain something.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Note {
    pub location: Location,
    pub message: String,
}

impl HostDivergence {
    pub(super) fn of(Quirk { cause, location }: Quirk) -> Self {
        Self { cause, location, message: cause.summary().into(), notes: Vec::new(), texts: None }
    }
}

/// An entry point, and the resources that DXC would compare with its signature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct BoundEntryPoint {
    /// `None` in a container from before DXC 1.8.
    pub name: Option<String>,
    pub location: Location,
    pub analysis: Analysis,
    /// Set for a ray tracing shader, which gets its signatures from subobjects.
    pub library_stage: Option<Stage>,
    pub is_compiled: bool,
}

impl BoundEntryPoint {
    pub fn shown_name(&self) -> &str {
        self.name.as_deref().unwrap_or("the entry point")
    }
}

impl WrittenSignature {
    pub(super) fn add_divergence(&mut self, divergence: HostDivergence) {
        let is_same = |known: &HostDivergence| {
            known.cause == divergence.cause && known.location == divergence.location
        };
        if !self.divergences.iter().any(is_same) {
            self.divergences.push(divergence);
        }
    }

    /// Where the text that `compiler` reads starts.
    pub(super) fn start_for(&self, compiler: Compiler) -> Location {
        let text = self.readings.get(compiler).and_then(|reading| reading.text.as_ref());
        text.map_or_else(|| self.site.clone(), |text| text.start())
    }
}

/// Adds one compiler's declarations to the signatures that have the same owners, and makes its
/// entry points' indices refer to `signatures`.
pub(super) fn merge(
    signatures: &mut Vec<WrittenSignature>,
    compiler: Compiler,
    parsed: &mut ParsedShader,
) {
    // Functions of one name in different scopes have equal owners, and are paired in order.
    let mut unpaired: HashMap<SignatureOwner, Vec<usize>> = HashMap::new();
    for (index, signature) in signatures.iter().enumerate().rev() {
        unpaired.entry(signature.owner.clone()).or_default().push(index);
    }
    let mut indices = Vec::new();
    for declaration in parsed.signatures.drain(..) {
        let index = unpaired.get_mut(&declaration.owner).and_then(Vec::pop).unwrap_or_else(|| {
            signatures.push(WrittenSignature {
                owner: declaration.owner,
                site: declaration.site,
                readings: SignatureReadings::default(),
                quirks: Vec::new(),
                uses: Vec::new(),
                divergences: Vec::new(),
            });
            signatures.len() - 1
        });
        signatures[index].readings.0.push((compiler, declaration.reading));
        signatures[index].quirks.extend(declaration.quirks);
        indices.push(index);
    }
    for entry_point in &mut parsed.entry_points {
        entry_point.signature = entry_point.signature.map(|index| indices[index]);
    }
}

/// An attribute is used where it stands, and the signature macro by the entry points that get it.
pub(super) fn add_uses<'a>(
    signatures: &mut [WrittenSignature],
    entry_points: impl Iterator<Item = &'a EntryPoint>,
) {
    for EntryPoint { name, location, signature, .. } in entry_points {
        if let Some(signature) = signature.map(|index| &mut signatures[index])
            && signature.owner.kind == SignatureOwnerKind::Macro
        {
            signature.uses.push(SignatureUse { name: name.clone(), location: location.clone() });
        }
    }
    for signature in signatures.iter_mut().filter(|signature| signature.uses.is_empty()) {
        signature.uses.push(SignatureUse {
            name: signature.owner.name.clone(),
            location: signature.site.clone(),
        });
    }
}
