//! `rootsig fuzz`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};

use super::implementations::Implementations;
use crate::Family;
use crate::harness::fuzz::differential::{Differential, Reason, Side, Statistics};
use crate::harness::fuzz::generate::Generator;
use crate::harness::subjects::{Choice, Subject};
use crate::support::files;
use crate::support::text::{self, counted, one_line, shortened};

/// Compare two implementations on generated signatures, and minimise what they disagree on
#[derive(clap::Args)]
#[command(after_help = "\
With no program named, the reference's DXC is compared with its clang. One program is compared with
the reference, and two with each other. The run fails on any disagreement with no catalogued cause.

Examples:
  rootsig fuzz --count 1000000
  rootsig fuzz --clang build/bin/clang --count 50000 --seed 7
  rootsig fuzz --exec \"./my-parser\" --as dxc --out my-cases")]
pub struct Arguments {
    /// How many signatures to generate
    #[arg(long, short = 'n', default_value_t = 10_000)]
    count: usize,
    /// The same seed gives the same signatures
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many of the signatures that should hang a real compiler to run, as each takes a while
    #[arg(long, value_name = "N", default_value_t = 20)]
    hangs: usize,
    /// Write a case for each cause into DIR/corpus/found, unless it is there already
    #[arg(long, value_name = "DIR", default_value = "findings")]
    out: PathBuf,
    /// Print the requests, a line each, and compare nothing
    #[arg(long)]
    print: bool,
    #[command(flatten)]
    implementations: Implementations,
}

impl Arguments {
    pub fn run(self, out: &mut dyn Write) -> Result<bool> {
        let mut requests = Generator::new(self.seed).take(self.count);
        if self.print {
            requests.try_for_each(|request| writeln!(out, "{}", text::json(&request)?))?;
            return Ok(true);
        }
        let subjects = self.subjects()?;
        let sides =
            subjects.each_ref().map(|subject| Side { subject, release: subject.releases[0] });
        let differential = Differential { sides, max_hangs: self.hangs };
        let mut statistics = differential.run(requests, &subjects[1].progress_bar(self.count))?;

        statistics.reasons = differential.minimised(&statistics.reasons)?;
        let mut lines = Vec::new();
        for (reason, (count, request)) in &statistics.reasons {
            let label = match reason {
                Reason::Catalogued(cause) => cause.name(),
                Reason::New(how) => how,
            };
            let words: Vec<_> = label
                .split(|it: char| !it.is_ascii_alphanumeric())
                .filter(|it| !it.is_empty())
                .collect();
            let path = self
                .out
                .join("corpus")
                .join("found")
                .join(format!("{}.yaml", shortened(&words.join("-").to_lowercase(), 120)));
            lines.push(format!("{count:>8}  {label}"));
            lines.push(format!("          {}", shortened(&request.source, 200)));
            if !path.exists() {
                files::write(&path, differential.case(reason, request)?)?;
                lines.push(format!("          wrote {}", files::shown(&path)));
            }
        }
        writeln!(
            out,
            "{}\nagainst {}",
            one_line(&subjects[0].description),
            one_line(&subjects[1].description)
        )?;
        lines.iter().try_for_each(|line| writeln!(out, "{}", one_line(line)))?;
        summarise(out, &statistics, self.seed)
    }

    fn subjects(&self) -> Result<[Subject; 2]> {
        let mut choices = self.implementations.choices()?;
        choices.retain(|choice| !matches!(choice, Choice::Reference(None)));
        let mut subjects = self.implementations.start(&choices)?;
        if subjects.is_empty() {
            subjects.push(Subject::reference(Some(Family::Clang.newest())));
        }
        if let [only] = &subjects[..] {
            let other_family =
                if only.releases[0].family() == Family::Dxc { Family::Clang } else { Family::Dxc };
            let release = if only.is_external { only.releases[0] } else { other_family.newest() };
            subjects.insert(0, Subject::reference(Some(release)));
        }
        let Ok(pair) = subjects.try_into() else {
            bail!("fuzz compares two implementations, and more were named")
        };
        Ok(pair)
    }
}

fn summarise(out: &mut dyn Write, statistics: &Statistics, seed: u64) -> Result<bool> {
    let Statistics { compared, disagreed, undefined, skipped, hangs_left_out, hangs_run, reasons } =
        statistics;
    let new = reasons.keys().filter(|reason| matches!(reason, Reason::New(_))).count();
    let causes = counted(reasons.len(), "cause");
    writeln!(
        out,
        "seed {seed}: {compared} compared, {disagreed} disagreed, for {causes}, {new} of them not in the catalogue"
    )?;
    if undefined + skipped + hangs_left_out + hangs_run > 0 {
        let hangs = hangs_run + hangs_left_out;
        writeln!(
            out,
            "{hangs_run} of {hangs} predicted hangs were run; {undefined} undefined and {skipped} that cannot be put were not"
        )?;
    }
    ensure!(*compared > 0, "no signature was compared");
    Ok(new == 0)
}
