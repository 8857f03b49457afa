//! Brings an expectation that an earlier release wrote up to date as it is loaded.
//!
//! The files have no format number. Those of 0.1.0 lack `warnings`, and those of 0.1.1 `back_end`.
//! That needs no upgrade, since any expectation may leave out what was not observed.

use anyhow::Result;

use super::case::Expectation;
use crate::harness::subjects::record::{Record, is_macro_backtrace};
use crate::hlsl::input::Input;
use crate::support::yaml;

pub fn parse_expectation(text: &str) -> Result<Expectation> {
    let mut expectation: Expectation = yaml::parse_structs(text)?;
    expectation.0.values_mut().for_each(upgrade_record);
    Ok(expectation)
}

/// 0.1.0 took a real clang's macro backtrace for diagnostics.
pub fn upgrade_record(record: &mut Record) {
    record.outcome.diagnostics.retain(|diagnostic| !is_macro_backtrace(diagnostic));
}

/// 0.1.2 expected a library's signature from clang's back end, on no evidence.
pub fn drop_unknown_back_end(expectation: &mut Expectation, input: &Input) {
    if matches!(input, Input::Shader(shader) if !shader.has_known_back_end()) {
        for record in expectation.0.values_mut() {
            record.outcome.back_end = None;
        }
    }
}
