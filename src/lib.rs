//! A reference parser for HLSL root signatures.

#[macro_use]
mod named;

pub mod clang;
mod compiler;
pub mod dxc;
mod outcome;
mod request;
pub mod signature;

pub use compiler::{Compiler, Family};
pub use named::UnknownName;
pub use outcome::{Diagnostic, Outcome, Severity, Span, Status};
pub use request::{Context, Request};
