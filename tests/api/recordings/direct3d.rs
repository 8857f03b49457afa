//! `check` against how DXC laid out constant buffers and compiled ray tracing libraries. See
//! tests/data/README.md.

use std::collections::BTreeSet;

use base64::prelude::*;
use rayon::prelude::*;
use rootsig::Compiler;
use rootsig::bindings::CompiledLibrary;
use rootsig::check::Inputs;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{check, command_in_memory, compiled, records};

#[derive(Deserialize)]
struct Buffer {
    source: String,
    arguments: Vec<String>,
    constants: u32,
    size: u32,
    reads: u32,
    indexes: bool,
}

#[derive(Deserialize)]
struct Library {
    source: String,
    arguments: Vec<String>,
    shaders: Vec<Value>,
    container: Option<String>,
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn bindings(inputs: Inputs) -> Vec<Value> {
    let (_, lines) = check(inputs, &[Compiler::Dxc1_8]);
    lines.iter().flat_map(|line| items(&line["bindings"])).cloned().collect()
}

fn of_source(source: &str, arguments: &[String]) -> Vec<Value> {
    bindings(command_in_memory(source, arguments))
}

#[test]
fn a_buffer_has_the_recorded_size_and_reads() {
    let records: Vec<Buffer> = records("constants.jsonl.gz");
    assert_eq!(records.len(), 1494);
    records.par_iter().for_each(|record| {
        let ours = of_source(&record.source, &record.arguments).remove(0);
        assert_eq!(ours["resources"][0]["size"], record.size, "{}", record.source);
        let real = [
            (record.reads > 4 * record.constants).then_some("root-constants-overrun"),
            record.indexes.then_some("root-constants-indexed"),
        ];
        let found =
            Vec::from_iter(items(&ours["faults"]).map(|fault| fault["id"].as_str().unwrap()));
        assert_eq!(found, Vec::from_iter(real.into_iter().flatten()), "{}", record.source);
    });
}

/// A line for each fact about each shader, so that their order does not matter. `as_recorded` gives a
/// fault the shape that the recording has.
fn facts(shaders: &[Value], as_recorded: fn(&Value) -> Value) -> BTreeSet<String> {
    let mut lines = BTreeSet::new();
    for shader in shaders {
        let mut facts = vec![shader["stage"].clone(), shader["signatures"].clone()];
        for resource in items(&shader["resources"]) {
            facts.push(json!(
                ["name", "class", "space", "lower", "upper"].map(|key| &resource[key])
            ));
        }
        facts.extend(items(&shader["faults"]).map(as_recorded));
        lines.extend(facts.iter().map(|fact| format!("{}: {fact}", shader["entry"])));
    }
    lines
}

#[test]
fn a_library_has_the_recorded_resources_signatures_and_faults() {
    let records: Vec<Library> = records("libraries.jsonl.gz");
    assert_eq!(records.len(), 600);
    records.par_iter().for_each(|record| {
        let mut readings = vec![of_source(&record.source, &record.arguments)];
        if let Some(container) = &record.container {
            let (_file, inputs) = compiled(container);
            readings.push(bindings(inputs));
        }
        for ours in readings {
            assert_eq!(ours.len(), record.shaders.len(), "{}", record.source);
            let found = facts(&ours, |fault| json!([fault["id"], fault["resource"]]));
            assert_eq!(found, facts(&record.shaders, Value::clone), "{}", record.source);
        }
    });
}

#[test]
fn damage_to_any_word_of_the_runtime_data_is_harmless_or_an_error() {
    let record = records::<Library>("libraries.jsonl.gz").remove(0);
    let file = BASE64_STANDARD.decode(record.container.unwrap()).unwrap();
    // A part's data follows its tag and its size.
    let start = file.windows(4).position(|tag| tag == b"RDAT").unwrap() + 8;
    let size = u32::from_le_bytes(*file[..start].last_chunk().unwrap()) as usize;
    let mut errors = BTreeSet::new();
    for at in (start..start + size).step_by(4) {
        for word in [0, 3, 1000, 1 << 30, u32::MAX] {
            let mut damaged = file.clone();
            damaged[at..at + 4].copy_from_slice(&word.to_le_bytes());
            errors.extend(CompiledLibrary::from_container(&damaged).err().map(|it| it.to_string()));
        }
    }
    for cause in ["the runtime data", "the functions", "the resources", "the subobjects"] {
        assert!(errors.iter().any(|it| it.contains(cause)), "none names {cause}: {errors:#?}");
    }
}
