//! Runs real compilers on the inputs that are recorded in `tests/data`, and reports or rewrites the
//! answers that differ. tests/data/README.md describes the recordings.

mod bindings;
pub mod compiler;
mod constants;
mod containers;
mod difference;
mod dxil;
mod file;
mod format;
mod libraries;
mod release;
mod shaders;
mod signatures;
mod tally;
#[cfg(test)]
mod tests;

use std::io::Write;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use rootsig::Family;
use rootsig::harness::recorder::one_line;
use rootsig::harness::{Conclusion, Settings};

use self::compiler::RealCompiler;
use self::file::RecordingFile;
use self::format::Record;
use self::release::ReleaseName;
use self::tally::Tally;
use crate::{installed, progress};

#[derive(Args)]
pub struct Options {
    /// Check only these recordings [default: all]
    recordings: Vec<Recording>,
    /// The dxc to run [default: none if --clang is given, else ROOTSIG_DXC or the one on PATH]
    #[arg(long, value_name = "PROGRAM")]
    dxc: Option<PathBuf>,
    /// The clang to run [default: none if --dxc is given, else ROOTSIG_CLANG or the one on PATH]
    #[arg(long, value_name = "PROGRAM")]
    clang: Option<PathBuf>,
    /// The release that a compiler's answers are recorded under, such as dxc-1.10. Give it once for
    /// each compiler [default: the modelled release that the compiler behaves as]
    #[arg(long = "as", value_name = "RELEASE")]
    releases: Vec<ReleaseName>,
    /// Check only this many records of each recording, evenly spaced
    #[arg(long, value_name = "COUNT")]
    sample: Option<NonZeroUsize>,
    /// Rewrite the records that differ
    #[arg(long)]
    write: bool,
    /// The time limit for one input
    #[arg(long, value_name = "SECONDS", default_value = "10")]
    timeout: NonZeroU32,
    /// Where the recordings are [default: tests/data]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Recording {
    Named,
    Generated,
    Containers,
    Shaders,
    Bindings,
    Constants,
    Libraries,
}

/// [`refresh`], for one format of record.
type Refresh = fn(&mut dyn Write, &Path, &[RealCompiler], &Options) -> Result<Vec<Tally>>;

impl Recording {
    fn name_and_refresh(self) -> (&'static str, Refresh) {
        match self {
            Self::Named => ("named", refresh::<signatures::SignatureRecord>),
            Self::Generated => ("generated", refresh::<signatures::SignatureRecord>),
            Self::Containers => ("containers", refresh::<containers::ContainerRecord>),
            Self::Shaders => ("shaders", refresh::<shaders::ShaderRecord>),
            Self::Bindings => ("bindings", refresh::<bindings::BindingRecord>),
            Self::Constants => ("constants", refresh::<constants::ConstantsRecord>),
            Self::Libraries => ("libraries", refresh::<libraries::LibraryRecord>),
        }
    }
}

pub fn run(out: &mut dyn Write, root: &Path, options: &Options) -> Result<Conclusion> {
    let compilers = start_compilers(out, options)?;
    refresh_all(out, root, &compilers, options)
}

fn refresh_all(
    out: &mut dyn Write,
    root: &Path,
    compilers: &[RealCompiler],
    options: &Options,
) -> Result<Conclusion> {
    let folder = options.data.clone().unwrap_or_else(|| root.join("tests/data"));
    let are_all_wanted = options.recordings.is_empty();
    let mut tallies = Vec::new();
    for recording in Recording::value_variants() {
        if !are_all_wanted && !options.recordings.contains(recording) {
            continue;
        }
        let (name, refresh) = recording.name_and_refresh();
        let path = folder.join(format!("{name}.jsonl.gz"));
        let new_tallies = refresh(out, &path, compilers, options)?;
        ensure!(
            are_all_wanted || new_tallies.iter().any(|tally| tally.asked() > 0),
            "`{name}` was asked for, but none of these compilers can answer any of its records"
        );
        tallies.extend(new_tallies);
    }
    let total = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum::<usize>();
    let (same, changed, failed) =
        (total(|it| it.same), total(Tally::changed), total(|it| it.failed));
    ensure!(failed == 0, "a compiler failed on {failed} of the inputs, whose records are kept");
    ensure!(same + changed > 0, "no record was compared");
    Ok(Conclusion::success_if(changed == 0 || options.write))
}

fn start_compilers(out: &mut dyn Write, options: &Options) -> Result<Vec<RealCompiler>> {
    let timeout = Duration::from_secs(options.timeout.get().into());
    let settings = Settings { timeout, ..Settings::default() };
    let has_flags = options.dxc.is_some() || options.clang.is_some();
    let mut compilers = Vec::new();
    for (family, flag) in [(Family::Dxc, &options.dxc), (Family::Clang, &options.clang)] {
        let mut names = options.releases.iter().filter(|name| name.family() == family);
        let name = names.next();
        ensure!(names.next().is_none(), "--as names more than one release of {family}");
        let program = if has_flags { flag.clone() } else { installed::find(family) };
        let Some(program) = program else {
            ensure!(name.is_none(), "--as names a release of {family}, so give --{family} too");
            writeln!(out, "there is no {family} to ask, so its answers are not checked")?;
            continue;
        };
        let compiler = RealCompiler::start(family, &program, name, settings)?;
        writeln!(out, "{}: {}", compiler.name, compiler.subject.description)?;
        ensure!(
            !options.write || name.is_some() || !compiler.is_outside_models(),
            "{} would overwrite the answers of {}: name its release with --as",
            compiler.subject.label,
            compiler.name
        );
        compilers.push(compiler);
    }
    ensure!(!compilers.is_empty(), "there is no real compiler: give --dxc or --clang");
    Ok(compilers)
}

/// Runs each compiler whose answers a recording can hold on its inputs, and rewrites the file if
/// `--write` is given. Returns a tally for each of those compilers.
fn refresh<R: Record>(
    out: &mut dyn Write,
    path: &Path,
    compilers: &[RealCompiler],
    options: &Options,
) -> Result<Vec<Tally>> {
    let mut file = RecordingFile::<R>::read(path)?;
    let (shown, total) = (path.display(), file.records.len());
    let count = options.sample.map_or(total, |count| total.min(count.get()));
    let indices: Vec<_> = (0..count).map(|step| step * total / count).collect();
    let progress = progress::on_terminal();
    let mut tallies = Vec::new();
    for compiler in compilers {
        let name = &compiler.name;
        if let Some(releases) = R::RELEASES
            && !name.model().is_some_and(|model| releases.contains(&model))
        {
            let releases: Vec<_> = releases.iter().map(|release| release.name()).collect();
            writeln!(
                out,
                "{shown}, {name}: left out: the recording holds only {}",
                releases.join(" and ")
            )?;
            continue;
        }
        out.flush()?;
        let records: Vec<_> = indices.iter().map(|&index| &file.records[index]).collect();
        progress.start(&compiler.subject.label, count);
        let replies = R::ask(&records, compiler, &*progress);
        progress.finish();
        let mut tally = Tally::default();
        for (&index, reply) in indices.iter().zip(replies?) {
            if let Some(remark) = tally.add(&file.records[index], &reply, compiler)? {
                writeln!(out, "{shown}:{}: {name}: {}", index + 1, one_line(&remark))?;
            }
            if let Ok(answered) = reply {
                file.replace(index, answered.record)?;
            }
        }
        write!(out, "{shown}, {name}: {count} of {total} records: {tally}")?;
        tallies.push(tally);
    }
    if options.write && file.save()? {
        writeln!(out, "rewrote {shown}")?;
    }
    Ok(tallies)
}
