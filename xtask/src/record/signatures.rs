//! `named` and `generated`: a request, and each release's outcome.

use std::collections::BTreeMap;

use anyhow::Result;
use rootsig::harness::Progress;
use rootsig::harness::recorder::{BuildKind, Input, restore_messages};
use rootsig::{Compiler, Family, Outcome, Request};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::compiler::RealCompiler;
use super::format::{Answered, Record, Reply, Unanswered};
use super::release::ReleaseName;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SignatureRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    request: Request,
    answers: Vec<Answer>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Answer {
    compilers: Vec<ReleaseName>,
    outcome: Outcome,
}

impl Record for SignatureRecord {
    const RELEASES: Option<&[Compiler]> = None;

    fn ask(
        records: &[&Self],
        compiler: &RealCompiler,
        progress: &dyn Progress,
    ) -> Result<Vec<Reply<Self>>> {
        let input = |record: &&Self| {
            if record.is_undefined_for(compiler.subject.release()) {
                return Err(Unanswered::Skipped("the compiler's behaviour is undefined"));
            }
            Ok(Input::Signature(record.request.clone()))
        };
        let outcomes = compiler.outcomes(records.iter().map(input).collect(), progress)?;
        let replies = records.iter().zip(outcomes);
        Ok(replies.map(|(record, outcome)| Ok(record.answered(outcome?, compiler))).collect())
    }

    fn answer(&self, release: &ReleaseName) -> serde_json::Result<Option<Value>> {
        self.outcome(release).map(serde_json::to_value).transpose()
    }
}

impl SignatureRecord {
    fn outcome(&self, release: &ReleaseName) -> Option<&Outcome> {
        self.answers.iter().find(|it| it.compilers.contains(release)).map(|it| &it.outcome)
    }

    /// The compiler reads uninitialised memory or overruns a buffer. Either the model says so, or
    /// the record does, by having no answer from any release of that compiler.
    fn is_undefined_for(&self, model: Compiler) -> bool {
        let mut releases = self.answers.iter().flat_map(|answer| &answer.compilers);
        let has_answer = releases.any(|release| release.family() == model.family());
        !has_answer || model.run(&self.request).undefined
    }

    /// The record with the outcome that was `seen`, and with what dxc does not show filled in.
    fn answered(&self, mut seen: Outcome, compiler: &RealCompiler) -> Answered<Self> {
        // These records are for the parser, which knows nothing of the shader around a signature.
        // An id is only inferred from the words, so it is no evidence.
        for diagnostic in &mut seen.diagnostics {
            (diagnostic.id, diagnostic.at, diagnostic.ranges) = (None, None, None);
        }
        let has_code_page = compiler.subject.build == Some(BuildKind::DxcOnWindows);
        let completed_from = |recorded: &Outcome| {
            let mut outcome = seen.clone();
            let was_garbled = has_code_page && restore_messages(recorded, &mut outcome);
            for (new, old) in outcome.diagnostics.iter_mut().zip(&recorded.diagnostics) {
                new.code = new.code.or(old.code);
            }
            (outcome, was_garbled)
        };
        // Prefer a recorded answer that reads the same. If there is none, take the release's old
        // answer, so that a reworded message keeps its code.
        let old_answer = self.outcome(&compiler.name);
        let newest_first = self.answers.iter().rev().map(|answer| &answer.outcome);
        let reads_the_same = |recorded: &&Outcome| completed_from(recorded).0 == **recorded;
        let recorded =
            old_answer.into_iter().chain(newest_first).find(reads_the_same).or(old_answer);
        let (outcome, was_garbled) = completed_from(recorded.unwrap_or(&seen));

        let has_code = outcome.diagnostics.iter().any(|it| it.code.is_some());
        let may_lack_code = compiler.name.family() == Family::Dxc
            && !outcome.diagnostics.is_empty()
            && !has_code
            && !self.answers.iter().any(|it| it.outcome == outcome);
        let mut unobserved = Vec::new();
        if has_code {
            unobserved.push("the error code, which is kept");
        }
        if may_lack_code {
            unobserved.push("the error code, and no recorded answer has one to keep");
        }
        if was_garbled {
            unobserved.push("the characters outside ASCII, which are kept");
        }
        Answered { record: self.with_outcome(&compiler.name, &outcome), unobserved }
    }

    /// Releases with the same outcome share an answer, and everything is in order of release.
    fn with_outcome(&self, release: &ReleaseName, outcome: &Outcome) -> Self {
        if self.outcome(release) == Some(outcome) {
            return self.clone();
        }
        let mut outcomes = BTreeMap::new();
        for answer in &self.answers {
            outcomes.extend(answer.compilers.iter().map(|name| (name, &answer.outcome)));
        }
        outcomes.insert(release, outcome);
        let mut answers: Vec<Answer> = Vec::new();
        for (name, outcome) in outcomes {
            match answers.iter_mut().find(|it| it.outcome == *outcome) {
                Some(answer) => answer.compilers.push(name.clone()),
                None => {
                    answers.push(Answer { compilers: vec![name.clone()], outcome: outcome.clone() })
                }
            }
        }
        Self { answers, ..self.clone() }
    }
}
