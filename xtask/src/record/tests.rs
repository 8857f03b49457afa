//! Rewriting a recording, with the reference parser in place of a real compiler.

use std::fs;
use std::io::{self, read_to_string};

use clap::Parser;
use flate2::read::GzDecoder;
use rootsig::Compiler;
use tempfile::NamedTempFile;

use super::file::gzip;
use super::signatures::SignatureRecord;
use super::*;

const REJECTED: &str = r#"{"request": {"source": "CBV()", "version": "1.1", "context": "global"}, "answers": [{"compilers": ["dxc-1.8", "dxc-1.9"], "outcome": {"status": "rejected", "diagnostics": [{"severity": "error", "code": 4612, "message": "Unexpected token ')'"}]}}]}
"#;

fn options(flags: &[&str]) -> Options {
    let crate::Task::Record(options) = crate::Task::parse_from([&["", "record"], flags].concat())
    else {
        unreachable!()
    };
    options
}

/// Runs `record` on a file with this text. Returns the report, and the file's text afterwards.
fn record(text: &str, model: Compiler, name: &str, flags: &[&str]) -> Result<(String, String)> {
    let (file, mut report) = (NamedTempFile::new()?.into_temp_path(), Vec::new());
    fs::write(&file, gzip(text)?)?;
    let compilers = [RealCompiler::reference(model, name)];
    refresh::<SignatureRecord>(&mut report, &file, &compilers, &options(flags))?;
    Ok((String::from_utf8(report)?, read_to_string(GzDecoder::new(fs::File::open(&file)?))?))
}

#[test]
fn a_wrong_answer_is_reported_and_only_its_line_is_rewritten() {
    let right = REJECTED.replace(r#""dxc-1.8", "#, "");
    let compact = right.replace("\": ", "\":");
    let tampered = compact.clone() + &right.replace("token", "word");

    let (report, text) = record(&tampered, Compiler::Dxc1_9, "dxc-1.9", &[]).unwrap();
    assert!(report.contains(":2: dxc-1.9: .diagnostics[0].message is "), "{report}");
    assert!(report.contains("1 the same, 1 different"), "{report}");
    assert_eq!(text, tampered);

    let (_, text) = record(&tampered, Compiler::Dxc1_9, "dxc-1.9", &["--write"]).unwrap();
    assert_eq!(text, compact + &right);
}

#[test]
fn a_new_release_joins_the_answer_that_it_shares() {
    let (report, text) = record(REJECTED, Compiler::Dxc1_9, "dxc-1.10", &["--write"]).unwrap();
    assert!(report.contains("1 new"), "{report}");
    assert_eq!(text, REJECTED.replace(r#""dxc-1.9""#, r#""dxc-1.9", "dxc-1.10""#));
}

#[test]
fn a_compiler_with_no_answer_gets_none() {
    let (report, text) = record(REJECTED, Compiler::Clang23, "clang-24", &["--write"]).unwrap();
    assert!(report.contains("1 not run") && !report.contains("rewrote"), "{report}");
    assert_eq!(text, REJECTED);
}

#[test]
fn a_field_that_a_rewrite_would_lose_is_an_error() {
    let text = REJECTED.to_owned() + &REJECTED.replacen('{', r#"{"extra": 1, "#, 1);
    let error = record(&text, Compiler::Dxc1_9, "dxc-1.9", &[]).unwrap_err();
    assert!(format!("{error:#}").contains(":2: unknown field `extra`"), "{error:#}");
}

#[test]
fn a_recording_that_is_asked_for_and_left_out_is_an_error() {
    let compilers = [RealCompiler::reference(Compiler::Clang22, "clang-22")];
    let options = options(&["named", "constants", "--sample", "1"]);
    let error = refresh_all(&mut io::sink(), "..".as_ref(), &compilers, &options).err().unwrap();
    assert!(error.to_string().starts_with("`constants` was asked for"), "{error}");
}
