//! From shader text to requests, with the place where each byte was written.
//!
//! ```text
//! file ─ lexer ─ preprocessor ─ scanner ─ host ─▶ what one compiler does with each signature
//! ```

mod condition;
mod expand;
pub mod flags;
pub mod host;
mod lexer;
pub mod literal;
mod macros;
mod predefined;
pub mod preprocessor;
mod scanner;
pub mod shader;
pub mod sources;
mod whole_macro;
