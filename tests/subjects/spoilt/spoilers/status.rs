//! The wrong verdict, in an answer that is otherwise consistent.

use rootsig::signature::{Signature, container};

use super::false_error;
use crate::spoilt::output::{Ending, Output, Tool};
use crate::spoilt::reference::ir;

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
        Tool::Dxc | Tool::BackEnd => output.container = Some(container_without_parts()),
    }
    output.messages.clear();
    output.ending = Ending::Exit(0);
}

/// It has printed and written all that it should by then.
pub fn crash(output: &mut Output) {
    output.ending = Ending::Crash;
}

/// Its digest is all zeros, as in any container that is not signed.
fn container_without_parts() -> Vec<u8> {
    let [version, size, part_count] = [1, 32, 0].map(u32::to_le_bytes);
    [&b"DXBC"[..], &[0; 16], &version, &size, &part_count].concat()
}
