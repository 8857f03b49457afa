//! A reference parser for HLSL root signatures that reads them exactly as DXC and clang do: the
//! same verdicts, messages, codes, decoded fields and bytes, bugs included.
//!
//! ```
//! use rootsig::{Compiler, Request, signature::Parameter};
//!
//! let request = Request::new("CBV(b010)");
//! let register = |compiler: Compiler| match compiler.run(&request).signature?.parameters[..] {
//!     [Parameter::Descriptor(descriptor)] => Some(descriptor.register),
//!     _ => None,
//! };
//! assert_eq!(register(Compiler::Dxc1_9), Some(10));
//! assert_eq!(register(Compiler::Clang23), Some(8));
//! ```
//!
//! - [`Compiler::run`] gives any release's whole [`Outcome`] in one shape.
//! - [`dxc::parse`] and [`clang::parse`] are the fastest way to get a [`signature::Signature`].
//! - [`divergence::compare`] explains where the two compilers disagree, and what to write instead.
//! - [`bindings::check`] compares a shader's resources with a signature, as DXC's validator does.
//! - [`direct3d::check`] finds what Direct3D refuses in a signature, and no compiler does.
//! - [`signature`] has the decoded model, its text, its blob and the container around that.
//!
//! With `default-features = false` this is only the parser, which touches no file or process and
//! has one dependency. The `serde` feature adds the JSON shapes that `rootsig serve` uses, and the
//! `conformance` feature adds a module that runs the corpus on your own parser.

#[macro_use]
mod named;

pub mod bindings;
mod caret;
pub mod clang;
mod compiler;
#[cfg(feature = "conformance")]
pub mod conformance;
// The table of messages. It is for this project's own program and tests, like the modules below.
#[doc(hidden)]
pub mod diagnostics;
pub mod direct3d;
pub mod divergence;
pub mod dxc;
mod family;
mod outcome;
mod request;
pub mod signature;
mod span;

// The two products, and what they share. What these export is for this project's own program,
// tests and tasks, and may change in any release.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod builds;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod check;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "conformance")]
#[doc(hidden)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the program uses the rest"))]
pub mod harness;
#[cfg(feature = "conformance")]
#[doc(hidden)]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the program uses the rest"))]
pub mod hlsl;
#[cfg(feature = "cli")]
mod protocol;
#[cfg(feature = "conformance")]
mod release_name;
#[cfg(feature = "conformance")]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "the program uses the rest"))]
mod support;

pub use caret::{Caret, Highlight};
pub use compiler::Compiler;
pub use family::Family;
pub use named::UnknownName;
pub use outcome::{BackEnd, Diagnostic, Outcome, Severity, Status};
pub use request::{Context, Request};
pub use span::Span;

/// Makes `cargo test` compile the Rust example in the guide.
#[cfg(all(doctest, feature = "conformance"))]
#[doc = include_str!("../docs/writing-a-parser.md")]
struct GuideToWritingAParser;
