//! clang's front end: wherever it disagrees with DXC, the catalogue of divergences must say why.
#![no_main]

use rootsig::signature::Version;
use rootsig::{Request, divergence, dxc};

libfuzzer_sys::fuzz_target!(|source: &str| {
    for (version, release) in
        [(Version::V1_0, dxc::Release::V1_6), (Version::V1_1, dxc::Release::V1_9)]
    {
        let found = divergence::compare(&Request::new(source).with_version(version), release);
        assert_eq!(found.divergences.is_empty(), found.dxc.agrees_with(&found.clang));
        assert!(
            found
                .divergences
                .iter()
                .all(|divergence| source.get(divergence.span.range()).is_some())
        );
        let can_rewrite =
            found.divergences.iter().all(|divergence| divergence.replacement.is_some());
        assert_eq!(found.portable.is_some(), can_rewrite && found.dxc.signature.is_some());
    }
});
