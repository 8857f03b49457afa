//! The nearest keyword to a misspelt one.

use crate::Span;
use crate::signature::RangeKind;
use crate::signature::keyword::Keyword;
use crate::signature::scan::word_length;

/// Advice for the token at `span`, if it is an unknown word that is close to a known one.
pub(super) fn nearest_keyword(source: &str, span: Span) -> Option<String> {
    let word = source.get(span.range()).filter(|it| (2..=64).contains(&it.len()))?;
    if word_length(word.as_bytes()) < word.len() || Keyword::lex(word.as_bytes()).0.is_some() {
        return None;
    }
    let upper = word.to_uppercase();
    let lower = word.to_lowercase();
    let is_register =
        RangeKind::from_letter(lower.as_bytes()[0]).is_some() && lower[1..].parse::<u32>().is_ok();
    let suggestion = if is_register {
        Some(lower).filter(|it| it != word)?
    } else if let Some(number) = lower.strip_prefix("space").filter(|it| it.parse::<u32>().is_ok())
    {
        format!("space={number}")
    } else {
        // Direct3D's own names are these with a prefix, and people also leave ours off.
        let distance = |name: &str| {
            let name = name.to_uppercase();
            let is_affixed =
                upper.ends_with(&format!("_{name}")) || name.ends_with(&format!("_{upper}"));
            if is_affixed { 1 } else { strsim::damerau_levenshtein(&upper, &name) }
        };
        let candidates =
            Keyword::all().filter(|(_, keyword)| *keyword != Keyword::MirrorOnceJoined);
        let (distance, _, name) = candidates
            .map(|(name, _)| (distance(name), name.len().abs_diff(word.len()), name))
            .min()?;
        (distance <= word.len() / 3).then(|| name.to_owned())?
    };
    Some(format!("Did you mean `{suggestion}`?"))
}
