//! The rules on imports that docs/architecture.md states.
#![cfg(feature = "harness")]

use walkdir::WalkDir;

/// The files under `folder` that mention any of `paths`.
fn importers(folder: &str, paths: &[&str]) -> Vec<String> {
    let files = WalkDir::new(folder).into_iter().map(Result::unwrap);
    let files: Vec<_> =
        files.filter(|entry| entry.path().extension().is_some_and(|it| it == "rs")).collect();
    assert!(!files.is_empty(), "{folder} has no source files");
    let imports = |text: String| paths.iter().any(|path| text.contains(path));
    let found = files.iter().filter(|file| imports(std::fs::read_to_string(file.path()).unwrap()));
    found.map(|file| file.path().display().to_string()).collect()
}

#[test]
fn the_two_products_do_not_import_each_other_and_nothing_below_imports_them() {
    let (check, harness, cli) = ("crate::check", "crate::harness", "crate::cli");
    assert_eq!(importers("src/check", &[harness, cli]), [""; 0]);
    assert_eq!(importers("src/harness", &[check, cli]), [""; 0]);
    assert_eq!(importers("src/hlsl", &[check, harness, cli]), [""; 0]);
    assert_eq!(importers("src/support", &[check, harness, cli, "crate::hlsl"]), [""; 0]);
}

#[test]
fn each_step_of_the_shader_pipeline_imports_only_those_before_it() {
    let steps = ["invocation", "preprocess", "syntax", "resources", "host", "compare"];
    for (index, step) in steps.iter().enumerate() {
        let later = steps[index + 1..]
            .iter()
            .flat_map(|it| [format!("hlsl::{it}"), format!("super::{it}")]);
        let later: Vec<_> = later.collect();
        let later: Vec<_> = later.iter().map(String::as_str).collect();
        assert_eq!(importers(&format!("src/hlsl/{step}"), &later), [""; 0]);
    }
}
