//! The program has the corpus built in, so a new or removed case must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // Without the program nothing is embedded, and a bless rebuilds nothing.
    if std::env::var_os("CARGO_FEATURE_CLI").is_some() {
        println!("cargo::rerun-if-changed=corpus");
        println!("cargo::rerun-if-changed=expected");
    }
}
