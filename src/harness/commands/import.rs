//! Writes a case for each signature in some shaders or tests.

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::harness::import::destination::{Destination, InputIdentity, is_hidden};
use crate::harness::import::signatures::{self, Candidate};
use crate::harness::import::verdicts;
use crate::harness::subjects::Input;
use crate::harness::subjects::external::{SubjectSpec, Subjects};
use crate::hlsl::invocation::{Flags, SHADER_EXTENSIONS};
use crate::support::exit::Conclusion;
use crate::support::progress::Progress;
use crate::support::text::{counted, one_line, shortened};
use crate::support::{command_line, files, limits, parallel};

/// The options of [`import()`].
pub struct ImportOptions {
    /// Shaders, tests, and folders to search for them.
    pub paths: Vec<PathBuf>,
    /// The folder for `corpus` and `expected`, which need not exist yet.
    pub root: PathBuf,
    /// dxc's flags. They are added to those of each `RUN` line.
    pub arguments: String,
    /// The real compilers that give verdicts. The reference gives the rest.
    pub subjects: Subjects,
}

/// An input, with the words that its case is described and named by.
struct FoundInput {
    place: String,
    origin: String,
    name: String,
    input: Input,
}

#[derive(Default)]
struct ImportReport {
    lines: Vec<String>,
    written: usize,
    known: usize,
    /// The line for each input that was not taken.
    refusals: HashSet<String>,
    without_signature: usize,
}

impl ImportReport {
    fn wrote(&mut self, place: &str, case_name: &str, notes: &[String]) {
        self.lines.push(format!("wrote {case_name} from {place}"));
        self.lines.extend(notes.iter().map(|note| format!("  {note}")));
        self.written += 1;
    }

    fn skip_known(&mut self, place: &str, case_name: &str) {
        self.lines.push(format!("skipped {place}: the corpus has it as {case_name}"));
        self.known += 1;
    }

    fn skip_without_signature(&mut self, file: &str) {
        self.lines.push(format!("skipped {file}: it has no root signature"));
        self.without_signature += 1;
    }

    fn refuse(&mut self, place: &str, why: &str) {
        let line = format!("not taken: {place}: {}", shortened(why, 600));
        // Several RUN lines often fail alike.
        if self.refusals.insert(line.clone()) {
            self.lines.push(line);
        }
    }

    fn print(&self, out: &mut dyn Write) -> Result<()> {
        for line in &self.lines {
            writeln!(out, "{}", one_line(line))?;
        }
        let Self { written, known, without_signature, .. } = *self;
        let not_taken = self.refusals.len();
        let written = counted(written, "case");
        write!(out, "wrote {written}; {known} already in the corpus, {not_taken} not taken")?;
        if without_signature > 0 {
            write!(out, ", {} with no signature", counted(without_signature, "file"))?;
        }
        Ok(writeln!(out)?)
    }
}

/// Imports signatures, as `rootsig import` does. Nothing is written unless every file can be read.
pub fn import(
    out: &mut dyn Write,
    options: &ImportOptions,
    progress: &dyn Progress,
) -> Result<Conclusion> {
    let arguments = checked_words(&options.arguments).context("--args")?;
    let mut destination = Destination::open(&options.root)?;
    let mut report = ImportReport::default();
    let found = find_inputs(&options.paths, &arguments, &mut report)?;
    let subjects = options.subjects.start_named()?;

    let was_partly_known = found.iter().any(|found| destination.name_of(&found.input).is_some());
    let (new, repeated) = new_and_repeated(&found, &destination);
    let inputs: Vec<_> = new.iter().map(|found| &found.input).collect();
    let answers = verdicts::ask(&subjects, &inputs, progress)?;
    let cases = parallel::map(new.iter().zip(answers), |(found, answers)| {
        verdicts::new_case(&found.input, &found.origin, answers)
    });
    for (found, case) in new.iter().zip(cases) {
        match case {
            Ok(case) => {
                let name = destination.add(&found.name, &found.input, &case)?;
                report.wrote(&found.place, &name, &case.notes);
            }
            Err(error) => report.refuse(&found.place, &format!("{error:#}")),
        }
    }
    for FoundInput { place, input, .. } in repeated {
        match destination.name_of(input) {
            Some(name) => report.skip_known(place, name),
            None => report.refuse(place, "it is the same as another that was not taken"),
        }
    }
    if was_partly_known && !subjects.is_empty() {
        report.lines.push(how_to_confirm(options));
    }
    // All files are written before anything is printed, since standard output may be a closed pipe.
    report.print(out)?;
    ensure!(report.written + report.known > 0, "no signature could be imported");
    Ok(Conclusion::success_if(report.refusals.is_empty()))
}

