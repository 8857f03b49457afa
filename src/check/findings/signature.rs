//! The findings in one signature, from each compiler's reading of it. Text in a shader and bare
//! text both come through here.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::sync::Arc;

use super::{CheckedSignature, Finding, FindingIdentity, Shaders, diagnostics, help, list_of};
use crate::check::inputs::association::UnknownName;
use crate::check::inputs::signature_source::SignatureSource;
use crate::check::inputs::tree::{ShaderSet, SignatureUsage};
use crate::check::rules::Rule;
use crate::divergence::{self, Cause};
use crate::hlsl::compare::{InText, Outcomes, SignatureReadings, edits};
use crate::hlsl::host::Text;
use crate::hlsl::problem::{MissingInclude, ShaderProblem, ShaderProblemKind};
use crate::hlsl::source::{Location, SourceFile};
use crate::signature::Signature;
use crate::signature::outline::Outline;
use crate::{Compiler, Family, Severity, direct3d};

/// Finds what is wrong with the signature itself. The caller adds the findings on its entry points.
pub fn check(
    signature: &SignatureSource,
    usage: &SignatureUsage,
    compilers: &[Compiler],
) -> CheckedSignature {
    let SignatureSource { readings, start, .. } = signature;
    let outcomes = signature.outcomes(compilers);
    let portable = portable_text(readings, &outcomes);
    let in_text: Vec<_> = readings.pairs(&outcomes).filter_map(|pair| pair.in_text()).collect();

    let is_read_by_both = readings
        .pairs(&outcomes)
        .all(|pair| pair.dxc.text().is_some() && pair.clang.text().is_some());

    let mut findings = text_divergences(&in_text, portable.is_some());
    findings.extend(host_divergences(usage, readings, is_read_by_both));
    if findings.is_empty() {
        findings.extend(unexplained(signature, &outcomes));
    }
    let text_explains_failures = in_text.iter().all(|found| found.explain_everything);
    diagnostics::add(&mut findings, signature, &outcomes, text_explains_failures);
    findings.extend(unresolved(readings));
    findings.extend(too_large(signature, &outcomes));
    let as_read = outcomes.iter().find_map(|(compiler, outcome)| {
        Some((outcome.as_ref()?.signature.as_ref()?, readings.get(*compiler)?.text.as_ref()?))
    });
    if let Some((decoded, text)) =
        signature.decoded_blob().as_ref().zip(readings.texts().next()).or(as_read)
    {
        findings.extend(violations(decoded, text));
    }

    let shaders = shaders(&usage.shaders);
    for finding in findings.iter_mut().filter(|finding| finding.shaders.is_empty()) {
        finding.shaders = shaders.clone();
    }
    let request =
        |&compiler| (compiler, readings.conclusive(compiler).and_then(|reading| reading.request()));
    CheckedSignature {
        requests: outcomes.keys().map(request).collect(),
        outcomes,
        findings,
        portable,
        entry_points: Vec::new(),
        start: start.clone(),
        shaders,
        is_unresolved: readings.iter().any(|it| it.unresolved.is_some()),
        uses: usage.uses.iter().cloned().collect(),
    }
}

/// A problem outside any signature, which only `affected` of the compilers may have.
pub fn of_problem(
    problem: &ShaderProblem,
    affected: &[Compiler],
    compilers: &[Compiler],
    users: &ShaderSet,
) -> Finding {
    let rule = Rule::of_problem(&problem.kind);
    let help = match rule {
        Rule::MissingEntryPoint => Some(rule.remedy().into()),
        _ if affected.len() == compilers.len() => None,
        _ => Some(format!("This happens only in {}.", list_of(affected))),
    };
    let mut finding = Finding {
        about: FindingIdentity::Problem(problem.kind.clone()),
        help,
        shaders: shaders(users),
        ..Finding::new(rule, problem.kind.to_string(), problem.location.clone())
    };
    match problem.kind {
        ShaderProblemKind::MissingInclude(MissingInclude { is_fatal: true, .. }) => {
            finding.severity = Severity::Error;
        }
        ShaderProblemKind::MissingInclude(_) => finding.add_help("The real compile may find it."),
        ShaderProblemKind::StrayString { is_fatal: false } => finding.severity = Severity::Warning,
        _ => {}
    }
    finding
}

