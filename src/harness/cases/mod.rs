//! Reads the corpus: each case, with the verdict that its author requires and the expectation that
//! bless wrote for it.

mod back_end_verdict;
mod built_in;
pub mod by_compiler;
pub mod case;
pub mod corpus;
#[cfg(test)]
mod coverage;
pub mod diagnostic_name;
mod fields;
pub mod known_bug;
pub mod load;
pub mod raised;
#[cfg(feature = "cli")]
pub mod selection;
#[cfg(any(test, feature = "cli"))]
pub mod survey;
pub mod upgrade;
#[cfg(any(test, feature = "cli"))]
pub mod usage;
pub mod verdict;
