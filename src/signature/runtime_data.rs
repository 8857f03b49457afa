//! The `RDAT` part of a library's container: tables of records, which refer by offset to strings,
//! lists and bytes.

use std::cell::Cell;

use super::words::{DecodeError, padded, parts, records, slice, string, words};

/// The kinds of subobject that hold a signature.
pub(crate) const GLOBAL_SIGNATURE: u32 = 1;
pub(crate) const LOCAL_SIGNATURE: u32 = 2;

const STRINGS: u32 = 1;
const LISTS: u32 = 2;
const BYTES: u32 = 5;

/// Each value is the tag of its part.
#[derive(Clone, Copy)]
pub(crate) enum Table {
    Resources = 3,
    Functions = 4,
    Subobjects = 6,
}

pub(crate) struct RuntimeData<'a> {
    tables: Vec<(u32, &'a [u8])>,
    strings: &'a [u8],
    lists: &'a [u8],
    bytes: &'a [u8],
    /// Records may share what they refer to, so a small file could expand without limit.
    bytes_left: Cell<usize>,
}

fn part<'a>(parts: &[(u32, &'a [u8])], wanted: u32) -> Option<&'a [u8]> {
    parts.iter().find(|(tag, _)| *tag == wanted).map(|(_, data)| *data)
}

impl<'a> RuntimeData<'a> {
    pub fn new(data: &'a [u8]) -> Result<Self, DecodeError> {
        let [_version, count] = words(data, 0, "the runtime data")?;
        let tables = parts(data, 8, count)?;
        let [strings, lists, bytes] =
            [STRINGS, LISTS, BYTES].map(|tag| part(&tables, tag).unwrap_or_default());
        Ok(Self { tables, strings, lists, bytes, bytes_left: data.len().saturating_mul(64).into() })
    }

    /// The first `N` words of each record. Later releases add words at the end.
    pub fn table<const N: usize>(&self, table: Table) -> Result<Vec<[u32; N]>, DecodeError> {
        let Some(data) = part(&self.tables, table as u32) else { return Ok(Vec::new()) };
        let what = match table {
            Table::Resources => "resource",
            Table::Functions => "function",
            Table::Subobjects => "subobject",
        };
        let [count, size] = words(data, 0, &format!("the {what} table"))?;
        if (size as usize) < 4 * N {
            return Err(DecodeError(format!("corrupt: {what} record size {size} is too small")));
        }
        Ok(records(data, 8, count, size as usize, &format!("the {what}s"))?.map(padded).collect())
    }

    pub fn name(&self, offset: u32) -> Result<&'a str, DecodeError> {
        let name = string(self.strings, offset, "a name in the runtime data")?;
        self.charge(name.len())?;
        Ok(name)
    }

    pub fn bytes(&self, offset: u32, size: u32) -> Result<&'a [u8], DecodeError> {
        let bytes = slice(self.bytes, offset.into(), size.into(), "a subobject's signature")?;
        self.charge(bytes.len())?;
        Ok(bytes)
    }

    /// A list is a count and that many words. The largest index stands for an empty one.
    pub fn list(&self, index: u32) -> Result<Vec<u32>, DecodeError> {
        if index == u32::MAX {
            return Ok(Vec::new());
        }
        let what = "a list in the runtime data";
        let at = 4 * u64::from(index);
        let [count] = words(self.lists, at, what)?;
        let list = slice(self.lists, at + 4, 4 * u64::from(count), what)?;
        self.charge(list.len())?;
        Ok(list.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect())
    }

    /// Counts bytes that were read against the limit on expansion.
    fn charge(&self, bytes: usize) -> Result<(), DecodeError> {
        let left = self.bytes_left.get().checked_sub(bytes).ok_or_else(|| {
            DecodeError("the runtime data expands to over 64 times its stored size".into())
        })?;
        self.bytes_left.set(left);
        Ok(())
    }
}
