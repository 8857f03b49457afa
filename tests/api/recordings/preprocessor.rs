//! Our preprocessor gives the same tokens as clang's recorded output.

use std::path::Path;

/// The recording has a token on each line, as clang's own lexer split them.
fn matches_clang(name: &str) {
    let path = Path::new("tests/data/preprocessor").join(name);
    let ours = rootsig::hlsl::preprocess_as_clang(&path.with_extension("hlsl")).unwrap();
    let clangs = std::fs::read_to_string(path.with_extension("tokens")).unwrap();
    assert_eq!(ours, clangs.lines().collect::<Vec<_>>());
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
