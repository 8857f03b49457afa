//! As much of a type as decides whether it is a resource, and how many registers it takes.

use super::names::{Item, Names};
use crate::hlsl::preprocess::Token;
use crate::hlsl::syntax::{self, ScopeId, Specifiers, Variable};
use crate::signature::RangeKind;

#[derive(Clone)]
pub struct Type<'a> {
    pub base: Base,
    /// Outermost first, with those of any typedef.
    pub dimensions: Vec<Dimension<'a>>,
}

#[derive(Clone, Copy)]
pub struct Dimension<'a> {
    /// It is empty for an unbounded array.
    pub size: &'a [Token],
    pub scope: ScopeId,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Base {
    /// A scalar, a vector, a matrix or an enum.
    Numeric,
    Struct(ScopeId),
    Resource(ResourceType),
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ResourceType {
    pub class: RangeKind,
    pub is_typed: bool,
    /// A `ConstantBuffer` or a `TextureBuffer`, whose members are those of a struct.
    pub holds_constants: bool,
}

impl Type<'_> {
    pub const UNKNOWN: Self = Self { base: Base::Unknown, dimensions: Vec::new() };
}

pub fn of_variable<'a>(names: &Names<'a>, variable: &Variable<'a>, scope: ScopeId) -> Type<'a> {
    resolve(names, &variable.ty, &variable.dimensions, scope)
}

pub fn resolve<'a>(
    names: &Names<'a>,
    ty: &syntax::Type,
    sizes: &[&'a [Token]],
    scope: ScopeId,
) -> Type<'a> {
    /// A typedef can name itself in a shader that does not compile.
    const MAX_ALIASES: usize = 32;
    let (mut ty, mut sizes, mut scope, mut dimensions) = (ty, sizes, scope, Vec::new());
    for _ in 0..MAX_ALIASES {
        dimensions.extend(sizes.iter().map(|size| Dimension { size, scope }));
        let of_scope = |id| if names.is_struct(id) { Base::Struct(id) } else { Base::Numeric };
        let base = match ty {
            syntax::Type::Defined(id) => of_scope(*id),
            syntax::Type::Named(path) => match names.resolve(scope, path) {
                Some(Item::Scope(id)) => of_scope(id),
                Some(Item::Variable(index))
                    if let alias = &names.tree.variables[index]
                        && alias.specifiers.contains(Specifiers::TYPEDEF)
                        && !std::ptr::eq(ty, &alias.ty) =>
                {
                    (ty, sizes, scope) = (&alias.ty, &alias.dimensions, alias.scope);
                    continue;
                }
                found => {
                    let hidden = found.and_then(|_| names.struct_named(scope, path.name.symbol));
                    hidden.map_or_else(|| built_in(names.text(&path.name)), of_scope)
                }
            },
        };
        return Type { base, dimensions };
    }
    Type::UNKNOWN
}

pub fn built_in(name: &str) -> Base {
    if is_numeric(name) {
        Base::Numeric
    } else {
        resource_type(name).map_or(Base::Unknown, Base::Resource)
    }
}

fn is_numeric(name: &str) -> bool {
    let scalar = match name.as_bytes() {
        [.., b'1'..=b'4', b'x', b'1'..=b'4'] => &name[..name.len() - 3],
        [.., b'1'..=b'4'] => &name[..name.len() - 1],
        _ => name,
    };
    matches!(
        scalar,
        "bool"
            | "double"
            | "dword"
            | "float"
            | "half"
            | "int"
            | "uint"
            | "unsigned"
            | "void"
            | "matrix"
            | "vector"
            | "min10float"
            | "min16float"
            | "min12int"
            | "min16int"
            | "min16uint"
            | "float16_t"
            | "float32_t"
            | "float64_t"
            | "int16_t"
            | "int32_t"
            | "int64_t"
            | "uint16_t"
            | "uint32_t"
            | "uint64_t"
            | "int8_t4_packed"
            | "uint8_t4_packed"
    )
}

fn resource_type(name: &str) -> Option<ResourceType> {
    let of = |class, is_typed| ResourceType { class, is_typed, holds_constants: false };
    let writable = name.strip_prefix("RW").or(name.strip_prefix("RasterizerOrdered"));
    let class = if writable.is_some() { RangeKind::Uav } else { RangeKind::Srv };
    Some(match writable.unwrap_or(name) {
        "Buffer" | "Texture1D" | "Texture1DArray" | "Texture2D" | "Texture2DArray"
        | "Texture2DMS" | "Texture2DMSArray" | "Texture3D" | "TextureCube" | "TextureCubeArray" => {
            of(class, true)
        }
        "ByteAddressBuffer" | "StructuredBuffer" => of(class, false),
        _ if writable.is_some() => return None,
        "AppendStructuredBuffer" | "ConsumeStructuredBuffer" => of(RangeKind::Uav, false),
        "FeedbackTexture2D" | "FeedbackTexture2DArray" => of(RangeKind::Uav, true),
        "RaytracingAccelerationStructure" => of(RangeKind::Srv, false),
        "SamplerState" | "SamplerComparisonState" | "sampler" => of(RangeKind::Sampler, false),
        "ConstantBuffer" => ResourceType { holds_constants: true, ..of(RangeKind::Cbv, false) },
        "TextureBuffer" => ResourceType { holds_constants: true, ..of(RangeKind::Srv, true) },
        _ => return None,
    })
}
