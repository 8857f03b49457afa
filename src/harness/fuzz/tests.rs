use super::generate::generate;
use crate::harness::rulings::{Intended, IntendedStatus};
use crate::hlsl::input::Input;

#[test]
fn generated_inputs_have_mistakes_just_if_they_should_be_rejected_and_only_named_bugs() {
    for request in generate(7).take(1000) {
        let input = Input::Signature(request);
        let intended = Intended::of(&input);
        let mut mistakes = intended.evidence().reviews().flat_map(|review| &review.mistakes);
        match intended.status {
            IntendedStatus::Rejected => assert!(mistakes.next().is_some(), "{input:?}"),
            IntendedStatus::Accepted => assert!(mistakes.all(|it| it.is_disputed), "{input:?}"),
            IntendedStatus::Either => {}
        }
        for (release, miss) in intended.modelled_misses() {
            assert!(miss.bug.is_some(), "{release}: {}, on {input:?}", miss.how);
        }
    }
}
