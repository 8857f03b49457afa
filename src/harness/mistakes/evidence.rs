//! An input's mistakes, and what a diagnostic's location says about which of them it means.

use super::mistake::Mistake;
use super::review::Review;
use super::{shader, signature};
use crate::diagnostics::Phase;
use crate::hlsl::input::Input;
use crate::{Compiler, Diagnostic, Family, Span};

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
    reviews: Vec<Review>,
}

impl Evidence {
    pub fn of(input: &Input) -> Self {
        match input {
            Input::Signature(request) => Self { reviews: vec![signature::review(request)] },
            Input::Shader(whole) => {
                let mut reviews = Vec::new();
                for view in Compiler::ALL.iter().filter_map(|it| whole.view(*it).ok()) {
                    reviews.extend(view.signatures.iter().map(shader::review_occurrence));
                    reviews.push(shader::review_whole(whole, &view));
                }
                Self { reviews }
            }
        }
    }

    pub fn reviews(&self) -> impl Iterator<Item = &Review> {
        self.reviews.iter()
    }

    /// Each signature, with where the diagnostic points in it.
    pub fn aims<'a>(
        &'a self,
        _family: Family,
        diagnostic: &Diagnostic,
    ) -> impl Iterator<Item = (&'a Review, Aim)> {
        let aim = diagnostic.offset.map_or(Aim::Whole, Aim::Byte);
        self.reviews.iter().map(move |review| (review, aim))
    }

    pub fn mistakes_at<'a>(
        &'a self,
        family: Family,
        diagnostic: &Diagnostic,
    ) -> impl Iterator<Item = &'a Mistake> {
        self.aims(family, diagnostic)
            .flat_map(|(review, aim)| review.mistakes.iter().filter(move |it| aim.is_at(it)))
    }

    pub fn is_from_preprocessor(&self, diagnostic: &Diagnostic) -> bool {
        diagnostic.id.is_none()
            && self
                .reviews
                .iter()
                .flat_map(|it| &it.mistakes)
                .any(|it| it.kind == crate::diagnostics::MistakeKind::PreprocessorError)
    }
}
