//! Shows the results, in each output format. Each escapes users' text at the point where it prints
//! it.

pub mod bug_list;
pub mod compare;
pub mod diagnostic_list;
pub mod diagnostics_page;
pub mod fuzz;
pub mod html;
pub mod json;
pub mod junit;
pub mod mistake_examples;
mod teaching;
pub mod terminal;
mod upgrade;
