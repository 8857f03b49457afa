//! The program embeds the corpus, so adding or removing a case must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Only the program embeds it, so `cargo xtask bless` does not cause a rebuild.
    if std::env::var_os("CARGO_FEATURE_CLI").is_some() {
        println!("cargo::rerun-if-changed=corpus");
        println!("cargo::rerun-if-changed=expected");
    }
}
