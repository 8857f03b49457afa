//! One file a command. Each takes its options, does the work and prints the results.

pub mod bless;
pub mod case_tests;
pub mod causes;
pub mod compare;
pub mod fuzz;
pub mod serve;
pub mod test;
