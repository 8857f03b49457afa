//! What is wrong with an input, whichever compiler reads it.
//!
//! A compiler's message is judged against these, so they must not come from our model of that
//! compiler. The signature is read here a third time, by the grammar and the rulings, with a reader
//! that notes each mistake and goes on.

mod entry;
mod evidence;
mod mistake;
mod numbers;
mod overlaps;
mod reader;
mod review;
mod semantics;
mod shader;
mod signature;
#[cfg(test)]
mod tests;
mod tokens;
mod values;

pub use self::evidence::{Aim, Evidence};
pub use self::mistake::Mistake;
pub use self::review::Review;
pub use self::semantics::contradicts_its_flags;
pub use self::signature::review;
use crate::hlsl::input::Input;

/// Every mistake in the input.
pub fn of(input: &Input) -> Vec<Mistake> {
    Evidence::of(input).reviews().flat_map(|review| review.mistakes.clone()).collect()
}
