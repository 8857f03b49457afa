//! The `conformance` feature embeds the corpus, so adding or removing a case must trigger a rebuild.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // `xtask` leaves the feature out, so `cargo xtask bless` does not cause a rebuild.
    if std::env::var_os("CARGO_FEATURE_CONFORMANCE").is_some() {
        println!("cargo::rerun-if-changed=corpus");
        println!("cargo::rerun-if-changed=expected");
    }
}
