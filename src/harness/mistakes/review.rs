//! What the reader finds in one signature.

use super::mistake::Mistake;
use crate::{Request, Span};

/// All that is wrong with one signature.
pub struct Review {
    pub request: Request,
    pub mistakes: Vec<Mistake>,
    /// The syntax errors that a parser would also find, if it lost its way in an element that cannot be
    /// parsed and took some keyword there for the start of the next.
    pub after_recovery: Vec<Mistake>,
    /// Whether the attribute around the text cannot be parsed.
    pub is_attribute_damaged: bool,
    /// In the order of the text.
    pub pitfalls: Vec<Pitfall>,
}

/// Text that some compiler is known to misread. Its errors may then be about what it took the text for.
pub struct Pitfall {
    /// The id of the ruling that has the bug.
    pub ruling: &'static str,
    pub span: Span,
    /// What that compiler would read rightly in its place.
    pub repair: String,
}

impl Review {
    pub(super) fn new(request: Request) -> Self {
        Self {
            request,
            mistakes: Vec::new(),
            after_recovery: Vec::new(),
            is_attribute_damaged: false,
            pitfalls: Vec::new(),
        }
    }

    /// The signature without the pitfalls of some rulings, which are chosen by id.
    pub fn repaired(&self, is_chosen: impl Fn(&str) -> bool) -> Request {
        let source = &self.request.source;
        let mut text = String::new();
        let mut copied = 0;
        for Pitfall { span, repair, .. } in self.pitfalls.iter().filter(|it| is_chosen(it.ruling)) {
            // A damaged element is read several times, so one pitfall may be listed twice.
            let Some(before) = source.get(copied..span.start) else { continue };
            text.extend([before, repair]);
            copied = span.end;
        }
        self.request.with_source(text + &source[copied..])
    }
}
