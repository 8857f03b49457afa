//! What should happen, as opposed to what each compiler does.
//!
//! A ruling settles one cause of disagreement, such as octal numbers. The input alone decides which
//! rulings apply, so a case never names a ruling, and bless cannot change what is intended.

#[cfg(feature = "cli")]
mod hidden_bugs;
mod intended;
mod macro_escapes;
mod message_bugs;
mod messages;
mod misquote;
mod ruling;
mod scope;
#[cfg(test)]
mod tests;

pub use self::intended::{Harm, Intended, IntendedStatus, Miss};
pub use self::messages::{Flaw, printed};
pub use self::ruling::Ruling;
#[cfg(feature = "cli")]
pub use self::{hidden_bugs::all_bugs, intended::same_result, ruling::Bug, ruling::STANDING};
