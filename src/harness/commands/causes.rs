//! Which cases show each divergence, for the manual.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;

use crate::Family;
use crate::divergence::Cause;
use crate::harness::cases::corpus::Corpus;
use crate::harness::subjects::Input;

/// The names of the cases for each cause. Those with the fewest other causes come first.
pub fn cases_by_cause(corpus: &Corpus) -> Result<BTreeMap<Cause, Vec<String>>> {
    let mut cases = Vec::new();
    for entry in corpus.entries() {
        if let Some(case) = entry.load_case()? {
            cases.push((causes(&case.input), &entry.name));
        }
    }
    cases.sort_by_key(|(causes, _)| causes.len());
    let mut by_cause: BTreeMap<Cause, Vec<String>> = BTreeMap::new();
    for (causes, name) in cases {
        for cause in causes {
            by_cause.entry(cause).or_default().push(name.clone());
        }
    }
    Ok(by_cause)
}

fn causes(input: &Input) -> BTreeSet<Cause> {
    Family::Dxc.releases().flat_map(|dxc| input.causes(dxc)).collect()
}
