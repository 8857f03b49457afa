//! Where the signatures of a shader are, in the terms of a real compiler's locations. The judge
//! asks this whether a message points at the right thing.

use super::carets::{Carets, Extent, mark_of_byte};
use super::host::{ParsedShader, SignatureDeclaration, SignatureOwner, SignatureReading};
use super::problem::ShaderProblemKind;
use crate::{Caret, Diagnostic, Family, Span};

/// One shader, as one compiler reads it.
#[derive(Clone, Debug, Default)]
pub struct Located {
    pub declarations: Vec<LocatedDeclaration>,
    /// What is wrong outside any signature, such as an `#error`.
    pub problems: Vec<(ShaderProblemKind, Caret)>,
}

/// An attribute, a subobject or a definition of the signature macro.
#[derive(Clone, Debug)]
pub struct LocatedDeclaration {
    pub owner: SignatureOwner,
    pub reading: SignatureReading,
    /// An attribute with its brackets, a subobject from its type to its initializer, or a macro from
    /// its name. If a macro gives the attribute or the subobject, that macro's use.
    pub extent: Extent,
    /// Where its own errors are reported. Some are on the tokens that follow it.
    pub error_carets: Vec<Caret>,
    /// For each byte of the text and then its end: its caret, and where it was written if that is
    /// the use of a macro. These are the true ones, even where a compiler's are wrong.
    bytes: Vec<(Caret, Option<Caret>)>,
}

impl Located {
    pub fn new(view: ParsedShader, family: Family) -> Self {
        let mut carets = Carets::new(family);
        let problems =
            view.problems.into_iter().map(|problem| (problem.kind, carets.of(&problem.location)));
        let problems = problems.collect();
        let locate = |declaration| LocatedDeclaration::new(declaration, &mut carets);
        Self { declarations: view.signatures.into_iter().map(locate).collect(), problems }
    }
}

impl LocatedDeclaration {
    fn new(
        SignatureDeclaration { owner, reading, marks, .. }: SignatureDeclaration,
        carets: &mut Carets,
    ) -> Self {
        let mut bytes = Vec::new();
        // DXC does not read the signature macro as literals, and never points into a text.
        if let Some(text) = reading.text.as_ref().filter(|_| !marks.literals.is_empty()) {
            let mark = |offset| mark_of_byte(text, &marks.literals, offset);
            bytes.extend((0..=text.value.len()).map(|offset| carets.resolve(&mark(offset))));
        }
        let error_carets = marks.errors.iter().map(|mark| carets.resolve(mark).0).collect();
        Self { owner, reading, error_carets, extent: carets.extent(&marks.extent), bytes }
    }

    /// Whether the diagnostic is anywhere in the declaration, or in its text.
    pub fn contains(&self, diagnostic: &Diagnostic) -> bool {
        diagnostic.at.as_ref().is_some_and(|at| self.extent.contains(at))
            || self.offsets(diagnostic).next().is_some()
    }

    /// Whether the diagnostic may stand for a byte in this span of the text. An empty span counts
    /// as the byte that it is before.
    pub fn points_into(&self, diagnostic: &Diagnostic, span: Span) -> bool {
        self.offsets(diagnostic)
            .any(|offset| offset == span.start || span.range().contains(&offset))
    }

    /// The offsets of the text that the diagnostic's location may stand for. The text's length
    /// stands for its end. There are several if a macro repeats a literal, or if the diagnostic is
    /// at a macro's use and does not say where the text was written.
    pub fn offsets<'a>(&'a self, diagnostic: &'a Diagnostic) -> impl Iterator<Item = usize> + 'a {
        let stands_for = |(at, written_at): &(Caret, Option<Caret>)| {
            let is_at_use = diagnostic.at.as_ref() == Some(at);
            match diagnostic.written_at {
                Some(_) => is_at_use && diagnostic.written_at == *written_at,
                None => is_at_use || (written_at.is_some() && diagnostic.at == *written_at),
            }
        };
        (0..self.bytes.len()).filter(move |offset| stands_for(&self.bytes[*offset]))
    }
}
