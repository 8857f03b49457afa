//! What one compiler makes of a shader's signatures.

use super::marks::{Mark, Marks};
use super::text::Text;
use crate::bindings::{Stage, Subobject};
use crate::diagnostics::{Message, MistakeKind};
use crate::divergence::Cause;
use crate::hlsl::preprocess::Trace;
use crate::hlsl::problem::{Quirk, ShaderProblem};
use crate::hlsl::resources::Analysis;
use crate::hlsl::source::Location;
use crate::signature::Version;
use crate::{Compiler, Context, Diagnostic, Outcome, Request, Status};

/// One shader, as one compiler sees it.
#[derive(Default)]
pub struct ParsedShader {
    pub signatures: Vec<SignatureDeclaration>,
    pub entry_points: Vec<EntryPoint>,
    /// Whether an external function that is no entry point is defined with both a signature and a `shader` attribute.
    /// clang emits that signature too.
    pub has_other_shader: bool,
    /// Each subobject, with the location of its name.
    pub subobjects: Vec<(Subobject, Location)>,
    pub problems: Vec<ShaderProblem>,
    /// The compiler's own warnings about the attribute.
    pub warnings: Vec<String>,
    pub trace: Trace,
}

impl ParsedShader {
    /// Whether more than one entry point has a signature, as in a library.
    pub fn has_several_signatures(&self) -> bool {
        self.entry_points.iter().filter(|entry| entry.signature.is_some()).count() > 1
    }
}

pub struct EntryPoint {
    pub name: String,
    pub location: Location,
    /// The signature that it is compiled with, as an index into [`ParsedShader::signatures`].
    pub signature: Option<usize>,
    /// Its resources. `None` for clang, whose comparison is not modelled.
    pub usage: Option<Analysis>,
    /// Set for a ray tracing shader, which gets its signatures from subobjects.
    pub library_stage: Option<Stage>,
}

impl EntryPoint {
    pub fn new(name: &str, location: Location, signature: Option<usize>) -> Self {
        Self { name: name.into(), location, signature, usage: None, library_stage: None }
    }
}

/// An attribute, a subobject or a definition of the signature macro.
pub struct SignatureDeclaration {
    pub owner: SignatureOwner,
    /// The attribute's name, the subobject's type or the macro's name.
    pub site: Location,
    pub reading: SignatureReading,
    /// Why the other compiler might read other text here, or none.
    pub quirks: Vec<Quirk>,
    pub marks: Marks,
}

impl SignatureDeclaration {
    /// Adds an error, which the compiler reports at `mark`.
    pub(super) fn refuse(&mut self, error: HostError, mark: Mark) {
        self.reading.errors.push(error);
        self.marks.errors.push(mark);
    }

    /// Adds what the compiler prints as it recovers from the last error.
    pub(super) fn follow_up(&mut self, message: Message, mark: Mark) {
        if let Some(error) = self.reading.errors.last_mut() {
            error.follow_ups.push(message);
            self.marks.errors.push(mark);
        }
    }

    pub(super) fn clear_errors(&mut self) {
        self.reading.errors.clear();
        self.marks.errors.clear();
    }
}

/// Pairs one compiler's declaration with the other's, though they may have read different lines.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SignatureOwner {
    /// The function, the subobject or the macro.
    pub name: String,
    pub kind: SignatureOwnerKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SignatureOwnerKind {
    /// Attributes are counted from the last, which is the one that DXC reads.
    Attribute {
        declaration: usize,
        from_last: usize,
    },
    MisplacedAttribute(usize),
    Subobject,
    /// The definition of the macro that the compiler goes by.
    Macro,
    /// Any other definition, which only clang reads.
    OtherMacroDefinition(usize),
}

/// What one compiler reads as a signature. Shaders that share a signature have equal readings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SignatureReading {
    pub version: Version,
    pub context: Context,
    /// The text, if the compiler parses it.
    pub text: Option<Text>,
    /// Whether the signature reaches the compiler's output, provided that it is accepted.
    pub is_used: bool,
    pub is_subobject: bool,
    pub crashes: bool,
    pub errors: Vec<HostError>,
    /// The tokens are not all string literals, which is usually for want of a flag.
    pub unresolved: Option<Unresolved>,
}

/// An error outside the text, in the compiler's own words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct HostError {
    pub mistake: MistakeKind,
    pub message: Message,
    pub location: Location,
    /// Set if the other compiler has no such error.
    pub cause: Option<Cause>,
    /// The notes and errors that the compiler prints as it recovers from this one.
    pub follow_ups: Vec<Message>,
}

impl HostError {
    fn diagnostics(&self) -> impl Iterator<Item = Diagnostic> {
        [&self.message].into_iter().chain(&self.follow_ups).cloned().map(Diagnostic::from)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Unresolved {
    /// What stands in place of a string literal, usually a macro. It is empty if nothing does.
    pub name: String,
    pub advice: String,
    pub location: Location,
}

impl SignatureReading {
    pub fn request(&self) -> Option<Request> {
        let source = self.text.as_ref()?.value.clone();
        Some(Request { source, version: self.version, context: self.context })
    }

    /// `None` if the compiler never looks at the signature.
    pub fn outcome(&self, compiler: Compiler) -> Option<Outcome> {
        if self.crashes {
            return Some(Outcome::new(Status::Crashed, Vec::new()));
        }
        let parsed = self.request().map(|request| compiler.run(&request));
        if self.errors.is_empty() {
            return parsed;
        }
        // A string is decoded before it is parsed, and what is around it is checked afterwards.
        let is_in_string = |error: &&HostError| error.mistake == MistakeKind::MalformedString;
        let string_errors = self.errors.iter().take_while(is_in_string).count();
        let (before, after) = self.errors.split_at(string_errors);
        let mut diagnostics: Vec<_> = before.iter().flat_map(HostError::diagnostics).collect();
        let hangs = parsed.as_ref().is_some_and(|outcome| outcome.status == Status::Hung);
        diagnostics.extend(parsed.into_iter().flat_map(|outcome| outcome.diagnostics));
        if hangs {
            return Some(Outcome::new(Status::Hung, diagnostics));
        }
        diagnostics.extend(after.iter().flat_map(HostError::diagnostics));
        Some(Outcome::new(Status::Rejected, diagnostics))
    }
}
