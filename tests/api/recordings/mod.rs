//! Replays the recorded answers of real compilers, which tests/data/README.md describes.

mod bindings;
mod direct3d;
mod preprocessor;
mod shaders;
mod signatures;

use std::io::{BufRead, BufReader};
use std::path::Path;

use base64::prelude::*;
use flate2::read::GzDecoder;
use rootsig::Compiler;
use rootsig::check::{self, Format, Inputs, Options};
use rootsig::harness::{Conclusion, Silent};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tempfile::NamedTempFile;

pub fn records<T: DeserializeOwned>(name: &str) -> Vec<T> {
    let file = std::fs::File::open(Path::new("tests/data").join(name)).unwrap();
    let lines = BufReader::new(GzDecoder::new(file)).lines();
    lines.map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect()
}

/// One dxc command line for the shader.hlsl in `folder`.
pub fn command(folder: &Path, arguments: &[String]) -> Inputs {
    let quoted = arguments.iter().map(|word| format!("\"{}\"", word.replace('"', "\\\"")));
    let commands = folder.join("commands.txt");
    std::fs::write(&commands, quoted.collect::<Vec<_>>().join(" ") + " shader.hlsl").unwrap();
    Inputs { commands: vec![commands], ..Inputs::default() }
}

/// As [`command`], for a shader that has no includes and so need not be written to a file.
pub fn command_in_memory(source: &str, arguments: &[String]) -> Inputs {
    Inputs {
        dxc_arguments: [arguments, &["shader.hlsl".into()]].concat(),
        unsaved: Some(("shader.hlsl".into(), source.into())),
        ..Inputs::default()
    }
}

/// `check`'s inputs for a recorded container, which is in base64. They last as long as the file.
pub fn compiled(container: &str) -> (NamedTempFile, Inputs) {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, BASE64_STANDARD.decode(container).unwrap()).unwrap();
    let inputs = Inputs { paths: vec![file.path().into()], ..Inputs::default() };
    (file, inputs)
}

/// Runs `check`, and returns its lines of JSON.
pub fn check(inputs: Inputs, compilers: &[Compiler]) -> (Conclusion, Vec<Value>) {
    check_with(Options { inputs, compilers: compilers.into(), ..Options::default() })
}

pub fn check_with(options: Options) -> (Conclusion, Vec<Value>) {
    let options = Options { format: Format::Json, allows_empty: true, ..options };
    let mut out = Vec::new();
    let conclusion = check::check(&mut out, &mut std::io::sink(), &options, &Silent).unwrap();
    (conclusion, out.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect())
}
