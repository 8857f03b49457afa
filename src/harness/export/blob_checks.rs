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

fn records(signature: &Signature) -> Vec<BlobRecord> {
    let mut records = Vec::new();
    let mut add = |name: String, site, fields: &[&'static str]| {
        // Under version 1.0, only the signature itself has flags.
        let exists = |field: &&str| {
            *field != "flags" || Option::is_none(&site) || signature.version != Version::V1_0
        };
        records.push(BlobRecord {
            name,
            site,
            fields: fields.iter().copied().filter(exists).collect(),
        });
    };
    add("Header".into(), None, &["version", "parameters", "at", "samplers", "at", "flags"]);
    for index in 0..signature.parameters.len() {
        add(
            format!("Parameter {index}"),
            Some(Site::Parameter(index)),
            &["type", "visibility", "at"],
        );
    }
    for (index, parameter) in signature.parameters.iter().enumerate() {
        let site = Some(Site::Parameter(index));
        match parameter {
            Parameter::Constants(_) => add(
                format!("Constants {index}"),
                site,
                &["register", "space", "num_32bit_constants"],
            ),
            Parameter::Descriptor(_) => {
                add(format!("Descriptor {index}"), site, &["register", "space", "flags"])
            }
            Parameter::Table(table) => {
                add(format!("Table {index}"), site, &["ranges", "at"]);
                for slot in 0..table.ranges.len() {
                    let fields =
                        ["type", "num_descriptors", "register", "space", "flags", "offset"];
                    add(
                        format!("Range {slot}"),
                        Some(Site::Range { parameter: index, slot }),
                        &fields,
                    );
                }
            }
        }
    }
    for index in 0..signature.static_samplers.len() {
        // DXC has no version 1.2, and so no sampler flags.
        for fields in SAMPLER_FIELDS[..13].chunks(7) {
            add(format!("Sampler {index}"), Some(Site::Sampler(index)), fields);
        }
    }
    records
}
