//! Our preprocessor gives the same tokens as clang's recorded output.
#![cfg(feature = "harness")]

use std::path::Path;

fn matches_clang(name: &str) {
    let tokens = |extension| {
        let path = Path::new("tests/data/preprocessor").join(name).with_extension(extension);
        rootsig::internal::preprocess(&path).unwrap().join(" ")
    };
    assert_eq!(tokens("hlsl"), tokens("i"));
    assert!(!tokens("i").is_empty());
}

#[test]
fn macros() {
    matches_clang("macros");
}

#[test]
fn operators() {
    matches_clang("operators");
}

#[test]
fn conditionals() {
    matches_clang("conditionals");
}

#[test]
fn layout() {
    matches_clang("layout");
}
