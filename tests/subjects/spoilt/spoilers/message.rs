//! The right place, with the wrong words.

use rootsig::Severity;

use super::{false_error, swap_in_messages};
use crate::spoilt::output::{DXC_PREFIX, Output, Tool};

fn set_errors(output: &mut Output, text: &str) {
    for error in output.messages.iter_mut().filter(|it| it.severity == Severity::Error) {
        error.text = text.into();
    }
}

pub fn banana(output: &mut Output) {
    set_errors(output, "banana");
}

pub fn banana_after_prefix(output: &mut Output) {
    set_errors(output, &format!("{DXC_PREFIX}banana"));
}

pub fn empty(output: &mut Output) {
    set_errors(output, "");
}

pub fn unknown_type_name(output: &mut Output) {
    set_errors(output, "unknown type name 'foo'");
}

pub fn another_diagnostic(output: &mut Output) {
    set_errors(output, &false_error(output.tool).text);
}

pub fn trailing_words(output: &mut Output) {
    output.messages[0].text += ", or not";
}

pub fn wrong_parameter(output: &mut Output) {
    output.replace_in_messages("'space'", "'visibility'");
}

/// The token is in the signature, but nothing is wrong with it.
pub fn wrong_token(output: &mut Output) {
    output.replace_in_messages("'bogus'", "'SRV'");
}

pub fn wrong_element(output: &mut Output) {
    output.replace_in_messages("of CBV", "of SRV");
}

pub fn wrong_number(output: &mut Output) {
    match output.tool {
        Tool::Dxc => output.replace_in_messages("Space=0xfffffff0", "Space=0xfffffff1"),
        Tool::Clang => output.replace_in_messages("[0, 4294967279]", "[0, 4294967278]"),
        Tool::BackEnd => output.replace_in_messages("=4294967294", "=4294967293"),
    }
}

pub fn wrong_second_error(output: &mut Output) {
    output.replace_in_messages("[0, 16]", "[0, 15]");
}

pub fn wrong_index(output: &mut Output) {
    output.replace_in_messages("parameter [2]", "parameter [0]");
}

pub fn wrong_class(output: &mut Output) {
    output.replace_in_messages("type UAV", "type SRV");
    output.replace_in_messages("u[", "t[");
}

pub fn wrong_visibility(output: &mut Output) {
    output.replace_in_messages("visibility ALL", "visibility PIXEL");
    output.replace_in_messages("visibility = All", "visibility = Pixel");
}

/// The first range is then not the one that the error points at.
pub fn swapped_ranges(output: &mut Output) {
    swap_in_messages(output, "u[2;2]", "u[0;3]");
}

/// The table's slot stays behind, with the parameter that is no table.
pub fn swapped_indices(output: &mut Output) {
    swap_in_messages(output, "[2]", "[1]");
}

pub fn banana_note(output: &mut Output) {
    output.messages[1].text = "banana".into();
}
