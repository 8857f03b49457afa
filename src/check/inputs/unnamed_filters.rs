//! Checks a blob whose filters have no keyword. `check` works on text, so DXC is given other
//! filters in their place, and the real ones are put back in the result.

use std::collections::BTreeSet;

use crate::check::findings::Checked;
use crate::signature::{Filter, Signature};

/// A signature that needs stand-ins.
pub struct StandIns(Signature);

/// The signature's filters that have no keyword.
pub fn without_keyword(signature: &Signature) -> BTreeSet<Filter> {
    signature.static_samplers.iter().map(|it| it.filter).filter(|it| !it.has_keyword()).collect()
}

impl StandIns {
    pub fn if_needed(signature: Signature) -> Option<Self> {
        (!without_keyword(&signature).is_empty()).then_some(Self(signature))
    }

    /// Each stand-in is padded to the length of the real name, which keeps every offset.
    pub fn text(&self) -> String {
        without_keyword(&self.0).into_iter().fold(self.0.to_string(), |text, filter| {
            // DXC's validator asks only whether a filter compares.
            let stand_in = if filter.is_comparison() {
                Filter::ComparisonAnisotropic
            } else {
                Filter::Anisotropic
            };
            text.replace(filter.name(), &format!("{stand_in:width$}", width = filter.name().len()))
        })
    }

    /// Leaves no trace of the stand-ins in what was found in [`Self::text`].
    pub fn undo(&self, checked: &mut Checked) {
        checked.portable = None;
        for request in checked.requests.values_mut().flatten() {
            request.source = self.0.to_string();
        }
        for outcome in checked.outcomes.values_mut().flatten().filter(|it| it.signature.is_some()) {
            outcome.signature = Some(self.0.clone());
            outcome.blob = Some(self.0.to_blob());
        }
        // A repair that spells out a sampler would change its filter.
        for finding in &mut checked.findings {
            if finding.help.as_ref().is_some_and(|help| help.contains("`StaticSampler(")) {
                finding.help = Some(finding.rule.remedy().into());
            }
        }
    }
}
