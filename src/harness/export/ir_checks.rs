//! FileCheck lines for the metadata that clang emits for a signature.

use std::collections::{BTreeSet, HashMap, HashSet};

use indexmap::IndexSet;

use super::focus::{Focus, SAMPLER_FIELDS};
use super::test_file::check_line;
use crate::signature::{DescriptorRange, Parameter, Signature, Site, StaticSampler};

/// One function's signature, as nodes of LLVM metadata.
pub struct SignatureMetadata {
    /// The start of the entry's node.
    start: String,
    elements: Node,
    version: u32,
    /// The indices of the operands to check in each node.
    checked: Vec<(Node, BTreeSet<usize>)>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Node {
    /// The start of the name of the node's FileCheck variable, such as `TABLE`.
    role: &'static str,
    operands: Vec<String>,
    children: Vec<Node>,
}

/// The checks of a module that has this one signature.
pub fn of_module(entry: SignatureMetadata) -> Vec<String> {
    let mut lines = of_entries(&[entry]).remove(0);
    lines[0] = lines[0].replacen("CHECK: ", "CHECK: ![[#ENTRY]] ", 1);
    lines.insert(0, "CHECK: !dx.rootsignatures = !{![[#ENTRY:]]}".into());
    lines
}

/// The checks of each entry, for a module that has them all in this order.
pub fn of_entries(entries: &[SignatureMetadata]) -> Vec<Vec<String>> {
    let mut nodes = Nodes::default();
    for (node, indices) in entries.iter().flat_map(|entry| &entry.checked) {
        nodes.operands_to_check.entry(node).or_default().extend(indices);
    }
    let mut checks = Vec::new();
    for SignatureMetadata { start, elements, version, .. } in entries {
        let mut lines =
            vec![format!("CHECK: = {start}, {}, i32 {version}}}", nodes.reference(elements))];
        nodes.check(elements, &mut lines);
        checks.push(lines);
    }
    checks
}

/// The checks of a signature that rootsig cannot decode. Its first line is the version.
pub fn of_undecoded(metadata: &[String]) -> Vec<String> {
    let nodes: IndexSet<_> = metadata.iter().skip(1).collect();
    let check = |operands: &String| check_line("CHECK-DAG", "= !{", operands) + "{{[,}]}}";
    ["CHECK: !dx.rootsignatures".into()].into_iter().chain(nodes.into_iter().map(check)).collect()
}

impl SignatureMetadata {
    /// `text` gives the order of the elements, which the IR keeps and a [`Signature`] does not.
    /// `None` if it does not have the signature's elements.
    pub fn new(
        function: Option<&str>,
        signature: &Signature,
        text: &str,
        focus: &Focus,
    ) -> Option<Self> {
        let mut builder = Builder { focus, checked: Vec::new() };
        let mut parameters = signature.parameters.iter().enumerate();
        let mut samplers = signature.static_samplers.iter().enumerate();
        let mut children = Vec::new();
        for keyword in element_keywords(text) {
            children.push(match keyword.as_str() {
                "rootflags" => builder.node(
                    None,
                    "FLAGS",
                    "RootFlags",
                    integers([("flags", signature.flags.bits())]),
                    Vec::new(),
                ),
                "staticsampler" => builder.sampler(samplers.next()?),
                _ => builder.parameter(parameters.next()?),
            });
        }
        if parameters.next().is_some() || samplers.next().is_some() {
            return None;
        }
        Some(Self {
            // A signature that is compiled alone has `null` for its function.
            start: function.map_or("{{.+}}".into(), |name| format!("!{{ptr @{name}")),
            elements: Node { role: "ELEMENTS", operands: Vec::new(), children },
            version: signature.version.value(),
            checked: builder.checked,
        })
    }
}

/// The words outside all parentheses, in lower case.
fn element_keywords(text: &str) -> Vec<String> {
    let mut depth = 0;
    let outside = |character: char| {
        match character {
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
        if depth == 0 && character.is_ascii_alphabetic() {
            character.to_ascii_lowercase()
        } else {
            ' '
        }
    };
    text.chars().map(outside).collect::<String>().split_whitespace().map(String::from).collect()
}

/// Each operand's text, with the key of its field.
type Operands = Vec<(&'static str, String)>;

fn integers(fields: impl IntoIterator<Item = (&'static str, u32)>) -> Operands {
    fields.into_iter().map(|(field, word)| (field, format!("i32 {}", word.cast_signed()))).collect()
}

struct Builder<'a> {
    focus: &'a Focus,
    checked: Vec<(Node, BTreeSet<usize>)>,
}

impl Builder<'_> {
    fn node(
        &mut self,
        site: Option<Site>,
        role: &'static str,
        kind: &str,
        fields: Operands,
        children: Vec<Node>,
    ) -> Node {
        let in_focus = (1..).zip(&fields).filter(|(_, (field, _))| self.focus.has(site, field));
        let checked = in_focus.map(|(index, _)| index).chain([0]).collect();
        let operands =
            [format!("!\"{kind}\"")].into_iter().chain(fields.into_iter().map(|(_, text)| text));
        let node = Node { role, operands: operands.collect(), children };
        self.checked.push((node.clone(), checked));
        node
    }

    fn parameter(&mut self, (index, parameter): (usize, &Parameter)) -> Node {
        let site = Some(Site::Parameter(index));
        let visibility = ("visibility", parameter.visibility().value());
        match parameter {
            Parameter::Constants(constants) => {
                let fields = [
                    visibility,
                    ("register", constants.register),
                    ("space", constants.space),
                    ("num_32bit_constants", constants.num_32bit_constants),
                ];
                self.node(site, "CONSTANTS", "RootConstants", integers(fields), Vec::new())
            }
            Parameter::Descriptor(descriptor) => {
                let fields = [
                    visibility,
                    ("register", descriptor.register),
                    ("space", descriptor.space),
                    ("flags", descriptor.flags.bits()),
                ];
                let kind = format!("Root{}", descriptor.kind);
                self.node(site, descriptor.kind.name(), &kind, integers(fields), Vec::new())
            }
            Parameter::Table(table) => {
                let mut ranges = Vec::new();
                for (slot, range) in table.ranges.iter().enumerate() {
                    ranges.push(self.range(Site::Range { parameter: index, slot }, range));
                }
                self.node(site, "TABLE", "DescriptorTable", integers([visibility]), ranges)
            }
        }
    }

    fn range(&mut self, site: Site, range: &DescriptorRange) -> Node {
        let fields = [
            ("num_descriptors", range.num_descriptors),
            ("register", range.register),
            ("space", range.space),
            ("offset", range.offset),
            ("flags", range.flags.bits()),
        ];
        self.node(Some(site), "RANGE", range.kind.name(), integers(fields), Vec::new())
    }

    fn sampler(&mut self, (index, sampler): (usize, &StaticSampler)) -> Node {
        let mut fields = integers(SAMPLER_FIELDS.into_iter().zip(sampler.to_words()));
        for (word, value) in [(4, sampler.mip_lod_bias), (8, sampler.min_lod), (9, sampler.max_lod)]
        {
            fields[word].1 = format!("float {}", float(value));
        }
        self.node(Some(Site::Sampler(index)), "SAMPLER", "StaticSampler", fields, Vec::new())
    }
}

/// LLVM writes equal nodes once, where they are first reached.
#[derive(Default)]
struct Nodes<'a> {
    operands_to_check: HashMap<&'a Node, BTreeSet<usize>>,
    names: HashMap<&'a Node, String>,
    counts: HashMap<&'static str, usize>,
    checked: HashSet<&'a Node>,
}

impl<'a> Nodes<'a> {
    /// The first reference to a node defines its variable.
    fn reference(&mut self, node: &'a Node) -> String {
        if let Some(name) = self.names.get(node) {
            return format!("![[#{name}]]");
        }
        let count = self.counts.entry(node.role).or_default();
        *count += 1;
        let name = if *count == 1 { node.role.to_owned() } else { format!("{}{count}", node.role) };
        self.names.insert(node, name.clone());
        format!("![[#{name}:]]")
    }

