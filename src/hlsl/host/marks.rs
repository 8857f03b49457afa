//! Where a real compiler puts its caret for the errors of one signature's declaration.
//!
//! A [`SignatureReading`](super::SignatureReading) says where text was written, which is the
//! same for every shader that shares it. A compiler points at where it was used, so these are kept
//! apart.

use std::ops::Range;

use crate::hlsl::preprocess::{SourceMap, SourceOffset, Token};
use crate::hlsl::source::Location;

pub struct Marks {
    /// The whole attribute, subobject or definition.
    pub extent: Location,
    /// Where DXC reports every error in the text.
    pub anchor: Mark,
    /// The literals that the text was joined from, in order.
    pub literals: Vec<Literal>,
    /// One for each of the reading's errors and follow-ups, in order.
    pub errors: Vec<Mark>,
}

/// The location of one diagnostic. The default is none at all.
#[derive(Clone, Default)]
pub struct Mark {
    pub caret: Option<Location>,
    /// Set if the caret is at the use of a macro.
    pub written: Option<Written>,
    /// What clang underlines.
    pub highlight: Option<Location>,
}

/// Where the text of a macro's expansion comes from.
#[derive(Clone)]
pub enum Written {
    At(Location),
    /// This byte of a token that `#` or `##` made.
    Generated(usize),
}

pub struct Literal {
    /// The bytes that it gives the text.
    pub bytes: Range<usize>,
    /// Its first byte, which is its prefix or its opening quote.
    pub start: Mark,
    /// If `#` made it: where in its spelling each of those bytes is, and then its closing quote.
    pub generated_offsets: Vec<usize>,
    /// Its prefix is `L`, `u` or `U`.
    pub is_wide: bool,
}

impl Marks {
    pub fn new(site: Location) -> Self {
        Self { extent: site, anchor: Mark::default(), literals: Vec::new(), errors: Vec::new() }
    }
}

impl Mark {
    pub fn at(place: SourceOffset, map: &SourceMap<'_>) -> Self {
        Self { caret: Some(map.locate(place)), ..Self::default() }
    }

    pub fn of(token: &Token, map: &SourceMap<'_>) -> Self {
        Self::inside(token, map.start_of_token(token.place), 0, map)
    }

    /// The byte at `offset` of the token's spelling, which was written at `place`.
    pub fn inside(token: &Token, place: SourceOffset, offset: usize, map: &SourceMap<'_>) -> Self {
        if !token.is_from_macro() {
            return Self::at(place, map);
        }
        let written = match token.generated {
            Some(_) => Written::Generated(offset),
            None => Written::At(map.locate(place)),
        };
        Self { written: Some(written), ..Self::at(map.start_of_token(token.caret), map) }
    }

    /// Where both compilers report a missing bracket: after the token before it, unless that is in
    /// the middle of a macro.
    pub fn after(token: &Token, next: Option<&Token>, map: &SourceMap<'_>) -> Self {
        match next {
            Some(next) if token.is_from_macro() && next.caret == token.caret => Self::of(next, map),
            _ => Self::at(map.end_of(token), map),
        }
    }

    /// clang underlines the whole use of the outermost macro that `token` came from, or else
    /// `bytes`.
    pub fn highlighting(
        self,
        token: &Token,
        bytes: Range<SourceOffset>,
        map: &SourceMap<'_>,
    ) -> Self {
        let is_in_place = token.site == token.place;
        let bytes = if is_in_place { bytes } else { token.site..map.end_of_use(token.site) };
        Self { highlight: Some(map.locate_range(bytes)), ..self }
    }

    pub fn highlighting_all(self, token: &Token, map: &SourceMap<'_>) -> Self {
        self.highlighting(token, token.place..map.end_of(token), map)
    }
}

/// From the start of one token to the end of another, where they were used.
pub fn extent(first: &Token, last: &Token, map: &SourceMap<'_>) -> Location {
    map.locate_range(map.start_of_token(first.caret)..map.end_of(last))
}
