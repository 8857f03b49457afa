//! Reads signatures out of LLVM's textual IR, the only output in which clang shows exact values.

use std::collections::HashMap;

use crate::signature::{
    DescriptorFlags, DescriptorRange, DescriptorTable, Parameter, RangeFlags, RootConstants,
    RootDescriptor, RootFlags, Signature, StaticSampler, Version, Visibility,
};

/// One function's signature.
#[derive(Debug, PartialEq)]
pub enum Emitted {
    Decoded(Signature),
    /// The signature has something that rootsig does not know, such as a new flag. Each line has
    /// the operands of one metadata node, without its references to other nodes.
    Undecoded(Vec<String>),
}

/// Each signature, with its function's name. `None` if the text cannot be parsed as a module.
pub fn signatures(ir: &str) -> Option<Vec<(&str, Emitted)>> {
    if !ir.lines().any(|line| line.starts_with("target triple")) {
        return None;
    }
    let nodes = ir.lines().filter_map(|line| {
        let (name, operands) = line.split_once(" = !{")?;
        Some((name, operands.strip_suffix('}')?.split_terminator(", ").collect()))
    });
    let mut metadata = Metadata { nodes: nodes.collect(), budget: ir.len().saturating_mul(16) };
    if !metadata.nodes.contains_key("!dx.rootsignatures") {
        return Some(Vec::new());
    }
    metadata.node("!dx.rootsignatures")?.into_iter().map(|entry| metadata.entry(entry)).collect()
}

/// A function's name as the IR has it: in quotes and with escapes, unless it is plain ASCII.
pub fn spelt(name: &str) -> String {
    if name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return name.into();
    }
    let escaped =
        |byte: u8| if byte.is_ascii() { char::from(byte).into() } else { format!("\\{byte:02X}") };
    format!("\"{}\"", String::from_iter(name.bytes().map(escaped)))
}

struct Metadata<'a> {
    nodes: HashMap<&'a str, Vec<&'a str>>,
    /// Operands left to read. Equal nodes are shared, so a small file could expand without limit.
    budget: usize,
}

impl<'a> Metadata<'a> {
    fn node(&mut self, name: &str) -> Option<Vec<&'a str>> {
        let operands = self.nodes.get(name)?;
        self.budget = self.budget.checked_sub(operands.len())?;
        Some(operands.clone())
    }

    /// A node whose first operand is a string that names its kind.
    fn record(&mut self, name: &str) -> Option<(&'a str, Vec<&'a str>)> {
        let node = self.node(name)?;
        let (kind, operands) = node.split_first()?;
        Some((kind.strip_prefix("!\"")?.strip_suffix('"')?, operands.to_vec()))
    }

    fn entry(&mut self, name: &str) -> Option<(&'a str, Emitted)> {
        let [function, elements, version] = self.node(name)?[..] else { return None };
        let emitted = match self.signature(elements, version) {
            Some(signature) => Emitted::Decoded(signature),
            None => Emitted::Undecoded(self.lines(elements, version)?),
        };
        Some((function.trim_start_matches("ptr @"), emitted))
    }

    /// The version, and then each node below `elements` in the order in which it is reached.
    fn lines(&mut self, elements: &'a str, version: &str) -> Option<Vec<String>> {
        let mut lines = vec![version.to_owned()];
        let mut pending = vec![elements];
        while let Some(name) = pending.pop() {
            let operands = self.node(name)?.into_iter();
            let (nodes, values): (Vec<_>, Vec<_>) =
                operands.partition(|operand| self.nodes.contains_key(operand));
            if !values.is_empty() {
                lines.push(values.join(", "));
            }
            pending.extend(nodes.into_iter().rev());
        }
        Some(lines)
    }

    fn signature(&mut self, elements: &str, version: &str) -> Option<Signature> {
        let mut signature =
            Signature { version: Version::from_value(word(version)?)?, ..Signature::default() };
        for element in self.node(elements)? {
            self.element(element, &mut signature)?;
        }
        Some(signature)
    }

    fn element(&mut self, name: &str, signature: &mut Signature) -> Option<()> {
        let (kind, operands) = self.record(name)?;
        if kind == "DescriptorTable" {
            let (visibility, clauses) = operands.split_first()?;
            signature.parameters.push(Parameter::Table(DescriptorTable {
                visibility: Visibility::from_value(word(visibility)?)?,
                ranges: clauses.iter().map(|clause| self.range(clause)).collect::<Option<_>>()?,
            }));
            return Some(());
        }
        let words = words(&operands)?;
        match (kind, &words[..]) {
            // clang 21 allows this element more than once.
            ("RootFlags", &[flags]) => signature.flags |= RootFlags::from_bits(flags)?,
            ("StaticSampler", _) => signature.static_samplers.push(static_sampler(words)?),
            _ => signature.parameters.push(root_parameter(kind, &words)?),
        }
        Some(())
    }

    fn range(&mut self, name: &str) -> Option<DescriptorRange> {
        let (kind, operands) = self.record(name)?;
        let [num_descriptors, register, space, offset, flags] = words(&operands)?[..] else {
            return None;
        };
        let kind = kind.parse().ok()?;
        let flags = RangeFlags::from_bits(flags)?;
        Some(DescriptorRange { kind, register, space, num_descriptors, offset, flags })
    }
}

