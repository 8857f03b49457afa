//! A signature as a table, with the indices and offsets that a program binds by.

use std::io::{self, Write};

use crate::signature::text::{self, flag_names};
use crate::signature::{
    DescriptorRange, Parameter, RangeKind, RootFlags, Signature, StaticSampler,
};
use crate::support::text::counted;

const HEADINGS: [&str; 8] =
    ["Index", "Type", "Registers", "Space", "Offset", "Visibility", "DWORDs", "Details"];

#[derive(Default)]
struct Row {
    index: String,
    kind: String,
    registers: String,
    space: String,
    offset: String,
    visibility: String,
    dwords: String,
    details: String,
}

impl Row {
    fn of_registers(kind: &str, class: RangeKind, register: u32, space: u32) -> Self {
        let registers = format!("{}{register}", class.letter());
        Self { kind: kind.into(), registers, space: space.to_string(), ..Self::default() }
    }

    /// In the order of [`HEADINGS`].
    fn cells(self) -> [String; 8] {
        let Self { index, kind, registers, space, offset, visibility, dwords, details } = self;
        [index, kind, registers, space, offset, visibility, dwords, details]
    }
}

pub fn write(out: &mut dyn Write, signature: &Signature) -> io::Result<()> {
    if let Some(flags) = flag_names(signature.flags) {
        writeln!(out, "RootFlags({flags})")?;
    }
    let lines = || [HEADINGS.map(String::from)].into_iter().chain(rows(signature).map(Row::cells));
    // The rows are made twice, since those of a large blob would take far more memory than it does.
    let widths = lines().fold([0; HEADINGS.len()], |widths, cells| {
        std::array::from_fn(|column| widths[column].max(cells[column].len()))
    });
    writeln!(out)?;
    for cells in lines() {
        let padded = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        writeln!(out, "{}", padded.collect::<String>().trim_end())?;
    }
    writeln!(out, "\n{}", total(signature))
}

fn total(signature: &Signature) -> String {
    let cost = signature.cost();
    let limit = Signature::MAX_COST;
    if signature.flags.contains(RootFlags::LOCAL_ROOT_SIGNATURE) {
        let dwords = counted(usize::try_from(cost).unwrap_or(usize::MAX), "DWORD");
        format!("{dwords}; the limit of {limit} does not apply to a local signature")
    } else if cost > limit {
        format!("{cost} of {limit} DWORDs, which is over Direct3D's limit")
    } else {
        format!("{cost} of {limit} DWORDs")
    }
}

fn rows(signature: &Signature) -> impl Iterator<Item = Row> {
    let parameters = signature.parameters.iter().enumerate().flat_map(|(index, root)| {
        let table = if let Parameter::Table(table) = root { Some(table) } else { None };
        let ranges = table.into_iter().flat_map(|table| table.ranges.iter().zip(table.offsets()));
        [parameter(index, root)]
            .into_iter()
            .chain(ranges.map(|(clause, offset)| range(clause, offset)))
    });
    parameters.chain(signature.static_samplers.iter().map(sampler))
}

fn parameter(index: usize, parameter: &Parameter) -> Row {
    let row = match parameter {
        Parameter::Constants(it) => {
            Row::of_registers("RootConstants", RangeKind::Cbv, it.register, it.space)
        }
        Parameter::Descriptor(it) => Row {
            details: flag_names(it.flags).unwrap_or_default(),
            ..Row::of_registers(it.kind.name(), it.kind.into(), it.register, it.space)
        },
        Parameter::Table(_) => Row { kind: "DescriptorTable".into(), ..Row::default() },
    };
    Row {
        index: index.to_string(),
        visibility: parameter.visibility().stage().into(),
        dwords: parameter.cost().to_string(),
        ..row
    }
}

fn range(range: &DescriptorRange, offset: Option<u32>) -> Row {
    let kind = format!("  {}", range.kind);
    let mut row = Row::of_registers(&kind, range.kind, range.register, range.space);
    match range.num_descriptors {
        0 => row.registers += " (empty)",
        1 => {}
        DescriptorRange::UNBOUNDED => row.registers += " onwards",
        count => {
            let last = u64::from(range.register) + u64::from(count) - 1;
            row.registers += &format!("-{}{last}", range.kind.letter());
        }
    }
    Row {
        offset: offset.map_or("?".into(), |offset| offset.to_string()),
        details: flag_names(range.flags).unwrap_or_default(),
        ..row
    }
}

fn sampler(sampler: &StaticSampler) -> Row {
    Row {
        index: "-".into(),
        visibility: sampler.visibility.stage().into(),
        dwords: "0".into(),
        details: text::sampler_state(sampler).join(", "),
        ..Row::of_registers("StaticSampler", RangeKind::Sampler, sampler.register, sampler.space)
    }
}
