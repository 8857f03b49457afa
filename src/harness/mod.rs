//! Cases and expectations, and the one runner and judge behind every way of running them.

pub mod baseline;
pub mod bless;
pub mod by_compiler;
pub mod case;
pub mod corpus;
#[cfg(test)]
mod coverage;
mod fields;
pub mod fuzz;
pub mod judge;
pub mod reports;
pub mod results;
pub mod run;
pub mod subjects;
pub mod verdict;
