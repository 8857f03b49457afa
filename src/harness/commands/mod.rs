//! One file a command. Each takes its options, does the work and prints the results.

pub mod bless;
pub mod causes;
pub mod compare;
pub mod explain;
pub mod export;
pub mod fuzz;
pub mod serve;
pub mod test;
#[cfg(feature = "conformance")]
pub mod trial;
