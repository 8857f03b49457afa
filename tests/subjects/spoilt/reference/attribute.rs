//! Finds the signatures in a shader that rootsig wrote.

const START: &str = "[RootSignature(";

/// One `[RootSignature("...")]`. All its offsets are in the shader.
pub struct Attribute {
    pub name_offset: usize,
    /// Each byte of the literal's value, with the offset at which it is spelt.
    bytes: Vec<(u8, usize)>,
    closing_quote: usize,
}

impl Attribute {
    pub fn all_in(shader: &str) -> Vec<Self> {
        shader.match_indices(START).map(|(offset, _)| Self::read(shader, offset)).collect()
    }

    fn read(shader: &str, start: usize) -> Self {
        let opening_quote = start + shader[start..].find('"').unwrap();
        let (mut offset, mut bytes) = (opening_quote + 1, Vec::new());
        loop {
            let (byte, width) = match shader.as_bytes()[offset..] {
                [b'"', ..] => return Self { name_offset: start + 1, bytes, closing_quote: offset },
                [b'\\', letter, ..] => (unescape(letter), 2),
                [byte, ..] => (byte, 1),
                [] => panic!("a literal is not closed"),
            };
            bytes.push((byte, offset));
            offset += width;
        }
    }

    pub fn source(&self) -> String {
        String::from_utf8(self.bytes.iter().map(|(byte, _)| *byte).collect()).unwrap()
    }

    /// Where a byte of the source is spelt.
    pub fn offset_of(&self, index: usize) -> usize {
        self.bytes.get(index).map_or(self.closing_quote, |(_, offset)| *offset)
    }
}

fn unescape(letter: u8) -> u8 {
    match letter {
        b't' => b'\t',
        b'n' => b'\n',
        b'v' => b'\x0b',
        b'f' => b'\x0c',
        b'r' => b'\r',
        other => other,
    }
}
