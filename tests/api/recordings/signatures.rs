//! The reference parser against what real compilers did with signatures.

use std::collections::BTreeSet;

use rootsig::signature::{Signature, container};
use rootsig::{Compiler, Outcome, Request};
use serde::Deserialize;

use super::records;

#[derive(Deserialize)]
struct Recording {
    request: Request,
    answers: Vec<Answer>,
}

#[derive(Deserialize)]
struct Answer {
    compilers: Vec<Compiler>,
    outcome: Outcome,
}

/// The outcome without the details that the recorded compilers did not show.
fn observable(mut outcome: Outcome) -> Outcome {
    for diagnostic in &mut outcome.diagnostics {
        (diagnostic.id, diagnostic.span) = (None, None);
    }
    outcome.back_end = None;
    outcome
}

fn replay(name: &str) {
    let (mut wrong, mut releases) = (Vec::new(), BTreeSet::new());
    for Recording { request, answers } in records(name) {
        for Answer { compilers, outcome } in answers {
            for compiler in compilers {
                releases.insert(compiler);
                let ours = observable(compiler.run(&request));
                if ours != outcome {
                    wrong.push(format!(
                        "{compiler}, {request:?}\nreal: {outcome:?}\nours: {ours:?}"
                    ));
                }
            }
        }
    }
    assert!(releases.iter().eq(Compiler::ALL), "only {releases:?} have recordings");
    let shortest = wrong.iter().min_by_key(|it| it.len()).cloned().unwrap_or_default();
    assert!(wrong.is_empty(), "{} outcomes differ. The shortest: {shortest}", wrong.len());
}

#[test]
fn named_inputs_get_the_recorded_outcomes() {
    replay("named.jsonl.gz");
}

#[test]
fn generated_inputs_get_the_recorded_outcomes() {
    replay("generated.jsonl.gz");
}

#[test]
fn containers_match_byte_for_byte_and_read_back() {
    #[derive(Deserialize)]
    struct Compiled {
        request: Request,
        container: String,
    }

    let compiled: Vec<Compiled> = records("containers.jsonl.gz");
    assert!(!compiled.is_empty());
    for Compiled { request, container } in compiled {
        let (real, ours) = (hex::decode(container).unwrap(), Compiler::Dxc1_9.run(&request));
        assert_eq!(container::wrap(&ours.blob.unwrap()), real, "{request:?}");
        let read_back = Signature::from_blob(container::blobs(&real).unwrap()[0].blob);
        assert_eq!(read_back.ok(), ours.signature, "{request:?}");
    }
}
