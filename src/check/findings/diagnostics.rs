//! Groups the compilers' diagnostics under findings, so that one mistake is one finding.
//!
//! A diagnostic joins the finding at its location, or else one in the same element: for `CBV(b0,)`,
//! DXC's error joins `trailing-comma`. If a divergence is the only reason for a failure, all other
//! diagnostics join it. Any that remain become findings of their own.

use std::collections::{BTreeMap, HashMap};

use super::{CompilerMessage, Finding, help};
use crate::check::inputs::signature_source::SignatureSource;
use crate::check::rules::Rule;
use crate::divergence::Cause;
use crate::hlsl::compare::{Note, Outcomes};
use crate::hlsl::host::{SignatureReading, Text};
use crate::hlsl::source::Location;
use crate::signature::Site;
use crate::signature::outline::Outline;
use crate::signature::scan::word_length;
use crate::{Compiler, Family, Outcome, Span, Status, clang};

/// Adds the compilers' diagnostics to `findings`, which start as the signature's divergences.
pub fn add(
    findings: &mut Vec<Finding>,
    signature: &SignatureSource,
    outcomes: &Outcomes,
    text_explains_failures: bool,
) {
    // A divergence covers a failure in clang's back end too, so only the front ends count here.
    let one_compiles = outcomes.iter().any(|(_, outcome)| {
        outcome.as_ref().is_none_or(|outcome| outcome.status == Status::Accepted)
    });
    let mut grouper = Grouper::new(findings, signature);
    if one_compiles {
        grouper.choose_catch_all(text_explains_failures);
    }
    let read = outcomes.iter().filter_map(|(compiler, outcome)| {
        Some((*compiler, signature.readings.get(*compiler)?, outcome.as_ref()?))
    });
    let read: Vec<_> = read.collect();
    // Releases with the same outcome share their messages.
    for alike in read.chunk_by(|a, b| a.0.family() == b.0.family() && (a.1, a.2) == (b.1, b.2)) {
        let (_, reading, outcome) = alike[0];
        let compilers = alike.iter().map(|(compiler, ..)| *compiler).collect();
        grouper.file_outcome(&DiagnosticSource { compilers, reading }, outcome);
    }
    for finding in
        findings.iter_mut().filter(|finding| !one_compiles || finding.is_only_diagnostics())
    {
        finding.diagnostics_stand_alone = true;
    }
}

/// The releases that a diagnostic comes from, and the text that they read.
struct DiagnosticSource<'a> {
    compilers: Vec<Compiler>,
    reading: &'a SignatureReading,
}

impl DiagnosticSource<'_> {
    fn message(&self, rule: Rule, message: &str, location: Location) -> CompilerMessage {
        CompilerMessage {
            compilers: self.compilers.clone(),
            rule,
            message: message.into(),
            location,
        }
    }
}

/// Puts each diagnostic of one signature under a finding.
struct Grouper<'a> {
    findings: &'a mut Vec<Finding>,
    signature: &'a SignatureSource,
    /// The text that offsets are in: DXC's, if it reads any.
    text: Option<&'a Text>,
    outline: Option<Outline>,
    /// Findings by their first byte, in a file and in the text.
    by_place: HashMap<Location, usize>,
    by_offset: BTreeMap<usize, usize>,
    /// The divergence that takes the diagnostics which are near no finding.
    catch_all: Option<usize>,
    help_budget: help::Budget,
}

fn first_byte(location: &Location) -> Location {
    location.with_range(location.range.start..location.range.start)
}

impl<'a> Grouper<'a> {
    fn new(findings: &'a mut Vec<Finding>, signature: &'a SignatureSource) -> Self {
        let text = signature.readings.texts().next();
        let mut by_place = HashMap::new();
        let mut by_offset = BTreeMap::new();
        for (index, finding) in findings.iter().enumerate() {
            let place = first_byte(&finding.location);
            let span = Span::new(finding.offset, finding.offset);
            if text.is_some_and(|text| first_byte(&text.locate(span)) == place) {
                by_offset.entry(finding.offset).or_insert(index);
            }
            by_place.entry(place).or_insert(index);
        }
        let help_budget = help::Budget::default();
        Self {
            findings,
            signature,
            text,
            outline: None,
            by_place,
            by_offset,
            catch_all: None,
            help_budget,
        }
    }

