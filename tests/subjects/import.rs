//! `rootsig import`, with a program that stands in for clang.

use snapbox::str;

use crate::stand_ins::{Clang, Role};
use crate::support::Project;

trials![a_fresh_import_is_what_bless_would_write,];

/// A run of clang shows less than the reference knows, such as what the back end does. `bless`
/// writes all of it, so `import` must too.
fn a_fresh_import_is_what_bless_would_write() {
    let project = Project::with("bug.hlsl", "[RootSignature(\"\")] void main() {}");
    project.install("clang", Role::Clang(Clang::default()));
    let import = project.run(&["import", "bug.hlsl", "--root", ".", "--clang", "./clang"]);
    import.exits(0).prints(str![[r#"
wrote imported/bug from bug.hlsl:1
wrote 1 case; 0 already in the corpus, 0 not taken

"#]]);
    let case = project.read("corpus/imported/bug.yaml");
    assert!(case.contains("clang from clang 22.1.0"), "{case}");
    project.run(&["bless", "--check"]).exits(0).says("0 out of date, 1 unchanged");
}
