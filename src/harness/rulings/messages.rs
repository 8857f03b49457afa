//! Finds a compiler's messages that say something untrue of its input.
//!
//! Each check compares what a message claims with the text. So it holds for any input, and a
//! message passes as soon as it is true, however it is worded.
//!
//! To compile every pattern would take longer than the rest of a small run, so each waits until a
//! message has some of its words.

use regex::{Captures, Regex, regex};

use super::ruling::{Bug, Ruling};
use crate::hlsl::input::Input;
use crate::signature::Site;
use crate::signature::outline::Outline;
use crate::{Diagnostic, Family, Severity};

/// The first untrue message, with its bug.
pub fn find_untrue<'a>(input: &Input, diagnostics: &'a [Diagnostic]) -> Option<(Bug, &'a str)> {
    let source = input.text();
    let outline = Outline::of(source);
    diagnostics.iter().enumerate().find_map(|(index, diagnostic)| {
        let note = diagnostics.get(index + 1).filter(|next| next.severity == Severity::Note);
        let claim = Claim { source, outline: &outline, diagnostic, note };
        let id = match input {
            Input::Signature(_) => claim.of_clang().or_else(|| claim.of_dxc()),
            Input::Shader(_) => claim.of_shader(),
        };
        let ruling = Ruling::named(id?).ok()?;
        let bug = Family::ALL.iter().find_map(|family| Bug::new(ruling, *family))?;
        Some((bug, diagnostic.message.as_str()))
    })
}

struct Claim<'a> {
    source: &'a str,
    outline: &'a Outline,
    diagnostic: &'a Diagnostic,
    note: Option<&'a Diagnostic>,
}

