//! One signature as a DXC and a clang read it: whether they disagree, and whether its text is why.

use std::collections::HashSet;

use super::edits::{EditSet, for_divergence};
use crate::diagnostics::MistakeKind;
use crate::divergence::{self, Divergence};
use crate::hlsl::host::{SignatureReading, Text};
use crate::{Compiler, Outcome, Span, Status};

/// One compiler's half of a pair.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub compiler: Compiler,
    /// `None` if its preprocessor left the signature out.
    pub reading: Option<&'a SignatureReading>,
    pub outcome: Option<&'a Outcome>,
}

impl<'a> Side<'a> {
    pub fn text(self) -> Option<&'a Text> {
        self.reading?.text.as_ref()
    }

    fn is_used(self) -> bool {
        self.reading.is_some_and(|reading| reading.is_used)
    }

    /// The outcome, if it shows in the compiler's errors or in its output.
    fn effect(self) -> Option<&'a Outcome> {
        let is_silent = |status| matches!(status, Status::Accepted | Status::Dropped);
        self.outcome.filter(|outcome| self.is_used() || !is_silent(outcome.status))
    }

    pub fn fails(self) -> bool {
        self.effect().is_some_and(|it| !matches!(it.status, Status::Accepted | Status::Unsupported))
    }
}

#[derive(Clone, Copy)]
pub struct ReadingPair<'a> {
    pub dxc: Side<'a>,
    pub clang: Side<'a>,
}

/// The divergences inside a signature's text.
pub struct InText<'a> {
    /// The text that their spans are in.
    pub text: &'a Text,
    pub divergences: Vec<Divergence>,
    /// Without them, the compilers would agree on the text.
    pub explain_everything: bool,
}

impl<'a> ReadingPair<'a> {
    /// Whether one fails where the other does not, or their outputs mean different things. If only
    /// one uses the signature, `entry_points.rs` decides: the other may use an equivalent one.
    pub fn disagree(self) -> bool {
        match (self.dxc.effect(), self.clang.effect()) {
            (Some(dxc), Some(clang)) => divergence::disagree(dxc, clang),
            _ => self.dxc.fails() || self.clang.fails(),
        }
    }

    pub fn outcomes_agree(self) -> bool {
        self.dxc.outcome.zip(self.clang.outcome).is_some_and(|(dxc, clang)| dxc.agrees_with(clang))
    }

    pub fn read_the_same_request(self) -> bool {
        let [dxc, clang] = [self.dxc, self.clang].map(|side| side.reading?.request());
        dxc.is_some() && dxc == clang
    }

    /// The divergences inside the text. `None` if the text cannot matter, as when no entry point
    /// gets it and both accept it.
    pub fn in_text(self) -> Option<InText<'a>> {
        let readings = [self.dxc.reading, self.clang.reading];
        if readings.iter().flatten().any(|it| it.is_subobject || it.unresolved.is_some()) {
            return None;
        }
        let subject = if self.dxc.text().is_some() { self.dxc } else { self.clang };
        let text = subject.text()?;
        let request = subject.reading?.request()?;
        // What clang parses after a bad escape is not what was written.
        if subject.reading?.errors.iter().any(|error| error.mistake == MistakeKind::MalformedString)
        {
            return None;
        }
        let both_have_text = self.dxc.text().is_some() && self.clang.text().is_some();
        let is_same = self.read_the_same_request();
        let is_used = self.dxc.is_used() || self.clang.is_used();
        let matters = match (both_have_text, is_same) {
            (true, true) => self.disagree() || (is_used && !self.outcomes_agree()),
            (true, false) => self.disagree(),
            (false, _) => subject.is_used(),
        };
        if !matters {
            return None;
        }
        let comparison = divergence::compare(&request, self.dxc.compiler.dxc_release()?);
        let mut found =
            InText { text, divergences: comparison.divergences, explain_everything: is_same };
        if both_have_text && !is_same {
            self.keep_shared(&mut found);
        }
        Some(found)
    }

    /// Where the two read different texts, keeps the divergences in bytes that both read, and
    /// works out whether the texts would agree without them.
    fn keep_shared(self, found: &mut InText<'_>) {
        let Some(clang_text) = self.clang.text() else { return };
        // One written byte can have another value in each text, as an escape or a trigraph does.
        let byte = |text: &Text, offset: usize| {
            (text.locate(Span::new(offset, offset + 1)), text.value.as_bytes().get(offset).copied())
        };
        if found.divergences.is_empty() {
            return;
        }
        let offsets = 0..clang_text.value.len();
        let shared: HashSet<_> = offsets.map(|offset| byte(clang_text, offset)).collect();
        let text = found.text;
        let is_shared = |offset| shared.contains(&byte(text, offset));
        found.divergences.retain(|divergence| divergence.span.range().all(is_shared));
        if found.divergences.is_empty() {
            return;
        }
        let edits = found.divergences.iter().map(|it| for_divergence(text, it));
        let Some(edits) = edits.collect::<Option<Vec<_>>>() else {
            // There is no portable spelling to test, so assume that they explain any failure.
            found.explain_everything = self.dxc.fails() || self.clang.fails();
            return;
        };
        let edits = EditSet::from_iter(edits.iter().flatten());
        let edited = |side: Side<'_>| {
            let request = side.reading?.request()?.with_source(edits.apply(side.text()?));
            Some(side.compiler.run(&request))
        };
        let outcomes = edited(self.dxc).zip(edited(self.clang));
        found.explain_everything = outcomes.is_some_and(|(dxc, clang)| dxc.agrees_with(&clang));
    }
}