    fn choose_catch_all(&mut self, text_explains_failures: bool) {
        let in_text = self.by_offset.values().next().filter(|_| text_explains_failures);
        // A divergence that is an error of its own, such as a bad escape, explains only itself.
        let errors = self.signature.readings.iter().flat_map(|reading| &reading.errors);
        let mut self_explained: Vec<Cause> = errors.filter_map(|error| error.cause).collect();
        // A typo under `#ifdef __clang__` is its own mistake, and not a result of the `#ifdef`.
        self_explained.push(Cause::PerCompilerText);
        let around_text = self.findings.iter().enumerate().position(|(index, finding)| {
            matches!(finding.rule, Rule::Divergence(cause) if !self_explained.contains(&cause))
                && self.by_offset.get(&finding.offset) != Some(&index)
        });
        self.catch_all = in_text.copied().or(around_text);
    }

    fn file_outcome(&mut self, origin: &DiagnosticSource<'_>, outcome: &Outcome) {
        let mut last = None;
        for diagnostic in &outcome.diagnostics {
            let Some((span, text)) = diagnostic.span.zip(origin.reading.text.as_ref()) else {
                continue;
            };
            let rule = Rule::of_diagnostic(diagnostic);
            let message = origin.message(rule, &diagnostic.message, text.locate(span));
            match last.filter(|_| rule == Rule::RangeOverlapNote) {
                Some(index) => self.add_note(index, message.to_string(), message.location),
                None => last = Some(self.file_in_text(origin, message, span)),
            }
        }
        for error in origin.reading.errors.iter().filter(|_| outcome.status == Status::Rejected) {
            let message = origin.message(Rule::Hlsl, &error.message.text, error.location.clone());
            self.file_at_place(message);
        }
        self.add_back_end_errors(origin, outcome);
        self.add_ending(origin, outcome);
    }

    fn add_back_end_errors(&mut self, origin: &DiagnosticSource<'_>, outcome: &Outcome) {
        // Only a signature that some entry point gets reaches the back end.
        if origin.reading.is_used
            && outcome.is_refused_by_back_end()
            && let Some((signature, text)) =
                outcome.signature.as_ref().zip(origin.reading.text.as_ref())
        {
            let outline = Outline::of(&text.value);
            for (site, error) in clang::back_end::errors(signature) {
                let span = outline.span(site).unwrap_or_default();
                let words = format!("its back end rejects this: {error}");
                let message = origin.message(Rule::BackEnd, &words, text.locate(span));
                let index = self.file_in_text(origin, message, span);
                let finding = &mut self.findings[index];
                if finding.is_only_diagnostics() {
                    finding.help = Some(match site {
                        Site::Sampler(_) => {
                            "Leave the flags out, or compile for version 1.2.".into()
                        }
                        _ => Cause::RegisterOverflow.remedy().into(),
                    });
                }
            }
        }
    }

    /// Adds a hang, a crash or another outcome that no diagnostic accounts for.
    fn add_ending(&mut self, origin: &DiagnosticSource<'_>, outcome: &Outcome) {
        let Some(rule) = Rule::of_status(outcome.status) else { return };
        let words = ending(outcome.status, origin.compilers[0].family());
        match origin.reading.text.as_ref().zip(ending_span(origin.reading)) {
            _ if rule == Rule::Unsupported => {
                let message = origin.message(rule, words, self.signature.start.clone());
                self.findings.push(Finding::of_diagnostics(vec![message]));
            }
            Some((text, span)) => {
                self.file_in_text(origin, origin.message(rule, words, text.locate(span)), span);
            }
            None => {
                let errors = self.signature.readings.iter().flat_map(|reading| &reading.errors);
                let mut places = errors.map(|error| &error.location);
                let location = places.next().unwrap_or(&self.signature.start).clone();
                self.file_at_place(origin.message(rule, words, location));
            }
        }
    }

    fn file_at_place(&mut self, message: CompilerMessage) {
        match self.by_place.get(&first_byte(&message.location)) {
            Some(&index) => self.findings[index].diagnostics.push(message),
            None => {
                self.start_finding(message);
            }
        }
    }

