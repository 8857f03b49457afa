//! What happens to a file before it is split into tokens: trigraphs and line continuations.

/// A file's text with its trigraphs replaced and its continued lines joined.
pub struct Spliced {
    pub text: String,
    pub offsets: OffsetMap,
}

/// Maps offsets in the spliced text back to the text as written.
#[derive(Default)]
pub struct OffsetMap(Vec<Shift>);

/// The offset in each text of the byte after a trigraph or a line continuation.
struct Shift {
    spliced: usize,
    written: usize,
    is_continuation: bool,
}

impl OffsetMap {
    pub fn written(&self, offset: usize) -> usize {
        let shifts = &self.0[..self.0.partition_point(|shift| shift.spliced <= offset)];
        shifts.last().map_or(offset, |shift| shift.written + (offset - shift.spliced))
    }

    /// The inverse of [`Self::written`], for a byte that is in the spliced text.
    pub fn spliced(&self, offset: usize) -> usize {
        let shifts = &self.0[..self.0.partition_point(|shift| shift.written <= offset)];
        shifts.last().map_or(offset, |shift| shift.spliced + (offset - shift.written))
    }

    /// Whether a line was joined directly before one of these bytes.
    pub fn has_continuation(&self, range: std::ops::Range<usize>) -> bool {
        let from = self.0.partition_point(|shift| shift.spliced < range.start);
        let mut inside = self.0[from..].iter().take_while(|shift| shift.spliced < range.end);
        inside.any(|shift| shift.is_continuation)
    }
}

/// The character that the trigraph at the start of `text` stands for.
pub fn trigraph(text: &[u8]) -> Option<char> {
    let [b'?', b'?', third, ..] = text else { return None };
    let index = b"=/'()!<>-".iter().position(|byte| byte == third)?;
    Some(b"#\\^[]|{}~"[index].into())
}

pub fn splice(written: &str, has_trigraphs: bool) -> Spliced {
    let mut text = String::with_capacity(written.len());
    let mut shifts = Vec::new();
    let bytes = written.as_bytes();
    // How much of `written` has been dealt with.
    let mut copied = 0;
    for (at, &byte) in bytes.iter().enumerate().filter(|(_, byte)| matches!(byte, b'\\' | b'?')) {
        let (character, end) = match trigraph(&bytes[at..]).filter(|_| has_trigraphs) {
            Some(character) => (character, at + 3),
            None => (char::from(byte), at + 1),
        };
        let line_break = if character == '\\' { line_break_length(&bytes[end..]) } else { None };
        let is_continuation = line_break.is_some();
        let is_trigraph = end > at + 1;
        if at < copied || !(is_continuation || is_trigraph) {
            continue;
        }
        text += &written[copied..at];
        if !is_continuation {
            text.push(character);
        }
        copied = end + line_break.unwrap_or(0);
        shifts.push(Shift { spliced: text.len(), written: copied, is_continuation });
    }
    Spliced { text: text + &written[copied..], offsets: OffsetMap(shifts) }
}

/// Both compilers allow blanks between a backslash and the end of its line, or of the file.
fn line_break_length(bytes: &[u8]) -> Option<usize> {
    let blanks = bytes.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    match bytes[blanks..] {
        [b'\r', b'\n', ..] => Some(blanks + 2),
        [b'\r' | b'\n', ..] => Some(blanks + 1),
        [] if blanks == 0 => Some(0),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_lead_back_to_the_written_text() {
        let spliced = splice("a\\ \r\nb??!c??/\nd\\e\\", true);
        assert_eq!(spliced.text, "ab|cd\\e");
        let written: Vec<_> = (0..7).map(|offset| spliced.offsets.written(offset)).collect();
        assert_eq!(written, [0, 5, 6, 9, 14, 15, 16]);
        assert!(written.iter().enumerate().all(|(at, it)| spliced.offsets.spliced(*it) == at));
        assert_eq!(splice("??!", false).text, "??!");
    }
}
