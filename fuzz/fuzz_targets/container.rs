//! The readers of containers and blobs: what they decode must survive being written again.
#![no_main]

use rootsig::signature::{Signature, container};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    container::has_wrong_digest(bytes);
    let embedded = container::blobs(bytes).unwrap_or_default();
    for blob in embedded.iter().map(|it| it.blob).chain([bytes]) {
        if let Ok(signature) = Signature::from_blob(blob) {
            assert_eq!(
                Signature::from_blob(&signature.to_blob()).unwrap(),
                signature,
                "{signature}"
            );
        }
    }
});
