//! The commands that work on one signature's bytes.

pub mod compile;
pub mod decode;
pub mod diff;
mod parameter_table;
