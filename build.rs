//! Packs `corpus/` and `expected/` into one file, which `src/harness/cases/built_in.rs` includes.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDERS: [&str; 2] = ["corpus", "expected"];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_FEATURE_CONFORMANCE").is_none() {
        return Ok(());
    }
    match checkout_being_edited() {
        Some(checkout) => println!("cargo::rustc-env=ROOTSIG_LIVE_CORPUS={}", checkout.display()),
        None => FOLDERS.iter().for_each(|folder| println!("cargo::rerun-if-changed={folder}")),
    }
    let mut packed = String::new();
    for folder in FOLDERS {
        pack(folder, &mut packed)?;
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("corpus.rs"), format!("&[{packed}]"))
}

/// A debug build made inside the checkout reads the cases from there, so editing one compiles
/// nothing. `.cargo/config.toml` sets the variable, so a crate that depends on this one lacks it.
fn checkout_being_edited() -> Option<PathBuf> {
    println!("cargo::rerun-if-env-changed=ROOTSIG_CHECKOUT");
    let checkout = env::current_dir().ok()?;
    let is_same = same_folder(Path::new(&env::var_os("ROOTSIG_CHECKOUT")?), &checkout);
    (is_same && env::var_os("PROFILE")? == "debug").then_some(checkout)
}

fn same_folder(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

/// Writes each file as a `(path, bytes)` pair. `include_bytes!` would make cargo watch every one.
fn pack(folder: &str, packed: &mut String) -> io::Result<()> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.sort();
    for name in names.iter().filter(|name| !name.starts_with('.')) {
        let path = format!("{folder}/{name}");
        if Path::new(&path).is_dir() {
            pack(&path, packed)?;
        } else {
            *packed += &format!("({path:?}, b\"{}\"),\n", fs::read(&path)?.escape_ascii());
        }
    }
    Ok(())
}