fn first_true<const N: usize>(checks: [(&'static str, bool); N]) -> Option<&'static str> {
    checks.into_iter().find(|(_, is_true)| *is_true).map(|(id, _)| id)
}

fn number(found: &Captures<'_>, group: usize) -> usize {
    found[group].parse().unwrap_or(usize::MAX)
}

fn is_unbounded(text: &str) -> bool {
    regex!(r"(?i)numDescriptors\s*=\s*(unbounded|\+?0*4294967295)").is_match(text)
}

impl Claim<'_> {
    /// Whether the message says this, and `is_untrue` holds of it.
    fn says(&self, pattern: &Regex, is_untrue: impl Fn(Captures<'_>) -> bool) -> bool {
        pattern.captures_iter(&self.diagnostic.message).any(is_untrue)
    }

    fn has(&self, words: &str) -> bool {
        self.diagnostic.message.contains(words)
    }

    /// The element or clause that a diagnostic points into, up to the next `)`.
    fn element_of(&self, diagnostic: &Diagnostic) -> Option<&str> {
        let start = self.outline.element_at(diagnostic.offset?)?;
        self.source.get(start..)?.split(')').next()
    }

    fn text_of(&self, site: Site) -> &str {
        self.outline.span(site).map_or("", |span| &self.source[span.range()])
    }

    fn of_clang(&self) -> Option<&'static str> {
        let element = self.element_of(self.diagnostic);
        let partner = self.note.and_then(|note| self.element_of(note));
        let is_float_register = |text| regex!(r"\b[btus]\d+(\.|[eE][+-])").is_match(text);
        let is_too_large = self.has("literal is too large") || self.has("range [0, 4294967294]");
        let names_two_classes = self.has("ranges ")
            && self.says(regex!(r"ranges (.)\[\S+ and (.)\["), |it| it[1] != it[2]);
        let points_at_stranger = self.has("overlap")
            && element.zip(partner).is_some_and(|(a, b)| class_and_space(a) != class_and_space(b));
        first_true([
            ("overlap-wrong-partner", names_two_classes || points_at_stranger),
            (
                "wrapped-range-printed",
                self.has(";")
                    && self.says(regex!(r"\[(\d+);(\d+)\]"), |it| number(&it, 1) > number(&it, 2)),
            ),
            (
                "float-register-blamed-on-size",
                is_too_large && element.is_some_and(is_float_register),
            ),
            (
                "overflow-names-wrong-type",
                self.has("32-bit  integer")
                    || (self.has("32-bit signed") && !element.unwrap_or(self.source).contains('-')),
            ),
            (
                "root-flags-offers-comma",
                self.has("expected ')' or ','")
                    && element.is_some_and(|it| regex!(r"^(?i)RootFlags\b").is_match(it)),
            ),
        ])
    }

    fn of_shader(&self) -> Option<&'static str> {
        (self.has("object as a texture using") && !self.source.contains("Texture"))
            .then_some("buffer-called-texture")
    }

    fn of_dxc(&self) -> Option<&'static str> {
        let quotes_other_text = |it: Captures<'_>| !self.source.contains(&it[1]);
        let has_other_visibility = |it: Captures<'_>| {
            let site = if &it[1] == "static sampler" { Site::Sampler } else { Site::Parameter };
            let written =
                regex!(r"(?i)VISIBILITY_(\w+)").captures(self.text_of(site(number(&it, 2))));
            !written.as_ref().map_or("ALL", |found| &found[1]).eq_ignore_ascii_case(&it[3])
        };
        let lacks_space = |it: Captures<'_>| {
            let space = u32::from_str_radix(&it[2], 16).unwrap_or_default();
            !self.text_of(Site::Parameter(number(&it, 1))).contains(&space.to_string())
        };
        let is_no_address = |it: Captures<'_>| {
            let mut values = regex!(r"(?i)(?:borderColor|comparisonFunc)\s*=\s*(\w*)")
                .captures_iter(self.source);
            values.any(|value| value[1] == it[1])
        };
        let follows_bounded = |it: Captures<'_>| {
            let (slot, parameter) = (number(&it, 1).saturating_sub(1), number(&it, 2));
            !is_unbounded(self.text_of(Site::Range { parameter, slot }))
        };
        let visibility = || regex!(r"(root parameter|static sampler) ?\[(\d+)\], visibility (\w+)");
        let space = || regex!(r"^Root parameter \[(\d+)\] specifies RegisterSpace=0x(\w+)");
        let append = || regex!(r"after an unbounded range \(.*?\[(\d+)\].*?\[(\d+)\]");
        first_true([
            (
                "stale-token-text",
                (self.has("token '") || self.has(": '"))
                    && self.says(regex!(r"(?:token|:) '([-+.0-9][-+.\w]*)'"), quotes_other_text),
            ),
            (
                "overlap-wrong-visibility",
                self.has("], visibility") && self.says(visibility(), has_other_visibility),
            ),
            (
                "sampler-blamed-as-parameter",
                self.has("specifies RegisterSpace") && self.says(space(), lacks_space),
            ),
            (
                "sampler-called-view",
                self.has("for each CBV/SRV/UAV")
                    && !self.has("Sampler")
                    && !regex!(r"(?i)\b(CBV|SRV|UAV)\b").is_match(self.source),
            ),
            (
                "value-blamed-on-address-mode",
                self.has("address mode value")
                    && self.says(regex!(r"address mode value: '(\w+)'"), is_no_address),
            ),
            (
                "full-table-called-unbounded",
                self.has("after an unbounded range") && self.says(append(), follows_bounded),
            ),
            // Two or more flags make at least 6.
            (
                "flag-count-as-flags",
                self.has("(root descriptor flags")
                    && self.says(regex!(r"\(root descriptor flags [23]\)"), |_| true),
            ),
            (
                "bias-missing-space",
                self.has("specified") && self.says(regex!(r"\dspecified"), |_| true),
            ),
        ])
    }
}

/// The letter of an element's register, and its space without leading zeros.
fn class_and_space(element: &str) -> [&str; 2] {
    [regex!(r"\b([btus])\d"), regex!(r"(?i)\bspace\s*=\s*\+?\s*0*(\d*)")].map(|pattern| {
        pattern.captures(element).and_then(|it| it.get(1)).map_or("", |it| it.as_str())
    })
}
