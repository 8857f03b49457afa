//! Each entry point of a shader, with the signature that each compiler gives it.

use indexmap::IndexMap;

use super::{Comparison, Use};
use crate::Compiler;
use crate::hlsl::source::Location;

#[derive(PartialEq, Eq, Hash)]
pub struct ListedEntry {
    pub name: String,
    pub location: Location,
    /// A compiler that gives it none is missing.
    pub signatures: Vec<(Compiler, GivenSignature)>,
}

#[derive(PartialEq, Eq, Hash)]
pub struct GivenSignature {
    /// `None` if it is not made of string literals.
    pub text: Option<String>,
    pub start: Location,
}

impl Comparison {
    pub fn listing(&self) -> impl Iterator<Item = ListedEntry> + use<> {
        // Overloads are paired in order, and each compiler may have read another line.
        let (mut entries, mut counts) = (IndexMap::new(), IndexMap::<_, usize>::new());
        for (compiler, Use { name, location }, signature) in &self.assignments {
            let count = counts.entry((compiler, name)).or_default();
            *count += 1;
            let entry = entries.entry((name.clone(), *count)).or_insert_with(|| ListedEntry {
                name: name.clone(),
                location: location.clone(),
                signatures: Vec::new(),
            });
            if let Some(signature) = signature.map(|index| &self.signatures[index]) {
                let request = signature.readings.get(*compiler).and_then(|it| it.request());
                let (text, start) = (request.map(|it| it.source), signature.start_for(*compiler));
                entry.signatures.push((*compiler, GivenSignature { text, start }));
            }
        }
        entries.into_values()
    }
}
