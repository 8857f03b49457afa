//! FileCheck lines for a serialized signature, with a line of words for each of its records.

use super::focus::{Focus, SAMPLER_FIELDS};
use super::test_file::prose;
use crate::signature::{Parameter, Signature, Site, Version};

/// Prints a file on one line, in groups of four bytes.
pub const DUMP: &str = r#"%python -c "print(open(0, 'rb').read().hex(' ', -4))" < %t"#;

/// A part's four letters, as [`DUMP`] prints them.
pub fn part(name: &str) -> String {
    hex::encode(name)
}

/// The bytes in groups of four, in hexadecimal, as [`DUMP`] prints them.
pub fn words(bytes: &[u8]) -> impl Iterator<Item = String> {
    bytes.chunks(4).map(hex::encode)
}

/// The FileCheck lines for a signature's blob. `part_name` is the part of the container that holds the blob.
pub fn lines(signature: &Signature, part_name: &str, focus: &Focus) -> Vec<String> {
    let blob = signature.to_blob();
    let mut words = words(&blob);
    let mut lines =
        prose(&format!("The {part_name} part holds \"{signature}\", in little-endian words."));
    lines.push(format!("CHECK: {}", part(part_name)));
    for (index, BlobRecord { name, site, fields }) in records(signature).into_iter().enumerate() {
        // After the header, each record follows the one before it with no gap.
        let start = if index == 0 { "" } else { "{{^}} " };
        let check = |(field, word): (&&str, String)| {
            let is_checked = LAYOUT.contains(field) || focus.has(site, field);
            if is_checked { word } else { "{{[^ ]+}}".into() }
        };
        let words: Vec<_> = fields.iter().zip(&mut words).map(check).collect();
        lines.extend([
            format!("{name}: {}", fields.join(", ")),
            format!("CHECK-SAME: {start}{}", words.join(" ")),
        ]);
    }
    lines
}

/// The words that give the blob its shape, which every test checks.
const LAYOUT: [&str; 6] = ["version", "parameters", "samplers", "ranges", "at", "type"];

/// One structure in the blob, such as the header or a descriptor range.
struct BlobRecord {
    name: String,
    site: Option<Site>,
    /// What each word holds: one of [`LAYOUT`], or the key of a decoded field.
    fields: Vec<&'static str>,
}

impl BlobRecord {
    fn at(site: Site, name: String, fields: &[&'static str]) -> Self {
        Self { name, site: Some(site), fields: fields.into() }
    }
}

fn records(signature: &Signature) -> Vec<BlobRecord> {
    let mut records = Vec::new();
    for index in 0..signature.parameters.len() {
        let fields = ["type", "visibility", "at"];
        records.push(BlobRecord::at(Site::Parameter(index), format!("Parameter {index}"), &fields));
    }
    for (index, parameter) in signature.parameters.iter().enumerate() {
        records.extend(payload(index, parameter));
    }
    for index in 0..signature.static_samplers.len() {
        // DXC has no version 1.2, and so no sampler flags.
        for fields in SAMPLER_FIELDS[..13].chunks(7) {
            records.push(BlobRecord::at(Site::Sampler(index), format!("Sampler {index}"), fields));
        }
    }
    // Under version 1.0, only the header has flags.
    if signature.version == Version::V1_0 {
        for record in &mut records {
            record.fields.retain(|field| *field != "flags");
        }
    }
    let fields = vec!["version", "parameters", "at", "samplers", "at", "flags"];
    records.insert(0, BlobRecord { name: "Header".into(), site: None, fields });
    records
}

/// The records that a parameter's `at` points to.
fn payload(index: usize, parameter: &Parameter) -> Vec<BlobRecord> {
    let record =
        |kind, fields| BlobRecord::at(Site::Parameter(index), format!("{kind} {index}"), fields);
    let range = |slot| {
        let fields = ["type", "num_descriptors", "register", "space", "flags", "offset"];
        BlobRecord::at(Site::Range { parameter: index, slot }, format!("Range {slot}"), &fields)
    };
    match parameter {
        Parameter::Constants(_) => {
            vec![record("Constants", &["register", "space", "num_32bit_constants"])]
        }
        Parameter::Descriptor(_) => vec![record("Descriptor", &["register", "space", "flags"])],
        Parameter::Table(table) => {
            let mut records = vec![record("Table", &["ranges", "at"])];
            records.extend((0..table.ranges.len()).map(range));
            records
        }
    }
}
