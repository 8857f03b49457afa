//! The right words, in the wrong place.

use crate::spoilt::output::{Output, Place};

fn first_place(output: &mut Output) -> &mut Place {
    output.messages[0].place.as_mut().unwrap()
}

pub fn at_99_77(output: &mut Output) {
    for message in &mut output.messages {
        message.place = Some(Place::new(99, 77));
    }
}

pub fn nowhere(output: &mut Output) {
    for message in &mut output.messages {
        message.place = None;
    }
}

pub fn other_file(output: &mut Output) {
    first_place(output).file = "other.hlsli".into();
}

/// The line of the function.
pub fn other_line(output: &mut Output) {
    first_place(output).line = Place::of("void").line;
}

pub fn next_element(output: &mut Output) {
    *first_place(output) = Place::of("UAV");
}

pub fn previous_element(output: &mut Output) {
    *first_place(output) = Place::of("SRV");
}

pub fn past_the_end(output: &mut Output) {
    first_place(output).column += 500;
}

pub fn one_column_off(output: &mut Output) {
    first_place(output).column += 1;
}

pub fn note_at_wrong_element(output: &mut Output) {
    output.messages[1].place = Some(Place::of("SRV"));
}

pub fn note_at_its_error(output: &mut Output) {
    output.messages[1].place = output.messages[0].place.clone();
}

/// Each message is true of the other's element.
pub fn swapped_places(output: &mut Output) {
    let [first, second] = &mut output.messages[..] else { panic!("wanted two messages") };
    std::mem::swap(&mut first.place, &mut second.place);
}

pub fn underlined(output: &mut Output) {
    let Place { line, column, ranges, .. } = first_place(output);
    *ranges = format!("{{{line}:{column}-{line}:{}}}:", *column + 2);
}
