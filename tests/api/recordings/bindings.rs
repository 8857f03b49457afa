//! `check` against what DXC's validator said of shaders' resources. See tests/data/README.md.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use rayon::prelude::*;
use rootsig::Compiler;
use rootsig::check::{Inputs, Options, RealDxc};
use rootsig::harness::Conclusion;
use serde::Deserialize;
use serde_json::Value;

use super::{check, check_with, command, command_in_memory, compiled, records};

#[derive(Debug, Deserialize)]
struct Record {
    source: String,
    arguments: Vec<String>,
    /// The validator's heading and then its reason, or nothing.
    messages: Vec<String>,
    resources: Vec<Resource>,
    /// Optimisation removes a use of a resource.
    folds: bool,
    container: Option<String>,
}

impl Record {
    /// Why the validator refused the shader, if it did.
    fn reason(&self) -> Option<&str> {
        self.messages.get(1).map(String::as_str)
    }
}

#[derive(Debug, Deserialize)]
struct Resource {
    name: Option<String>,
    class: String,
    space: u32,
    lower: u32,
    upper: u32,
}

#[derive(Debug, Deserialize)]
struct Bindings {
    resources: Vec<Resource>,
    faults: Vec<Value>,
}

fn bindings(inputs: Inputs) -> (Conclusion, Bindings) {
    let (conclusion, lines) = check(inputs, &[Compiler::Dxc1_6]);
    let all: Vec<_> = lines.iter().flat_map(|line| line["bindings"].as_array().unwrap()).collect();
    assert_eq!(all.len(), 1, "{lines:?}");
    (conclusion, Bindings::deserialize(all[0]).unwrap())
}

fn registers(resources: &[Resource]) -> BTreeSet<(&str, u32, u32, u32)> {
    resources.iter().map(|it| (it.class.as_str(), it.space, it.lower, it.upper)).collect()
}

fn unqualified_names(resources: &[Resource]) -> BTreeSet<&str> {
    resources.iter().filter_map(|it| it.name.as_deref()?.rsplit("::").next()).collect()
}

fn assert_exact(ours: &Bindings, record: &Record) {
    assert_eq!(registers(&ours.resources), registers(&record.resources), "{}", record.source);
    // Our first fault that quotes DXC must be the one that DXC reported. A fault that is in doubt has
    // no quote, so if one of those comes first, there is nothing to compare.
    let is_in_doubt = |fault: &Value| fault["message"].as_str().unwrap().contains(", though ");
    let first = ours.faults.iter().find(|fault| fault["dxc"].is_string() || is_in_doubt(fault));
    if !first.is_some_and(is_in_doubt) {
        let first = first.and_then(|fault| fault["dxc"].as_str());
        assert_eq!(first, record.reason(), "{}", record.source);
    }
}

#[test]
fn source_gives_the_recorded_registers_and_message() {
    let records: Vec<Record> = records("bindings.jsonl.gz");
    assert_eq!(records.len(), 1500);
    records.par_iter().for_each(|record| {
        let (_, ours) = bindings(command_in_memory(&record.source, &record.arguments));
        if record.folds {
            // With no optimiser we may count too many, and never too few.
            let real = unqualified_names(&record.resources);
            assert!(real.is_subset(&unqualified_names(&ours.resources)), "{}", record.source);
        } else {
            assert_exact(&ours, record);
        }
    });
}

#[test]
fn a_container_gives_the_recorded_registers_message_and_verdict() {
    let mut records: Vec<Record> = records("bindings.jsonl.gz");
    records.retain(|record| record.container.is_some());
    assert_eq!(records.len(), 150);
    for record in &records {
        let (_file, inputs) = compiled(record.container.as_ref().unwrap());
        let (conclusion, ours) = bindings(inputs);
        assert_exact(&ours, record);
        // DXC does not check this flag, and Direct3D does.
        let lacks_flag = ours.faults.iter().any(|it| it["id"] == "input-layout-without-flag");
        assert_eq!(
            conclusion,
            Conclusion::success_if(record.messages.is_empty() && !lacks_flag),
            "{}",
            record.source
        );
    }
}

#[test]
fn nearly_all_that_dxc_refuses_fails_with_no_flag() {
    let mut records: Vec<Record> = records("bindings.jsonl.gz");
    records.retain(|record| !record.messages.is_empty());
    let passed = records.par_iter().filter(|record| {
        bindings(command_in_memory(&record.source, &record.arguments)).0 == Conclusion::Success
    });
    let passed = passed.count();
    // At most 1 in 100.
    assert!(passed * 100 <= records.len(), "{passed} of {} pass", records.len());
}

/// These are the shaders on which the source alone can be wrong.
#[test]
#[ignore = "it needs DXC 1.6, named by ROOTSIG_DXC"]
fn with_a_real_dxc_optimised_shaders_get_the_recorded_message() {
    let program = PathBuf::from(std::env::var_os("ROOTSIG_DXC").unwrap());
    let mut records: Vec<Record> = records("bindings.jsonl.gz");
    records.retain(|record| record.folds);
    assert_eq!(records.len(), 147);
    records.par_iter().for_each(|record| {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("shader.hlsl"), &record.source).unwrap();
        let (_, lines) = check_with(Options {
            inputs: command(folder.path(), &record.arguments),
            compilers: vec![Compiler::Dxc1_6],
            dxc: Some(RealDxc { program: program.clone(), timeout: Duration::from_secs(60) }),
            ..Options::default()
        });
        let faults = lines[0]["bindings"][0]["faults"].as_array().unwrap();
        let first = faults.iter().find_map(|fault| fault["dxc"].as_str());
        assert_eq!(first, record.reason(), "{}", record.source);
    });
}
