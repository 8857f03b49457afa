//! The digest of a container: MD5 with non-standard padding, so an MD5 crate cannot compute it.

use super::words::padded;

const BLOCK: usize = 64;

/// The digest of a signed container.
pub(super) fn retail(data: &[u8]) -> [u8; 16] {
    let length = data.len() as u32;
    digest(data, length << 3, length << 1 | 1)
}

/// The digest of a container that runs only under Direct3D's debug layer.
pub(super) fn debug(data: &[u8]) -> [u8; 16] {
    let length = data.len() as u32;
    digest(data, length << 4 | 0xf, length << 2 | 1 << 28)
}

/// MD5 ends with the bit count. Here the last block starts and ends with a word made from the length.
fn digest(data: &[u8], first_word: u32, last_word: u32) -> [u8; 16] {
    let (blocks, rest) = data.as_chunks::<BLOCK>();
    let mut ending = rest.to_vec();
    ending.push(0x80);
    if rest.len() < 56 {
        ending.splice(..0, first_word.to_le_bytes());
        ending.resize(BLOCK - 4, 0);
    } else {
        ending.resize(BLOCK, 0);
        ending.extend(first_word.to_le_bytes());
        ending.resize(2 * BLOCK - 4, 0);
    }
    ending.extend(last_word.to_le_bytes());

    let sines =
        std::array::from_fn(|step| ((step as f64 + 1.0).sin().abs() * 2f64.powi(32)) as u32);
    let mut state = [0x6745_2301, 0xefcd_ab89, 0x98ba_dcfe, 0x1032_5476];
    for block in blocks.iter().chain(ending.as_chunks().0) {
        compress(&mut state, &padded(block), &sines);
    }
    std::array::from_fn(|index| state[index / 4].to_le_bytes()[index % 4])
}

/// The four rounds of RFC 1321.
fn compress(state: &mut [u32; 4], block: &[u32; 16], sines: &[u32; 64]) {
    const SHIFTS: [[u32; 4]; 4] =
        [[7, 12, 17, 22], [5, 9, 14, 20], [4, 11, 16, 23], [6, 10, 15, 21]];
    let [mut a, mut b, mut c, mut d] = *state;
    for (step, sine) in sines.iter().enumerate() {
        let (mixed, word) = match step / 16 {
            0 => ((b & c) | (!b & d), step),
            1 => ((d & b) | (!d & c), 5 * step + 1),
            2 => (b ^ c ^ d, 3 * step + 5),
            _ => (c ^ (b | !d), 7 * step),
        };
        let sum = a.wrapping_add(mixed).wrapping_add(*sine).wrapping_add(block[word % 16]);
        (a, d, c, b) = (d, c, b, b.wrapping_add(sum.rotate_left(SHIFTS[step / 16][step % 4])));
    }
    for (word, addend) in state.iter_mut().zip([a, b, c, d]) {
        *word = word.wrapping_add(addend);
    }
}
