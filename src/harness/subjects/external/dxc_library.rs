//! Finds the signature of a library's entry point in a container that dxc wrote.
//!
//! The blob has no part of its own. It is in bitcode, as an array of bytes that starts at any bit.
//! dxc strips it from the program in `DXIL`, and keeps it in the copy for reflection in `STAT`. A
//! blob describes itself so fully that it can be found by its form, without parsing bitcode.

use crate::signature::Signature;

/// The blob of the first entry point that has one. `None` if the container is not a library.
pub fn entry_signature(container: &[u8]) -> Option<Vec<u8>> {
    const LIBRARY: [u8; 2] = [6, 0];
    // The part's tag and size, the stage in the upper half of a word, a size, and `DXIL`.
    let is_library_part = |at: &usize| {
        let header = &container[*at..*at + 20];
        matches!(&header[..4], b"STAT" | b"DXIL")
            && header[10..12] == LIBRARY
            && header.ends_with(b"DXIL")
    };
    let start = (0..container.len().saturating_sub(20)).find(is_library_part)?;
    let bitcode = &container[start..];
    // The first blob that starts `shift` bits into a byte, with the offset of that byte.
    let at_shift = |shift: u32| {
        let pairs = bitcode.windows(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
        let bytes: Vec<_> = pairs.map(|pair| (pair >> shift) as u8).collect();
        (0..bytes.len()).find_map(|at| Some((at, blob_at(&bytes[at..])?)))
    };
    (0..8).filter_map(at_shift).min().map(|(_, blob)| blob)
}

fn blob_at(bytes: &[u8]) -> Option<Vec<u8>> {
    // The version, a count, and the offset of the parameters, which follow the header.
    let [1 | 2, 0, 0, 0, _, _, _, _, 24, 0, 0, 0, ..] = bytes else { return None };
    let blob = Signature::from_blob(bytes).ok()?.to_blob();
    bytes.starts_with(&blob).then_some(blob)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blob_is_found_at_any_bit_of_a_library_and_in_nothing_else() {
        let blob = crate::dxc::parse("CBV(b7), SRV(t1)", Default::default()).unwrap().to_blob();
        for shift in 0..8 {
            let padded = [&[0xff; 9][..], &blob, &[0xff; 9]].concat();
            let pairs = padded.windows(2).map(|pair| u16::from_le_bytes([pair[0], pair[1]]));
            let bitcode: Vec<_> = pairs.map(|pair| (pair >> shift) as u8).collect();
            let part = |tag: &[u8], stage, bitcode: &[u8]| {
                [tag, b"\0\0\0\0\x63\0", &[stage], b"\0\0\0\0\0DXIL", bitcode].concat()
            };
            let stripped = [part(b"STAT", 6, &bitcode), part(b"DXIL", 6, &[0xff; 9])].concat();
            assert_eq!(entry_signature(&stripped).as_ref(), Some(&blob));
            assert_eq!(entry_signature(&part(b"DXIL", 6, &bitcode)).as_ref(), Some(&blob));
            assert_eq!(entry_signature(&part(b"STAT", 5, &bitcode)), None);
        }
    }
}
