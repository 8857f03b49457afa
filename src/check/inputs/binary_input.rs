//! Compiled shaders, containers and bare blobs, as inputs to `check`.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};

use super::binary_decoder::{DecodedFile, NamedSignature};
use crate::bindings::CompiledShader;
use crate::hlsl::compare::BoundEntryPoint;
use crate::hlsl::resources::{ResourceUsage, UsedResource};
use crate::hlsl::source::{Location, SourceFile};
use crate::signature::{RootFlags, Signature, container};
use crate::support::text::counted;
use crate::support::{files, limits};
use crate::{Context, Request};

/// How many bytes it takes to tell a binary file from text.
const START: usize = 32;

/// What a binary file holds.
pub struct Binary {
    /// Findings need text to point at, so this covers a placeholder such as `(a binary file)`.
    pub location: Location,
    pub signatures: Vec<SignatureInput>,
    /// `None` for a bare blob, and for a container with no `PSV0` part.
    pub entry: Option<BoundEntryPoint>,
    pub is_container: bool,
    /// It is a shader or a library, and not only a signature.
    pub has_code: bool,
}

/// A signature, printed as text that DXC reads back to the same meaning.
pub struct SignatureInput {
    pub file: Arc<SourceFile>,
    pub request: Request,
    /// The signature that the text was printed from, if any.
    pub from_blob: Option<Signature>,
    /// The name of a library's subobject.
    pub name: Option<String>,
}

/// Whether the file starts as a container or a blob does. Any failure is left to whoever reads it.
pub fn is_binary(path: &Path) -> bool {
    let mut start = Vec::new();
    // A pipe cannot be read twice.
    let is_read = path.is_file()
        && std::fs::File::open(path)
            .and_then(|file| file.take(START as u64).read_to_end(&mut start))
            .is_ok();
    // A failed build leaves an empty file, which has no content to go by.
    let is_empty_output = start.is_empty() && files::has_extension(path, &["cso", "dxbc", "dxil"]);
    is_read && (is_empty_output || starts_as_binary(&start))
}

pub fn starts_as_binary(bytes: &[u8]) -> bool {
    let is_printable = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    match bytes {
        [] => false,
        [1..=3, 0, 0, 0, ..] => true,
        _ => {
            b"DXBC".starts_with(bytes)
                || (container::is_container(bytes) && !bytes.iter().take(START).all(is_printable))
        }
    }
}

/// The name to show and the bytes of a file, or of standard input for `-`.
pub fn read_bytes(path: &Path) -> Result<(String, Vec<u8>)> {
    if path != "-" {
        return Ok((files::shown(path), files::read(path, limits::CONTAINER)?));
    }
    let name = "standard input";
    Ok((name.into(), files::read_from(std::io::stdin().lock(), limits::CONTAINER).context(name)?))
}

impl Binary {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = files::read(path, limits::CONTAINER)?;
        Self::decode(path, &bytes).with_context(|| files::shown(path))
    }

    fn decode(path: &Path, bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.len() > 4, "truncated: the file has only {}", counted(bytes.len(), "byte"));
        let is_container = container::is_container(bytes);
        let shader = if is_container { CompiledShader::from_container(bytes)? } else { None };
        let signatures = DecodedFile::decode(bytes)?.signatures;
        let signatures = signatures.into_iter().map(|it| SignatureInput::new(path, it)).collect();
        let description = match &shader {
            Some(shader) => format!("(a compiled {} shader)", shader.stage),
            None => "(a binary file)".into(),
        };
        let location =
            Location::new(&SourceFile::in_memory(path, description.clone()), 0..description.len());
        let has_part = |tag| container::part(bytes, tag).is_ok_and(|part| part.is_some());
        let has_code = [b"PSV0", b"DXIL", b"SHEX", b"SHDR"].into_iter().any(has_part);
        let entry = shader.map(|CompiledShader { entry, stage, resources }| {
            let used =
                resources.into_iter().map(|registers| UsedResource { registers, source: None });
            let usage = ResourceUsage { stage, resources: used.collect(), heaps: Vec::new() };
            BoundEntryPoint {
                name: entry,
                location: location.clone(),
                analysis: Ok(Arc::new(usage)),
            }
        });
        Ok(Self { location, signatures, entry, is_container, has_code })
    }
}

impl SignatureInput {
    fn new(path: &Path, NamedSignature { name, signature, .. }: NamedSignature) -> Self {
        let is_local = signature.flags.contains(RootFlags::LOCAL_ROOT_SIGNATURE);
        let request = Request {
            source: signature.to_string(),
            version: signature.version,
            context: if is_local { Context::Local } else { Context::Global },
        };
        let file = SourceFile::in_memory(path, request.source.clone());
        Self { file, request, from_blob: Some(signature), name }
    }
}
