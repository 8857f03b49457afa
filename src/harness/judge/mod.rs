//! Runs the cases on the subjects, compares each response with what is expected and intended, and
//! grades it. Bless makes the same run to rewrite the expectations.

pub mod answer;
#[cfg(feature = "cli")]
pub mod bless;
pub mod comparison;
pub mod grade;
mod keywords;
pub mod results;
pub mod rewording;
pub mod run;
pub mod trial;
