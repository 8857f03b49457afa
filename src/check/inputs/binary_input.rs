//! Compiled shaders, libraries, containers and bare blobs, as inputs to `check`.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context as _, Result, ensure};

use super::binary_decoder::DecodedFile;
use super::signature_source::SignatureSource;
use crate::Compiler;
use crate::bindings::{CompiledLibrary, CompiledShader, LibraryShader, Stage, Subobject};
use crate::direct3d::input_layout;
use crate::hlsl::compare::BoundEntryPoint;
use crate::hlsl::resources::{
    Certainty, Heap, HeapUse, ResourceUsage, Unchecked, UncheckedReason, UsedResource,
};
use crate::hlsl::source::{Location, SourceFile};
use crate::signature::{RootFlags, blob, container};
use crate::support::text::counted;
use crate::support::{files, limits};

pub const COMPILED_EXTENSIONS: [&str; 3] = ["cso", "dxbc", "dxil"];

/// How many bytes it takes to tell a binary file from text.
const START: usize = 32;

/// What a binary file holds.
pub struct Binary {
    /// Findings need text to point at, so this covers a placeholder such as `(a binary file)`.
    pub location: Location,
    /// Each with its name, if it is a library's subobject.
    pub signatures: Vec<(Option<String>, SignatureSource)>,
    pub entry_points: Vec<BoundEntryPoint>,
    pub subobjects: Vec<Subobject>,
    /// The file is a shader or a library, and not only a signature.
    pub has_code: bool,
}

/// Whether the file is named or starts as a binary one. Any failure is left to whoever reads it.
pub fn is_binary(path: &Path) -> bool {
    let mut start = Vec::new();
    // A pipe cannot be read twice.
    let is_read = path.is_file()
        && std::fs::File::open(path)
            .and_then(|file| file.take(START as u64).read_to_end(&mut start))
            .is_ok();
    // What a failed build or download leaves under such a name must not pass for an empty shader.
    is_read && (files::has_extension(path, &COMPILED_EXTENSIONS) || starts_as_binary(&start))
}

pub fn starts_as_binary(bytes: &[u8]) -> bool {
    let is_printable = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    match bytes {
        [] => false,
        [1..=3, 0, 0, 0, ..] => true,
        _ if blob::unknown_version(bytes).is_some() => true,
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
    pub fn read(path: &Path, compilers: &[Compiler]) -> Result<Self> {
        let bytes = files::read(path, limits::CONTAINER)?;
        Self::decode(path, &bytes, compilers).with_context(|| files::shown(path))
    }

    fn decode(path: &Path, bytes: &[u8], compilers: &[Compiler]) -> Result<Self> {
        ensure!(bytes.len() > 4, "truncated: the file has only {}", counted(bytes.len(), "byte"));
        ensure!(starts_as_binary(bytes), "not a DXBC container or a serialized signature");
        let (shader, library) = if container::is_container(bytes) {
            (CompiledShader::from_container(bytes)?, CompiledLibrary::from_container(bytes)?)
        } else {
            (None, None)
        };
        let signatures = DecodedFile::decode(bytes)?.signatures.into_iter();
        let signatures = signatures
            .map(|it| (it.name, SignatureSource::of_blob(path, &it.signature, it.blob, compilers)));
        let description = match (&shader, &library) {
            (Some(shader), _) => format!("(a compiled {} shader)", shader.stage),
            (None, Some(_)) => "(a compiled library)".into(),
            (None, None) => "(a binary file)".into(),
        };
        let location =
            Location::new(&SourceFile::in_memory(path, description.clone()), 0..description.len());
        let has_part = |tag| container::part(bytes, tag).is_ok_and(|part| part.is_some());
        let has_code = [b"PSV0", b"RDAT", b"DXIL", b"SHEX", b"SHDR"].into_iter().any(has_part);
        let (entry_points, subobjects) = match (shader, library) {
            (Some(shader), _) => (vec![of_shader(shader, &location)], Vec::new()),
            (None, Some(library)) => (
                library.shaders.into_iter().map(|shader| of_library(shader, &location)).collect(),
                library.subobjects,
            ),
            (None, None) => {
                let reason =
                    "it has no PSV0 part, which is where a compiled shader lists its resources";
                let analysis =
                    Err(Unchecked::new(UncheckedReason::UnknownResources, reason, &location));
                (
                    Vec::from_iter(has_code.then(|| entry_point(None, analysis, &location))),
                    Vec::new(),
                )
            }
        };
        Ok(Self { location, signatures: signatures.collect(), entry_points, subobjects, has_code })
    }
}

fn entry_point(
    name: Option<String>,
    analysis: Result<ResourceUsage, Unchecked>,
    location: &Location,
) -> BoundEntryPoint {
    BoundEntryPoint {
        name,
        location: location.clone(),
        analysis: analysis.map(Arc::new),
        library_stage: None,
        is_compiled: true,
    }
}

fn heaps(flags: RootFlags, location: &Location) -> Vec<HeapUse> {
    Heap::ALL
        .into_iter()
        .filter(|it| flags.contains(it.flag()))
        .map(|heap| HeapUse { heap, location: location.clone(), certainty: Certainty::Compiled })
        .collect()
}

pub fn of_shader(shader: CompiledShader, location: &Location) -> BoundEntryPoint {
    let CompiledShader { entry, stage, resources, inputs, heap_flags } = shader;
    let supplied =
        inputs.into_iter().find(|it| stage == Stage::Vertex && input_layout::is_supplied(it));
    let usage = ResourceUsage {
        stage: Some(stage),
        is_in_library: false,
        resources: resources
            .into_iter()
            .map(|registers| UsedResource { registers, name: None, source: None })
            .collect(),
        heaps: heaps(heap_flags, location),
        vertex_input: supplied.map(|it| (it, location.clone())),
        ..ResourceUsage::default()
    };
    entry_point(entry, Ok(usage), location)
}

fn of_library(shader: LibraryShader, location: &Location) -> BoundEntryPoint {
    let library_stage = shader.stage.filter(|it| it.is_ray_tracing());
    let analysis = match library_stage {
        Some(_) => usage_in_library(&shader, location),
        None => Err(Unchecked::new(
            UncheckedReason::NotModelled,
            "in a compiled library, only ray tracing shaders are compared",
            location,
        )),
    };
    BoundEntryPoint { library_stage, ..entry_point(Some(shader.name), analysis, location) }
}

pub fn usage_in_library(
    shader: &LibraryShader,
    location: &Location,
) -> Result<ResourceUsage, Unchecked> {
    if shader.has_imports {
        let reason = "it calls a function of another library";
        return Err(Unchecked::new(UncheckedReason::UnknownResources, reason, location));
    }
    let resources = shader.resources.iter().map(|(name, registers)| UsedResource {
        registers: *registers,
        name: Some(name.clone()),
        source: None,
    });
    Ok(ResourceUsage {
        stage: shader.stage,
        is_in_library: true,
        resources: resources.collect(),
        heaps: heaps(shader.heap_flags, location),
        ..ResourceUsage::default()
    })
}
