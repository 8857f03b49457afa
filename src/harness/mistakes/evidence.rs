//! An input's mistakes, and what a diagnostic's location says about which of them it means.

use super::mistake::Mistake;
use super::review::Review;
use super::{shader, signature};
use crate::diagnostics::Phase;
use crate::hlsl::input::Input;
use crate::hlsl::located::{Located, LocatedDeclaration};
use crate::hlsl::problem::ShaderProblemKind;
use crate::hlsl::shader::Shader;
use crate::hlsl::wrapper::{dxc_caret, dxc_extent};
use crate::{Caret, Compiler, Diagnostic, Family, Request, Span};

/// Where a diagnostic points, as seen from one signature.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Byte(usize),
    /// At the signature as a whole, as DXC does. A location that was not observed counts as this.
    Whole,
    /// Into its attribute, subobject or macro, but not into its text.
    Around,
    Elsewhere,
}

impl Aim {
    pub fn is_in(self, span: Span) -> bool {
        match self {
            Self::Byte(offset) => span.range().contains(&offset),
            Self::Whole => true,
            Self::Around | Self::Elsewhere => false,
        }
    }

    pub fn is_at(self, mistake: &Mistake) -> bool {
        match mistake.kind.phase() {
            Phase::Syntax | Phase::Semantics => self.is_in(mistake.element),
            Phase::Shader | Phase::Bindings => self != Self::Elsewhere,
        }
    }
}

/// All that is wrong with an input.
pub struct Evidence {
    reviews: Vec<(Review, ReviewedPart)>,
    /// Where the preprocessor fails.
    directives: Vec<Caret>,
}

/// Where the reviewed text stands in the shader.
enum ReviewedPart {
    /// A bare signature, in the shader that is wrapped around it.
    Wrapper,
    Declaration(Box<LocatedDeclaration>),
    /// The review is of the shader as a whole.
    Nowhere,
}

impl Evidence {
    pub fn of(input: &Input) -> Self {
        let mut evidence = Self { reviews: Vec::new(), directives: Vec::new() };
        match input {
            Input::Signature(request) => {
                evidence.reviews.push((signature::review(request), ReviewedPart::Wrapper));
            }
            // Each release may read other text, and other attributes.
            Input::Shader(shader) => {
                for &release in Compiler::ALL {
                    if input.suits(release.family()) {
                        evidence.add_shader(shader, release);
                    }
                }
            }
        }
        evidence
    }

    /// Adds the mistakes in the shader, as this release parses it.
    fn add_shader(&mut self, shader: &Shader, release: Compiler) {
        let Ok(parsed) = shader.parse(release) else { return };
        self.reviews.push((shader::review_whole(shader, &parsed), ReviewedPart::Nowhere));
        let reviews: Vec<_> = parsed.signatures.iter().map(shader::review_declaration).collect();
        let located = Located::new(parsed, release.family());
        for (review, declaration) in reviews.into_iter().zip(located.declarations) {
            self.reviews.push((review, ReviewedPart::Declaration(Box::new(declaration))));
        }
        for (kind, caret) in located.problems {
            if matches!(kind, ShaderProblemKind::Preprocessor(_)) {
                self.directives.push(caret);
            }
        }
    }

    pub fn reviews(&self) -> impl Iterator<Item = &Review> {
        self.reviews.iter().map(|(review, _)| review)
    }

    /// Each signature, with each place in it that the diagnostic may point at.
    pub fn aims(&self, family: Family, diagnostic: &Diagnostic) -> Vec<(&Review, Aim)> {
        let mut aims = Vec::new();
        for (review, place) in &self.reviews {
            for aim in place.aims(review, family, diagnostic) {
                aims.push((review, aim));
            }
        }
        aims
    }

    /// The mistakes that the diagnostic points at.
    pub fn mistakes_at(
        &self,
        family: Family,
        diagnostic: &Diagnostic,
    ) -> impl Iterator<Item = &Mistake> {
        self.aims(family, diagnostic).into_iter().flat_map(|(review, aim)| {
            let mistakes = review.mistakes.iter().chain(&review.after_recovery);
            mistakes.filter(move |mistake| aim.is_at(mistake))
        })
    }

    /// Whether it is on the line of a directive that fails.
    pub fn is_from_preprocessor(&self, diagnostic: &Diagnostic) -> bool {
        let line = |caret: &Caret| match caret {
            Caret::File { name, line, .. } => Some((name.clone(), *line)),
            _ => None,
        };
        let is_on = |directive| diagnostic.at.as_ref().is_none_or(|at| line(at) == line(directive));
        self.directives.iter().any(is_on)
    }
}

impl ReviewedPart {
    fn aims(&self, review: &Review, family: Family, diagnostic: &Diagnostic) -> Vec<Aim> {
        let aim = match (self, &diagnostic.at, diagnostic.offset) {
            (Self::Wrapper, _, Some(offset)) if family == Family::Clang => Aim::Byte(offset),
            (_, None, _) | (Self::Nowhere, Some(Caret::Nowhere), _) => Aim::Whole,
            (Self::Wrapper, Some(at), _)
                if family == Family::Dxc && is_at_wrapper(&review.request, at) =>
            {
                Aim::Whole
            }
            (Self::Declaration(declaration), Some(at), _) => {
                let bytes: Vec<_> = declaration.offsets(diagnostic).map(Aim::Byte).collect();
                match (family, declaration.contains(diagnostic)) {
                    (Family::Dxc, true) => Aim::Whole,
                    (Family::Clang, true) if !bytes.is_empty() => return bytes,
                    (Family::Clang, true) => Aim::Around,
                    (_, false) if declaration.error_carets.contains(at) => Aim::Around,
                    (_, false) => Aim::Elsewhere,
                }
            }
            (Self::Wrapper | Self::Nowhere, Some(_), _) => Aim::Elsewhere,
        };
        vec![aim]
    }
}

/// The reference has a caret even for a request that has no wrapper, since a real dxc cannot be given it.
fn is_at_wrapper(request: &Request, at: &Caret) -> bool {
    *at == dxc_caret(request) || dxc_extent(request).contains(at)
}
