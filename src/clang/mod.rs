//! clang's front end: it parses with error recovery, then runs semantic checks if parsing
//! succeeded. [`BackEnd`] says what LLVM then does with the signature.
//!
//! On some text the real compiler hangs, crashes, or silently drops the signature. This front end
//! reports that as a status instead.
//!
//! ```
//! use rootsig::{Status, clang, signature::Version};
//!
//! let failure = clang::parse("CBV(), SRV()", Version::V1_1).unwrap_err();
//! assert_eq!(failure.diagnostics().len(), 2);
//!
//! let failure = clang::parse("StaticSampler(s0, maxLOD=FLT_MAX)", Version::V1_1).unwrap_err();
//! assert_eq!(failure.status(), Status::Dropped);
//! ```

pub(crate) mod back_end;
mod binding;
mod diagnostic;
mod keywords;
mod lexer;
mod number;
mod overlap;
mod parser;
mod recovery;
mod sema;
mod value;

pub use diagnostic::Failure;
pub(crate) use lexer::is_space;
#[cfg(any(feature = "cli", all(test, feature = "conformance")))]
pub(crate) use parser::fails_assertion;
#[cfg(feature = "conformance")]
pub(crate) use parser::is_well_formed;
pub(crate) use value::{parse_exact_float, parse_exact_register, parse_exact_unsigned};

use crate::signature::{Signature, Version};
use crate::{BackEnd, Context, Outcome, Request, Status};

/// Parses and checks `source` as clang 22 and 23 do.
///
/// # Errors
///
/// Fails whenever clang would not produce a signature.
pub fn parse(source: &str, version: Version) -> Result<Signature, Failure> {
    let parser::ParsedSignature { signature, sites } = parser::parse(source, version)?;
    sema::check(&signature, &sites)?;
    Ok(signature)
}

pub(crate) fn outcome(request: &Request) -> Outcome {
    if request.context == Context::Local {
        return Outcome::new(Status::Unsupported, Vec::new());
    }
    match parse(&request.source, request.version) {
        Ok(signature) => {
            Outcome { back_end: Some(BackEnd::of(&signature)), ..Outcome::accepted(signature) }
        }
        Err(failure) => Outcome {
            undefined: failure.undefined,
            ..Outcome::new(failure.status(), failure.diagnostics())
        },
    }
}
