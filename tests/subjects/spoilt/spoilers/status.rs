//! The wrong verdict, in an answer that is otherwise consistent.

use rootsig::signature::{Signature, container};

use super::false_error;
use crate::spoilt::output::{Ending, Output, Tool};
use crate::spoilt::reference::ir;
use crate::support::containers;

pub fn accepts_the_invalid(output: &mut Output) {
    let signature = Signature::default();
    match output.tool {
        Tool::Clang => output.stdout = ir::module([Some(&signature)]),
        Tool::Dxc | Tool::BackEnd => output.container = Some(container::wrap(&signature.to_blob())),
    }
    output.messages.clear();
    output.ending = Ending::Exit(0);
}

pub fn rejects_the_valid(output: &mut Output) {
    output.stdout.clear();
    output.container = None;
    output.messages.push(false_error(output.tool));
    output.ending = output.tool.failure();
}

pub fn silent_drop(output: &mut Output) {
    match output.tool {
        Tool::Clang => output.stdout = ir::module([None]),
        Tool::Dxc | Tool::BackEnd => output.container = Some(containers::container(&[])),
    }
    output.messages.clear();
    output.ending = Ending::Exit(0);
}

/// It has printed and written all that it should by then.
pub fn crash(output: &mut Output) {
    output.ending = Ending::Crash;
}
