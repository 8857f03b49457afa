//! `--dxc`: asks a real dxc which resources an entry point keeps.
//!
//! The source tells us what an entry point may use, and only DXC's optimiser what it does use. So
//! an entry point with a resource fault or a doubt is compiled, and gets the container's resources.

mod compile;
mod merge;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use indexmap::{IndexMap, IndexSet};

use self::compile::{Answer, Job};
use super::findings::bindings;
use super::inputs::pairing::PairedEntryPoint;
use super::inputs::tree::Tree;
use crate::Compiler;
use crate::hlsl::invocation::Compilation;
use crate::support::progress::Progress;
use crate::support::text::counted;
use crate::support::{files, parallel};

/// The user's own dxc.
pub struct RealDxc {
    /// Its path, or a name to look for on `PATH`.
    pub program: PathBuf,
    /// The time limit for one compile.
    pub timeout: Duration,
}

impl RealDxc {
    /// `tree` was read from `compilations`. Returns lines that say which compiles failed; their
    /// entry points keep the resources of the source.
    pub(super) fn settle(
        &self,
        tree: &mut Tree,
        compilations: &[Compilation],
        compilers: &[Compiler],
        progress: &dyn Progress,
    ) -> Result<Vec<String>> {
        tree.has_tried_dxc = true;
        let unsettled = bindings::compare(tree, compilers).unsettled;
        let mut jobs = IndexSet::new();
        // For each entry point and permutation, its jobs.
        let mut asked = IndexMap::<_, Vec<_>>::new();
        for &index in &unsettled {
            let Some((paired, permutations)) = tree.entry_points.get_index(index) else { continue };
            for permutation in permutations {
                let own = tree.compilations[permutation]
                    .iter()
                    .filter_map(|compilation| Job::new(&compilations[*compilation], &paired.entry));
                asked.insert(
                    (index, permutation.clone()),
                    own.map(|job| jobs.insert_full(job).0).collect(),
                );
            }
        }
        if jobs.is_empty() {
            return Ok(Vec::new());
        }
        progress.start("compiling", jobs.len());
        let answers = parallel::map(&jobs, |job| {
            let answer = job.run(self);
            progress.advance(1);
            answer
        });
        progress.finish();
        let answers = answers.into_iter().collect::<Result<Vec<_>>>()?;

        // Permutations that looked alike in source may now differ, and the other way round.
        for (index, (paired, permutations)) in
            std::mem::take(&mut tree.entry_points).into_iter().enumerate()
        {
            for permutation in permutations {
                let own = asked.get(&(index, permutation.clone())).into_iter().flatten();
                let mut settled =
                    Vec::from_iter(own.map(|&job| with_answer(&paired, &jobs[job], &answers[job])));
                if settled.is_empty() {
                    settled.push(paired.clone());
                }
                for paired in settled {
                    tree.entry_points.entry(paired).or_default().insert(permutation.clone());
                }
            }
        }
        Ok(describe_failures(jobs.iter().zip(&answers)))
    }
}

fn with_answer(paired: &PairedEntryPoint, job: &Job<'_>, answer: &Answer) -> PairedEntryPoint {
    let entry = &paired.entry;
    let mut paired = paired.clone();
    let in_source = entry.analysis.as_deref().ok();
    let usage = match answer {
        Answer::Compiled(container) => job
            .usage_in(container, entry)
            .map(|compiled| merge::with_container(in_source, &compiled)),
        Answer::Failed(words) => in_source.and_then(|usage| merge::with_refusal(usage, words)),
    };
    if let Some(usage) = usage {
        paired.entry.analysis = Ok(Arc::new(usage));
    }
    paired
}

fn describe_failures<'a>(answers: impl Iterator<Item = (&'a Job<'a>, &'a Answer)>) -> Vec<String> {
    const MAX_FAILURES: usize = 10;
    const MAX_LINES: usize = 12;
    // A mistake in a header fails many compiles with the same words.
    let mut by_words = IndexMap::<_, Vec<_>>::new();
    for (job, answer) in answers {
        if let Answer::Failed(words) = answer {
            by_words.entry(words).or_default().push(job);
        }
    }
    let mut lines = Vec::new();
    for (words, jobs) in by_words.iter().take(MAX_FAILURES) {
        let others = match jobs.len() - 1 {
            0 => String::new(),
            count => format!(" and {}", counted(count, "other compile")),
        };
        lines.push(format!(
            "note: dxc failed on {} ({}){others}, so rootsig's own findings stand:",
            files::shown(jobs[0].path()),
            jobs[0].description()
        ));
        let printed = words.lines().filter(|line| !line.trim().is_empty());
        lines
            .extend(printed.take(MAX_LINES).map(|line| format!("    {}", line.replace('\t', " "))));
    }
    if let more @ 1.. = by_words.values().skip(MAX_FAILURES).map(Vec::len).sum() {
        lines.push(format!("note: dxc failed on {} too", counted(more, "other compile")));
    }
    lines
}