/// An input is repeated if the corpus has it, or if an earlier one is the same.
fn new_and_repeated<'a>(
    found: &'a [FoundInput],
    destination: &Destination,
) -> (Vec<&'a FoundInput>, Vec<&'a FoundInput>) {
    let mut seen = HashSet::new();
    found.iter().partition(|FoundInput { input, .. }| {
        destination.name_of(input).is_none() && seen.insert(InputIdentity::of(input))
    })
}

fn checked_words(arguments: &str) -> Result<Vec<String>> {
    let words = command_line::split(arguments)?;
    Flags::default().add(&words)?;
    Ok(words)
}

/// The command that runs the cases that the corpus already had. `import` does not run those, since it
/// never replaces a file.
fn how_to_confirm(options: &ImportOptions) -> String {
    let mut words = vec!["--root".to_owned(), files::shown(&options.root)];
    for subject in &options.subjects.named {
        if let SubjectSpec::Compiler { family, program, .. } = subject {
            words.extend([format!("--{}", family.name()), files::shown(program)]);
        }
    }
    if let Some(messages) = &options.subjects.messages {
        words.extend(["--messages".into(), files::shown(messages)]);
    }
    let words: Vec<_> = words.iter().map(|word| command_line::quote(word)).collect();
    format!(
        "what the corpus already had was not run; to confirm it: rootsig test {}",
        words.join(" ")
    )
}

fn find_inputs(
    paths: &[PathBuf],
    arguments: &[String],
    report: &mut ImportReport,
) -> Result<Vec<FoundInput>> {
    let mut found = Vec::new();
    for path in paths {
        let shaders = shaders_at(path)?;
        let candidates = parallel::map(&shaders, |shader| -> Result<_> {
            let text = files::read_text(shader, limits::SHADER_FILE)?;
            Ok(signatures::candidates(shader, &text, arguments))
        });
        for (shader, candidates) in shaders.iter().zip(candidates) {
            found.extend(usable_inputs(shader, shader == path, candidates?, report));
        }
    }
    Ok(found)
}

fn shaders_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let mut shaders = Vec::new();
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    for found in walk.filter_entry(|it| !is_hidden(it)) {
        let found = found?;
        let is_shader = files::has_extension(found.path(), &SHADER_EXTENSIONS)
            || files::has_extension(found.path(), &["test"]);
        if found.file_type().is_file() && is_shader {
            shaders.push(found.into_path());
        }
    }
    ensure!(!shaders.is_empty(), "{}: it has no .hlsl, .fx or .test file", files::shown(path));
    Ok(shaders)
}

/// Reports the other candidates. A file that `is_named` on the command line must have a
/// signature. One in a folder need not.
fn usable_inputs(
    path: &Path,
    is_named: bool,
    candidates: Vec<Candidate>,
    report: &mut ImportReport,
) -> Vec<FoundInput> {
    if candidates.is_empty() && is_named {
        let why = "it has no root signature; for one in a macro alone, pass --args \"-T rootsig_1_1 -E NAME\"";
        report.refuse(&files::shown(path), why);
    } else if candidates.is_empty() {
        report.skip_without_signature(&files::shown(path));
    }
    let has_several = candidates.iter().any(|it| it.holder != candidates[0].holder);
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let mut found = Vec::new();
    for Candidate { place, holder, input } in candidates {
        let (origin, name) = match holder.as_ref().map(|holder| holder.name()) {
            Some(holder) if has_several => {
                (format!("`{holder}` in {file}"), format!("{stem} {holder}"))
            }
            _ => (file.to_string(), stem.to_string()),
        };
        match input {
            Ok(input) => found.push(FoundInput { place, origin, name, input }),
            Err(error) => report.refuse(&place, &format!("{error:#}")),
        }
    }
    found
}
