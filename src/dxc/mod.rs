//! DXC's front end: it parses, then validates, and stops at the first error.
//!
//! ```
//! use rootsig::dxc;
//!
//! let text = "RootFlags(0), RootFlags(0)";
//! let error = dxc::parse(text, dxc::Options::default()).unwrap_err();
//! assert_eq!(error.code(), Some(4613));
//! assert_eq!(error.to_string(), "RootFlags cannot be specified more than once");
//! assert_eq!(error.span().range(), 14..23);
//! ```

mod error;
mod keywords;
mod lexer;
mod number;
mod overlap;
mod parser;
mod quote;
mod token;
mod validate;

pub use error::Error;
pub(crate) use error::ErrorKind;
pub(crate) use lexer::lex_exact_token;
pub(crate) use token::{MAX_TOKEN_LENGTH, TokenKind};

use crate::signature::outline::Outline;
use crate::signature::{Signature, Version};
use crate::{Context, Diagnostic, Outcome, Request, Span, Status};

/// The releases that read signatures differently.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Release {
    /// 1.6.2104 to 1.6.2112.
    V1_6,
    /// 1.7.2207 to 1.9.2602, which add the two `_UINT` border colours.
    V1_8,
    /// 1.9.2607 and later, which add `COMPARISON_NONE` and reword two messages.
    #[default]
    V1_9,
}

/// The settings that change how DXC reads a signature.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The release to emulate.
    pub release: Release,
    /// The version to compile for. DXC does not support 1.2.
    pub version: Version,
    /// Where the signature appears.
    pub context: Context,
}

/// Parses and validates `source` as DXC does. [`Signature::to_blob`] then gives DXC's output.
///
/// # Errors
///
/// Returns the first error that DXC would report.
pub fn parse(source: &str, options: Options) -> Result<Signature, Error> {
    parse_from(&mut lexer::Lexer::new(source), options)
}

fn parse_from(lexer: &mut lexer::Lexer<'_>, options: Options) -> Result<Signature, Error> {
    if options.version > Version::V1_1 {
        return Err(Error::new(ErrorKind::UnsupportedVersion, Span::default()));
    }
    let signature = parser::parse(lexer, options)?;
    validated(signature, lexer.source())
}

#[inline]
fn validated(signature: Signature, source: &str) -> Result<Signature, Error> {
    match validate::validate(&signature) {
        Ok(()) => Ok(signature),
        Err((kind, site)) => {
            Err(Error::new(kind, Outline::of(source).span(site).unwrap_or_default()))
        }
    }
}

pub(crate) fn outcome(request: &Request, release: Release) -> Outcome {
    let options = Options { release, version: request.version, context: request.context };
    let mut lexer = lexer::Lexer::new(&request.source);
    let parsed = parse_from(&mut lexer, options);
    if parsed.as_ref().is_err_and(Error::lexes_next_token) {
        lexer.next();
    }
    Outcome { undefined: lexer.undefined, ..outcome_of(parsed) }
}

/// What DXC's validator says of a signature that needs no parsing. `source` is its printed form.
#[cfg(feature = "cli")]
pub(crate) fn validation(signature: &Signature, source: &str) -> Outcome {
    outcome_of(validated(signature.clone(), source))
}

fn outcome_of(parsed: Result<Signature, Error>) -> Outcome {
    match parsed {
        Ok(signature) => {
            Outcome { blob: Some(signature.to_blob()), ..Outcome::accepted(signature) }
        }
        Err(error) => match error.message() {
            Some(message) => {
                let diagnostic = Diagnostic { span: Some(error.span()), ..message.into() };
                Outcome::new(Status::Rejected, vec![diagnostic])
            }
            None => Outcome::unsupported(),
        },
    }
}
