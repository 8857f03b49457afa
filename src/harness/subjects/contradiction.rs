//! Finds an outcome that contradicts itself. No standard can pass one, whichever part is right.

use super::job::{SubjectFault, SubjectFaultKind};
use crate::signature::Signature;
use crate::{Outcome, Severity, Status};

pub fn find(outcome: &Outcome) -> Option<SubjectFault> {
    let Outcome { status, diagnostics, signature, blob, back_end, .. } = outcome;
    let has_succeeded = matches!(status, Status::Accepted | Status::Dropped);
    let error = diagnostics.iter().find(|it| it.severity == Severity::Error);
    if has_succeeded && let Some(error) = error {
        return Some(SubjectFault::error_with_success(error));
    }
    if *status != Status::Accepted && (signature.is_some() || blob.is_some() || back_end.is_some())
    {
        let detail = format!("the status is {status}");
        return Some(SubjectFault::new(SubjectFaultKind::SignatureWithFailure, detail.as_bytes()));
    }
    let signature = signature.as_ref()?;
    let mut blobs = blob.as_deref().into_iter().chain(outcome.serialized());
    let detail = blobs.find_map(|blob| match Signature::from_blob(blob) {
        Ok(decoded) if decoded.same_meaning(signature) => None,
        Ok(decoded) => Some(format!("they decode to \"{decoded}\"")),
        Err(error) => Some(error.to_string()),
    })?;
    Some(SubjectFault::new(SubjectFaultKind::WrongBytes, detail.as_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{BackEnd, Compiler, Diagnostic, Request};

    fn kind(outcome: &Outcome) -> Option<SubjectFaultKind> {
        find(outcome).map(|fault| fault.kind)
    }

    #[test]
    fn a_status_must_suit_the_rest_of_the_outcome() {
        let accepted = Compiler::Dxc1_9.run(&Request::new("CBV(b0)"));
        let with = |severity| Outcome {
            diagnostics: vec![Diagnostic::new(severity, "bad")],
            ..accepted.clone()
        };
        assert_eq!(kind(&accepted), None);
        assert_eq!(kind(&with(Severity::Warning)), None);
        assert_eq!(kind(&with(Severity::Error)), Some(SubjectFaultKind::ErrorWithSuccess));
        let rejected = Outcome::rejected("bad");
        assert_eq!(kind(&rejected), None);
        for outcome in [
            Outcome { signature: accepted.signature.clone(), ..rejected.clone() },
            Outcome { blob: accepted.blob.clone(), ..rejected },
        ] {
            assert_eq!(kind(&outcome), Some(SubjectFaultKind::SignatureWithFailure));
        }
    }

    #[test]
    fn bytes_must_have_the_meaning_of_the_signature() {
        let of_clang = Compiler::Clang22.run(&Request::new("CBV(b0)"));
        let of_dxc = Compiler::Dxc1_9.run(&Request::new("CBV(b0)")).blob.unwrap();
        let wrong = Some(SubjectFaultKind::WrongBytes);
        for (blob, wanted) in
            [(of_dxc, None), (Signature::default().to_blob(), wrong), (vec![1], wrong)]
        {
            assert_eq!(kind(&Outcome { blob: Some(blob.clone()), ..of_clang.clone() }), wanted);
            let back_end = Some(BackEnd::Accepted { blob });
            assert_eq!(kind(&Outcome { back_end, ..of_clang.clone() }), wanted);
        }
    }
}
