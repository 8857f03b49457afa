//! The ways to spoil a run, by what they spoil. Each is written for the case that the table gives it.

pub mod bytes;
pub mod count;
pub mod exit_code;
pub mod message;
pub mod order;
pub mod place;
pub mod status;

use super::output::{DXC_PREFIX, Message, Output, Place, Tool};

/// A message that the tool really has, for a mistake that no case has.
fn false_error(tool: Tool) -> Message {
    match tool {
        Tool::Dxc => Message::error(
            Some(Place::of("RootSignature")),
            format!("{DXC_PREFIX}RootFlags cannot be specified more than once"),
        ),
        Tool::Clang => Message::error(
            Some(Place::of("CBV")),
            "sampler and non-sampler resource mixed in descriptor table",
        ),
        Tool::BackEnd => Message::error(None, "Invalid value for Static Sampler Flag: 1"),
    }
}

/// Changes each of two texts in a message into the other.
fn swap_in_messages(output: &mut Output, first: &str, second: &str) {
    for message in &mut output.messages {
        let parts = message.text.split(first).map(|part| part.replace(second, first));
        message.text = Vec::from_iter(parts).join(second);
    }
}
