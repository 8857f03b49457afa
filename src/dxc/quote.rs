//! Recovers the token to quote in an error. It lexes the text again, so that error handling costs
//! nothing on valid input.

use super::lexer::Lexer;
use super::token::TokenKind;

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
