//! Holds our preprocessor to a real clang's.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rootsig::{Family, internal};

pub fn run(out: &mut dyn Write, root: &Path, mut shaders: Vec<PathBuf>) -> Result<bool> {
    let clang = crate::verify::find(Family::Clang).context("found no clang: set ROOTSIG_CLANG")?;
    if shaders.is_empty() {
        let fixtures =
            root.join("tests/data/preprocessor").read_dir()?.flatten().map(|it| it.path());
        shaders.extend(fixtures.filter(|it| it.extension().is_some_and(|it| it == "hlsl")));
    }
    let scratch = tempfile::tempdir()?;
    let output = scratch.path().join("output.i");
    let [mut same, mut different, mut refused] = [0; 3];
    for shader in &shaders {
        let mut command = rootsig::harness::clang_front_end(&clang);
        command.args(["-E", "-P", "-o"]);
        if !command.arg(&output).arg(shader).output()?.status.success() {
            refused += 1;
            continue;
        }
        // What is left to do to clang's output is to split it into tokens.
        let theirs = internal::preprocess(&output)?;
        match internal::preprocess(shader) {
            Ok(ours) if ours == theirs => same += 1,
            ours => {
                let ours = ours.unwrap_or_else(|error| vec![error.to_string()]);
                let at = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
                writeln!(
                    out,
                    "{shader:?}: token {at} is {:?}, and in clang {:?}",
                    ours.get(at),
                    theirs.get(at)
                )?;
                different += 1;
            }
        }
    }
    writeln!(out, "{same} the same, {different} different, {refused} that clang refuses")?;
    Ok(different == 0 && same > 0)
}
