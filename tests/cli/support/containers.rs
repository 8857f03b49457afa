//! Compiled shaders, made by hand.

pub fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// An unsigned container.
pub fn container(parts: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let header_size = 32 + 4 * parts.len();
    let (mut offsets, mut body) = (Vec::new(), Vec::new());
    for (tag, data) in parts {
        offsets.push((header_size + body.len()) as u32);
        body.extend([tag.as_bytes(), &bytes(&[data.len() as u32]), data].concat());
    }
    let counts = [1, (header_size + body.len()) as u32, parts.len() as u32];
    [b"DXBC", &[0; 16][..], &bytes(&counts), &bytes(&offsets), &body].concat()
}

/// The `PSV0` part of a pixel shader that reads a texture at each of these registers.
pub fn textures_at(registers: &[u32]) -> (&'static str, Vec<u8>) {
    const TYPED_SRV: u32 = 3;
    let mut words = vec![registers.len() as u32, 16];
    words.extend(registers.iter().flat_map(|&register| [TYPED_SRV, 0, register, register]));
    ("PSV0", [bytes(&[36]), vec![0; 36], bytes(&words)].concat())
}
