//! Shrinks a request for as long as it still shows the same thing.

use std::collections::HashSet;

use anyhow::Result;

use super::mutate::pieces;
use crate::{Context, Request};

/// Candidates are tried this many at a time, since a real compiler is asked best in batches.
const BATCH_SIZE: usize = 24;

/// What may be taken out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Granularity {
    /// Whole elements, clauses, arguments and flags, which takes few rounds.
    Items,
    Anything,
}

/// `first_that_shows` picks, from a batch, the first request that still shows it.
pub(super) fn minimise(
    mut request: Request,
    granularity: Granularity,
    mut first_that_shows: impl FnMut(&[Request]) -> Result<Option<usize>>,
) -> Result<Request> {
    let mut tried = HashSet::new();
    'shrinking: loop {
        let mut candidates = smaller(&request, granularity);
        candidates.retain(|candidate| *candidate != request && !tried.contains(candidate));
        for batch in candidates.chunks(BATCH_SIZE) {
            if let Some(index) = first_that_shows(batch)? {
                request = batch[index].clone();
                continue 'shrinking;
            }
            tried.extend(batch.iter().cloned());
        }
        return Ok(request);
    }
}

/// Plainer settings first, then whole list items from the largest down, then single pieces.
fn smaller(request: &Request, granularity: Granularity) -> Vec<Request> {
    let pieces = pieces(&request.source);
    let without = |start: usize, end: usize| [&pieces[..start], &pieces[end..]].concat().concat();
    let mut texts = Vec::new();
    // Where the current item of each open list starts.
    let mut starts = vec![0];
    for (at, piece) in pieces.iter().chain(&[")"]).enumerate() {
        let start = starts.last().copied().unwrap_or(0);
        match *piece {
            "(" => starts.push(at + 1),
            "," | "|" | ")" => {
                let is_last = *piece == ")";
                let comma_before = usize::from(start > 0 && pieces[start - 1] != "(");
                texts.push(if is_last {
                    without(start - comma_before, at)
                } else {
                    without(start, at + 1)
                });
                texts.push(pieces[start..at].concat());
                starts.pop();
                starts.extend((!is_last).then_some(at + 1));
            }
            _ => {}
        }
    }
    texts.sort_by_key(String::len);
    if granularity == Granularity::Anything {
        texts.extend(with_simpler_pieces(&pieces));
    }
    let mut seen = HashSet::new();
    texts.retain(|text| seen.insert(text.clone()));
    let settings = [
        request.clone().with_version(Default::default()),
        request.clone().with_context(Context::Global),
    ];
    settings.into_iter().chain(texts.into_iter().map(|text| request.with_source(text))).collect()
}

/// The text cut short, and with each piece removed or made simpler.
fn with_simpler_pieces(pieces: &[&str]) -> Vec<String> {
    let mut texts: Vec<_> =
        (1..pieces.len()).step_by(4).map(|end| pieces[..end].concat()).collect();
    for (at, piece) in pieces.iter().enumerate() {
        let stem = piece.trim_end_matches(|it: char| it.is_ascii_digit());
        let simpler = [
            String::new(),
            format!("{stem}0"),
            format!("{stem}1"),
            piece.chars().take(piece.len() / 2).collect(),
        ];
        let is_simpler = |it: &&String| {
            (it.len(), it.as_str()) < (piece.len(), *piece) && (it.is_empty() || stem != *piece)
        };
        texts.extend(
            simpler
                .iter()
                .filter(is_simpler)
                .map(|it| [&pieces[..at], &[it], &pieces[at + 1..]].concat().concat()),
        );
    }
    texts
}
