//! Puts the inputs of the recordings in `tests/data` to real compilers, and reports or rewrites
//! what differs.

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

use std::io::{self, IsTerminal, Write};
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use rootsig::Family;
use rootsig::harness::recorder::one_line;
use rootsig::harness::{Conclusion, Progress, Settings, Silent};

use self::compiler::RealCompiler;
use self::file::RecordingFile;
use self::format::Record;
use self::release::ReleaseName;
use self::tally::Tally;
use crate::verify::{self, Counter};

#[derive(Args)]
pub struct Options {
    /// Take only these recordings [default: all]
    recordings: Vec<Recording>,
    /// The dxc to ask [default, without --clang: ROOTSIG_DXC, or else the one on PATH]
    #[arg(long, value_name = "PROGRAM")]
    dxc: Option<PathBuf>,
    /// The clang to ask [default, without --dxc: ROOTSIG_CLANG, or else the one on PATH]
    #[arg(long, value_name = "PROGRAM")]
    clang: Option<PathBuf>,
    /// The name of a compiler's release, such as dxc-1.10 [default: the one that it behaves as]
    #[arg(long = "as", value_name = "RELEASE")]
    releases: Vec<ReleaseName>,
    /// Take only this many records of each recording, evenly spaced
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
    let is_wanted = |it: &&_| options.recordings.is_empty() || options.recordings.contains(it);
    let mut tallies = Vec::new();
    for recording in Recording::value_variants().iter().filter(is_wanted) {
        let (name, refresh): (_, fn(&mut dyn Write, &_, &_, &_) -> _) = match recording {
            Recording::Named => ("named", refresh::<signatures::SignatureRecord>),
            Recording::Generated => ("generated", refresh::<signatures::SignatureRecord>),
            Recording::Containers => ("containers", refresh::<containers::ContainerRecord>),
            Recording::Shaders => ("shaders", refresh::<shaders::ShaderRecord>),
            Recording::Bindings => ("bindings", refresh::<bindings::BindingRecord>),
            Recording::Constants => ("constants", refresh::<constants::ConstantsRecord>),
            Recording::Libraries => ("libraries", refresh::<libraries::LibraryRecord>),
        };
        let path = folder.join(format!("{name}.jsonl.gz"));
        let counted = refresh(out, path.as_path(), compilers, options)?;
        ensure!(
            options.recordings.is_empty() || counted.iter().any(|it| it.asked() > 0),
            "`{name}` was asked for, and none of its records could be put to a compiler"
        );
        tallies.extend(counted);
    }
    let total = |count: fn(&Tally) -> usize| tallies.iter().map(count).sum::<usize>();
    let (failed, changed) = (total(|it| it.failed), total(Tally::changed));
    ensure!(failed == 0, "a compiler failed on {failed} of the inputs, whose records are kept");
    ensure!(changed + total(|it| it.same) > 0, "no record was compared");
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
        let Some(program) = (if has_flags { flag.clone() } else { verify::find(family) }) else {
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

/// Puts one recording to each compiler whose answers it can hold.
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
    let progress: &dyn Progress =
        if io::stderr().is_terminal() { &Counter::default() } else { &Silent };
    let mut tallies = Vec::new();
    for compiler in compilers {
        let name = &compiler.name;
        if let Some(releases) = R::RELEASES
            && !name.model().is_some_and(|model| releases.contains(&model))
        {
            let releases: Vec<_> = releases.iter().map(|release| release.name()).collect();
            writeln!(out, "{shown}, {name}: left out: it holds only {}", releases.join(" and "))?;
            continue;
        }
        out.flush()?;
        let records: Vec<_> = indices.iter().map(|&index| &file.records[index]).collect();
        progress.start(&compiler.subject.label, count);
        let replies = R::ask(&records, compiler, progress);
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