pub fn of_unknown_name(unknown: &UnknownName, users: &ShaderSet) -> Finding {
    let UnknownName { name, location, nearest } = unknown;
    let rule = Rule::NotInLibrary;
    let message = format!("`{name}` is not in this library");
    let help = nearest.as_ref().map_or(rule.remedy().into(), |it| format!("Did you mean `{it}`?"));
    Finding {
        about: FindingIdentity::Name(name.into()),
        help: Some(help),
        shaders: shaders(users),
        ..Finding::new(rule, message, location.clone())
    }
}

pub fn without_entry_point(shader: &Arc<SourceFile>) -> Finding {
    let message = "no entry point was found in this shader";
    Finding {
        about: FindingIdentity::Name(String::new()),
        shaders: [shader.into()].into(),
        ..Finding::with_remedy(Rule::NoEntryPoint, message.into(), Location::new(shader, 0..0))
    }
}

fn shaders(set: &ShaderSet) -> Shaders {
    set.iter().cloned().collect()
}

/// Portable text keeps DXC's meaning, so the newest DXC is used if `--compiler` names none. If it
/// names several, they must all give the same text.
fn portable_text(readings: &SignatureReadings, outcomes: &Outcomes) -> Option<String> {
    let mut agreements = readings
        .pairs(outcomes)
        .map(|pair| pair.read_the_same_request() && pair.outcomes_agree())
        .peekable();
    if agreements.peek().is_some() && agreements.all(|agree| agree) {
        let is_accepted = outcomes.values().flatten().all(|outcome| outcome.signature.is_some());
        return readings.texts().next().filter(|_| is_accepted).map(|text| text.value.clone());
    }
    let has_dxc = outcomes.keys().any(|compiler| compiler.family() == Family::Dxc);
    let mut texts =
        outcomes.keys().filter(|it| !has_dxc || it.family() == Family::Dxc).map(|&compiler| {
            let request = readings.get(compiler)?.request()?;
            divergence::compare(&request, compiler.dxc_release().unwrap_or_default()).portable
        });
    let first = texts.next()??;
    texts.all(|other| other.as_ref() == Some(&first)).then_some(first)
}

