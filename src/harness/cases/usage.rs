//! Which cases raise each diagnostic.

use super::load::LoadedCase;
use super::raised;
use crate::diagnostics::Definition;

pub struct DiagnosticCases<'a> {
    pub definition: &'static Definition,
    /// Their names, sorted.
    pub cases: Vec<&'a str>,
}

/// An entry for every diagnostic, in the table's order.
pub fn of<'a>(
    cases: impl IntoIterator<Item = (&'a str, &'a LoadedCase)>,
) -> Vec<DiagnosticCases<'a>> {
    let mut usages: Vec<_> = Definition::all()
        .map(|definition| DiagnosticCases { definition, cases: Vec::new() })
        .collect();
    for (name, loaded) in cases {
        let raised: Vec<_> = raised::in_expectation(&loaded.expected).map(|it| it.id).collect();
        for usage in usages.iter_mut().filter(|usage| raised.contains(&usage.definition.id)) {
            usage.cases.push(name);
        }
    }
    for usage in &mut usages {
        usage.cases.sort_unstable();
    }
    usages
}
