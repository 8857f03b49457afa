//! Writes signatures as the metadata of clang's IR.

use rootsig::signature::{Parameter, Signature, StaticSampler, Version};

/// The module of a batch, whose functions are `f0`, `f1` and so on. `None` is a dropped signature.
pub fn module<'a>(signatures: impl IntoIterator<Item = Option<&'a Signature>>) -> String {
    let (mut nodes, mut entries) = (Nodes::default(), Vec::new());
    for (index, signature) in signatures.into_iter().enumerate() {
        if let Some(signature) = signature {
            let (elements, version) = (nodes.elements(signature), signature.version.value());
            entries.push(nodes.add(format!("ptr @f{index}, {elements}, i32 {version}")));
        }
    }
    let (entries, nodes) = (entries.join(", "), nodes.lines.concat());
    format!("target triple = \"dxil\"\n\n!dx.rootsignatures = !{{{entries}}}\n\n{nodes}")
}

#[derive(Default)]
struct Nodes {
    lines: Vec<String>,
}

impl Nodes {
    /// Returns the new node's name.
    fn add(&mut self, operands: String) -> String {
        let name = format!("!{}", self.lines.len());
        self.lines.push(format!("{name} = !{{{operands}}}\n"));
        name
    }

    fn record(&mut self, kind: &str, operands: impl IntoIterator<Item = String>) -> String {
        self.add(format!("!\"{kind}\", {}", Vec::from_iter(operands).join(", ")))
    }

    fn elements(&mut self, signature: &Signature) -> String {
        let mut elements = vec![self.record("RootFlags", [integer(signature.flags.bits())])];
        for parameter in &signature.parameters {
            elements.push(self.parameter(parameter));
        }
        for sampler in &signature.static_samplers {
            elements.push(self.record("StaticSampler", sampler_operands(*sampler)));
        }
        self.add(elements.join(", "))
    }

    fn parameter(&mut self, parameter: &Parameter) -> String {
        let visibility = parameter.visibility().value();
        match parameter {
            Parameter::Constants(constants) => {
                let words = [
                    visibility,
                    constants.register,
                    constants.space,
                    constants.num_32bit_constants,
                ];
                self.record("RootConstants", words.map(integer))
            }
            Parameter::Descriptor(descriptor) => {
                let words =
                    [visibility, descriptor.register, descriptor.space, descriptor.flags.bits()];
                self.record(&format!("Root{}", descriptor.kind), words.map(integer))
            }
            Parameter::Table(table) => {
                let mut operands = vec![integer(visibility)];
                for range in &table.ranges {
                    let (count, flags) = (range.num_descriptors, range.flags.bits());
                    let words = [count, range.register, range.space, range.offset, flags];
                    operands.push(self.record(range.kind.name(), words.map(integer)));
                }
                self.record("DescriptorTable", operands)
            }
        }
    }
}

fn integer(word: u32) -> String {
    format!("i32 {}", word.cast_signed())
}

/// A sampler's operands are its words in a blob of version 1.2, which ends with its samplers.
fn sampler_operands(sampler: StaticSampler) -> Vec<String> {
    const WORD_COUNT: usize = 14;
    /// `mipLODBias`, `minLOD` and `maxLOD`.
    const FLOAT_INDICES: [usize; 3] = [4, 8, 9];
    let (version, static_samplers) = (Version::V1_2, vec![sampler]);
    let blob = Signature { version, static_samplers, ..Signature::default() }.to_blob();
    let (words, _) = blob[blob.len() - 4 * WORD_COUNT..].as_chunks();
    let operand = |(index, &word): (usize, &[u8; 4])| {
        if FLOAT_INDICES.contains(&index) {
            format!("float 0x{:016X}", f64::from(f32::from_le_bytes(word)).to_bits())
        } else {
            integer(u32::from_le_bytes(word))
        }
    };
    words.iter().enumerate().map(operand).collect()
}
