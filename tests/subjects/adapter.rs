//! Programs that pass the whole corpus: `rootsig serve`, and the example adapter, which this
//! executable includes and runs when it is given `--adapter`.

#[path = "../../examples/adapter.rs"]
mod example;

use serde_json::json;
use snapbox::str;

use crate::support::{Project, serving};

trials! {
    the_example_adapter_passes,
    both_references_pass_the_built_in_corpus_as_portable,
}

/// If this process was started as the adapter, plays it and exits.
pub fn play_if_asked() {
    if std::env::args().any(|argument| argument == "--adapter") {
        example::main().unwrap();
        std::process::exit(0);
    }
}

fn the_example_adapter_passes() {
    let adapter = format!("'{}' --adapter", std::env::current_exe().unwrap().display());
    let project = Project::blessed();
    project.run(&["test", "--exec", &adapter, "--as", "dxc"]).exits(0);
    let run = project.test(&["--exec", &adapter, "--as", "dxc", "--json", "report.json"]);
    run.exits(0).prints(str![[r#"
dxc: [..] --adapter, tested as dxc-1.9

topic   passed   failed    known  excused  skipped
err          1        -        -        -        -
ok           1        -        -        -        -
codes were not observed in 1 case, and so were not judged: err/twice
ids were not observed in 1 case, and so were not judged: err/twice
locations were not observed in 1 case, and so were not judged: err/twice
blobs were not observed in 1 case, and so were not judged: ok/cbv
passed 1 of 1 case that it should accept, 1 of 1 case that it should reject

2 passed, 0 failed, 0 known, 0 excused, 0 skipped at level exact

"#]]);
    assert_eq!(
        project.json("report.json")["results"][0]["not_observed"],
        json!(["codes", "ids", "locations"])
    );
    // Blessing from a program that agrees keeps the codes and blobs that it left out.
    project.run(&["bless", "--exec", &adapter, "--as", "dxc"]).exits(0).prints(str![[r#"
[..] --adapter, tested as dxc-1.9
0 changed, 2 unchanged, 0 refused

"#]]);
}

fn both_references_pass_the_built_in_corpus_as_portable() {
    for compiler in ["dxc", "clang"] {
        let run = Project::new().run(&["test", "--exec", &serving(compiler), "--as", "portable"]);
        run.exits(0).says(" 0 failed").says("at level meaning").lacks("known compiler bug");
    }
}
