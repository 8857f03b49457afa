//! Which diagnostics of the table an outcome has.

use super::by_compiler::ByCompiler;
use crate::diagnostics::Definition;
use crate::harness::subjects::record::Record;
use crate::{BackEnd, Diagnostic, Family};

/// One message of an outcome.
#[derive(Clone, Copy)]
pub struct Raised<'a> {
    /// `None` if the table lacks it.
    pub definition: Option<&'static Definition>,
    pub text: &'a str,
}

/// The table's entry for a diagnostic: by its id or, in an old expectation that has none, by its
/// message.
pub fn definition_of(family: Family, diagnostic: &Diagnostic) -> Option<&'static Definition> {
    match &diagnostic.id {
        Some(id) => Definition::with_id(id).filter(|it| it.family == family),
        None => recognised(family, &diagnostic.message)
            .definition
            .filter(|it| it.severity == diagnostic.severity),
    }
}

fn recognised(family: Family, text: &str) -> Raised<'_> {
    Raised { definition: Definition::recognise(family, text).map(|(it, _)| it), text }
}

/// The back end's message has a line for each error.
pub fn by_back_end(message: &str) -> impl Iterator<Item = Raised<'_>> {
    message.lines().map(|line| recognised(Family::Clang, line))
}

/// The errors and notes, then the back end's errors, and then the warnings.
pub fn in_record(family: Family, record: &Record) -> Vec<Raised<'_>> {
    let mut raised = Vec::new();
    for diagnostic in &record.outcome.diagnostics {
        let definition = definition_of(family, diagnostic);
        raised.push(Raised { definition, text: &diagnostic.message });
    }
    if let Some(BackEnd::Rejected { message }) = &record.outcome.back_end {
        raised.extend(by_back_end(message));
    }
    raised.extend(record.warnings.iter().flatten().map(|warning| recognised(family, warning)));
    raised
}

/// The diagnostics that any release raises, some of them more than once.
pub fn in_expectation(expected: &ByCompiler<Record>) -> impl Iterator<Item = &'static Definition> {
    let raised =
        expected.0.iter().flat_map(|(release, record)| in_record(release.family(), record));
    raised.filter_map(|message| message.definition)
}
