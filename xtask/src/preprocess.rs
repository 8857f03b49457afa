//! Compares our preprocessor with a real clang's.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rootsig::Family;
use rootsig::harness::{Conclusion, clang_front_end};

use crate::installed;

pub fn run(out: &mut dyn Write, root: &Path, mut shaders: Vec<PathBuf>) -> Result<Conclusion> {
    let clang = installed::find(Family::Clang)
        .context("found no clang: set ROOTSIG_CLANG, or put it on PATH")?;
    let uses_fixtures = shaders.is_empty();
    if uses_fixtures {
        let fixtures = root.join("tests/data/preprocessor").read_dir()?.flatten();
        let is_shader = |path: &PathBuf| path.extension().is_some_and(|found| found == "hlsl");
        shaders.extend(fixtures.map(|entry| entry.path()).filter(is_shader));
    }
    let [mut same, mut different, mut refused] = [0; 3];
    for shader in &shaders {
        let output = clang_front_end(&clang).args(["-w", "-dump-tokens"]).arg(shader).output()?;
        if !output.status.success() {
            writeln!(out, "{shader:?}: not compared, since clang rejects it")?;
            refused += 1;
            continue;
        }
        let theirs = dumped_tokens(&String::from_utf8_lossy(&output.stderr));
        let ours = rootsig::hlsl::preprocess_as_clang(shader);
        let ours = ours.unwrap_or_else(|error| vec![error.to_string()]);
        if ours == theirs {
            same += 1;
            continue;
        }
        // The first token that differs.
        let at = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
        writeln!(
            out,
            "{shader:?}: token {at} is {:?}, and in clang {:?}",
            ours.get(at),
            theirs.get(at)
        )?;
        different += 1;
    }
    writeln!(out, "{same} the same, {different} different, {refused} that clang rejects")?;
    // Other people's shaders may need flags, but clang accepted every fixture when it was recorded.
    let lost_a_fixture = uses_fixtures && refused > 0;
    Ok(Conclusion::success_if(different == 0 && same > 0 && !lost_a_fixture))
}

/// The spellings in clang's dump, where a token is `KIND 'SPELLING'`, flags and then `Loc=<...>`.
fn dumped_tokens(dump: &str) -> Vec<String> {
    let spelling = |record: &str| {
        let (_kind, rest) = record.split_once(" '")?;
        let (spelling, _flags) = rest.split_once("'\t")?;
        // The end of the file is a token with no spelling.
        (!spelling.is_empty()).then(|| spelling.to_owned())
    };
    dump.split("\tLoc=<").filter_map(spelling).collect()
}
