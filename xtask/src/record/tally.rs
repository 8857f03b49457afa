//! Counts how one compiler's replies compare with one recording.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::Result;

use super::compiler::RealCompiler;
use super::difference;
use super::format::{Record, Reply, Unanswered};
use super::release::ReleaseName;

#[derive(Default)]
pub struct Tally {
    pub same: usize,
    different: usize,
    /// The record had no answer from this release.
    new: usize,
    pub failed: usize,
    skipped: BTreeMap<&'static str, usize>,
    unobserved: BTreeMap<&'static str, usize>,
}

impl Tally {
    pub fn changed(&self) -> usize {
        self.different + self.new
    }

    pub fn asked(&self) -> usize {
        self.same + self.changed() + self.failed
    }

    /// Counts a reply, and returns what there is to say about it.
    pub fn add<R: Record>(
        &mut self,
        old: &R,
        reply: &Reply<R>,
        compiler: &RealCompiler,
    ) -> Result<Option<String>> {
        let answered = match reply {
            Ok(answered) => answered,
            Err(Unanswered::Skipped(reason)) => {
                *self.skipped.entry(reason).or_default() += 1;
                return Ok(None);
            }
            Err(Unanswered::Failed(error)) => {
                self.failed += 1;
                return Ok(Some(format!("failed: {error:#}")));
            }
        };
        for part in &answered.unobserved {
            *self.unobserved.entry(part).or_default() += 1;
        }
        if answered.record == *old {
            self.same += 1;
            return Ok(None);
        }
        let actual = answered.record.answer(&compiler.name)?.unwrap_or_default();
        if let Some(recorded) = old.answer(&compiler.name)? {
            self.different += 1;
            return Ok(difference::first(&recorded, &actual));
        }
        // Every answer of a new release is new, so only those that set it apart are worth a line.
        self.new += 1;
        let nearest = ReleaseName::of(compiler.subject.release());
        let difference = old.answer(&nearest)?.and_then(|it| difference::first(&it, &actual));
        Ok(difference.map(|difference| format!("{difference} for {nearest}")))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { same, different, new, failed, skipped, unobserved } = self;
        writeln!(f, "{same} the same, {different} different, {new} new, {failed} failed")?;
        for (reason, count) in skipped {
            writeln!(f, "    {count} not run: {reason}")?;
        }
        for (part, count) in unobserved {
            writeln!(f, "    {count} not observed: {part}")?;
        }
        Ok(())
    }
}
