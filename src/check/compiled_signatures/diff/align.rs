//! Pairs the elements of one list with those of another, so that an insertion is one difference.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

/// Indices into the two lists.
#[derive(Clone, Copy)]
pub enum Aligned {
    Both(usize, usize),
    OnlyA(usize),
    OnlyB(usize),
}

/// The cost of pairing two elements.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    Equal = 0,
    Similar = 1,
    /// This is still cheaper than leaving both unpaired.
    Unrelated = 3,
}

const UNPAIRED: usize = 2;
/// The search is quadratic, so longer lists are paired by position. A global signature has at
/// most 64 parameters.
const MAX_SEARCHED: usize = 256;

/// The cheapest pairing that keeps the order of both lists.
pub fn in_order<T>(a: &[T], b: &[T], likeness: impl Fn(&T, &T) -> Likeness) -> Vec<Aligned> {
    let is_equal = |(a, b): &(&T, &T)| likeness(a, b) == Likeness::Equal;
    let start = a.iter().zip(b).take_while(is_equal).count();
    let tail = a[start..].iter().rev().zip(b[start..].iter().rev()).take_while(is_equal).count();
    let (a_end, b_end) = (a.len() - tail, b.len() - tail);

    let mut pairs: Vec<_> = (0..start).map(|index| Aligned::Both(index, index)).collect();
    let cost = |i: usize, j: usize| likeness(&a[i], &b[j]) as usize;
    let costs = (a_end.max(b_end) - start <= MAX_SEARCHED)
        .then(|| edit_costs(a_end - start, b_end - start, |i, j| cost(start + i, start + j)));
    let (mut i, mut j) = (start, start);
    while i < a_end && j < b_end {
        let rest = |i: usize, j: usize| costs.as_ref().map(|costs| costs[i - start][j - start]);
        if rest(i, j) == rest(i + 1, j + 1).map(|rest| rest + cost(i, j)) {
            pairs.push(Aligned::Both(i, j));
            (i, j) = (i + 1, j + 1);
        } else if rest(i, j) == rest(i + 1, j).map(|rest| rest + UNPAIRED) {
            pairs.push(Aligned::OnlyA(i));
            i += 1;
        } else {
            pairs.push(Aligned::OnlyB(j));
            j += 1;
        }
    }
    pairs.extend((i..a_end).map(Aligned::OnlyA).chain((j..b_end).map(Aligned::OnlyB)));
    pairs.extend((0..tail).map(|index| Aligned::Both(a_end + index, b_end + index)));
    pairs
}

/// For each `i` and `j`, the edit distance between what is left of the lists from there.
fn edit_costs(
    rows: usize,
    columns: usize,
    cost: impl Fn(usize, usize) -> usize,
) -> Vec<Vec<usize>> {
    let mut costs = vec![vec![0; columns + 1]; rows + 1];
    for i in (0..=rows).rev() {
        for j in (0..=columns).rev() {
            costs[i][j] = if i == rows || j == columns {
                (rows - i + columns - j) * UNPAIRED
            } else {
                let unpaired = costs[i + 1][j].min(costs[i][j + 1]) + UNPAIRED;
                unpaired.min(costs[i + 1][j + 1] + cost(i, j))
            };
        }
    }
    costs
}

/// Every element of two lists, with none paired.
pub fn unpaired<T>(a: &[T], b: &[T]) -> Vec<Aligned> {
    (0..a.len()).map(Aligned::OnlyA).chain((0..b.len()).map(Aligned::OnlyB)).collect()
}

/// Pairs the elements that are still unpaired and have the same key, wherever they are.
pub fn join<T, K: Hash + Eq>(pairs: &mut Vec<Aligned>, a: &[T], b: &[T], key: impl Fn(&T) -> K) {
    let mut waiting = HashMap::<K, VecDeque<usize>>::new();
    for pair in pairs.iter() {
        if let Aligned::OnlyB(j) = *pair {
            waiting.entry(key(&b[j])).or_default().push_back(j);
        }
    }
    let mut is_taken = vec![false; b.len()];
    for pair in pairs.iter_mut() {
        if let Aligned::OnlyA(i) = *pair
            && let Some(j) = waiting.get_mut(&key(&a[i])).and_then(VecDeque::pop_front)
        {
            *pair = Aligned::Both(i, j);
            is_taken[j] = true;
        }
    }
    pairs.retain(|pair| !matches!(*pair, Aligned::OnlyB(j) if is_taken[j]));
}
