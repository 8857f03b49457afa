//! Parses a number with both front ends, and finds the cause if they disagree.

use super::{Cause, Divergence};
use crate::dxc::{self, TokenKind};
use crate::{Span, clang};

pub(super) fn register(text: &str, span: Span, found: &mut Vec<Divergence>) {
    let by_dxc = match dxc::lex_exact_token(text) {
        Some(TokenKind::Register(_, number)) => Some(number),
        _ => None,
    };
    let by_clang = clang::parse_exact_register(text);
    let Some((letter, number)) = text.split_at_checked(1) else { return };
    if by_dxc != by_clang
        && let Some(intended) = by_dxc.or(by_clang)
    {
        let cause = if by_dxc.is_none() && text.len() > dxc::MAX_TOKEN_LENGTH {
            Cause::LongNumber
        } else if is_digits(number) {
            Cause::OctalNumber
        } else if by_clang.is_some() || is_float_to_clang(number) {
            Cause::RegisterAsFloat
        } else {
            Cause::RegisterSuffix
        };
        let readings = Readings::new(by_dxc, by_clang, |number| format!("{letter}{number}"));
        found.push(
            different_values(cause, text, span, readings)
                .replaced_by(format!("{letter}{intended}")),
        );
    }
    if by_dxc == Some(u32::MAX) {
        found.push(Divergence::new(Cause::LastRegister, span));
    }
}

pub(super) fn unsigned(text: &str, span: Span, found: &mut Vec<Divergence>) {
    let joined = join_sign(text, span, found);
    let by_dxc = match dxc::lex_exact_token(&joined) {
        Some(TokenKind::Unsigned(number)) => Some(number),
        _ => None,
    };
    let by_clang = clang::parse_exact_unsigned(&joined);
    if by_dxc != by_clang
        && let Some(intended) = by_dxc.or(by_clang)
    {
        let is_cut = by_dxc.is_none() && joined.len() > dxc::MAX_TOKEN_LENGTH;
        let cause = if is_cut { Cause::LongNumber } else { Cause::OctalNumber };
        let readings = Readings::new(by_dxc, by_clang, |number| number.to_string());
        let sign = if text.starts_with('+') { "+" } else { "" };
        found.push(
            different_values(cause, text, span, readings).replaced_by(format!("{sign}{intended}")),
        );
    }
}

pub(super) fn float(text: &str, span: Span, found: &mut Vec<Divergence>) {
    let joined = join_sign(text, span, found);
    let by_dxc = dxc::lex_exact_token(&joined).and_then(TokenKind::as_float);
    let by_clang = clang::parse_exact_float(&joined);
    if by_dxc.map(f32::to_bits) == by_clang.map(f32::to_bits) {
        return;
    }
    let Some(intended) = by_dxc.or(by_clang) else { return };
    let body = joined.trim_start_matches(['+', '-']);
    let sign = &joined[..joined.len() - body.len()];
    let canonical = crate::signature::float_text(intended);
    let (cause, replacement) = if by_dxc.is_none() && joined.len() > dxc::MAX_TOKEN_LENGTH {
        (Cause::LongNumber, canonical)
    } else if is_digits(body) {
        let decimal = by_dxc.map(|_| format!("{sign}{}", body.trim_start_matches('0')));
        (Cause::OctalNumber, decimal.unwrap_or(canonical))
    } else if let Some(digits) = body.strip_suffix(['f', 'F']).filter(|digits| is_digits(digits)) {
        (Cause::IntegerWithF, format!("{sign}{digits}.{}", &body[digits.len()..]))
    } else if let Some(fraction) = body.strip_prefix('.')
        && !fraction.starts_with(|next: char| next.is_ascii_digit())
    {
        (Cause::FloatWithoutDigits, canonical)
    } else if let Some(plain) = joined.strip_suffix("16").filter(|rest| rest.ends_with(['f', 'F']))
    {
        (Cause::HalfSuffix, plain.to_owned())
    } else {
        (Cause::TinyFloat, canonical)
    };
    let readings = Readings::new(by_dxc, by_clang, |number| format!("{number:?}"));
    found.push(different_values(cause, text, span, readings).replaced_by(replacement));
}

/// A number in place of flags, which can only be zero.
pub(super) fn zero_flags(text: &str, span: Span, found: &mut Vec<Divergence>) {
    if let Some(unsigned) = text.strip_prefix('+') {
        found.push(Divergence::new(Cause::SignedZeroFlags, span).replaced_by(unsigned));
    } else if text.len() > dxc::MAX_TOKEN_LENGTH {
        found.push(Divergence::new(Cause::LongNumber, span).replaced_by("0"));
    }
}

/// Reports and removes white space after the sign, so that other causes can still be found.
fn join_sign(text: &str, span: Span, found: &mut Vec<Divergence>) -> String {
    let joined: String = text.split_whitespace().collect();
    if joined != text {
        found.push(Divergence::new(Cause::DetachedSign, span).replaced_by(&joined));
    }
    joined
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_float_to_clang(text: &str) -> bool {
    let unsuffixed = text.trim_end_matches(['f', 'F']);
    unsuffixed.contains(['e', 'E']) && unsuffixed.parse::<f64>().is_ok()
}

/// Each compiler's value for a number, as text. `None` means that it reports an error.
struct Readings {
    dxc: Option<String>,
    clang: Option<String>,
}

impl Readings {
    fn new<T>(dxc: Option<T>, clang: Option<T>, show: impl Fn(T) -> String) -> Self {
        Self { dxc: dxc.map(&show), clang: clang.map(&show) }
    }
}

fn different_values(cause: Cause, text: &str, span: Span, readings: Readings) -> Divergence {
    let by_dxc = readings.dxc.as_deref().unwrap_or("an error");
    let by_clang = readings.clang.as_deref().unwrap_or("an error");
    let subject = if text.len() > 40 { "this".into() } else { format!("`{text}`") };
    Divergence {
        message: format!("{subject} is {by_dxc} in DXC and {by_clang} in clang"),
        ..Divergence::new(cause, span)
    }
}
