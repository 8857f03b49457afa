//! FileCheck lines for the metadata that clang emits for a signature.

use indexmap::IndexMap;

use crate::signature::{DescriptorTable, Parameter, Signature, StaticSampler};

/// The start of an entry. A signature that is compiled alone has `null` for its function.
const ANY_FUNCTION: &str = "{{.+}}";

/// `text` gives the order of the elements, which the IR keeps and a [`Signature`] does not. `None`
/// if it does not have the signature's elements.
pub fn lines(signature: &Signature, text: &str) -> Option<Vec<String>> {
    let mut nodes = Nodes::default();
    let (mut parameters, mut samplers) =
        (signature.parameters.iter(), signature.static_samplers.iter());
    let mut elements = Vec::new();
    for keyword in element_keywords(text) {
        elements.push(match keyword.as_str() {
            "rootflags" => Node::leaf("FLAGS", "RootFlags", &[signature.flags.bits()]),
            "staticsampler" => sampler(samplers.next()?),
            _ => parameter(parameters.next()?),
        });
    }
    if parameters.next().is_some() || samplers.next().is_some() {
        return None;
    }
    let list = Node { role: "ELEMENTS", operands: Vec::new(), children: elements };
    let version = signature.version.value();
    let mut lines = vec![
        "CHECK: !dx.rootsignatures = !{![[#ENTRY:]]}".into(),
        format!("CHECK: ![[#ENTRY]] = {ANY_FUNCTION}, {}, i32 {version}}}", nodes.reference(&list)),
    ];
    nodes.check(&list, &mut lines);
    Some(lines)
}

/// The words outside all parentheses, in lower case.
fn element_keywords(text: &str) -> Vec<String> {
    let mut depth = 0;
    let outside = |character: char| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        if depth == 0 && character.is_ascii_alphabetic() {
            character.to_ascii_lowercase()
        } else {
            ' '
        }
    };
    text.chars().map(outside).collect::<String>().split_whitespace().map(String::from).collect()
}

#[derive(PartialEq, Eq, Hash)]
struct Node {
    /// The start of its variable's name.
    role: &'static str,
    operands: Vec<String>,
    children: Vec<Node>,
}

impl Node {
    fn leaf(role: &'static str, kind: &str, words: &[u32]) -> Self {
        let words = words.iter().map(|word| format!("i32 {}", word.cast_signed()));
        let operands = [format!("!\"{kind}\"")].into_iter().chain(words).collect();
        Self { role, operands, children: Vec::new() }
    }
}

/// LLVM writes equal nodes once, where they are first reached.
#[derive(Default)]
struct Nodes<'a> {
    names: IndexMap<&'a Node, String>,
    checked: Vec<&'a Node>,
}

impl<'a> Nodes<'a> {
    /// The first reference to a node defines its variable.
    fn reference(&mut self, node: &'a Node) -> String {
        if let Some(name) = self.names.get(node) {
            return format!("![[#{name}]]");
        }
        let name = match self.names.keys().filter(|other| other.role == node.role).count() {
            0 => node.role.to_owned(),
            earlier => format!("{}{}", node.role, earlier + 1),
        };
        self.names.insert(node, name.clone());
        format!("![[#{name}:]]")
    }

    fn check(&mut self, node: &'a Node, lines: &mut Vec<String>) {
        if self.checked.contains(&node) {
            return;
        }
        self.checked.push(node);
        let name = self.reference(node);
        let mut operands = node.operands.clone();
        for (index, child) in node.children.iter().enumerate() {
            // FileCheck cannot use a variable on the line that defines it.
            let is_repeat = node.children[..index].contains(child);
            operands.push(if is_repeat { "![[#]]".into() } else { self.reference(child) });
        }
        lines.push(format!("CHECK: {name} = !{{{}}}", operands.join(", ")));
        node.children.iter().for_each(|child| self.check(child, lines));
    }
}

fn parameter(parameter: &Parameter) -> Node {
    let visibility = parameter.visibility().value();
    match parameter {
        Parameter::Constants(it) => Node::leaf(
            "CONSTANTS",
            "RootConstants",
            &[visibility, it.register, it.space, it.num_32bit_constants],
        ),
        Parameter::Descriptor(it) => {
            let words = [visibility, it.register, it.space, it.flags.bits()];
            Node::leaf(it.kind.name(), &format!("Root{}", it.kind), &words)
        }
        Parameter::Table(DescriptorTable { ranges, .. }) => {
            let ranges = ranges.iter().map(|it| {
                let words = [it.num_descriptors, it.register, it.space, it.offset, it.flags.bits()];
                Node::leaf("RANGE", it.kind.name(), &words)
            });
            Node {
                children: ranges.collect(),
                ..Node::leaf("TABLE", "DescriptorTable", &[visibility])
            }
        }
    }
}

fn sampler(sampler: &StaticSampler) -> Node {
    let mut node = Node::leaf("SAMPLER", "StaticSampler", &sampler.to_words());
    // The operands are the kind and then the blob's words, of which these are floats.
    for (operand, value) in [(5, sampler.mip_lod_bias), (9, sampler.min_lod), (10, sampler.max_lod)]
    {
        node.operands[operand] = format!("float {}", float(value));
    }
    node
}

/// LLVM writes a float in decimal if that reads back exactly, and otherwise in hexadecimal. Up to
/// clang 22 it is read back and written as a double, and later as a float.
fn float(value: f32) -> String {
    let scientific = format!("{value:.5e}");
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
    let exponent: i32 = exponent.parse().unwrap_or_default();
    let decimal = format!("{mantissa}0e{exponent:+03}");
    if decimal.parse() == Ok(f64::from(value)) {
        return decimal;
    }
    let newer = match decimal.parse() == Ok(value) {
        true => decimal.replace('.', "\\.").replace('+', "\\+"),
        false => format!("f0x{:08X}", value.to_bits()),
    };
    format!("{{{{0x{:X}|{newer}}}}}", f64::from(value).to_bits())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_float_is_matched_as_clang_22_and_23_write_it() {
        for (value, wanted) in [
            (-0.0, "-0.000000e+00"),
            (1e10, "1.000000e+10"),
            (1.1, r"{{0x3FF19999A0000000|1\.100000e\+00}}"),
            (16777216.0, "{{0x4170000000000000|f0x4B800000}}"),
        ] {
            assert_eq!(float(value), wanted);
        }
    }
}