/// Edits are all or nothing, since only the whole portable text has been through both front ends.
fn text_divergences(in_text: &[InText<'_>], is_fixable: bool) -> Vec<Finding> {
    let mut seen = HashSet::new();
    let mut findings = Vec::new();
    for InText { text, divergences, .. } in in_text {
        let edits = divergences
            .iter()
            .map(|divergence| edits::for_divergence(text, divergence).filter(|_| is_fixable));
        let edits = edits.collect::<Option<Vec<_>>>();
        let why_no_edits = edits.is_none().then_some(if is_fixable {
            "a character to change comes from an escape, `#` or `##`"
        } else {
            "the signature has no portable spelling"
        });
        let mut edits = edits.unwrap_or_default().into_iter();
        for divergence in divergences {
            let rule = Rule::Divergence(divergence.cause);
            let span = divergence.span;
            let finding = Finding {
                offset: span.start,
                help: Some(help::for_divergence(&text.value, divergence)),
                edits: edits.next().unwrap_or_default(),
                why_no_edits,
                ..Finding::new(rule, divergence.message.clone(), text.locate(span))
            };
            if seen.insert((rule, span.start)) {
                findings.push(finding);
            }
        }
    }
    findings
}

fn host_divergences(
    usage: &SignatureUsage,
    readings: &SignatureReadings,
    is_read_by_both: bool,
) -> impl Iterator<Item = Finding> {
    const NO_OTHER_BRANCH: &str = "Let both compilers see the signature, or pass `--allow per-compiler-text` if only one should.";
    usage.divergences.iter().map(move |(divergence, users)| {
        let rule = Rule::Divergence(divergence.cause);
        let location = divergence.location.clone();
        let has_one_branch = divergence.cause == Cause::PerCompilerText
            && divergence.texts.is_none()
            && !is_read_by_both;
        let (edits, why_no_edits) = match divergence.cause {
            Cause::MacroContinuation => match edits::indentation(dxc_texts(readings)) {
                Some(edits) => (edits, None),
                None => (Vec::new(), Some("indenting the macro's lines is not enough")),
            },
            _ => (Vec::new(), None),
        };
        Finding {
            edits,
            why_no_edits,
            help: Some(if has_one_branch { NO_OTHER_BRANCH } else { rule.remedy() }.into()),
            notes: divergence.notes.clone(),
            shaders: shaders(users),
            about: divergence.texts.clone().map_or(FindingIdentity::Signature, |[dxc, clang]| {
                FindingIdentity::Signatures { dxc, clang }
            }),
            // That the texts may differ does not make it acceptable for one of them to be wrong.
            diagnostics_stand_alone: divergence.cause == Cause::PerCompilerText,
            ..Finding::new(rule, divergence.message.clone(), location)
        }
    })
}

fn dxc_texts(readings: &SignatureReadings) -> impl Iterator<Item = &Text> {
    let of_dxc = readings.0.iter().filter(|(compiler, _)| compiler.family() == Family::Dxc);
    of_dxc.filter_map(|(_, reading)| reading.text.as_ref())
}

/// Reports a disagreement that has no known cause, so that it cannot pass unnoticed.
fn unexplained(signature: &SignatureSource, outcomes: &Outcomes) -> Option<Finding> {
    let has_own_finding =
        signature.readings.iter().any(|it| it.is_subobject || !it.errors.is_empty());
    let is_needed =
        !has_own_finding && signature.readings.pairs(outcomes).any(|pair| pair.disagree());
    let rule = Rule::Unexplained;
    is_needed.then(|| Finding::with_remedy(rule, rule.summary().into(), signature.start.clone()))
}

fn unresolved(readings: &SignatureReadings) -> Option<Finding> {
    let first = readings.iter().find_map(|reading| reading.unresolved.as_ref())?;
    let affected = readings.0.iter().filter(|(_, reading)| reading.unresolved.is_some());
    let affected: Vec<_> = affected.map(|(compiler, _)| *compiler).collect();
    let message =
        format!("cannot resolve this signature for {}: {}", list_of(&affected), first.advice);
    let has_text = readings.texts().next().is_some();
    let about = if has_text {
        FindingIdentity::Signature
    } else {
        FindingIdentity::Macro(first.name.clone())
    };
    Some(Finding { about, ..Finding::new(Rule::Unresolved, message, first.location.clone()) })
}

/// The 64-DWORD limit does not apply to a local signature, which lives in a shader record.
fn too_large(signature: &SignatureSource, outcomes: &Outcomes) -> Option<Finding> {
    const LIMIT: u64 = Signature::MAX_COST;
    let decoded = outcomes.values().flatten().filter_map(|outcome| outcome.signature.as_ref());
    let global = decoded.filter(|it| !it.is_local());
    let cost = global.map(|decoded| decoded.cost()).max().filter(|cost| *cost > LIMIT)?;
    let message = format!("the signature takes {cost} DWORDs, and Direct3D allows {LIMIT}");
    Some(Finding::with_remedy(Rule::TooLarge, message, signature.start.clone()))
}

fn violations(signature: &Signature, text: &Text) -> Vec<Finding> {
    let outline = LazyCell::new(|| Outline::of(&text.value));
    let finding = |direct3d::Violation { kind, site, message, fix, .. }| {
        let span = site.map_or(outline.root_flags, |site| outline.span(site)).unwrap_or_default();
        Finding {
            offset: span.start,
            help: Some(format!("{fix} The rule is in DirectX-Specs: {}.", kind.source())),
            ..Finding::new(Rule::of_violation(kind), message, text.locate(span))
        }
    };
    direct3d::check(signature).into_iter().map(finding).collect()
}
