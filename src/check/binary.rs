//! Compiled shaders, containers and bare blobs, as inputs to `check`.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};

use super::stand_ins::StandIns;
use crate::bindings::CompiledShader;
use crate::hlsl::compare::BoundEntry;
use crate::hlsl::resources::{ResourceUsage, UsedResource};
use crate::hlsl::source::{Location, SourceFile};
use crate::signature::{RootFlags, Signature, container};
use crate::support::text::counted;
use crate::support::{files, limits};
use crate::{Context, Request};

/// What a binary file holds. Findings need text to point at, so it is given some.
pub struct Binary {
    /// Stands for the file as a whole.
    pub location: Location,
    pub signatures: Vec<Decoded>,
    /// `None` for a bare blob, and for a container with no `PSV0` part.
    pub entry: Option<BoundEntry>,
    pub is_container: bool,
    /// It is a shader or a library, and not only a signature.
    pub has_code: bool,
}

/// A signature, printed as text that DXC reads back to the same meaning.
pub struct Decoded {
    pub file: Arc<SourceFile>,
    pub request: Request,
    /// Set if the request differs from the file.
    pub stand_ins: Option<StandIns>,
    /// The name of a library's subobject.
    pub name: Option<String>,
}

/// Whether the file starts as a container or a blob does. Any failure is left to whoever reads it.
pub fn is_binary(path: &Path) -> bool {
    let mut start = Vec::new();
    // A pipe cannot be read twice.
    let is_read = path.is_file()
        && std::fs::File::open(path).and_then(|file| file.take(32).read_to_end(&mut start)).is_ok();
    let is_printable = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    is_read
        && match start[..] {
            // A failed build leaves an empty file, which has no content to go by.
            [] => files::has_extension(path, &["cso", "dxbc", "dxil"]),
            [1..=3, 0, 0, 0, ..] => true,
            _ => {
                b"DXBC".starts_with(&start)
                    || (container::is_container(&start) && !start.iter().all(is_printable))
            }
        }
}

impl Binary {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = files::read(path, limits::CONTAINER)?;
        Self::decode(path, &bytes).with_context(|| files::shown(path))
    }

    fn decode(path: &Path, bytes: &[u8]) -> Result<Self> {
        ensure!(bytes.len() > 4, "truncated: the file has only {}", counted(bytes.len(), "byte"));
        let is_container = container::is_container(bytes);
        let (blobs, shader) = if is_container {
            let blobs = container::blobs(bytes)?.into_iter().map(|it| (it.name, it.blob)).collect();
            (blobs, CompiledShader::from_container(bytes)?)
        } else {
            (vec![(None, bytes)], None)
        };
        let signatures = blobs
            .into_iter()
            .map(|(name, blob)| Decoded::new(path, name, blob))
            .collect::<Result<_>>()?;
        ensure!(
            !is_container || !container::has_wrong_digest(bytes),
            "corrupt: the container's digest does not match its contents"
        );
        let description = match &shader {
            Some(shader) => format!("(a compiled {} shader)", shader.stage),
            None => "(a binary file)".into(),
        };
        let location =
            Location::new(&SourceFile::in_memory(path, description.clone()), 0..description.len());
        let has_part = |tag| container::part(bytes, tag).is_ok_and(|part| part.is_some());
        let has_code = [b"PSV0", b"DXIL", b"SHEX", b"SHDR"].into_iter().any(has_part);
        let entry = shader.map(|shader| entry_point(shader, location.clone()));
        Ok(Self { location, signatures, entry, is_container, has_code })
    }
}

fn entry_point(
    CompiledShader { entry, stage, resources }: CompiledShader,
    location: Location,
) -> BoundEntry {
    let resources = resources.into_iter().map(|registers| UsedResource { registers, source: None });
    let usage = ResourceUsage { stage, resources: resources.collect(), heaps: Vec::new() };
    BoundEntry { name: entry, location, analysis: Ok(Arc::new(usage)) }
}

impl Decoded {
    fn new(path: &Path, name: Option<&str>, blob: &[u8]) -> Result<Self> {
        let signature = Signature::from_blob(blob)?;
        let is_local = signature.flags.contains(RootFlags::LOCAL_ROOT_SIGNATURE);
        let (text, version) = (signature.to_string(), signature.version);
        let stand_ins = StandIns::if_needed(signature);
        let request = Request {
            source: stand_ins.as_ref().map_or_else(|| text.clone(), StandIns::text),
            version,
            context: if is_local { Context::Local } else { Context::Global },
        };
        Ok(Self {
            file: SourceFile::in_memory(path, text),
            request,
            stand_ins,
            name: name.map(Into::into),
        })
    }
}
