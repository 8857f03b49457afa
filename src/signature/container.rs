//! The `DXBC` container that dxc writes around a signature or a whole shader.
//!
//! A container is its magic, a 16-byte digest, the word 1, its size, a part count and each part's
//! offset. A part is a tag, a size and its data.
//!
//! ```
//! use rootsig::{dxc, signature::container};
//!
//! let blob = dxc::parse("SRV(t0)", dxc::Options::default())?.to_blob();
//! let file = container::wrap(&blob);
//! assert_eq!(container::blobs(&file)?[0].blob, blob);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::digest;
use super::words::{DecodeError, padded, records, slice, words};

const MAGIC: &[u8; 4] = b"DXBC";
const SIGNATURE_PART: &[u8; 4] = b"RTS0";
const RUNTIME_DATA_PART: &[u8; 4] = b"RDAT";
const DIGEST_END: usize = 20;
const HEADER_SIZE: u32 = 32;

/// A serialized signature inside a container.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Embedded<'a> {
    /// The name of the subobject, if the signature is one of a library's.
    pub name: Option<&'a str>,
    /// The bytes for [`Signature::from_blob`](super::Signature::from_blob).
    pub blob: &'a [u8],
}

named_enum! {
    /// What a container has in the place of its digest.
    #[non_exhaustive]
    pub enum Digest {
        /// The digest that DXC's validator writes.
        Signed => "signed",
        /// The digest of a container that runs only under Direct3D's debug layer.
        Debug => "debug",
        /// All zeros.
        Unsigned => "unsigned",
        /// Every byte is 1, which asks Direct3D to skip its check.
        Bypass => "bypass",
        /// Every byte is 2, as in a shader for a preview shader model.
        Preview => "preview",
        /// Anything else, so the container has changed since it was signed.
        Wrong => "wrong",
    }
}

impl Digest {
    /// `None` if the container is truncated.
    pub fn of(container: &[u8]) -> Option<Self> {
        let [size] = words(container, DIGEST_END as u64 + 4, "the size").ok()?;
        let signed = container.get(DIGEST_END..size as usize)?;
        Some(match container.get(MAGIC.len()..DIGEST_END)? {
            stored if stored == [0; 16] => Self::Unsigned,
            stored if stored == [1; 16] => Self::Bypass,
            stored if stored == [2; 16] => Self::Preview,
            stored if stored == digest::retail(signed) => Self::Signed,
            stored if stored == digest::debug(signed) => Self::Debug,
            _ => Self::Wrong,
        })
    }
}

/// Whether `bytes` start with a container's magic number. A bare blob never does.
pub fn is_container(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// The container that `dxc -T rootsig_1_x` writes for `blob`, digest included.
pub fn wrap(blob: &[u8]) -> Vec<u8> {
    let (part_at, blob_size) = (HEADER_SIZE + 4, blob.len() as u32);
    let header = [1, part_at + 8 + blob_size, 1, part_at].map(u32::to_le_bytes);
    let body = [header.as_flattened(), SIGNATURE_PART, &blob_size.to_le_bytes(), blob].concat();
    [MAGIC.as_slice(), &digest::retail(&body), &body].concat()
}

/// Every signature in a container: a shader's own, and a library's subobjects.
///
/// # Errors
///
/// If the container is truncated, or its parts do not fit inside it.
pub fn blobs(container: &[u8]) -> Result<Vec<Embedded<'_>>, DecodeError> {
    let (mut own, mut runtime_data) = (None, None);
    for (tag, data) in container_parts(container)? {
        match &tag.to_le_bytes() {
            SIGNATURE_PART => own = Some(Embedded { name: None, blob: data }),
            RUNTIME_DATA_PART => runtime_data = Some(data),
            _ => {}
        }
    }
    let subobjects = runtime_data.map(subobjects).transpose()?.unwrap_or_default();
    Ok(own.into_iter().chain(subobjects).collect())
}

/// The data of the last part with this tag.
pub(crate) fn part<'a>(
    container: &'a [u8],
    tag: &[u8; 4],
) -> Result<Option<&'a [u8]>, DecodeError> {
    let found = container_parts(container)?.into_iter().rfind(|(it, _)| it.to_le_bytes() == *tag);
    Ok(found.map(|(_, data)| data))
}

fn container_parts(container: &[u8]) -> Result<Vec<(u32, &[u8])>, DecodeError> {
    if !is_container(container) {
        return Err(DecodeError("not a container: it does not start with DXBC".into()));
    }
    let [_, size, count] = words(container, DIGEST_END as u64, "the container's header")?;
    parts(slice(container, 0, size.into(), "the container")?, HEADER_SIZE, count)
}

/// Whether the container's digest does not match its contents. The debug digest and the
/// placeholders that [`Digest`] lists are accepted.
pub fn has_wrong_digest(container: &[u8]) -> bool {
    Digest::of(container) == Some(Digest::Wrong)
}

/// Follows a table of offsets to its tagged parts. Containers and `RDAT` both have one.
fn parts(bytes: &[u8], table_at: u32, count: u32) -> Result<Vec<(u32, &[u8])>, DecodeError> {
    let part = |record| {
        let [at] = padded(record).map(u64::from);
        let [tag, size] = words(bytes, at, "a part's header")?;
        Ok((tag, slice(bytes, at + 8, size.into(), "a part")?))
    };
    records(bytes, table_at, count, 4, "the list of parts")?.map(part).collect()
}

fn subobjects(runtime_data: &[u8]) -> Result<Vec<Embedded<'_>>, DecodeError> {
    const STRINGS: u32 = 1;
    const RAW_BYTES: u32 = 5;
    const SUBOBJECTS: u32 = 6;
    const SIGNATURE_KINDS: [u32; 2] = [1, 2];

    let [_version, count] = words(runtime_data, 0, "the runtime data")?;
    let parts = parts(runtime_data, 8, count)?;
    let part = |wanted| parts.iter().find(|(tag, _)| *tag == wanted).map(|(_, data)| *data);
    let Some(table) = part(SUBOBJECTS) else { return Ok(Vec::new()) };
    let (strings, raw) = (part(STRINGS).unwrap_or_default(), part(RAW_BYTES).unwrap_or_default());
    let [count, size] = words(table, 0, "the subobject table")?;
    if size < 16 {
        return Err(DecodeError(format!("corrupt: subobject record size {size} is too small")));
    }

    // Equal subobjects share their bytes, so a small file could expand without limit.
    let mut budget = runtime_data.len().saturating_mul(64);
    let mut found = Vec::new();
    for record in records(table, 8, count, size as usize, "the subobjects")? {
        let [kind, name_at, blob_at, blob_size] = padded(record);
        if !SIGNATURE_KINDS.contains(&kind) {
            continue;
        }
        let name = strings
            .get(name_at as usize..)
            .and_then(|rest| std::ffi::CStr::from_bytes_until_nul(rest).ok()?.to_str().ok())
            .ok_or_else(|| DecodeError("corrupt: a subobject's name is unreadable".into()))?;
        let blob = slice(raw, blob_at.into(), blob_size.into(), "a subobject's signature")?;
        budget = budget.checked_sub(name.len() + blob.len()).ok_or_else(|| {
            DecodeError("the subobjects expand to over 64 times their stored size".into())
        })?;
        found.push(Embedded { name: Some(name), blob });
    }
    Ok(found)
}
