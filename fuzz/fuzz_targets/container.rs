//! The readers of containers and blobs: what they decode must survive being written again.
#![no_main]

use rootsig::bindings::{self, CompiledShader};
use rootsig::signature::{Signature, container};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    container::has_wrong_digest(bytes);
    let shader = CompiledShader::from_container(bytes);
    let embedded = container::blobs(bytes).unwrap_or_default();
    for blob in embedded.iter().map(|it| it.blob).chain([bytes]) {
        if let Ok(signature) = Signature::from_blob(blob) {
            if let Ok(Some(shader)) = &shader {
                let faults = bindings::check(&signature, shader.stage, &shader.resources);
                assert!(faults.iter().all(|fault| !fault.to_string().is_empty()));
            }
            assert_eq!(
                Signature::from_blob(&signature.to_blob()).unwrap(),
                signature,
                "{signature}"
            );
        }
    }
});
