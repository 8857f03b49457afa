//! The rules on imports that docs/architecture.md states, checked on the paths in the source.
#![cfg(feature = "cli")]

#[path = "layout/imports.rs"]
mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use walkdir::WalkDir;

use self::imports::{Import, Path};

/// Each entry is a module, where "" is the crate's root, and its children in order. A child may import
/// only the children before it, and those joined by `|` may not import each other.
const ORDERS: [(&str, &str); 5] = [
    (
        "",
        "named span caret family signature outcome request diagnostics dxc|clang compiler divergence bindings direct3d support protocol release_name hlsl builds check|harness conformance cli",
    ),
    (
        "hlsl",
        "vector_types source lines problem invocation preprocess syntax resources host compare carets located shader bare_clang wrapper input reproducer upstream_report tests",
    ),
    (
        "builds",
        "budget origin unknown programs contents words command collector script database msbuild",
    ),
    ("check", "rules inputs findings real_dxc|fix baseline formats report run|compiled_signatures"),
    (
        "harness",
        "subjects mistakes rulings cases judge baseline export|fuzz|import reports commands",
    ),
];

#[test]
fn the_source_keeps_to_the_layout() {
    let mut files = Vec::new();
    for entry in WalkDir::new("src") {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|it| it == "rs") {
            let name = path.strip_prefix("src").unwrap().to_str().unwrap().replace('\\', "/");
            files.push((name, fs::read_to_string(path).unwrap()));
        }
    }
    let files = Vec::from_iter(files.iter().map(|(name, text)| (name.as_str(), text.as_str())));
    let violations = violations(&files, &ORDERS);
    assert!(violations.is_empty(), "\n{}\n", violations.join("\n"));
}

/// What each file imports, by its module.
type Modules<'a> = BTreeMap<Path<'a>, Vec<Import<'a>>>;

/// The imports among the children of one module. `graph[a][b]` is there if `a` imports its sibling `b`,
/// and describes the first such import, for a message.
type Graph<'a> = BTreeMap<&'a str, BTreeMap<&'a str, String>>;

/// `files` has each file's path below `src`, and its text.
fn violations(files: &[(&str, &str)], orders: &[(&str, &str)]) -> Vec<String> {
    let mut modules = Modules::new();
    for (file, text) in files.iter().filter(|(file, _)| *file != "main.rs") {
        let names = file.trim_end_matches(".rs").split('/');
        let module = Path::from_iter(names.filter(|name| !matches!(*name, "lib" | "mod")));
        modules.insert(module.clone(), imports::read(text, module));
    }
    let graphs = graphs(&modules);
    let mut found = Vec::new();
    for (parent, order) in orders {
        let graph = graphs.get(*parent).cloned().unwrap_or_default();
        found.extend(departures_from_order(parent, order, &graph));
    }
    for graph in graphs.values() {
        let mut visited = BTreeSet::new();
        for start in graph.keys() {
            find_cycles(graph, start, &mut Vec::new(), &mut visited, &mut found);
        }
    }
    found
}

/// The graph of each module that has children, by that module's path. A folder imports whatever any file in it does.
fn graphs<'a>(modules: &Modules<'a>) -> BTreeMap<String, Graph<'a>> {
    let mut graphs = BTreeMap::<String, Graph>::new();
    for (module, imports) in modules {
        // Every module on the way is a node of its parent's graph, even if it imports nothing.
        for (depth, name) in module.iter().enumerate() {
            graphs.entry(module[..depth].join("::")).or_default().entry(name).or_default();
        }
        for import in imports {
            let Some(sibling) = sibling_reached(modules, module, &import.path) else { continue };
            let depth = sibling.len() - 1;
            let (parent, from, to) = (module[..depth].join("::"), module[depth], sibling[depth]);
            let example = || format!("{} imports {}", module.join("::"), import.path.join("::"));
            let imported = graphs.entry(parent).or_default().entry(from).or_default();
            imported.entry(to).or_insert_with(example);
        }
    }
    graphs
}

