//! Bounds-checked reading of the little-endian words that blobs and containers are made of.

use std::fmt;

/// An error in decoding a serialized root signature or a container.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DecodeError(pub(crate) String);

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for DecodeError {}

/// The `length` bytes at `offset`. `what` names them in the error.
pub(crate) fn slice<'a>(
    bytes: &'a [u8],
    offset: u64,
    length: u64,
    what: &str,
) -> Result<&'a [u8], DecodeError> {
    let range = usize::try_from(offset).ok().zip(usize::try_from(length).ok());
    range.and_then(|(offset, length)| bytes.get(offset..)?.get(..length)).ok_or_else(|| {
        DecodeError(format!(
            "truncated or corrupt: {what} would take {length} bytes at offset {offset}, \
             but the data is only {} bytes long",
            bytes.len()
        ))
    })
}

/// The words of `bytes`, followed by zeros if there are fewer than `N`.
pub(crate) fn padded<const N: usize>(bytes: &[u8]) -> [u32; N] {
    let (words, _) = bytes.as_chunks();
    std::array::from_fn(|index| words.get(index).copied().map_or(0, u32::from_le_bytes))
}

/// The `N` words at `offset`.
pub(crate) fn words<const N: usize>(
    bytes: &[u8],
    offset: u64,
    what: &str,
) -> Result<[u32; N], DecodeError> {
    slice(bytes, offset, 4 * N as u64, what).map(padded)
}

/// The `count` records of `size` bytes at `offset`. An empty list may have any offset.
pub(crate) fn records<'a>(
    bytes: &'a [u8],
    offset: u32,
    count: u32,
    size: usize,
    what: &str,
) -> Result<std::slice::ChunksExact<'a, u8>, DecodeError> {
    let offset = if count == 0 { 0 } else { offset.into() };
    Ok(slice(bytes, offset, u64::from(count) * size as u64, what)?.chunks_exact(size))
}

/// The text from `offset` to the next NUL.
pub(crate) fn string<'a>(bytes: &'a [u8], offset: u32, what: &str) -> Result<&'a str, DecodeError> {
    let rest = bytes.get(offset as usize..).unwrap_or_default();
    let text = std::ffi::CStr::from_bytes_until_nul(rest).ok().and_then(|it| it.to_str().ok());
    text.ok_or_else(|| DecodeError(format!("corrupt: {what} is unreadable")))
}

/// Follows a table of offsets to its tagged parts. Containers and `RDAT` both have one.
pub(crate) fn parts(
    bytes: &[u8],
    table_at: u32,
    count: u32,
) -> Result<Vec<(u32, &[u8])>, DecodeError> {
    let part = |record| {
        let [at] = padded(record).map(u64::from);
        let [tag, size] = words(bytes, at, "a part's header")?;
        Ok((tag, slice(bytes, at + 8, size.into(), "a part")?))
    };
    records(bytes, table_at, count, 4, "the list of parts")?.map(part).collect()
}