/// The operands are in the blob's order. clang 21 lacks the last, the flags. A newer clang's extra
/// operand is harmless for as long as it is zero.
fn static_sampler(mut words: Vec<u32>) -> Option<StaticSampler> {
    const LENGTH: usize = 14;
    if words.len() < LENGTH - 1 || words.iter().skip(LENGTH).any(|word| *word != 0) {
        return None;
    }
    words.resize(LENGTH, 0);
    StaticSampler::from_words(words.try_into().ok()?).ok()
}

/// Root constants or a root descriptor. `kind` is a node's name, such as `RootCBV`.
fn root_parameter(kind: &str, words: &[u32]) -> Option<Parameter> {
    let &[visibility, register, space, last] = words else { return None };
    let visibility = Visibility::from_value(visibility)?;
    Some(match kind.strip_prefix("Root")? {
        "Constants" => Parameter::Constants(RootConstants {
            register,
            space,
            num_32bit_constants: last,
            visibility,
        }),
        class => Parameter::Descriptor(RootDescriptor {
            kind: class.parse().ok()?,
            register,
            space,
            flags: DescriptorFlags::from_bits(last)?,
            visibility,
        }),
    })
}

fn words(operands: &[&str]) -> Option<Vec<u32>> {
    operands.iter().map(|operand| word(operand)).collect()
}

/// The bits of an integer or a float. Up to clang 22, a float in hexadecimal is written as a double.
fn word(operand: &str) -> Option<u32> {
    match operand.split_once(' ')? {
        ("i32", number) => number.parse().ok().map(i32::cast_unsigned),
        ("float", number) => match number.split_once("0x") {
            Some(("f", bits)) => u32::from_str_radix(bits, 16).ok(),
            Some((_, bits)) => {
                Some((f64::from_bits(u64::from_str_radix(bits, 16).ok()?) as f32).to_bits())
            }
            None => number.parse().ok().map(f32::to_bits),
        },
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_spelt_as_clang_22_writes_it() {
        assert_eq!(["a_1", "a$b", "\u{e9}"].map(spelt), ["a_1", r#""a$b""#, r#""\C3\A9""#]);
    }

    #[test]
    fn floats_are_exact_in_the_spelling_of_every_release() {
        for (operand, wanted) in [
            ("float 0x47EFFFFFE0000000", f32::MAX),
            ("float f0x7F7FFFFF", f32::MAX),
            ("float 1.100000e+00", 1.1),
            ("float -0.000000e+00", -0.0),
        ] {
            assert_eq!(word(operand), Some(wanted.to_bits()), "{operand}");
        }
    }

    #[test]
    fn unparsable_text_is_not_mistaken_for_a_dropped_signature() {
        assert_eq!(signatures(""), None);
        assert_eq!(signatures("target triple = \"dxil\"\n"), Some(Vec::new()));
        assert_eq!(signatures("target triple = \"dxil\"\n!dx.rootsignatures = !{!7}\n"), None);
    }
}
