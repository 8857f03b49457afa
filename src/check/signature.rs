//! The findings in one signature's text.

use super::{Checked, Finding, Kind, Location, ids, suggest};
use crate::divergence::{self, Divergence};
use crate::signature::Signature;
use crate::support::text::shortened;
use crate::{Compiler, Family, Outcome, Request, Severity, Span, Status};

/// Finding a location takes time in the length of the line, and nobody reads this many.
const MOST_LOCATED: usize = 100;

pub(super) type Locate<'a> = &'a dyn Fn(Span) -> Location;

/// Checks text that is in no shader. `line` is the line of `name` that holds it as a request.
pub fn check(
    request: &Request,
    compilers: &[Compiler],
    name: &str,
    line: Option<usize>,
) -> Checked {
    let source = &request.source;
    let locate = |span: Span| {
        let (before, rest) = source.split_at(source.floor_char_boundary(span.start));
        let line = line.unwrap_or_else(|| 1 + before.matches('\n').count());
        let before = before.rsplit('\n').next().unwrap_or_default();
        let rest = rest.split_inclusive('\n').next().unwrap_or_default();
        let rest = if rest == "\n" { rest } else { rest.trim_end_matches('\n') };
        Location::new(name.into(), line, before, rest, span.range().len())
    };
    let mut checked = Checked { location: Some(locate(Span::default())), ..Checked::default() };
    for &compiler in compilers {
        checked.requests.insert(compiler, Some(request.clone()));
        checked.outcomes.insert(compiler, Some(compiler.run(request)));
    }
    checked.add_diagnostics(&|_, span| locate(span));
    for (index, dxc) in dxc_releases(compilers).into_iter().enumerate() {
        let comparison = divergence::compare(request, dxc);
        // The text must suit every release that was asked for.
        checked.portable =
            comparison.portable.filter(|it| index == 0 || checked.portable.as_ref() == Some(it));
        if compares(compilers) {
            checked.add_divergences(&comparison.divergences, &locate);
            if comparison.divergences.is_empty()
                && divergence::disagree(&comparison.dxc, &comparison.clang)
            {
                let message =
                    "DXC and clang part here for no known reason; please report this signature"
                        .into();
                checked.add(
                    Finding::new(Kind::Problem, ids::UNEXPLAINED, Severity::Error, message),
                    None,
                );
            }
        }
    }
    checked.add_size_warning();
    checked
}

/// Whether there is both a DXC and a clang to compare.
fn compares(compilers: &[Compiler]) -> bool {
    Family::ALL.iter().all(|family| compilers.iter().any(|it| it.family() == *family))
}

/// Portable text is defined by DXC, so the newest stands in if none was asked for.
fn dxc_releases(compilers: &[Compiler]) -> Vec<crate::dxc::Release> {
    let releases: Vec<_> = compilers.iter().filter_map(|it| it.dxc_release()).collect();
    if releases.is_empty() { vec![Default::default()] } else { releases }
}

impl Checked {
    /// Without a location of its own, a finding has the signature's.
    pub(super) fn add(&mut self, finding: Finding, location: Option<Location>) {
        self.findings.push(Finding { location: location.or(self.location.clone()), ..finding });
    }

    /// Releases with the same outcome share their findings. Diagnostics without a span are left out.
    pub(super) fn add_diagnostics(&mut self, locate: &dyn Fn(Compiler, Span) -> Location) {
        let outcomes: Vec<_> = self
            .outcomes
            .iter()
            .filter_map(|(it, outcome)| Some((*it, outcome.as_ref()?)))
            .collect();
        for alike in
            outcomes.chunk_by(|(a, first), (b, second)| a.family() == b.family() && first == second)
        {
            let (compiler, outcome) = alike[0];
            let kind = Kind::Diagnostic(alike.iter().map(|(it, _)| *it).collect());
            let source = self.requests[&compiler].as_ref().map_or("", |request| &request.source);
            for (index, diagnostic) in outcome.diagnostics.iter().enumerate() {
                let Some(span) = diagnostic.span else { continue };
                let code = diagnostic.code.map(|code| code.to_string());
                let id = code.as_deref().or(diagnostic.id.as_deref()).unwrap_or("validation");
                let is_shown = index < MOST_LOCATED;
                self.findings.push(Finding {
                    help: is_shown.then(|| suggest::nearest_keyword(source, span)).flatten(),
                    offset: span.start,
                    location: is_shown.then(|| locate(compiler, span)),
                    ..Finding::new(
                        kind.clone(),
                        id,
                        diagnostic.severity,
                        diagnostic.message.clone(),
                    )
                });
            }
            if let Some((severity, message)) = ending(outcome, compiler) {
                let finding = Finding::new(kind, outcome.status.name(), severity, message.into());
                self.findings.push(Finding { location: self.location.clone(), ..finding });
            }
        }
    }

    pub(super) fn add_divergences(&mut self, divergences: &[Divergence], locate: Locate<'_>) {
        let is_divergence = |it: &&Finding| matches!(it.kind, Kind::Divergence(_));
        let known: std::collections::HashSet<_> = self
            .findings
            .iter()
            .filter(is_divergence)
            .map(|it| (it.id.clone(), it.offset))
            .collect();
        let is_new = |it: &&Divergence| {
            known.is_empty() || !known.contains(&(it.cause.name().into(), it.span.start))
        };
        for (index, it) in divergences.iter().filter(is_new).enumerate() {
            let mut finding = Finding::divergence(it.cause, it.message.clone());
            if let Some(replacement) = it.replacement.as_ref().filter(|it| !it.trim().is_empty()) {
                finding.help = Some(format!("Write `{}`.", shortened(replacement, 200)));
            }
            let location = (index < MOST_LOCATED).then(|| locate(it.span));
            self.findings.push(Finding { offset: it.span.start, location, ..finding });
        }
    }

    /// A local signature lives in a shader record, and has no such limit. DXC always flags one.
    pub(super) fn add_size_warning(&mut self) {
        let signatures =
            self.outcomes.values().flatten().filter_map(|outcome| outcome.signature.as_ref());
        let is_global =
            |it: &&Signature| !it.flags.contains(crate::signature::RootFlags::LOCAL_ROOT_SIGNATURE);
        let cost = signatures.filter(is_global).map(Signature::cost).max().unwrap_or(0);
        if cost > Signature::MAX_COST {
            let message = format!(
                "the signature takes {cost} DWORDs, and Direct3D allows {}",
                Signature::MAX_COST
            );
            let help = "Neither compiler checks this. A constant takes 1, a root descriptor 2 and a table 1.";
            let finding = Finding::new(Kind::Problem, ids::TOO_LARGE, Severity::Warning, message);
            self.add(Finding { help: Some(help.into()), ..finding }, None);
        }
    }
}

/// What to say of an outcome that its diagnostics do not.
fn ending(outcome: &Outcome, compiler: Compiler) -> Option<(Severity, &'static str)> {
    Some(match outcome.status {
        Status::Dropped => {
            (Severity::Error, "reports nothing, and compiles the shader with no root signature")
        }
        Status::Hung => (Severity::Error, "never finishes"),
        Status::Crashed => (Severity::Error, "crashes"),
        Status::Unsupported if compiler.family() == Family::Dxc => {
            (Severity::Note, "has no version 1.2")
        }
        Status::Unsupported => (Severity::Note, "has no local root signatures"),
        Status::Accepted | Status::Rejected => return None,
    })
}
