//! DXC's front end: what it accepts must survive a round trip through a blob, and through text.
#![no_main]

use rootsig::signature::{Signature, Version};
use rootsig::{Context, dxc};

libfuzzer_sys::fuzz_target!(|source: &str| {
    for version in [Version::V1_0, Version::V1_1] {
        let options = dxc::Options { version, context: Context::Standalone, ..Default::default() };
        match dxc::parse(source, options) {
            Ok(signature) => {
                assert_eq!(Signature::from_blob(&signature.to_blob()).unwrap(), signature);
                assert_eq!(dxc::parse(&signature.to_string(), options).unwrap(), signature);
            }
            Err(error) => assert!(error.span().end <= source.len(), "{error}"),
        }
    }
});
