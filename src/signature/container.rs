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
use super::runtime_data::{GLOBAL_SIGNATURE, LOCAL_SIGNATURE, RuntimeData, Table};
use super::words::{DecodeError, parts, slice, words};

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
    let part_at = HEADER_SIZE + 4;
    let blob_size = blob.len() as u32;
    // The format's version, the container's size, the number of parts, and the offset of the one part.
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
    let mut own = None;
    let mut runtime_data = None;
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
    let found =
        container_parts(container)?.into_iter().rfind(|(found, _)| found.to_le_bytes() == *tag);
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

fn subobjects(part: &[u8]) -> Result<Vec<Embedded<'_>>, DecodeError> {
    let data = RuntimeData::new(part)?;
    let mut found = Vec::new();
    for [kind, name, blob_at, blob_size] in data.table(Table::Subobjects)? {
        if let GLOBAL_SIGNATURE | LOCAL_SIGNATURE = kind {
            found.push(Embedded {
                name: Some(data.name(name)?),
                blob: data.bytes(blob_at, blob_size)?,
            });
        }
    }
    Ok(found)
}
