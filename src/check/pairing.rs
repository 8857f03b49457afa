//! The findings for one written signature, from each compiler's reading of it.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::fix::Rewrite;
use super::{Checked, Finding, Kind, Location, ids};
use crate::divergence::{self, Cause};
use crate::hlsl::host::Reading;
use crate::hlsl::literal::Traced;
use crate::hlsl::sources::{Place, Sources};
use crate::{Compiler, Family, Outcome, Severity, Span, Status};

/// A compiler is missing where its preprocessor left the signature out.
pub(super) type Readings = BTreeMap<Compiler, Reading>;

fn locate(sources: &Sources, place: Place, length: usize) -> Location {
    let position = sources.position(place);
    Location::new(position.file, position.line, position.before, position.after, length)
}

/// The name or the character at `place`.
pub(super) fn locate_word(sources: &Sources, place: Place) -> Location {
    let word = crate::signature::scan::word_length(sources.position(place).after.as_bytes());
    locate(sources, place, word.max(1))
}

/// A span that was written in several pieces is marked as far as the first goes.
fn locate_span(sources: &Sources, text: &Traced, span: Span) -> Location {
    let start = text.place(span.start);
    let follows = |(index, at): &(usize, usize)| {
        text.place(*at) == Place { offset: start.offset + *index as u32, ..start }
    };
    locate(sources, start, span.range().enumerate().take_while(follows).count().max(1))
}

pub(super) fn check(
    sources: &Sources,
    readings: &Readings,
    compilers: &[Compiler],
) -> (Checked, Rewrite) {
    let texts = || readings.values().filter_map(|reading| reading.text.as_ref());
    let start =
        texts().next().map(|text| text.place(0)).or(readings.values().next().map(|it| it.site));
    let mut checked =
        Checked { location: start.map(|place| locate_word(sources, place)), ..Checked::default() };
    let mut rewrite = Rewrite {
        texts: readings.values().filter_map(|it| it.request().zip(it.text.clone())).collect(),
        ..Rewrite::default()
    };
    for &compiler in compilers {
        let reading = readings.get(&compiler).filter(|it| has_an_opinion(it));
        checked.requests.insert(compiler, reading.and_then(Reading::request));
        checked.outcomes.insert(compiler, reading.and_then(|it| it.outcome(compiler)));
    }
    checked.add_diagnostics(&|compiler, span| match &readings[&compiler].text {
        Some(text) => locate_span(sources, text, span),
        None => locate_word(sources, readings[&compiler].site),
    });
    add_host_errors(&mut checked, sources, readings);

    let of = |family| compilers.iter().copied().filter(move |it: &Compiler| it.family() == family);
    let mut host_causes = BTreeSet::new();
    for (index, dxc) in of(Family::Dxc).enumerate() {
        let reading = readings.get(&dxc);
        let comparison = reading
            .and_then(Reading::request)
            .zip(dxc.dxc_release())
            .map(|(it, release)| divergence::compare(&it, release));
        let portable = comparison.as_ref().and_then(|it| it.portable.clone());
        checked.portable =
            portable.filter(|it| index == 0 || checked.portable.as_ref() == Some(it));
        let mut in_text = comparison.map(|it| it.divergences).unwrap_or_default();
        for clang in of(Family::Clang) {
            let pair = Pair {
                dxc: reading,
                clang: readings.get(&clang),
                outcomes: [dxc, clang].map(|it| checked.outcomes[&it].as_ref()),
            };
            in_text.retain(pair.concerns_both());
            host_causes.extend(pair.host_causes(in_text.is_empty()));
            if let Some(text) = reading.and_then(|it| it.text.as_ref()) {
                checked.add_divergences(&in_text, &|span| locate_span(sources, text, span));
                if checked.portable.is_some() {
                    rewrite.propose(text, &in_text);
                }
            }
        }
    }
    for (place, cause) in host_causes {
        checked.add(
            Finding::divergence(cause, cause.summary().into()),
            Some(locate_word(sources, place)),
        );
    }
    checked.add_size_warning();
    (checked, rewrite)
}

/// A compiler that lacks subobjects, or lacks the text, has no opinion of the signature.
fn has_an_opinion(reading: &Reading) -> bool {
    !reading.has_quirk(Cause::Subobject) && reading.unresolved.is_none()
}