    fn check(&mut self, node: &'a Node, lines: &mut Vec<String>) {
        if !self.checked.insert(node) {
            return;
        }
        let name = self.reference(node);
        let mut operands = self.operands(node);
        for (index, child) in node.children.iter().enumerate() {
            // FileCheck cannot use a variable on the line that defines it.
            let is_repeat = node.children[..index].contains(child);
            operands.push(if is_repeat { "![[#]]".into() } else { self.reference(child) });
        }
        lines.push(format!("CHECK: {name} = !{{{}}}", operands.join(", ")));
        for child in &node.children {
            self.check(child, lines);
        }
    }

    /// Each run of operands that no case is about becomes one pattern. The pattern at the end of a node
    /// also matches operands that a later clang may add.
    fn operands(&self, node: &Node) -> Vec<String> {
        let is_checked = |index: &usize| self.operands_to_check[node].contains(index);
        let indices: Vec<_> = (0..node.operands.len()).collect();
        let pattern = |run: &[usize]| match run {
            [index] if is_checked(index) => node.operands[*index].clone(),
            [.., last] if last + 1 == indices.len() && node.children.is_empty() => "{{.+}}".into(),
            [_] => "{{[^,]+}}".into(),
            _ => format!("{{{{([^,]+, ){{{}}}[^,]+}}}}", run.len() - 1),
        };
        indices.chunk_by(|a, b| !is_checked(a) && !is_checked(b)).map(pattern).collect()
    }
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
    let newer = if decimal.parse() == Ok(value) {
        decimal.replace('.', "\\.").replace('+', "\\+")
    } else {
        format!("f0x{:08X}", value.to_bits())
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
