//! Shrinks a request for as long as it still reproduces a problem.

use std::collections::HashSet;

use anyhow::Result;

use super::mutate::tokens;
use crate::{Context, Request};

/// Candidates are tried this many at a time, since a real compiler is faster in batches.
const BATCH_SIZE: usize = 24;

/// The smallest unit that may be removed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Granularity {
    /// Whole elements, clauses, arguments and flags. This takes few rounds.
    Items,
    Tokens,
}

/// `find_reproducer` returns the first request of a batch that still reproduces the problem.
pub(super) fn minimise(
    mut request: Request,
    granularity: Granularity,
    mut find_reproducer: impl FnMut(&[Request]) -> Result<Option<Request>>,
) -> Result<Request> {
    let mut tried = HashSet::new();
    'shrinking: loop {
        let mut candidates = candidates(&request, granularity);
        candidates.retain(|candidate| *candidate != request && !tried.contains(candidate));
        for batch in candidates.chunks(BATCH_SIZE) {
            if let Some(smaller) = find_reproducer(batch)? {
                request = smaller;
                continue 'shrinking;
            }
            tried.extend(batch.iter().cloned());
        }
        return Ok(request);
    }
}

/// Default settings first, then removals of list items from the largest down, then of tokens.
fn candidates(request: &Request, granularity: Granularity) -> Vec<Request> {
    let tokens = tokens(&request.source);
    let mut texts = item_candidates(&tokens);
    if granularity == Granularity::Tokens {
        texts.extend(token_candidates(&tokens));
    }
    let mut seen = HashSet::new();
    texts.retain(|text| seen.insert(text.clone()));
    let settings = [
        request.clone().with_version(Default::default()),
        request.clone().with_context(Context::Global),
    ];
    settings.into_iter().chain(texts.into_iter().map(|text| request.with_source(text))).collect()
}

/// The text without each list item, and each item alone. The shortest comes first.
fn item_candidates(tokens: &[&str]) -> Vec<String> {
    let without = |start: usize, end: usize| [&tokens[..start], &tokens[end..]].concat().concat();
    let mut texts = Vec::new();
    // Where the current item of each open list starts.
    let mut starts = vec![0];
    for (at, token) in tokens.iter().chain(&[")"]).enumerate() {
        let start = starts.last().copied().unwrap_or(0);
        match *token {
            "(" => starts.push(at + 1),
            "," | "|" => {
                texts.extend([without(start, at + 1), tokens[start..at].concat()]);
                starts.pop();
                starts.push(at + 1);
            }
            ")" => {
                let separator_before = usize::from(start > 0 && tokens[start - 1] != "(");
                texts.extend([without(start - separator_before, at), tokens[start..at].concat()]);
                starts.pop();
            }
            _ => {}
        }
    }
    texts.sort_by_key(String::len);
    texts
}

/// Prefixes of the text, and the text with each token removed or simplified.
fn token_candidates(tokens: &[&str]) -> Vec<String> {
    let mut texts: Vec<_> =
        (1..tokens.len()).step_by(4).map(|end| tokens[..end].concat()).collect();
    for (at, &token) in tokens.iter().enumerate() {
        let stem = token.trim_end_matches(|it: char| it.is_ascii_digit());
        let first_half = token.chars().take(token.len() / 2).collect();
        for replacement in [String::new(), format!("{stem}0"), format!("{stem}1"), first_half] {
            let is_smaller = (replacement.len(), replacement.as_str()) < (token.len(), token);
            // A token that does not end in a digit is only ever removed.
            if is_smaller && (replacement.is_empty() || stem != token) {
                texts.push([&tokens[..at], &[&replacement], &tokens[at + 1..]].concat().concat());
            }
        }
    }
    texts
}
