//! Too many messages, or too few.

use rootsig::Severity;

use super::false_error;
use crate::spoilt::output::{Message, Output, Place};

pub fn dropped_error(output: &mut Output) {
    output.messages.pop();
}

pub fn missing_note(output: &mut Output) {
    output.messages.retain(|message| message.severity != Severity::Note);
}

pub fn note_alone(output: &mut Output) {
    output.messages.retain(|message| message.severity == Severity::Note);
}

pub fn duplicated_error(output: &mut Output) {
    output.messages.extend_from_within(..);
}

pub fn invented_error(output: &mut Output) {
    output.messages.push(false_error(output.tool));
}

pub fn extra_banana(output: &mut Output) {
    output.messages.push(Message::error(output.messages[0].place.clone(), "banana"));
}

/// Recovery excuses a second syntax error, but not in an element that is sound.
pub fn syntax_error_in_sound_element(output: &mut Output) {
    output.messages.push(Message::error(Some(Place::of("UAV")), "invalid parameter of UAV"));
}

pub fn invented_note(output: &mut Output) {
    let note = Message::error(Some(Place::of("SRV")), "overlapping resource range here");
    output.messages.push(Message { severity: Severity::Note, ..note });
}

pub fn invented_warning(output: &mut Output) {
    let Place { file, line, column, .. } = Place::of("RootSignature");
    output.warnings += &format!("{file}:{line}:{column}: warning: banana\n");
}
