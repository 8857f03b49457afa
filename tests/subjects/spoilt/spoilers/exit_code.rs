//! An exit code that contradicts what was printed.

use super::false_error;
use crate::spoilt::output::{Ending, Output};

pub fn zero_after_rejection(output: &mut Output) {
    output.ending = Ending::Exit(0);
}

/// The signature is written, and is right.
pub fn zero_with_error(output: &mut Output) {
    output.messages.push(false_error(output.tool));
}

pub fn failure_after_success(output: &mut Output) {
    output.ending = output.tool.failure();
}

pub fn failure_without_a_word(output: &mut Output) {
    output.messages.clear();
}
