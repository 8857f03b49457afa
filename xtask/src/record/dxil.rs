//! Reads how a shader uses its one constant buffer, from the listing that dxc writes for `-Fc`.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};

/// A load takes one row of the buffer.
const ROW_SIZE: u32 = 16;

#[derive(Debug, PartialEq)]
pub struct BufferUse {
    /// In bytes.
    pub size: u32,
    /// How many bytes from the buffer's start the loads at fixed offsets reach.
    pub reads: u32,
    /// Some load's offset is not fixed.
    pub indexes: bool,
}

impl BufferUse {
    pub fn from_listing(listing: &str) -> Result<Self> {
        // The row that each load's result holds, or `None` if it is not fixed.
        let mut rows = HashMap::new();
        let mut reads = 0;
        for (name, instruction) in listing.lines().filter_map(assignment) {
            let unreadable = || format!("cannot read `{instruction}` in the listing");
            if instruction.contains("@dx.op.cbufferLoad") {
                let row = row_operand(instruction).with_context(unreadable)?;
                rows.insert(name, row.parse::<u32>().ok());
            } else if let Some(operands) =
                instruction.strip_prefix("extractvalue %dx.types.CBufRet.")
            {
                let (load, end) = extraction(operands).with_context(unreadable)?;
                if let Some(row) = rows.get(load).with_context(unreadable)? {
                    reads = reads.max(row * ROW_SIZE + end);
                }
            }
        }
        Ok(Self { size: size(listing)?, reads, indexes: rows.values().any(Option::is_none) })
    }
}

/// From the comment that ends the buffer's definition: `; } Draw; ; Offset: 0 Size: 176`.
fn size(listing: &str) -> Result<u32> {
    let ends = listing.lines().filter(|line| line.contains("; Offset:"));
    let sizes: Vec<_> = ends.filter_map(|line| line.split_once(" Size:")).collect();
    let [(_, size)] = sizes[..] else {
        bail!("the listing has {} buffers, where one is expected", sizes.len());
    };
    size.trim().parse().context("cannot read the buffer's size in the listing")
}

/// Splits `%7 = INSTRUCTION  ; COMMENT`.
fn assignment(line: &str) -> Option<(&str, &str)> {
    line.split(';').next()?.trim().split_once(" = ")
}

/// The `10` or `%6` of `call ... @dx.op.cbufferLoadLegacy.f32(i32 59, HANDLE, i32 10)`.
fn row_operand(call: &str) -> Option<&str> {
    let (_, operands) = call.split_once("@dx.op.cbufferLoadLegacy.")?;
    let (_, last) = operands.rsplit_once(", i32 ")?;
    last.strip_suffix(')')
}

/// For `f32 %7, 3`, the load `%7`, and where its fourth element ends in the row.
fn extraction(operands: &str) -> Option<(&str, u32)> {
    let (element, rest) = operands.split_once(' ')?;
    let (load, index) = rest.split_once(", ")?;
    let element_size = match element {
        "f16.8" | "i16.8" => 2,
        // Without -enable-16bit-types, a 16-bit value takes 32 bits.
        "f16" | "i16" | "f32" | "i32" => 4,
        "f64" | "i64" => 8,
        _ => return None,
    };
    Some((load, (index.parse::<u32>().ok()? + 1) * element_size))
}

#[cfg(test)]
mod tests {
    use super::*;

    const DEFINITION: &str = ";   } Draw;      ; Offset:    0 Size:   176\r\n";

    fn load(element: &str, row: &str, index: u32) -> String {
        let result = format!("%dx.types.CBufRet.{element}");
        format!(
            "  %7 = call {result} @dx.op.cbufferLoadLegacy.{element}(i32 59, %dx.types.Handle %1, \
             i32 {row})  ; CBufferLoadLegacy(handle,regIndex)\n  %8 = extractvalue {result} %7, {index}\n"
        )
    }

    fn read(code: &str) -> Result<BufferUse> {
        BufferUse::from_listing(&format!("{DEFINITION}{code}"))
    }

    #[test]
    fn a_read_ends_with_the_element_that_is_taken_from_the_row() {
        for (element, reads) in [("f16.8", 36), ("f16", 40), ("i32", 40), ("f64", 48)] {
            let found = read(&load(element, "2", 1)).unwrap();
            assert_eq!(found, BufferUse { size: 176, reads, indexes: false }, "{element}");
        }
    }

    #[test]
    fn a_row_that_is_not_fixed_is_an_index_and_no_read() {
        let code = load("f32", "%6", 3) + &load("f32", "0", 0).replace("%7", "%9");
        assert_eq!(read(&code).unwrap(), BufferUse { size: 176, reads: 4, indexes: true });
    }

    #[test]
    fn what_it_cannot_read_is_an_error() {
        assert!(BufferUse::from_listing("").is_err());
        assert!(read(DEFINITION).is_err());
        assert!(read(&load("f8", "0", 0)).is_err());
        assert!(read(&load("f32", "0", 0).replace("LoadLegacy.", "Load.")).is_err());
    }
}