/// The module at which `path` branches off from `module`: for `a::b::c` and `a::d::E`, that is `a::d`.
/// `None` if the path stays inside the module, or leads to something that an ancestor defines.
///
/// If the path names something that an ancestor imports or re-exports, it is followed to its source.
fn sibling_reached<'a>(modules: &Modules<'a>, module: &Path, path: &Path<'a>) -> Option<Path<'a>> {
    let mut path = path.clone();
    // Each round follows one re-export. The bound stops a circle of them.
    for _ in 0..=module.len() {
        let shared = module.iter().zip(&path).take_while(|(a, b)| a == b).count();
        if shared == module.len() || shared == path.len() {
            return None;
        }
        let (ancestor, branch) = (&path[..shared], &path[..=shared]);
        if modules.contains_key(branch) {
            return Some(branch.to_vec());
        }
        let imports = modules.get(ancestor)?;
        let import_named = |name| imports.iter().find(|import| import.name == Some(name));
        // To be safe, any other name is taken to come from the ancestor's `use child::*`.
        let source = import_named(path[shared]).or_else(|| import_named("*"))?;
        path = [&source.path, &path[shared + 1..]].concat();
    }
    None
}

fn departures_from_order(parent: &str, order: &str, graph: &Graph) -> Vec<String> {
    let mut ranks = BTreeMap::new();
    for (rank, names) in order.split(' ').enumerate() {
        ranks.extend(names.split('|').map(|name| (name, rank)));
    }
    let mut found = Vec::new();
    for name in ranks.keys().filter(|name| !graph.contains_key(*name)) {
        found.push(format!("ORDERS lists `{name}`, which is not in src/{parent}"));
    }
    for (name, imported) in graph {
        let Some(rank) = ranks.get(name) else {
            found.push(format!("ORDERS does not list `{name}`, which is in src/{parent}"));
            continue;
        };
        for (sibling, example) in imported {
            if ranks.get(sibling).is_some_and(|other| other >= rank) {
                found.push(format!("`{sibling}` is not before `{name}`, but {example}"));
            }
        }
    }
    found
}

/// A depth-first search. `trail` is the chain of imports that led to `name`.
fn find_cycles<'a>(
    graph: &Graph<'a>,
    name: &'a str,
    trail: &mut Vec<&'a str>,
    visited: &mut BTreeSet<&'a str>,
    found: &mut Vec<String>,
) {
    if let Some(start) = trail.iter().position(|it| *it == name) {
        let cycle = [&trail[start..], &[name]].concat();
        let examples =
            Vec::from_iter(cycle.windows(2).map(|edge| graph[edge[0]][edge[1]].as_str()));
        found.push(format!("cycle {}: {}", cycle.join(" -> "), examples.join(", ")));
    } else if visited.insert(name) {
        trail.push(name);
        for sibling in graph[name].keys() {
            find_cycles(graph, sibling, trail, visited, found);
        }
        trail.pop();
    }
}

#[test]
fn an_order_must_list_exactly_the_modules_that_exist() {
    let files = [("lib.rs", ""), ("main.rs", ""), ("a.rs", ""), ("b.rs", ""), ("c/d.rs", "")];
    assert_eq!(
        violations(&files, &[("", "a gone"), ("moved", "e")]),
        [
            "ORDERS lists `gone`, which is not in src/",
            "ORDERS does not list `b`, which is in src/",
            "ORDERS does not list `c`, which is in src/",
            "ORDERS lists `e`, which is not in src/moved",
        ]
    );
}

#[test]
fn a_module_may_import_only_those_before_it() {
    let files = [("a.rs", ""), ("b/mod.rs", ""), ("b/c.rs", "use crate::a::A;")];
    assert!(violations(&files, &[("", "a b")]).is_empty());
    for order in ["b a", "a|b"] {
        let found = violations(&files, &[("", order)]);
        assert_eq!(found, ["`a` is not before `b`, but b::c imports a::A"]);
    }
}

#[test]
fn a_cycle_is_named_in_a_folder_that_has_no_order() {
    let mut files = [
        ("x/a.rs", "use super::{b, c};"),
        ("x/b/mod.rs", "use super::c::C;"),
        ("x/c.rs", "fn f() { crate::x::a::f() }"),
    ];
    assert_eq!(
        violations(&files, &[]),
        ["cycle a -> b -> c -> a: x::a imports x::b, x::b imports x::c::C, x::c imports x::a::f"]
    );
    files[2].1 = "";
    assert!(violations(&files, &[]).is_empty());
}

#[test]
fn a_re_export_hides_no_cycle() {
    let files = [
        ("lib.rs", "pub use x::B as Outer;"),
        ("x/mod.rs", "pub use self::a::A; use b::B; use c::*;"),
        ("x/a.rs", "use crate::Outer;"),
        ("x/b.rs", "use super::C;"),
        ("x/c.rs", "use super::A;"),
    ];
    assert_eq!(
        violations(&files, &[]),
        ["cycle a -> b -> c -> a: x::a imports Outer, x::b imports x::C, x::c imports x::A"]
    );
}
