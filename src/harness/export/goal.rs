//! What an exported test asks of a compiler, and whether that release is known to fail it.

use crate::harness::cases::load::LoadedCase;
use crate::harness::rulings::{Bug, Harm, IntendedStatus, Ruling, all_bugs, same_result};
use crate::harness::subjects::Standard;
use crate::harness::subjects::record::Record;
use crate::signature::Signature;
use crate::{Compiler, Family, Outcome, Status};

/// One case, as a test for one release.
pub struct Plan<'a> {
    pub loaded: &'a LoadedCase,
    pub release: Compiler,
    /// What the release does today.
    pub record: Record,
    pub goal: Goal,
    /// Why the release does not meet the goal, if it does not.
    pub shortfall: Option<Shortfall>,
    /// Whether the test holds the release to what the other compiler does.
    pub is_comparison: bool,
}

pub enum Goal {
    /// Exactly what the release does today.
    Recorded,
    /// Any error, apart from a message that is untrue.
    Error { untrue: Option<String> },
    /// This signature, or none at all.
    Signature(Option<Signature>),
}

/// Why a test is expected to fail.
pub struct Shortfall {
    /// The bugs that must be fixed for the test to pass.
    pub bugs: Vec<Bug>,
    /// The text of the test's FIXME.
    pub reason: String,
}

