//! Where DXC and clang disagree: why, at which bytes, and what to write instead.
//!
//! The outcomes alone decide *whether* the two disagree. Only then is the text searched for causes.
//!
//! ```
//! use rootsig::divergence::{Cause, compare};
//! use rootsig::{Request, dxc};
//!
//! let comparison = compare(&Request::new("CBV(b010)"), dxc::Release::default());
//! assert_eq!(comparison.divergences[0].cause, Cause::OctalNumber);
//! assert_eq!(comparison.divergences[0].span.range(), 4..8);
//! assert_eq!(comparison.portable.as_deref(), Some("CBV(b10)"));
//! ```

mod catalogue;
mod failures;
mod numbers;
mod spelling;

pub use catalogue::Cause;

use crate::{Outcome, Request, Span, Status, clang, dxc};

/// One place where the compilers disagree.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Divergence {
    /// Why they disagree.
    pub cause: Cause,
    /// The text that they disagree on.
    pub span: Span,
    /// How each compiler reads it.
    pub message: String,
    /// What to write in place of the span, if there is a spelling that both accept.
    pub replacement: Option<String>,
}

impl Divergence {
    fn new(cause: Cause, span: Span) -> Self {
        Self { cause, span, message: cause.summary().into(), replacement: None }
    }

    fn replaced_by(self, replacement: impl Into<String>) -> Self {
        Self { replacement: Some(replacement.into()), ..self }
    }
}

/// The results of one DXC release and of clang for the same request.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison {
    /// DXC's outcome.
    pub dxc: Outcome,
    /// clang's outcome.
    pub clang: Outcome,
    /// In source order. Empty if the two agree, or if one does not support the version or context.
    pub divergences: Vec<Divergence>,
    /// If DXC accepts: text that both accept with DXC's meaning, with minimal changes. It has been
    /// verified with both front ends.
    pub portable: Option<String>,
}

/// Whether the outcomes disagree. They do not if both reject, if both accept with the same meaning,
/// or if either compiler does not support the request.
pub(crate) fn disagree(dxc: &Outcome, clang: &Outcome) -> bool {
    dxc.status != Status::Unsupported
        && clang.status != Status::Unsupported
        && !dxc.agrees_with(clang)
}

/// Runs both front ends, and explains any disagreement.
pub fn compare(request: &Request, release: dxc::Release) -> Comparison {
    let (dxc, clang) = (dxc::outcome(request, release), clang::outcome(request));
    if !disagree(&dxc, &clang) {
        let portable =
            (dxc.signature.is_some() && clang.signature.is_some()).then(|| request.source.clone());
        return Comparison { dxc, clang, divergences: Vec::new(), portable };
    }
    let divergences = find_causes(request, release, &dxc, &clang);
    let keeps_meaning = |text: &String| {
        let request = request.with_source(text);
        dxc::outcome(&request, release).signature == dxc.signature
            && dxc.agrees_with(&clang::outcome(&request))
    };
    let portable = if dxc.signature.is_some() {
        rewrite(&request.source, &divergences).filter(keeps_meaning)
    } else {
        None
    };
    Comparison { dxc, clang, divergences, portable }
}

/// The divergences that explain why the two outcomes disagree, in source order.
fn find_causes(
    request: &Request,
    release: dxc::Release,
    dxc: &Outcome,
    clang: &Outcome,
) -> Vec<Divergence> {
    let source = request.source.as_str();
    let mut divergences = Vec::new();
    // The search for spellings needs text that at least one compiler can parse.
    let mut parsable_length = source.len();
    if dxc.status == Status::Accepted {
        if let Some(nul) = source.find('\0') {
            let ignored = Span::new(nul, source.len());
            divergences.push(Divergence::new(Cause::NulEndsText, ignored).replaced_by(""));
            parsable_length = nul;
        }
    } else if let Err(failure) = clang::parse(source, request.version) {
        parsable_length = failures::explain(source, &failure, &mut divergences);
    }
    let clauses = spelling::scan(&source[..parsable_length], request, release, &mut divergences);
    if let Some(signature) = &clang.signature {
        failures::unchecked_ranges(signature, &clauses, &mut divergences);
    }
    divergences.sort_by_key(|divergence| divergence.span.start);
    divergences
}

/// `source` with each divergence replaced. `None` if one has no replacement, or if two overlap.
fn rewrite(source: &str, divergences: &[Divergence]) -> Option<String> {
    let mut text = String::new();
    let mut copied = 0;
    for Divergence { span, replacement, .. } in divergences {
        text += source.get(copied..span.start)?;
        text += replacement.as_deref()?;
        copied = span.end;
    }
    Some(text + source.get(copied..)?)
}
