//! The differences in meaning between two signatures, in words.

use super::align::{self, Aligned, Likeness};
use super::canonical::canonical;
use super::fields::{self, Binding};
use crate::signature::text::{self, flag_names};
use crate::signature::{DescriptorRange, Parameter, RootFlags, Signature, StaticSampler, Version};
use crate::support::text::counted;

/// The root flags, a root parameter or a static sampler that differs.
pub struct Difference {
    pub title: String,
    /// Its text in A and in B. `None` where one lacks it.
    pub texts: [Option<String>; 2],
    pub details: Vec<String>,
}

/// Empty if they mean the same.
pub fn differences(a: &Signature, b: &Signature) -> Vec<Difference> {
    let [meant_a, meant_b] = [a, b].map(canonical);
    let mut found = Vec::from_iter(of_flags(a.flags, b.flags));
    found.extend(of_parameters([a, b], &meant_a.parameters, &meant_b.parameters));
    found.extend(of_samplers(&meant_a.static_samplers, &meant_b.static_samplers));
    found
}

fn of_flags(a: RootFlags, b: RootFlags) -> Option<Difference> {
    let text = |flags| Some(format!("RootFlags({})", flag_names(flags).unwrap_or("0".into())));
    let only = |flags, side| Some(format!("only in {side}: {}", flag_names(flags)?));
    (a != b).then(|| Difference {
        title: "the root flags differ".into(),
        texts: [a, b].map(text),
        details: only(a - b, "A").into_iter().chain(only(b - a, "B")).collect(),
    })
}

/// `a` and `b` are canonical, and the texts come from `written`.
fn of_parameters(written: [&Signature; 2], a: &[Parameter], b: &[Parameter]) -> Vec<Difference> {
    let [text_a, text_b] = written.map(|signature| {
        move |index: usize| Some(text::parameter(&signature.parameters[index], signature.version))
    });
    let mut pairs = align::in_order(a, b, likeness);
    let has_moved = find_moves(&mut pairs, a, b);
    let mut found = Vec::new();
    for (position, pair) in pairs.iter().enumerate() {
        found.push(match *pair {
            Aligned::Both(i, j) if a[i] == b[j] && (i == j || !has_moved[i]) => continue,
            Aligned::Both(i, j) => Difference {
                title: match (i == j, a[i] == b[j]) {
                    (true, _) => format!("root parameter {i} differs"),
                    (false, true) => format!("root parameter {i} of A is root parameter {j} of B"),
                    (false, false) => {
                        format!("root parameter {i} of A differs from root parameter {j} of B")
                    }
                },
                texts: [text_a(i), text_b(j)],
                details: parameter_details(&a[i], &b[j]),
            },
            Aligned::OnlyA(i) => Difference {
                title: format!("root parameter {i} is only in A"),
                texts: [text_a(i), None],
                details: shift_after(&pairs[position..], &has_moved),
            },
            Aligned::OnlyB(j) => Difference {
                title: format!("root parameter {j} is only in B"),
                texts: [None, text_b(j)],
                details: shift_after(&pairs[position..], &has_moved),
            },
        });
    }
    found
}

fn likeness(a: &Parameter, b: &Parameter) -> Likeness {
    if a == b {
        Likeness::Equal
    } else if Binding::of_parameter(a) == Binding::of_parameter(b) {
        Likeness::Similar
    } else {
        Likeness::Unrelated
    }
}

/// Pairs a parameter that seems to be removed with an equal one that seems to be inserted.
/// Returns whether that happened to each parameter of `a`.
fn find_moves(pairs: &mut Vec<Aligned>, a: &[Parameter], b: &[Parameter]) -> Vec<bool> {
    let mut was_unpaired = vec![false; a.len()];
    for pair in pairs.iter() {
        if let Aligned::OnlyA(i) = *pair {
            was_unpaired[i] = true;
        }
    }
    align::join(pairs, a, b, |it| text::parameter(it, Version::V1_1));
    was_unpaired
}

/// Says once that the parameters after an insertion have other indices, which a program binds by.
fn shift_after(pairs: &[Aligned], has_moved: &[bool]) -> Vec<String> {
    match pairs.get(1) {
        Some(&Aligned::Both(i, j)) if i != j && !has_moved[i] => {
            vec![format!("the parameters after it shift: {i} in A is {j} in B")]
        }
        _ => Vec::new(),
    }
}

fn parameter_details(a: &Parameter, b: &Parameter) -> Vec<String> {
    let mut details = fields::of_parameters([a, b]);
    if let (Parameter::Table(a), Parameter::Table(b)) = (a, b) {
        details.extend(range_details(&a.ranges, &b.ranges));
    }
    details
}

fn range_details(a: &[DescriptorRange], b: &[DescriptorRange]) -> Vec<String> {
    let mut pairs = align::unpaired(a, b);
    align::join(&mut pairs, a, b, Binding::of_range);
    align::join(&mut pairs, a, b, |it| it.kind);
    let mut details = Vec::new();
    let mut shifted = Vec::new();
    let changes = |i: usize, j: usize| {
        let name = Binding::of_range(&a[i]);
        fields::of_ranges([&a[i], &b[j]])
            .into_iter()
            .map(move |change| format!("range {name}, {change}"))
    };
    for pair in pairs {
        match pair {
            Aligned::Both(i, j) if a[i] == b[j] => {}
            Aligned::Both(i, j) if DescriptorRange { offset: b[j].offset, ..a[i] } == b[j] => {
                shifted.push((i, j));
            }
            Aligned::Both(i, j) => details.extend(changes(i, j)),
            Aligned::OnlyA(i) => {
                details.push(format!("range {} is only in A", Binding::of_range(&a[i])))
            }
            Aligned::OnlyB(j) => {
                details.push(format!("range {} is only in B", Binding::of_range(&b[j])))
            }
        }
    }
    // One longer range shifts all that are appended after it, so only the first of those is named.
    if let Some(&(i, j)) = shifted.iter().min_by_key(|(i, _)| a[*i].offset) {
        details.extend(changes(i, j));
    }
    if shifted.len() > 1 {
        details.push(format!(
            "the offset also differs in {}",
            counted(shifted.len() - 1, "later range")
        ));
    }
    details
}

fn of_samplers(a: &[StaticSampler], b: &[StaticSampler]) -> Vec<Difference> {
    let mut pairs = align::unpaired(a, b);
    // Samplers that different stages see may share a register.
    align::join(&mut pairs, a, b, |it| (Binding::of_sampler(it), it.visibility));
    align::join(&mut pairs, a, b, Binding::of_sampler);
    align::join(&mut pairs, a, b, |it| StaticSampler { register: 0, space: 0, ..*it }.to_words());
    let difference = |pair| {
        let (named, verb, sides) = match pair {
            Aligned::Both(i, j) if a[i] == b[j] => return None,
            Aligned::Both(i, j) => (&a[i], "differs", [Some(&a[i]), Some(&b[j])]),
            Aligned::OnlyA(i) => (&a[i], "is only in A", [Some(&a[i]), None]),
            Aligned::OnlyB(j) => (&b[j], "is only in B", [None, Some(&b[j])]),
        };
        Some(Difference {
            title: format!("static sampler {} {verb}", Binding::of_sampler(named)),
            texts: sides.map(|side| side.map(text::sampler)),
            details: if let [Some(a), Some(b)] = sides {
                fields::of_samplers([a, b])
            } else {
                Vec::new()
            },
        })
    };
    pairs.into_iter().filter_map(difference).collect()
}