    /// Adds a diagnostic that points into the signature's text. Returns the index of its finding.
    fn file_in_text(
        &mut self,
        origin: &DiagnosticSource<'_>,
        message: CompilerMessage,
        span: Span,
    ) -> usize {
        let Some(text) = origin.reading.text.as_ref() else { return self.start_finding(message) };
        // clang's "expected ..." points at the token before the one that is wrong.
        let points_before =
            [Rule::Expected, Rule::ExpectedAfter, Rule::ExpectedEither].contains(&message.rule);
        let culprit = if points_before { next_token(&text.value, span.end) } else { span };
        let is_main_text = self.text.is_some_and(|main| main.value == text.value);
        let at_place = |location: &Location| self.by_place.get(&first_byte(location)).copied();
        let near = at_place(&text.locate(culprit)).or_else(|| at_place(&message.location));
        let near = near.or_else(|| self.in_same_element(&message, span).filter(|_| is_main_text));
        let Some(index) = near.or(self.catch_all) else {
            let index = self.start_finding(message);
            self.findings[index].offset = span.start;
            self.findings[index].help = self.help_at(origin, culprit);
            if is_main_text {
                self.by_offset.entry(span.start).or_insert(index);
            }
            return index;
        };
        if self.findings[index].diagnostics.is_empty() {
            self.findings[index].help_for_diagnostics = self.help_at(origin, culprit);
        }
        if near.is_none() {
            self.mark_place(index, &message);
        }
        self.findings[index].diagnostics.push(message);
        index
    }

    fn help_at(&mut self, origin: &DiagnosticSource<'_>, culprit: Span) -> Option<String> {
        let request = origin.reading.request()?;
        help::for_mistake(&request, origin.compilers[0], culprit, &mut self.help_budget)
    }

    /// Shows where a diagnostic is, under a finding that is elsewhere.
    fn mark_place(&mut self, index: usize, message: &CompilerMessage) {
        let note = format!("{} reports it here", message.compiler_names());
        // A hang comes straight after the error that has a note already.
        let is_marked = self.findings[index].notes.iter().any(|it| it.message == note);
        if !(message.is_ending() && is_marked) {
            self.add_note(index, note, message.location.clone());
        }
    }

    /// The nearest finding in the element that holds `span`, unless that is another mistake that
    /// the same compiler reports.
    fn in_same_element(&mut self, message: &CompilerMessage, span: Span) -> Option<usize> {
        let text = self.text?;
        let outline = self.outline.get_or_insert_with(|| Outline::of(&text.value));
        let element = outline.element_at(span.start)?;
        let before = self.by_offset.range(..=span.start).next_back();
        let after = self.by_offset.range(span.start..).next();
        let mut neighbours = before.into_iter().chain(after);
        let (_, &index) =
            neighbours.find(|(offset, _)| outline.element_at(**offset) == Some(element))?;
        let finding = &self.findings[index];
        let is_another_mistake = finding.is_only_diagnostics()
            && message.rule != Rule::Hung
            && finding.diagnostics.iter().any(|other| other.compilers == message.compilers);
        (!is_another_mistake).then_some(index)
    }

    fn start_finding(&mut self, message: CompilerMessage) -> usize {
        self.by_place.insert(first_byte(&message.location), self.findings.len());
        self.findings.push(Finding::of_diagnostics(vec![message]));
        self.findings.len() - 1
    }

    fn add_note(&mut self, index: usize, message: String, location: Location) {
        self.findings[index].notes.push(Note { location, message });
    }
}

/// The word or the character that comes first from `offset` on.
fn next_token(text: &str, offset: usize) -> Span {
    let rest = text.as_bytes().get(offset..).unwrap_or_default().trim_ascii_start();
    let start = text.len() - rest.len();
    Span::new(start, start + word_length(rest).max(rest.len().min(1)))
}

/// What to say of an outcome that no diagnostic accounts for.
fn ending(status: Status, family: Family) -> &'static str {
    match (status, family) {
        (Status::Hung, _) => "never finishes",
        (Status::Crashed, _) => "crashes",
        (Status::Unsupported, Family::Dxc) => "has no version 1.2",
        (Status::Unsupported, Family::Clang) => "has no local root signatures",
        (Status::Dropped | Status::Accepted | Status::Rejected, _) => {
            "reports nothing, and compiles the shader with no root signature"
        }
    }
}

/// Where in the text clang hangs, crashes or fails silently.
fn ending_span(reading: &SignatureReading) -> Option<Span> {
    let text = &reading.text.as_ref()?.value;
    let failure = clang::parse(text, reading.version).err()?;
    let stuck = failure.hung_at.map(|offset| Span::new(offset, offset + 1));
    let silent = failure.silent_errors.first().map(|value| next_token(text, value.start));
    stuck.or(failure.crashed_at).or(silent)
}
