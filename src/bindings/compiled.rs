//! The stage and the resources of a compiled shader, from its container.
//!
//! The part `PSV0` has a size, that many bytes about the stage, a count of resources and, unless
//! that is zero, a record size and the records. From version 1 on, a table of strings follows.

use super::resource::{Resource, Stage};
use crate::signature::words::{padded, records, slice, string, words};
use crate::signature::{DecodeError, RangeKind, RootFlags, container};

/// What a container has in place of a stage, if it is a library.
pub(crate) const LIBRARY_STAGE: u32 = 6;

/// What DXC's validator compares with a signature.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CompiledShader {
    /// The name of its entry point, which DXC stores from 1.8 on.
    pub entry: Option<String>,
    /// Its stage.
    pub stage: Stage,
    /// The resources that survived optimisation. A container has no names for them.
    pub resources: Vec<Resource>,
    /// The semantic of each input, without its index.
    pub inputs: Vec<String>,
    /// The root flags that it needs because it indexes descriptor heaps.
    pub heap_flags: RootFlags,
}

impl CompiledShader {
    /// `None` for a library, and for a container with no `PSV0` part, such as a signature on its own.
    ///
    /// # Errors
    ///
    /// If the container or that part is truncated or corrupt.
    pub fn from_container(bytes: &[u8]) -> Result<Option<Self>, DecodeError> {
        let Some(part) = container::part(bytes, b"PSV0")? else { return Ok(None) };
        let [info_size] = words(part, 0, "the PSV0 part's header")?;
        let info = slice(part, 4, info_size.into(), "the PSV0 part's stage information")?;
        let mut rest = &part[4 + info.len()..];
        let resources = resources(&mut rest)?;
        let Some(stage) = stage(container::part(bytes, b"DXIL")?, info)? else { return Ok(None) };
        let inputs = container::part(bytes, b"ISG1")?.map(inputs).transpose()?.unwrap_or_default();
        let [features] = padded(container::part(bytes, b"SFI0")?.unwrap_or_default());
        let entry = entry_name(info, rest);
        let heap_flags = heap_flags(features);
        Ok(Some(Self { entry, stage, resources, inputs, heap_flags }))
    }
}

/// The root flags that a shader needs, from the low word of its required features.
pub(super) fn heap_flags(features: u32) -> RootFlags {
    let mut flags = RootFlags::empty();
    flags.set(RootFlags::CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED, features & 1 << 25 != 0);
    flags.set(RootFlags::SAMPLER_HEAP_DIRECTLY_INDEXED, features & 1 << 26 != 0);
    flags
}

/// The semantics of the inputs. `ISG1` starts with a count and the offset of its records. The second word
/// of each record is the offset of its name.
fn inputs(part: &[u8]) -> Result<Vec<String>, DecodeError> {
    /// Direct3D allows 32 registers of inputs, each with four components.
    const MAX_INPUTS: u32 = 128;
    let [count, offset] = words(part, 0, "the ISG1 part's header")?;
    if count > MAX_INPUTS {
        return Err(DecodeError(format!("corrupt: the ISG1 part has {count} inputs")));
    }
    let name = |record| Ok(string(part, padded::<2>(record)[1], "an input's name")?.into());
    records(part, offset, count, 32, "the inputs")?.map(name).collect()
}

/// `None` for a library, which has a `PSV0` part if LLVM wrote it.
fn stage(program: Option<&[u8]>, info: &[u8]) -> Result<Option<Stage>, DecodeError> {
    const STAGE_BYTE: usize = 24;
    let value = match (program, info.get(STAGE_BYTE)) {
        (Some(program), _) => words::<1>(program, 0, "the DXIL part's header")?[0] >> 16,
        (None, Some(byte)) => (*byte).into(),
        (None, None) => {
            return Err(DecodeError("corrupt: no part gives the shader's stage".into()));
        }
    };
    if value == LIBRARY_STAGE {
        return Ok(None);
    }
    Stage::from_value(value)
        .filter(|stage| !stage.is_ray_tracing())
        .map(Some)
        .ok_or_else(|| DecodeError(format!("corrupt: unknown shader stage {value}")))
}

/// Reads the resources at the start of `bytes`, and moves past them.
fn resources(bytes: &mut &[u8]) -> Result<Vec<Resource>, DecodeError> {
    let [count] = words(bytes, 0, "the PSV0 part's count of resources")?;
    if count == 0 {
        *bytes = &bytes[4..];
        return Ok(Vec::new());
    }
    let [size] = words(bytes, 4, "the PSV0 part's record size")?;
    if size < 16 {
        return Err(DecodeError(format!(
            "corrupt: the PSV0 part's record size {size} is too small"
        )));
    }
    let records = records(bytes, 8, count, size as usize, "the PSV0 part's resources")?;
    *bytes = &bytes[8 + records.len() * size as usize..];
    records.filter_map(|record| resource(padded(record)).transpose()).collect()
}

/// DXC skips a record whose type it does not know.
fn resource([kind, space, lower, upper]: [u32; 4]) -> Result<Option<Resource>, DecodeError> {
    let of = |class| Resource::new(class, space, lower..=upper);
    let resource = match kind {
        1 => of(RangeKind::Sampler),
        2 => of(RangeKind::Cbv),
        3 => of(RangeKind::Srv).typed(),
        4 | 5 => of(RangeKind::Srv),
        6 => of(RangeKind::Uav).typed(),
        7 | 8 => of(RangeKind::Uav),
        9 => of(RangeKind::Uav).with_counter(),
        _ => return Ok(None),
    };
    if upper < lower {
        let message =
            format!("corrupt: a resource in the PSV0 part runs from register {lower} to {upper}");
        return Err(DecodeError(message));
    }
    Ok(Some(resource))
}

/// `strings` is the table with its size. The name is only for display, so a bad one is left out.
fn entry_name(info: &[u8], strings: &[u8]) -> Option<String> {
    const NAME_OFFSET: u64 = 48;
    let [offset] = words(info, NAME_OFFSET, "").ok()?;
    let name = string(strings.get(4..)?, offset, "").ok()?;
    if name.is_empty() { None } else { Some(name.into()) }
}
