//! The results of a differential test, for a terminal.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::harness::fuzz::differential::Statistics;
use crate::harness::fuzz::reason::{Disagreement, Group};
use crate::harness::subjects::Subject;
use crate::support::files;
use crate::support::text::{counted, one_line, shortened};

/// One cause of disagreement.
pub struct FuzzFinding {
    pub reason: Disagreement,
    pub group: Group,
    /// The case file, if this run wrote it.
    pub written: Option<PathBuf>,
}

pub fn report(
    out: &mut dyn Write,
    [first, second]: &[Subject; 2],
    seed: u64,
    statistics: &Statistics,
    findings: &[FuzzFinding],
) -> io::Result<()> {
    writeln!(out, "{}\nagainst {}", one_line(&first.description), one_line(&second.description))?;
    for FuzzFinding { reason, group, written } in findings {
        writeln!(out, "{:>8}  {}", group.count, one_line(reason.label()))?;
        writeln!(out, "          {}", one_line(&shortened(&group.shortest.source, 200)))?;
        if let Some(path) = written {
            writeln!(out, "          wrote {}", one_line(&files::shown(path)))?;
        }
    }

    let Statistics { compared, disagreed, undefined, skipped, hangs_not_run, hangs_run } =
        statistics;
    let causes = counted(findings.len(), "cause");
    let uncatalogued = findings.iter().filter(|it| !it.reason.is_catalogued()).count();
    writeln!(
        out,
        "seed {seed}: {compared} compared, {disagreed} disagreed; \
         {causes}, {uncatalogued} not in the catalogue"
    )?;
    let hangs = hangs_run + hangs_not_run;
    if undefined + skipped + hangs > 0 {
        writeln!(
            out,
            "ran {hangs_run} of {hangs} predicted hangs; skipped {undefined} with undefined \
             behaviour and {skipped} that an implementation cannot be given"
        )?;
    }
    Ok(())
}
