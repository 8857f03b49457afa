//! The rules on imports that docs/architecture.md states, checked on the paths in the source.
#![cfg(feature = "cli")]

use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

type Path = Vec<String>;

/// In each module, a child may import only the children before it. Those joined by `|` may not
/// import each other.
const ORDERS: [(&str, &str); 5] = [
    (
        "",
        "named signature outcome request dxc|clang compiler divergence bindings direct3d support protocol release_name hlsl builds check|harness conformance cli",
    ),
    (
        "hlsl",
        "source lines problem invocation preprocess syntax resources host compare shader input reproducer upstream_report",
    ),
    (
        "builds",
        "origin unknown pieces programs contents words command collector script database msbuild",
    ),
    ("check", "rules inputs findings fix baseline formats report run|compiled_signatures"),
    ("harness", "subjects rulings cases judge baseline export|fuzz reports commands"),
];

/// Each path in `tokens` that starts with `crate`, `super` or `self`, from the crate's root.
/// `prefix` is set inside the braces of a `use`.
fn paths(tokens: TokenStream, module: &Path, prefix: Option<&Path>, found: &mut Vec<Path>) {
    let (mut path, mut words) = (prefix.cloned(), Vec::<String>::new());
    for token in tokens {
        let is_segment = words.last().is_none_or(|word| word == ":" || word == ",");
        match (&token, &mut path) {
            (TokenTree::Ident(name), None) if name == "crate" => path = Some(Vec::new()),
            (TokenTree::Ident(name), None) if name == "self" => path = Some(module.clone()),
            (TokenTree::Ident(name), None) if name == "super" => {
                path = Some(module[..module.len() - 1].into())
            }
            (TokenTree::Ident(name), Some(path)) if name == "super" => _ = path.pop(),
            (TokenTree::Ident(name), Some(path)) if is_segment => path.push(name.to_string()),
            (TokenTree::Punct(it), Some(_)) if it.as_char() == ':' => {}
            (TokenTree::Group(group), Some(path)) if is_segment => {
                paths(group.stream(), module, Some(path), found)
            }
            (TokenTree::Group(group), _) => {
                found.extend(path.take());
                let mut inner = module.clone();
                if let [.., keyword, name] = &words[..]
                    && keyword == "mod"
                {
                    inner.push(name.clone());
                }
                paths(group.stream(), &inner, None, found);
            }
            _ => found.extend(std::mem::replace(&mut path, prefix.cloned())),
        }
        words.push(token.to_string());
    }
    found.extend(path);
}

fn imports(source: &str, module: &Path) -> Vec<Path> {
    let mut found = Vec::new();
    paths(source.parse().unwrap(), module, None, &mut found);
    found
}

#[test]
fn imports_are_read_through_braces_and_not_from_comments_or_strings() {
    let source = r#"// crate::a
        use crate::{b::{c, d as e}, f};
        fn g() { super::h::i("crate::j"); }
        mod tests { use super::super::k; }"#;
    let found = imports(source, &vec!["x".into(), "y".into()]);
    let found: Vec<_> = found.iter().map(|path| path.join("::")).collect();
    for wanted in ["b::c", "b::d", "f", "x::h::i", "x::k"] {
        assert!(found.iter().any(|it| it == wanted), "{wanted} is not in {found:?}");
    }
    assert!(!found.iter().any(|it| it == "a" || it == "j" || it.ends_with('e')), "{found:?}");
}

#[test]
fn each_module_imports_only_those_before_it() {
    let mut violations = Vec::new();
    for file in WalkDir::new("src").into_iter().map(|entry| entry.unwrap().into_path()) {
        if file.extension().is_none_or(|it| it != "rs") {
            continue;
        }
        let names = file.with_extension("");
        let names = names.iter().skip(1).map(|name| name.to_string_lossy().into_owned());
        let module: Path = names.filter(|name| name != "mod").collect();
        for import in imports(&std::fs::read_to_string(&file).unwrap(), &module) {
            // The two part ways below their common parent.
            let depth = module.iter().zip(&import).take_while(|(a, b)| a == b).count();
            let order = ORDERS.iter().find(|(parent, _)| *parent == module[..depth].join("::"));
            let rank = |path: &Path| {
                order?.1.split(' ').position(|it| {
                    it.split('|').any(|it| Some(it) == path.get(depth).map(String::as_str))
                })
            };
            if rank(&module).zip(rank(&import)).is_some_and(|(own, other)| own <= other) {
                violations.push(format!("{} imports {}", file.display(), import.join("::")));
            }
        }
    }
    assert!(violations.is_empty(), "{violations:#?}");
}