fn add_host_errors(checked: &mut Checked, sources: &Sources, readings: &Readings) {
    const MOST: usize = 20;
    if let Some((advice, place)) = readings.values().find_map(|reading| reading.unresolved.as_ref())
    {
        let whose: Vec<_> = readings
            .iter()
            .filter(|(_, it)| it.unresolved.is_some())
            .map(|(it, _)| it.name())
            .collect();
        let message =
            format!("cannot resolve this signature for {}: {advice}", whose.join(" and "));
        checked.add(
            Finding::new(Kind::Problem, ids::UNRESOLVED, Severity::Error, message),
            Some(locate_word(sources, *place)),
        );
    }
    for (compiler, reading) in readings.iter().filter(|(_, it)| has_an_opinion(it)) {
        for (message, place) in reading.errors.iter().take(MOST) {
            let finding = Finding::new(
                Kind::Diagnostic(vec![*compiler]),
                "hlsl",
                Severity::Error,
                message.clone(),
            );
            checked.add(finding, Some(locate_word(sources, *place)));
        }
    }
}

/// One DXC's reading and one clang's.
struct Pair<'a> {
    dxc: Option<&'a Reading>,
    clang: Option<&'a Reading>,
    outcomes: [Option<&'a Outcome>; 2],
}

impl Pair<'_> {
    fn readings(&self) -> impl Iterator<Item = &Reading> {
        self.dxc.into_iter().chain(self.clang)
    }

    fn read_the_same(&self) -> bool {
        let request =
            |reading: Option<&Reading>| reading.filter(|it| it.errors.is_empty())?.request();
        request(self.dxc).is_some() && request(self.dxc) == request(self.clang)
    }

    /// Whether one fails and the other does not, or their outputs mean different things.
    fn end_apart(&self) -> bool {
        let [dxc, clang] = [(self.dxc, self.outcomes[0]), (self.clang, self.outcomes[1])].map(
            |(reading, outcome)| {
                let is_silent =
                    |it: &Outcome| matches!(it.status, Status::Accepted | Status::Dropped);
                outcome.filter(|it| !is_silent(it) || reading.is_some_and(|it| it.is_used))
            },
        );
        let is_unsupported =
            |it: Option<&Outcome>| it.is_some_and(|it| it.status == Status::Unsupported);
        match dxc.zip(clang) {
            Some((dxc, clang)) => divergence::disagree(dxc, clang),
            None => dxc.or(clang).is_some() && !is_unsupported(dxc.or(clang)),
        }
    }

    /// Tells whether a divergence in DXC's text is one for clang too. Where clang reads other
    /// text, that takes a disagreement and bytes that both read.
    fn concerns_both(&self) -> impl Fn(&divergence::Divergence) -> bool {
        let (is_same, ends_apart) = (self.read_the_same(), self.end_apart());
        let clang = self.clang.filter(|it| !it.has_quirk(Cause::Subobject));
        let shared: Option<HashSet<_>> = clang
            .and_then(|it| it.text.as_ref())
            .map(|it| it.origins.iter().map(|it| it.place).collect());
        let own = self.dxc.and_then(|it| it.text.as_ref());
        move |found| {
            let is_shared = |(text, shared): (&Traced, &HashSet<_>)| {
                found.span.range().all(|at| shared.contains(&text.place(at)))
            };
            is_same
                || (ends_apart && clang.is_some() && own.zip(shared.as_ref()).is_none_or(is_shared))
        }
    }

    /// The causes outside the text. `needs_one` says that nothing in the text explains anything.
    fn host_causes(&self, needs_one: bool) -> Vec<(Place, Cause)> {
        let mut quirks: Vec<_> = self
            .readings()
            .flat_map(|it| &it.quirks)
            .map(|&(cause, place)| (place, cause))
            .take(100)
            .collect();
        let is_used = |reading: Option<&Reading>| reading.is_some_and(|it| it.is_used);
        if self.readings().any(|it| it.owner.is_subobject()) {
            quirks.retain(|(_, cause)| *cause == Cause::Subobject);
        } else if self.readings().any(|it| it.unresolved.is_some())
            || !self.end_apart()
            || (self.read_the_same() && is_used(self.dxc) == is_used(self.clang))
        {
            quirks.clear();
        } else if quirks.is_empty() && needs_one {
            quirks.extend(self.readings().next().map(|it| (it.site, Cause::PerCompilerText)));
        }
        quirks
    }
}
