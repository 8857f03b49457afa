//! Advice for a mistake in a signature's text. A correction is offered only after the compiler
//! that complained has been run on it, and no longer complains there.

use crate::divergence::{Cause, Divergence};
use crate::signature::RangeKind;
use crate::signature::keyword::Keyword;
use crate::signature::scan::word_length;
use crate::support::text::shortened;
use crate::{Compiler, Request, Span};

pub fn for_divergence(text: &str, divergence: &Divergence) -> String {
    let specific = match &divergence.replacement {
        Some(replacement) if !replacement.trim().is_empty() => {
            Some(format!("Write `{}`.", shortened(replacement, 200)))
        }
        None if divergence.cause == Cause::HangOnStrayByte => {
            foreign_syntax(text, divergence.span.start)
        }
        _ => None,
    };
    specific.unwrap_or_else(|| divergence.cause.remedy().into())
}

/// How much text has been parsed to try corrections, so that a flood of errors stays cheap.
#[derive(Default)]
pub struct Budget(usize);

impl Budget {
    fn charge(&mut self, bytes: usize) -> bool {
        const MAX_BYTES: usize = 1 << 20;
        self.0 += bytes + 256;
        self.0 <= MAX_BYTES
    }
}

/// Advice for the token at `span`, which `compiler` did not expect.
pub fn for_mistake(
    request: &Request,
    compiler: Compiler,
    span: Span,
    budget: &mut Budget,
) -> Option<String> {
    let source = request.source.as_str();
    if !budget.charge(0) {
        return None;
    }
    if let Some(advice) = foreign_syntax(source, span.start) {
        return Some(advice);
    }
    let (before, rest) = source.split_at_checked(span.start)?;
    let (word, after) = rest.split_at(word_length(rest.as_bytes()));
    let mut works = |replacement: &str| {
        budget.charge(source.len()) && {
            let corrected = request.with_source([before, replacement, after].concat());
            let end = before.len() + replacement.len();
            is_accepted_up_to(&corrected, compiler, before.trim_end().len().saturating_sub(1)..end)
        }
    };
    if let Some(spelling) = similar_words(word).into_iter().find(|spelling| works(spelling)) {
        return Some(format!("Did you mean `{spelling}`?"));
    }
    let needs_comma = !word.is_empty() && word.len() <= 64 && works(&format!(", {word}"));
    needs_comma.then(|| format!("Add a comma before `{word}`."))
}

/// Whether the compiler has no syntax error that starts in `range`.
fn is_accepted_up_to(request: &Request, compiler: Compiler, range: std::ops::Range<usize>) -> bool {
    let starts_inside = |span: Span| range.contains(&span.start);
    !compiler.run(request).diagnostics.iter().filter_map(|it| it.span).any(starts_inside)
}

/// Advice for C that people expect a signature to have, if that starts at `offset`.
fn foreign_syntax(text: &str, offset: usize) -> Option<String> {
    let (before, rest) = text.split_at_checked(offset)?;
    let after_operator = rest.trim_start_matches(['*', '/', '%', '+', '-', '<', '>']);
    let is_arithmetic = before.trim_end().ends_with(|it: char| it.is_ascii_digit())
        && after_operator.len() < rest.len()
        && after_operator.trim_start().starts_with(|it: char| it.is_ascii_digit() || it == '(');
    let advice = if rest.starts_with("/*") || rest.starts_with("//") {
        "A signature cannot hold comments. Put the comment between two string literals."
    } else if is_arithmetic {
        "A signature cannot hold arithmetic. Write the result as one number."
    } else if let Some(next) = rest.strip_prefix(';').map(str::trim_start) {
        if next.is_empty() || next.starts_with([')', ',']) {
            "Remove the `;`."
        } else {
            "Write `,` in place of `;`."
        }
    } else {
        return None;
    };
    Some(advice.into())
}

/// What an unknown word may have been meant as, likeliest first.
fn similar_words(word: &str) -> Vec<String> {
    if !(2..=64).contains(&word.len()) || Keyword::lex(word.as_bytes()).0.is_some() {
        return Vec::new();
    }
    let upper = word.to_uppercase();
    let lower = word.to_lowercase();
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    if RangeKind::from_letter(lower.as_bytes()[0]).is_some() && is_number(&lower[1..]) {
        return if lower == word { Vec::new() } else { vec![lower] };
    } else if let Some(number) = lower.strip_prefix("space").filter(|rest| is_number(rest)) {
        return vec![format!("space={number}")];
    }
    let most_edits = word.len() / 3;
    // An added or missing prefix counts as one edit, as in `D3D12_SHADER_VISIBILITY_PIXEL` or
    // `PIXEL` for `SHADER_VISIBILITY_PIXEL`.
    let distance = |name: &str| {
        let name = name.to_uppercase();
        let is_affixed = has_last_words(&upper, &name) || has_last_words(&name, &upper);
        let difference_in_length = name.len().abs_diff(upper.chars().count());
        if is_affixed {
            1
        } else if difference_in_length > most_edits {
            // It takes at least this many edits, so the exact count is not needed.
            difference_in_length
        } else {
            strsim::damerau_levenshtein(&upper, &name)
        }
    };
    let mut candidates: Vec<_> = Keyword::all()
        .filter(|(_, keyword)| *keyword != Keyword::MirrorOnceJoined)
        .map(|(name, _)| (distance(name), name.len().abs_diff(word.len()), name))
        .filter(|(distance, ..)| *distance <= most_edits)
        .collect();
    candidates.sort_unstable();
    candidates.into_iter().take(8).map(|(.., name)| name.into()).collect()
}

fn has_last_words(name: &str, words: &str) -> bool {
    name.strip_suffix(words).is_some_and(|prefix| prefix.ends_with('_'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn help(source: &str) -> Option<String> {
        let request = Request::new(source);
        let compiler = Compiler::Dxc1_9;
        let span = compiler.run(&request).diagnostics[0].span.unwrap();
        for_mistake(&request, compiler, span, &mut Budget::default())
    }

    #[test]
    fn a_misspelt_word_gets_one_that_fits_there() {
        for (source, wanted) in [
            ("CBV(b0, visiblity=SHADER_VISIBILITY_ALL)", "visibility"),
            ("CBV(b0, visibility=D3D12_SHADER_VISIBILITY_PIXEL)", "SHADER_VISIBILITY_PIXEL"),
            ("CBV(B3)", "b3"),
            ("CBV(b0, space1)", "space=1"),
            ("StaticSampler(s0, filler=FILTER_ANISOTROPIC)", "filter"),
        ] {
            assert_eq!(help(source), Some(format!("Did you mean `{wanted}`?")), "{source}");
        }
    }

    #[test]
    fn nothing_is_suggested_that_would_fail_too() {
        for source in [
            "StaticSampler(s0, filter=filler)",
            "CBV(T3)",
            "CBV(b0, zebra=1)",
            "CBV(b0, space=1 2)",
        ] {
            assert_eq!(help(source), None, "{source}");
        }
    }

    #[test]
    fn a_missing_comma_is_named() {
        assert_eq!(help("CBV(b0) SRV(t0)").unwrap(), "Add a comma before `SRV`.");
        assert_eq!(help("CBV(b0 space=1)").unwrap(), "Add a comma before `space`.");
    }

    #[test]
    fn division_is_not_a_comment() {
        assert!(
            help("DescriptorTable(SRV(t0, numDescriptors=8/2))").unwrap().contains("arithmetic")
        );
        assert!(help("CBV(b0) // scene").unwrap().contains("comments"));
    }
}
