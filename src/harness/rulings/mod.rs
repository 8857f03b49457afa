//! What should happen, as opposed to what each compiler does.
//!
//! A ruling is on a cause, and its cases follow from their inputs alone. So no case names one, and
//! bless cannot change one.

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
