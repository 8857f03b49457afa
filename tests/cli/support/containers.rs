//! Compiled shaders, made by hand.

/// Each word in little-endian order.
pub fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// An unsigned container. Each part is a tag of four letters, and its data.
pub fn container(parts: &[(&str, Vec<u8>)]) -> Vec<u8> {
    const HEADER_SIZE: usize = 32;
    let (digest, version) = ([0; 16], 1);
    let body = offsets_and_parts(HEADER_SIZE, parts);
    let (size, part_count) = ((HEADER_SIZE + body.len()) as u32, parts.len() as u32);
    [b"DXBC", &digest[..], &bytes(&[version, size, part_count]), &body].concat()
}

/// What follows the header of a container, or of its `RDAT` part: the offset of each part, and then
/// each part's tag, size and data.
pub fn offsets_and_parts(header_size: usize, parts: &[(impl AsRef<[u8]>, Vec<u8>)]) -> Vec<u8> {
    let first_offset = header_size + 4 * parts.len();
    let (mut offsets, mut body) = (Vec::new(), Vec::new());
    for (tag, data) in parts {
        offsets.push((first_offset + body.len()) as u32);
        body.extend([tag.as_ref(), &bytes(&[data.len() as u32]), data].concat());
    }
    [bytes(&offsets), body].concat()
}

/// The types of resource in a `PSV0` part.
#[derive(Clone, Copy)]
pub enum ResourceType {
    Sampler = 1,
    #[allow(dead_code, reason = "only tests/subjects uses it")]
    ConstantBuffer = 2,
    Texture = 3,
}

/// The `PSV0` part of a pixel shader that uses a resource of this type at each of these registers.
pub fn resources_at(resource_type: ResourceType, registers: &[u32]) -> (&'static str, Vec<u8>) {
    const RECORD_SIZE: u32 = 16;
    const SPACE: u32 = 0;
    // All zeros describe a pixel shader.
    let stage_information = vec![0; 36];
    let mut resources = vec![registers.len() as u32, RECORD_SIZE];
    for &register in registers {
        let (first, last) = (register, register);
        resources.extend([resource_type as u32, SPACE, first, last]);
    }
    let size = bytes(&[stage_information.len() as u32]);
    ("PSV0", [size, stage_information, bytes(&resources)].concat())
}
