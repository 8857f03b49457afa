//! For each kind of mistake, the case that shows it best, and what each compiler makes of it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::diagnostics::{Definition, MistakeKind, Phase};
use crate::harness::cases::corpus::{CaseFiles, Corpus};
use crate::harness::cases::load::{LoadedCase, load};
use crate::harness::cases::raised;
use crate::harness::mistakes::{self, Mistake};
use crate::harness::subjects::Input;
use crate::harness::subjects::record::Record;
use crate::support::parallel;
use crate::support::text::is_unprintable;
use crate::{Family, Request, Status};

/// In the order in which a compiler meets them, each with its heading.
pub const PHASES: [(Phase, &str); 4] = [
    (Phase::Syntax, "In the syntax"),
    (Phase::Semantics, "In the meaning"),
    (Phase::Shader, "In the shader around the signature"),
    (Phase::Bindings, "In the shader's resources"),
];

/// A case that shows one kind of mistake.
pub struct Example {
    pub kind: MistakeKind,
    pub case: String,
    /// The signature's text, or the shader's.
    pub source: String,
    /// A shader's arguments, or the version and the context unless they are the defaults.
    pub settings: Option<String>,
    /// What the newest DXC and the newest clang make of it.
    pub reactions: [Reaction; 2],
    rank: Rank,
}

/// How well a case shows a mistake. The lowest is the best, and earlier fields count for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    has_other_kinds: bool,
    is_undefined: bool,
    /// How many compilers reject it with a message about the mistake.
    reporters: Reverse<usize>,
    is_disputed: bool,
    /// Further messages, and a hang or a crash, would distract from the one that is shown.
    distractions: usize,
    needs_other_files: bool,
    is_hard_to_read: bool,
    length: usize,
}

/// What one compiler makes of a mistake.
#[derive(PartialEq)]
pub struct Reaction {
    /// The diagnostic that `message` is, unless the table lacks it.
    pub definition: Option<&'static Definition>,
    pub message: Option<String>,
    /// A sentence that says how the compilation ends, unless it is by a plain rejection.
    pub ending: Option<&'static str>,
}

impl Reaction {
    /// Takes the first message that reports this kind of mistake, or else the very first message.
    pub fn of(kind: MistakeKind, family: Family, record: &Record) -> Self {
        let raised = raised::in_record(family, record);
        let about_kind = raised.iter().find(|it| reports(it.definition, kind));
        let shown = about_kind.or(raised.first());
        let ending = match record.outcome.status {
            Status::Rejected => None,
            Status::Accepted if record.outcome.is_refused_by_back_end() => {
                Some("Only the back end rejects it.")
            }
            Status::Accepted => Some("It is accepted."),
            Status::Dropped => Some("The shader compiles, with no signature."),
            Status::Hung => Some("The compiler hangs."),
            Status::Crashed => Some("The compiler crashes."),
            Status::Unsupported => Some("The version or the context is not supported."),
        };
        Self {
            definition: shown.and_then(|it| it.definition),
            message: shown.map(|it| it.text.into()),
            ending,
        }
    }

    fn not_tested(input: &Input, family: Family) -> Self {
        let ending = if input.suits(family) {
            "The case is not for this compiler."
        } else {
            "The front end does not check resources."
        };
        Self { definition: None, message: None, ending: Some(ending) }
    }
}

fn reports(definition: Option<&Definition>, kind: MistakeKind) -> bool {
    definition.is_some_and(|definition| definition.mistakes.contains(&kind))
}

/// An example of each kind that these cases have one for. Those that cannot be loaded are left out.
pub fn choose(corpus: &Corpus, entries: &[&CaseFiles]) -> BTreeMap<MistakeKind, Example> {
    let candidates = parallel::map(entries, |entry| {
        load(corpus, entry, &[]).map(|loaded| examples(&entry.name, &loaded)).unwrap_or_default()
    });
    let mut best = BTreeMap::<MistakeKind, Example>::new();
    for candidate in candidates.into_iter().flatten() {
        if best.get(&candidate.kind).is_none_or(|earlier| candidate.rank < earlier.rank) {
            best.insert(candidate.kind, candidate);
        }
    }
    best
}

/// An example may also have a disputed mistake of another kind, since some kinds never come alone:
/// `no-comparison` needs `COMPARISON_NONE`, which only some compilers know.
fn examples(name: &str, loaded: &LoadedCase) -> Vec<Example> {
    let mistakes = mistakes::of(&loaded.case.input);
    let mut kinds: BTreeSet<_> = mistakes.iter().map(|mistake| mistake.kind).collect();
    kinds
        .retain(|kind| mistakes.iter().all(|mistake| mistake.kind == *kind || mistake.is_disputed));
    kinds.into_iter().map(|kind| example(kind, name, loaded, &mistakes)).collect()
}

fn example(kind: MistakeKind, name: &str, loaded: &LoadedCase, mistakes: &[Mistake]) -> Example {
    let input = &loaded.case.input;
    let records = [Family::Dxc, Family::Clang].map(|it| (it, loaded.expected.get(it.newest())));
    let reactions = records.map(|(family, record)| match record {
        Some(record) => Reaction::of(kind, family, record),
        None => Reaction::not_tested(input, family),
    });
    let outcomes = || records.iter().filter_map(|(_, record)| Some(&(*record)?.outcome));
    let is_reporter =
        |reaction: &&Reaction| reports(reaction.definition, kind) && reaction.ending.is_none();
    let failures = outcomes().filter(|it| matches!(it.status, Status::Hung | Status::Crashed));
    let further_messages = outcomes().map(|it| it.diagnostics.len().saturating_sub(1));
    let rank = Rank {
        has_other_kinds: mistakes.iter().any(|mistake| mistake.kind != kind),
        is_undefined: outcomes().any(|outcome| outcome.undefined),
        reporters: Reverse(reactions.iter().filter(is_reporter).count()),
        is_disputed: mistakes.iter().any(|mistake| mistake.is_disputed),
        distractions: failures.count() + further_messages.sum::<usize>(),
        needs_other_files: matches!(input, Input::Shader(shader) if !shader.files.is_empty()),
        is_hard_to_read: is_hard_to_read(input.text()),
        length: input.text().len(),
    };
    let settings = match input {
        Input::Shader(shader) => Some(shader.arguments.clone()),
        Input::Signature(request) if *request == Request::new(&request.source) => None,
        Input::Signature(Request { version, context, .. }) => {
            Some(format!("version {version}, {context}"))
        }
    };
    let source = input.text().trim_end_matches('\n').into();
    Example { kind, case: name.into(), source, settings, reactions, rank }
}

fn is_hard_to_read(text: &str) -> bool {
    text.contains(|it| it != '\n' && is_unprintable(it))
        || text.matches('(').count() != text.matches(')').count()
}
