//! The readers of containers and blobs: what they decode must survive being written again.
#![no_main]

use rootsig::bindings::{self, CompiledLibrary, CompiledShader};
use rootsig::direct3d::raytracing;
use rootsig::signature::{Signature, container};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    container::has_wrong_digest(bytes);
    let shader = CompiledShader::from_container(bytes);
    let library = CompiledLibrary::from_container(bytes).ok().flatten();
    if let Some(library) = &library {
        let names = Vec::from_iter(library.shaders.iter().map(|shader| shader.name.as_str()));
        assert_eq!(raytracing::associate(&library.subobjects, &names).shaders.len(), names.len());
    }
    let embedded = container::blobs(bytes).unwrap_or_default();
    for blob in embedded.iter().map(|found| found.blob).chain([bytes]) {
        if let Ok(signature) = Signature::from_blob(blob) {
            if let Ok(Some(shader)) = &shader {
                let faults = bindings::check(&signature, shader.stage, &shader.resources);
                assert!(faults.iter().all(|fault| !fault.to_string().is_empty()));
            }
            for shader in library.iter().flat_map(|library| &library.shaders) {
                let resources =
                    Vec::from_iter(shader.resources.iter().map(|(_, resource)| *resource));
                if let Some(stage) = shader.stage {
                    raytracing::check(&signature, Some(&signature), stage, &resources);
                }
            }
            assert_eq!(
                Signature::from_blob(&signature.to_blob()).unwrap(),
                signature,
                "{signature}"
            );
        }
    }
});
