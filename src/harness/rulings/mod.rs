//! What should happen, as opposed to what each compiler does.
//!
//! A ruling is on a cause, and its cases follow from their inputs alone. So no case names one, and
//! bless cannot change one.

mod intended;
mod messages;
mod ruling;
mod scope;
#[cfg(test)]
mod tests;

pub use self::intended::{Harm, Intended, IntendedStatus, Miss, same_result};
pub use self::ruling::{Bug, Ruling, STANDING};
