//! The shaders and subobjects of a compiled library, from its container's `RDAT` part.

use super::compiled::heap_flags;
use super::resource::{Resource, Stage};
use crate::signature::runtime_data::{GLOBAL_SIGNATURE, LOCAL_SIGNATURE, RuntimeData, Table};
use crate::signature::{DecodeError, RangeKind, RootFlags, container};

/// What a library tells the runtime about itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CompiledLibrary {
    /// Its entry points. Other exported functions are left out.
    pub shaders: Vec<LibraryShader>,
    /// Its subobjects.
    pub subobjects: Vec<Subobject>,
}

/// One entry point of a library.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LibraryShader {
    /// The name that it is exported by.
    pub name: String,
    /// `None` for a node of a work graph, or a later kind of shader.
    pub stage: Option<Stage>,
    /// The resources that survived optimisation, with their names.
    pub resources: Vec<(String, Resource)>,
    /// The root flags that it needs because it indexes descriptor heaps.
    pub heap_flags: RootFlags,
    /// Whether it calls a function of another library, whose resources are not among its own.
    pub has_imports: bool,
}

/// A part of a state object that a library declares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Subobject {
    /// Its name.
    pub name: String,
    /// What it is.
    pub kind: SubobjectKind,
}

/// What a subobject is, as far as signatures go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SubobjectKind {
    /// A `GlobalRootSignature`, serialized.
    GlobalSignature(Vec<u8>),
    /// A `LocalRootSignature`, serialized.
    LocalSignature(Vec<u8>),
    /// A `SubobjectToExportsAssociation`.
    Association {
        /// The name of the subobject that it gives out.
        subobject: String,
        /// The shaders and hit groups that get it. An empty list makes it the default for all shaders.
        exports: Vec<String>,
    },
    /// A hit group, with the names of its shaders.
    HitGroup(Vec<String>),
    /// Any other subobject, such as a shader or pipeline configuration.
    Other,
}

impl CompiledLibrary {
    /// `None` if the container has no `RDAT` part.
    ///
    /// # Errors
    ///
    /// If the container or that part is truncated or corrupt.
    pub fn from_container(bytes: &[u8]) -> Result<Option<Self>, DecodeError> {
        const PLAIN_FUNCTION: u32 = 6;
        let Some(part) = container::part(bytes, b"RDAT")? else { return Ok(None) };
        let data = RuntimeData::new(part)?;
        let resources = data.table(Table::Resources)?;
        let listed = |index: u32| match resources.get(index as usize) {
            Some(record) => resource(&data, *record),
            None => Err(DecodeError(format!(
                "corrupt: a function uses resource {index}, and the runtime data has {}",
                resources.len()
            ))),
        };
        let mut shaders = Vec::new();
        for [_, name, used, imports, kind, _, _, features] in data.table(Table::Functions)? {
            if kind != PLAIN_FUNCTION {
                shaders.push(LibraryShader {
                    name: data.name(name)?.into(),
                    stage: Stage::from_value(kind),
                    resources: data
                        .list(used)?
                        .into_iter()
                        .map(listed)
                        .collect::<Result<_, _>>()?,
                    heap_flags: heap_flags(features),
                    has_imports: !data.list(imports)?.is_empty(),
                });
            }
        }
        let subobjects = data.table(Table::Subobjects)?.into_iter().map(|it| subobject(&data, it));
        Ok(Some(Self { shaders, subobjects: subobjects.collect::<Result<_, _>>()? }))
    }
}

fn resource(
    data: &RuntimeData<'_>,
    [class, kind, _, space, lower, upper, name, flags]: [u32; 8],
) -> Result<(String, Resource), DecodeError> {
    const CLASSES: [RangeKind; 4] =
        [RangeKind::Srv, RangeKind::Uav, RangeKind::Cbv, RangeKind::Sampler];
    /// Raw and structured buffers, constant buffers, samplers and acceleration structures.
    const UNTYPED_KINDS: [u32; 5] = [11, 12, 13, 14, 16];
    const HAS_COUNTER: u32 = 2;
    let name = data.name(name)?;
    let corrupt = |why| Err(DecodeError(format!("corrupt: a resource in the runtime data {why}")));
    let registers = match CLASSES.get(class as usize) {
        None => return corrupt(format!("has the unknown class {class}")),
        Some(&class) if lower == u32::MAX => Resource::unassigned(class),
        Some(_) if upper < lower => {
            return corrupt(format!("runs from register {lower} to {upper}"));
        }
        Some(&class) => Resource::new(class, space, lower..=upper),
    };
    let is_typed = !UNTYPED_KINDS.contains(&kind);
    let has_counter = flags & HAS_COUNTER != 0;
    Ok((name.into(), Resource { is_typed, has_counter, ..registers }))
}

fn subobject(
    data: &RuntimeData<'_>,
    [kind, name, fields @ ..]: [u32; 6],
) -> Result<Subobject, DecodeError> {
    const ASSOCIATION: u32 = 8;
    const HIT_GROUP: u32 = 11;
    let names = |offsets: &[u32]| -> Result<Vec<String>, DecodeError> {
        let names = offsets.iter().map(|offset| data.name(*offset).map(String::from));
        names.filter(|name| !name.as_ref().is_ok_and(String::is_empty)).collect()
    };
    let kind = match (kind, fields) {
        (GLOBAL_SIGNATURE, [at, size, ..]) => {
            SubobjectKind::GlobalSignature(data.bytes(at, size)?.into())
        }
        (LOCAL_SIGNATURE, [at, size, ..]) => {
            SubobjectKind::LocalSignature(data.bytes(at, size)?.into())
        }
        (ASSOCIATION, [subobject, exports, ..]) => SubobjectKind::Association {
            subobject: data.name(subobject)?.into(),
            exports: names(&data.list(exports)?)?,
        },
        (HIT_GROUP, [_geometry, shaders @ ..]) => SubobjectKind::HitGroup(names(&shaders)?),
        _ => SubobjectKind::Other,
    };
    Ok(Subobject { name: data.name(name)?.into(), kind })
}
