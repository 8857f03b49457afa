//! The mistakes in the text of one signature.

use super::review::Review;
use super::{overlaps, reader, semantics};
use crate::Request;

pub fn review(request: &Request) -> Review {
    let (mut review, entries) = reader::read(request);
    review.mistakes.extend(semantics::check(&entries, request.version));
    review.mistakes.extend(overlaps::find(&entries));
    review
}
