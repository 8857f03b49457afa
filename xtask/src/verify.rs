//! Runs the corpus against the real compilers on this machine.

use std::env;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use rootsig::Family;
use rootsig::harness::{self, Conclusion, Corpus, Selection, SubjectSpec, TestOptions};

use crate::{installed, progress};

pub fn run(out: &mut dyn Write, root: &Path, selection: Selection) -> Result<Conclusion> {
    let mut options = TestOptions { selection, ..TestOptions::default() };
    for &family in Family::ALL {
        let variable = installed::variable(family);
        if let Some(program) = installed::find(family) {
            writeln!(out, "found {family}: {}", program.display())?;
            options.subjects.named.push(SubjectSpec::Compiler { family, program, release: None });
        } else if env::var_os(&variable).is_some() {
            writeln!(out, "left out {family}: {variable} is empty")?;
        } else {
            writeln!(out, "found no {family}: set {variable}, or put it on PATH")?;
        }
    }
    out.flush()?;
    ensure!(!options.subjects.named.is_empty(), "there is no real compiler to verify against");
    harness::test(out, &Corpus::open(root)?, &options, &*progress::on_terminal())
}