impl<'a> Plan<'a> {
    /// Fails with the reason if the case cannot be a test for that release.
    pub fn new(
        loaded: &'a LoadedCase,
        release: Compiler,
        standard: Standard,
    ) -> Result<Self, &'static str> {
        let record_of = |release: Compiler| {
            let record = loaded.case.expect.get(release).and(loaded.expected.get(release));
            record.ok_or(loaded.case.why_not_for(release.family()))
        };
        let record = match standard {
            // The case may name the other compiler alone.
            Standard::Other(_) if loaded.case.input.suits(release.family()) => record_of(release)
                .cloned()
                .unwrap_or_else(|_| loaded.case.input.predict(release).into()),
            _ => record_of(release)?.clone(),
        };
        let is_comparison = matches!(standard, Standard::Other(_));
        let mut plan =
            Self { loaded, release, record, goal: Goal::Recorded, shortfall: None, is_comparison };
        match standard {
            // No test asks for a hang, a crash or a silent drop.
            Standard::Other(other) if loaded.known_bug(other).is_none() => {
                plan.hold_to(other, &record_of(other)?.outcome)?
            }
            Standard::Own if loaded.known_bug(release).is_none() => {}
            Standard::Own | Standard::Other(_) | Standard::Spec | Standard::Portable => {
                plan.hold_to_intended()?
            }
        }
        Ok(plan)
    }

    fn hold_to(&mut self, other: Compiler, theirs: &Outcome) -> Result<(), &'static str> {
        // These tests run only clang's front end.
        let ours = &Outcome { back_end: None, ..self.record.outcome.clone() };
        if ours.status == Status::Unsupported || theirs.status == Status::Unsupported {
            return Err("one of the two compilers does not support it");
        }
        self.goal = match theirs.status {
            Status::Rejected => Goal::Error { untrue: None },
            _ => self.signature_goal(theirs.signature.as_ref()),
        };
        let reason = format!("{} does not do what {other} does here.", self.release.family());
        let differs = !same_result(ours, &Outcome { back_end: None, ..theirs.clone() });
        self.shortfall = differs.then_some(Shortfall { bugs: Vec::new(), reason });
        Ok(())
    }

    fn hold_to_intended(&mut self) -> Result<(), &'static str> {
        let intended = self.loaded.intended();
        let outcome = &self.record.outcome;
        let miss = intended.miss_by(&self.record, Some(self.release.family()));
        let Some(miss) = miss.filter(|_| outcome.status != Status::Unsupported) else {
            return Ok(());
        };
        if outcome.is_refused_by_back_end() && miss.harm == Harm::WrongMessage {
            return Err("its bug is in clang's back end, which a test does not run");
        }
        let bugs = all_bugs(&self.loaded.case.input, intended, self.release, &miss);
        // Where either outcome is allowed, the test asks for the smaller change.
        let keeps_signature =
            intended.status == IntendedStatus::Either && outcome.status == Status::Dropped;
        let status = intended.status_for(Some(self.release.family()));
        self.goal = if status == IntendedStatus::Accepted || keeps_signature {
            self.signature_goal(intended.allowed_signature())
        } else {
            Goal::Error { untrue: miss.message }
        };
        let family = self.release.family();
        let titles = bugs.iter().map(|bug| bug.title).collect::<Vec<_>>().join(". It also ");
        let reason = match bugs.len() {
            0 => format!("{}.", miss.how),
            1 => format!("{family} {titles}."),
            _ => format!("{family} {titles}. The test needs a fix for each of these."),
        };
        self.shortfall = Some(Shortfall { bugs, reason });
        Ok(())
    }

    /// The compilers write default flags differently, so the meaning is put in this one's form.
    fn signature_goal(&self, meaning: Option<&Signature>) -> Goal {
        Goal::Signature(meaning.map(|meaning| {
            match (&self.record.outcome.signature, self.release.family()) {
                (Some(own), _) if own.same_meaning(meaning) => own.clone(),
                (_, Family::Dxc) => meaning.without_implied_flags(),
                (_, Family::Clang) => meaning.with_implied_flags(),
            }
        }))
    }

    /// Fails with the reason if a test that passes today could fail once the compiler improves.
    pub fn ensure_lasting(&self) -> Result<(), &'static str> {
        if self.touches_bug() {
            Err("the fix of a known bug could change its outcome")
        } else if self.compiles() && self.record.outcome.is_refused_by_back_end() {
            Err("only clang's back end rejects it, so its test would ask the front end not to")
        } else {
            Ok(())
        }
    }

    /// Whether a bug of this compiler plays a part, even if the outcome is allowed. In
    /// `RootFlags(08)` the error is true, but "in octal constant" goes with the fix of `octal-number`.
    fn touches_bug(&self) -> bool {
        let intended = self.loaded.intended();
        let pitfalls = intended.evidence().reviews().flat_map(|review| &review.pitfalls);
        // A divergence may be there though both compilers reject the input.
        let causes = self.loaded.case.input.causes(Family::Dxc.newest());
        let ids = pitfalls.map(|pitfall| pitfall.ruling).chain(causes.iter().map(|it| it.name()));
        let misread = ids.filter_map(|id| Ruling::named(id).ok());
        let mut rulings = intended.rulings.iter().copied().chain(misread);
        rulings.any(|ruling| ruling.bug_of(self.release.family()).is_some())
    }

    /// Whether the test expects the compilation to succeed.
    pub fn compiles(&self) -> bool {
        match self.goal {
            Goal::Recorded => {
                matches!(self.record.outcome.status, Status::Accepted | Status::Dropped)
            }
            Goal::Error { .. } => false,
            Goal::Signature(_) => true,
        }
    }

    /// The signature that the test expects.
    pub fn signature(&self) -> Option<&Signature> {
        match &self.goal {
            Goal::Recorded => self.record.outcome.signature.as_ref(),
            Goal::Error { .. } => None,
            Goal::Signature(signature) => signature.as_ref(),
        }
    }

    /// The warnings that the test expects, if it checks them.
    pub fn warnings(&self) -> Option<&[String]> {
        self.record.warnings.as_deref().filter(|_| matches!(self.goal, Goal::Recorded))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::harness::cases::survey;

    /// Otherwise a bug's fix would leave a part of its tests failing.
    #[test]
    fn each_bug_has_a_test_that_needs_no_other_fix() {
        let (mut named, mut alone) = (BTreeSet::new(), BTreeSet::new());
        for case in survey::built_in() {
            for &(release, _) in &case.misses {
                let Ok(plan) = Plan::new(&case.loaded, release, Standard::Spec) else { continue };
                let Some(Shortfall { bugs, .. }) = plan.shortfall else { continue };
                let ids = bugs.iter().map(|bug| (release, bug.ruling.id.as_str()));
                named.extend(ids.clone());
                alone.extend(ids.filter(|_| bugs.len() == 1));
            }
        }
        assert_eq!(named, alone);
    }

    /// For every bug of every release, by what the release gets wrong and by the causes of divergence.
    #[test]
    fn no_bug_plays_a_part_in_a_grouped_test_that_passes() {
        let mut passing = 0;
        for (case, &release) in survey::built_in()
            .iter()
            .flat_map(|case| Compiler::ALL.iter().map(move |release| (case, release)))
        {
            let Ok(plan) = Plan::new(&case.loaded, release, Standard::Spec) else { continue };
            if plan.shortfall.is_some() || plan.ensure_lasting().is_err() {
                continue;
            }
            passing += 1;
            let misses = case.loaded.intended().modelled_misses();
            let own: Vec<_> = misses.filter(|(missed_by, _)| *missed_by == release).collect();
            assert!(own.is_empty(), "{} on {release}: {own:?}", case.name);
            if release == release.family().newest() {
                for cause in case.loaded.case.input.causes(Family::Dxc.newest()) {
                    let bug = Ruling::named(cause.name()).unwrap().bug_of(release.family());
                    assert!(bug.is_none(), "{} on {release} pins {cause}", case.name);
                }
            }
        }
        assert!(passing > 3000, "{passing}");
    }

    /// It goes by what each test asks for, and not by the bugs that the export blames.
    #[test]
    fn a_grouped_test_that_passes_asks_for_the_intended_outcome() {
        for case in survey::built_in() {
            for &release in Compiler::ALL {
                let Ok(plan) = Plan::new(&case.loaded, release, Standard::Spec) else { continue };
                let outcome = &plan.record.outcome;
                let is_passing = plan.shortfall.is_none() && plan.ensure_lasting().is_ok();
                if !is_passing || outcome.status == Status::Unsupported {
                    continue;
                }
                let (intended, name) = (case.loaded.intended(), &case.name);
                let forbidden = if plan.compiles() {
                    IntendedStatus::Rejected
                } else {
                    IntendedStatus::Accepted
                };
                assert_ne!(intended.status, forbidden, "{name} on {release}");
                let ends_cleanly =
                    !outcome.undefined && !matches!(outcome.status, Status::Hung | Status::Crashed);
                assert!(ends_cleanly, "{name} on {release}");
                if let Some(meant) = intended.signature() {
                    let is_meant = plan.signature().is_some_and(|it| it.same_meaning(meant));
                    assert!(is_meant, "{name} on {release}");
                }
            }
        }
    }
}
