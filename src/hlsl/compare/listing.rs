//! Each entry point of a shader, with the signature that each compiler gives it.

use indexmap::IndexMap;

use super::{Comparison, SignatureUse, WrittenSignature};
use crate::hlsl::host::SignatureOwnerKind;
use crate::hlsl::source::Location;
use crate::{Compiler, Family};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ListedEntryPoint {
    pub name: String,
    pub location: Location,
    /// A compiler that gives it none is missing.
    pub signatures: Vec<(Compiler, GivenSignature)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GivenSignature {
    /// `None` if it is not made of string literals.
    pub text: Option<String>,
    pub start: Location,
}

impl Comparison {
    pub fn listing(&self) -> impl Iterator<Item = ListedEntryPoint> + use<> {
        // Overloads are paired in order, and each compiler may have read another line.
        let mut entries = IndexMap::new();
        let mut counts = IndexMap::<_, usize>::new();
        for (compiler, SignatureUse { name, location }, signature) in &self.assignments {
            let count = counts.entry((compiler, name)).or_default();
            *count += 1;
            let entry = entries.entry((name.clone(), *count)).or_insert_with(|| ListedEntryPoint {
                name: name.clone(),
                location: location.clone(),
                signatures: Vec::new(),
            });
            if let Some(index) = *signature {
                entry.signatures.push(given(&self.signatures[index], *compiler));
            }
        }
        // These belong to no entry point.
        let stands_alone = |signature: &&WrittenSignature| match signature.owner.kind {
            SignatureOwnerKind::Subobject => true,
            kind => kind == SignatureOwnerKind::Macro && self.assignments.is_empty(),
        };
        let others = self.signatures.iter().filter(stands_alone).map(|signature| {
            // clang has no subobjects.
            let has_it = |compiler: &Compiler| {
                signature.owner.kind == SignatureOwnerKind::Macro
                    || compiler.family() == Family::Dxc
            };
            let compilers =
                signature.readings.0.iter().map(|(compiler, _)| *compiler).filter(has_it);
            ListedEntryPoint {
                name: signature.owner.name.clone(),
                location: signature.site.clone(),
                signatures: compilers.map(|compiler| given(signature, compiler)).collect(),
            }
        });
        entries.into_values().chain(others.collect::<Vec<_>>())
    }
}

fn given(signature: &WrittenSignature, compiler: Compiler) -> (Compiler, GivenSignature) {
    let request = signature.readings.get(compiler).and_then(|reading| reading.request());
    let text = request.map(|request| request.source);
    let start = signature.start_for(compiler);
    (compiler, GivenSignature { text, start })
}
