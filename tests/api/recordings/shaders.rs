//! `check` against what real compilers did with whole shaders. See tests/data/README.md.

use std::collections::BTreeMap;

use rayon::prelude::*;
use rootsig::Compiler;
use rootsig::harness::Conclusion;
use serde::Deserialize;
use serde_json::Value;

use super::{check, command, records};

#[derive(Debug, Deserialize)]
struct Record {
    files: BTreeMap<String, String>,
    arguments: Vec<String>,
    dxc: Value,
    clang: Value,
    portable: Option<bool>,
}

/// How `check` departs from the record, if it does.
fn departure(record: &Record) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in &record.files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let (dxc, clang) = (Compiler::Dxc1_8, Compiler::Clang22);
    for (compiler, real, field) in [(dxc, &record.dxc, "blob"), (clang, &record.clang, "signature")]
    {
        if real.is_null() {
            continue;
        }
        let (conclusion, lines) = check(command(folder.path(), &record.arguments), &[compiler]);
        let (accepts, value) = (real["status"] == "accepted", &real[field]);
        // A signature that clang silently drops is accepted there, and an error here.
        let may_be_dropped = compiler == clang && accepts && value.is_null();
        if conclusion != Conclusion::success_if(accepts) && !may_be_dropped {
            return Some(format!("{compiler} alone ends in {conclusion:?}"));
        }
        let has_value = |line: &Value| same(&line["outcomes"][compiler.name()][field], value);
        if !value.is_null() && !lines.iter().any(has_value) {
            return Some(format!("{compiler}'s {field} is not among ours"));
        }
    }
    let is_portable = record.portable?;
    let (conclusion, _) = check(command(folder.path(), &record.arguments), &[dxc, clang]);
    if conclusion != Conclusion::success_if(is_portable) {
        return Some(format!("both end in {conclusion:?}"));
    }
    None
}

/// Signatures are compared decoded, since JSON has several spellings for one float.
fn same(ours: &Value, real: &Value) -> bool {
    let decoded = |value| rootsig::signature::Signature::deserialize(value).ok();
    ours == real || decoded(ours).is_some_and(|ours| Some(ours) == decoded(real))
}

#[test]
fn every_recorded_shader_is_judged_as_the_real_compilers_judge_it() {
    let records: Vec<Record> = records("shaders.jsonl.gz");
    assert_eq!(records.len(), 2500);
    let describe = |record| Some(format!("{}: {record:?}", departure(record)?));
    let wrong: Vec<_> = records.par_iter().filter_map(describe).collect();
    assert!(wrong.is_empty(), "{} are wrong, the first: {}", wrong.len(), wrong[0]);
}
