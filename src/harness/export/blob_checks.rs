//! FileCheck lines for a serialized signature, with a line of words for each of its records.

use super::test_file::prose;
use crate::signature::{Parameter, Signature, Version};

/// A part's four letters, as the word that `od` prints.
pub fn tag(name: &str) -> String {
    name.bytes().rev().map(|byte| format!("{byte:02x}")).collect()
}

/// `part` is the part of the container that holds the blob.
pub fn lines(signature: &Signature, part: &str) -> Vec<String> {
    let blob = signature.to_blob();
    let mut words =
        blob.as_chunks().0.iter().map(|word| format!("{:08x}", u32::from_le_bytes(*word)));
    let mut lines = prose(&format!("The {part} part holds \"{signature}\"."));
    lines.push(format!("CHECK: {}", tag(part)));
    for (index, (fields, length)) in records(signature).into_iter().enumerate() {
        // After the header, each record follows the one before it with no gap.
        let start = if index == 0 { "" } else { "{{^}} " };
        let words: Vec<_> = words.by_ref().take(length).collect();
        lines.extend([fields, format!("CHECK-SAME: {start}{}", words.join(" "))]);
    }
    lines
}

/// What each record holds, and its length in words.
fn records(signature: &Signature) -> Vec<(String, usize)> {
    let mut records = Vec::new();
    let mut add = |name: String, fields: &str| {
        records.push((format!("{name}: {fields}"), fields.split(", ").count()));
    };
    let flags = if signature.version == Version::V1_0 { "" } else { ", flags" };
    add("Header".into(), "version, parameters, their offset, samplers, their offset, flags");
    for index in 0..signature.parameters.len() {
        add(format!("Parameter {index}"), "type, visibility, offset");
    }
    for (index, parameter) in signature.parameters.iter().enumerate() {
        match parameter {
            Parameter::Constants(_) => add(format!("Constants {index}"), "register, space, count"),
            Parameter::Descriptor(_) => {
                add(format!("Descriptor {index}"), &format!("register, space{flags}"))
            }
            Parameter::Table(table) => {
                add(format!("Table {index}"), "ranges, their offset");
                for slot in 0..table.ranges.len() {
                    add(
                        format!("Range {slot}"),
                        &format!("type, count, register, space{flags}, offset"),
                    );
                }
            }
        }
    }
    for index in 0..signature.static_samplers.len() {
        add(format!("Sampler {index}"), "filter, address U, V, W, bias, anisotropy, comparison");
        add(format!("Sampler {index}"), "border, min LOD, max LOD, register, space, visibility");
    }
    records
}
