//! Recovers source text for an error: the token to quote, or the span of an element.
//!
//! Both lex the text again, so that error handling costs nothing on valid input.

use super::lexer::{Lexer, TokenKind};
use super::validate::Site;
use crate::Span;
use crate::signature::keyword::Keyword;

/// The last token as DXC's messages show it.
///
/// DXC lexes into two buffers in turn, and forgets to terminate an incomplete number. Its message
/// then runs on into what the buffer held before: `mipLODBias=1e` shows `1epLODBias`.
pub(super) fn last_token(lexer: &mut Lexer<'_>) -> String {
    let source = lexer.source().as_bytes();
    let (mut buffer, mut other) = (Vec::new(), Vec::new());
    let mut replay = Lexer::new(lexer.source());
    loop {
        let is_terminated = replay.next() != TokenKind::IncompleteNumber;
        let mut written = source[replay.span().range()].to_vec();
        written.extend(is_terminated.then_some(0));
        buffer.splice(..written.len().min(buffer.len()), written);
        if replay.span().start >= lexer.span().start {
            break;
        }
        std::mem::swap(&mut buffer, &mut other);
    }
    let terminator = buffer.iter().position(|byte| *byte == 0);
    lexer.undefined |= terminator.is_none();
    String::from_utf8_lossy(&buffer[..terminator.unwrap_or(buffer.len())]).into_owned()
}

/// The span of a whole element or clause. `source` must be syntactically valid.
pub(super) fn locate(source: &str, site: Site) -> Span {
    let whole = Span::new(0, source.len());
    let (index, is_sampler) = match site {
        Site::Parameter(index) | Site::Range { parameter: index, .. } => (index, false),
        Site::Sampler(index) => (index, true),
    };
    let element = calls(source, whole, 0)
        .filter(|(keyword, _)| *keyword != Keyword::RootFlags)
        .filter(|(keyword, _)| (*keyword == Keyword::StaticSampler) == is_sampler)
        .nth(index)
        .map_or(whole, |(_, span)| span);
    match site {
        Site::Range { slot, .. } => {
            calls(source, element, 1).nth(slot).map_or(element, |(_, span)| span)
        }
        Site::Parameter(_) | Site::Sampler(_) => element,
    }
}

/// Each `keyword(...)` in `within` that has `depth` parentheses around it.
fn calls(source: &str, within: Span, depth: usize) -> impl Iterator<Item = (Keyword, Span)> {
    let mut lexer = Lexer::starting_at(&source[..within.end], within.start);
    let mut open = Vec::new();
    std::iter::from_fn(move || {
        loop {
            let (kind, token) = (lexer.next(), lexer.span());
            match kind {
                TokenKind::End => return None,
                TokenKind::Keyword(keyword) if lexer.eat(b'(') => open.push((keyword, token.start)),
                TokenKind::Punctuation(b')') => {
                    let (keyword, start) = open.pop()?;
                    if open.len() == depth {
                        return Some((keyword, Span::new(start, token.end)));
                    }
                }
                _ => {}
            }
        }
    })
}
