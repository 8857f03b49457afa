//! Chooses the edits to make. A literal may be part of many signatures, and is edited only if that
//! suits every compiler that reads any of them.

use std::collections::HashSet;

use crate::check::findings::{Finding, signature};
use crate::check::inputs::tree::Tree;
use crate::check::rules::Rule;
use crate::divergence::Cause;
use crate::hlsl::compare::SignatureReadings;
use crate::hlsl::compare::edits::{Edit, EditSet};
use crate::hlsl::source::Location;
use crate::{Compiler, Family, Outcome};

pub struct Plan {
    pub edits: EditSet,
    pub declined: Declined,
}

/// The places of the edits that were given up for another signature's sake.
#[derive(Default)]
pub struct Declined(HashSet<Location>);

impl Declined {
    /// Why `--fix` leaves a finding alone, though its kind can be fixed.
    pub fn reason(&self, finding: &Finding) -> Option<&'static str> {
        let places = || finding.edits.iter().map(|edit| &edit.location);
        if places().any(|place| !place.file.is_on_disk()) {
            Some("the text is not in a file")
        } else if places().any(|place| self.0.contains(place)) {
            Some("the edit would change another signature that shares the text")
        } else {
            finding.why_no_edits
        }
    }
}

pub fn plan(tree: &Tree, compilers: &[Compiler]) -> Plan {
    // A signature gets all the edits to its text or none. Indentation is outside the literals, so
    // it cannot harm another signature.
    let mut wanted = Vec::new();
    let mut indentation = Vec::new();
    for (signature, usage) in &tree.signatures {
        let mut in_text = Vec::new();
        let mut around_text = Vec::new();
        for finding in signature::check(signature, usage, compilers).findings {
            if finding.rule == Rule::Divergence(Cause::MacroContinuation) {
                around_text.extend(finding.edits);
            } else {
                in_text.extend(finding.edits);
            }
        }
        wanted.push(in_text);
        indentation.push(around_text);
    }
    wanted.retain(|edits| can_be_written(edits));
    indentation.retain(|edits| can_be_written(edits));
    let mut declined = Declined::default();
    loop {
        let edits = EditSet::from_iter(wanted.iter().flatten());
        let harmed = tree.signatures.keys().filter(|it| !survives(&it.readings, &edits));
        let pieces = harmed.flat_map(|it| it.readings.texts()).flat_map(|text| text.pieces());
        let mut harmful = HashSet::new();
        for location in pieces.map(|piece| &piece.location) {
            let offsets = edits.within(&location.file, location.range.clone());
            harmful.extend(offsets.map(|(offset, _)| (&location.file, offset)));
        }
        if harmful.is_empty() {
            // Another signature may want the same edit, and get it.
            declined.0.retain(|it| edits.within(&it.file, it.range.clone()).next().is_none());
            return Plan { edits: wanted.iter().chain(&indentation).flatten().collect(), declined };
        }
        let is_harmful = |Edit { location, .. }: &Edit| {
            harmful.contains(&(&location.file, location.range.start))
        };
        let (given_up, kept): (Vec<_>, Vec<_>) =
            wanted.iter().cloned().partition(|edits| edits.iter().any(is_harmful));
        wanted = kept;
        declined.0.extend(given_up.into_iter().flatten().map(|edit| edit.location));
    }
}

fn can_be_written(edits: &[Edit]) -> bool {
    !edits.is_empty() && edits.iter().all(|edit| edit.location.file.is_on_disk())
}

/// Whether the edits are safe for a signature: each compiler reads it as before, or as DXC did.
fn survives(readings: &SignatureReadings, edits: &EditSet) -> bool {
    let dxc_reading = readings
        .0
        .iter()
        .find(|(compiler, reading)| compiler.family() == Family::Dxc && reading.text.is_some());
    readings.0.iter().all(|(compiler, reading)| {
        let Some((request, text)) = reading.request().zip(reading.text.as_ref()) else {
            return true;
        };
        let edited = request.with_source(edits.apply(text));
        if edited == request {
            return true;
        }
        let before = compiler.run(&request);
        let after = compiler.run(&edited);
        let dxc: Option<Outcome> = match dxc_reading {
            Some((dxc, reading)) => reading.request().map(|request| dxc.run(&request)),
            // No entry point gets it here, so it can only matter where DXC reads it too.
            None => (!reading.is_used).then(|| Family::Dxc.newest().run(&request)),
        };
        let dxc = dxc.filter(|outcome| outcome.signature.is_some());
        // Failing both before and after says nothing about the meaning, so DXC must have a result.
        let is_unchanged = after.status == before.status
            && after.signature == before.signature
            && (after.signature.is_some() || dxc.is_some());
        is_unchanged || dxc.is_some_and(|dxc| dxc.agrees_with(&after))
    })
}
