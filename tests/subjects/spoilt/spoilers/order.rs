//! The right things, in the wrong order.

use super::bytes::edit_signature;
use super::false_error;
use crate::spoilt::output::Output;

pub fn reversed_errors(output: &mut Output) {
    output.messages.reverse();
}

pub fn note_before_its_error(output: &mut Output) {
    output.messages.rotate_right(1);
}

pub fn false_error_first(output: &mut Output) {
    output.messages.insert(0, false_error(output.tool));
}

pub fn reversed_parameters(output: &mut Output) {
    edit_signature(output, |signature| signature.parameters.reverse());
}
