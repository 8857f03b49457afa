//! The `conformance` module, as the author of another parser uses it.

use rootsig::conformance::libtest_mimic::{self, Arguments, Conclusion};
use rootsig::conformance::{Parser, Target, trials};
use rootsig::{Compiler, Outcome, Request};

/// A parser that answers with this function, and has this target.
struct Mine(fn(&Request) -> Outcome, Target);

impl Parser for Mine {
    fn parse(&self, request: &Request) -> Outcome {
        self.0(request)
    }

    fn target(&self) -> Target {
        self.1
    }
}

/// Reads signatures as DXC does, and has words of its own for errors.
fn like_dxc(request: &Request) -> Outcome {
    match Compiler::Dxc1_9.run(request).signature {
        Some(signature) => Outcome::accepted(signature),
        None => Outcome::rejected("no good"),
    }
}

/// Runs one topic, which is enough for most of these tests.
fn run(parser: Mine) -> Conclusion {
    run_only("registers/", parser)
}

fn run_only(filter: &str, parser: Mine) -> Conclusion {
    // The log file keeps these runs' results out of the real test's output.
    let log = tempfile::NamedTempFile::new().unwrap();
    let logfile = log.path().to_str().map(String::from);
    let arguments = Arguments { filter: Some(filter.into()), logfile, ..Arguments::default() };
    libtest_mimic::run(&arguments, trials([parser]))
}

#[test]
fn a_parser_with_its_own_messages_passes_as_portable() {
    let Conclusion { num_passed, num_failed, num_ignored, .. } =
        run(Mine(like_dxc, Target::Portable));
    assert!(num_passed > 0 && num_ignored > 0);
    assert_eq!(num_failed, 0);
}

#[test]
fn the_target_decides_what_is_compared() {
    let fails = |target| run(Mine(like_dxc, target)).has_failed();
    assert!(!fails(Target::Meaning(Compiler::Dxc1_9)));
    assert!(fails(Target::Exact(Compiler::Dxc1_9)));
    assert!(fails(Target::Meaning(Compiler::Clang23)));
}

#[test]
fn a_wrong_answer_or_a_panic_fails_and_unsupported_skips_only_other_settings() {
    assert!(run(Mine(|_| Outcome::rejected("no"), Target::Portable)).has_failed());
    assert!(run(Mine(|_| panic!("a bug in the parser"), Target::Portable)).has_failed());
    let declined = run(Mine(|_| Outcome::unsupported(), Target::Portable));
    assert!(declined.num_passed == 0 && declined.num_failed > 0);
}

#[test]
fn a_parser_that_supports_nothing_does_not_pass() {
    assert!(run_only("", Mine(|_| Outcome::unsupported(), Target::Portable)).has_failed());
}
