//! HLSL's own types, by name.

use crate::signature::RangeKind;

/// A scalar, a vector or a matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub scalar: Scalar,
    pub rows: u32,
    pub columns: u32,
    /// `None` unless it is a matrix.
    pub order: Option<MatrixOrder>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MatrixOrder {
    RowMajor,
    ColumnMajor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scalar {
    pub kind: ScalarKind,
    /// The least precision that it has.
    pub bits: u32,
    /// What it takes in a buffer.
    pub bytes: u32,
    /// A type such as `min16float`, without `-enable-16bit-types`.
    pub is_min_precision: bool,
    /// A type such as `min16float`, which `-enable-16bit-types` has made a true 16-bit type.
    pub is_promoted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScalarKind {
    Bool,
    Signed,
    Unsigned,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ResourceType {
    pub class: RangeKind,
    pub is_typed: bool,
    /// It is typed, and is no kind of buffer.
    pub is_texture: bool,
    pub is_comparison_sampler: bool,
    /// A `ConstantBuffer` or a `TextureBuffer`, whose members are those of a struct.
    pub holds_constants: bool,
    pub has_counter: bool,
    /// The letters that DXC takes in its `register(...)` besides that of its class.
    pub other_letters: &'static str,
}

impl Shape {
    pub const INT: Self = Self::of(Scalar {
        kind: ScalarKind::Signed,
        bits: 32,
        bytes: 4,
        is_min_precision: false,
        is_promoted: false,
    });

    const fn of(scalar: Scalar) -> Self {
        Self { scalar, rows: 1, columns: 1, order: None }
    }

    /// Such as `float3x4`. A matrix has the order that HLSL gives it by default.
    pub fn named(name: &str, has_16_bit_types: bool) -> Option<Self> {
        let without_suffix =
            |length: usize| Some(Self::of(scalar(&name[..name.len() - length], has_16_bit_types)?));
        let size = |digit: &u8| u32::from(digit - b'0');
        match name.as_bytes() {
            b"vector" => Self::named("float4", false),
            b"matrix" => Self::named("float4x4", false),
            [.., rows @ b'1'..=b'4', b'x', columns @ b'1'..=b'4'] => Some(Self {
                rows: size(rows),
                columns: size(columns),
                order: Some(MatrixOrder::ColumnMajor),
                ..without_suffix(3)?
            }),
            [.., columns @ b'1'..=b'4'] => {
                Some(Self { columns: size(columns), ..without_suffix(1)? })
            }
            _ => without_suffix(0),
        }
    }
}

/// The components that `xy` or `_m01_42` names, each as its row, in a matrix, and its column.
pub fn swizzle(spelling: &str) -> Option<Vec<(Option<u32>, u32)>> {
    // `m31` counts from 0, and `42` from 1.
    let of_matrix = |text: &str| {
        let (first, [row, column]) = match *text.as_bytes() {
            [b'm', row, column] => (b'0', [row, column]),
            [row, column] => (b'1', [row, column]),
            _ => return None,
        };
        Some((Some(row.checked_sub(first)?.into()), column.checked_sub(first)?.into()))
    };
    match spelling.strip_prefix('_') {
        Some(list) => list.split('_').map(of_matrix).collect(),
        None => spelling.chars().map(|it| Some((None, "xyzwrgba".find(it)? as u32 % 4))).collect(),
    }
}

fn scalar(name: &str, has_16_bit_types: bool) -> Option<Scalar> {
    use ScalarKind::*;
    let (kind, bits) = match name {
        "bool" => (Bool, 32),
        "min12int" => (Signed, 12),
        "min16int" | "int16_t" => (Signed, 16),
        "int" | "int32_t" | "void" => (Signed, 32),
        "int64_t" => (Signed, 64),
        "min16uint" | "uint16_t" => (Unsigned, 16),
        "uint" | "dword" | "unsigned" | "uint32_t" | "int8_t4_packed" | "uint8_t4_packed" => {
            (Unsigned, 32)
        }
        "uint64_t" => (Unsigned, 64),
        "min10float" | "min16float" | "half" | "float16_t" => (Float, 16),
        "float" | "float32_t" => (Float, 32),
        "double" | "float64_t" => (Float, 64),
        _ => return None,
    };
    let bytes = match bits {
        ..32 if has_16_bit_types => 2,
        _ => bits.max(32) / 8,
    };
    Some(Scalar {
        kind,
        bits,
        bytes,
        is_min_precision: name.starts_with("min") && !has_16_bit_types,
        is_promoted: name.starts_with("min") && has_16_bit_types,
    })
}

impl ResourceType {
    pub fn named(name: &str) -> Option<Self> {
        let is_texture = name.contains("Texture") && name != "TextureBuffer";
        let of = |class, is_typed| Self {
            class,
            is_typed,
            is_texture,
            is_comparison_sampler: name == "SamplerComparisonState",
            holds_constants: false,
            has_counter: false,
            // As in Direct3D 9, a texture can have a sampler's letter, and a sampler a texture's.
            other_letters: match class {
                RangeKind::Srv if is_texture => "s",
                RangeKind::Sampler => "t",
                RangeKind::Srv | RangeKind::Uav | RangeKind::Cbv => "",
            },
        };
        let writable = name.strip_prefix("RW").or(name.strip_prefix("RasterizerOrdered"));
        let class = if writable.is_some() { RangeKind::Uav } else { RangeKind::Srv };
        Some(match writable.unwrap_or(name) {
            "Buffer" | "Texture1D" | "Texture1DArray" | "Texture2D" | "Texture2DArray"
            | "Texture2DMS" | "Texture2DMSArray" | "Texture3D" | "TextureCube"
            | "TextureCubeArray" => of(class, true),
            "ByteAddressBuffer" => of(class, false),
            "StructuredBuffer" => Self { has_counter: writable.is_some(), ..of(class, false) },
            _ if writable.is_some() => return None,
            "AppendStructuredBuffer" | "ConsumeStructuredBuffer" => {
                Self { has_counter: true, ..of(RangeKind::Uav, false) }
            }
            "FeedbackTexture2D" | "FeedbackTexture2DArray" => of(RangeKind::Uav, true),
            // DXC forgets to check this type's letter.
            "RaytracingAccelerationStructure" => {
                Self { other_letters: "bcisu", ..of(RangeKind::Srv, false) }
            }
            "SamplerState" | "SamplerComparisonState" | "sampler" => of(RangeKind::Sampler, false),
            "ConstantBuffer" => Self { holds_constants: true, ..of(RangeKind::Cbv, false) },
            "TextureBuffer" => Self { holds_constants: true, ..of(RangeKind::Srv, true) },
            _ => return None,
        })
    }
}

pub fn is_type(name: &str) -> bool {
    Shape::named(name, false).is_some() || ResourceType::named(name).is_some()
}

/// A variable of such a type is a part of a state object, and is in no buffer.
pub fn is_subobject_type(name: &str) -> bool {
    matches!(
        name,
        "GlobalRootSignature"
            | "LocalRootSignature"
            | "SubobjectToExportsAssociation"
            | "TriangleHitGroup"
            | "ProceduralPrimitiveHitGroup"
            | "StateObjectConfig"
            | "RaytracingShaderConfig"
            | "RaytracingPipelineConfig"
            | "RaytracingPipelineConfig1"
    )
}

/// Whether this statement or intrinsic changes something other than its arguments.
pub fn has_effect(name: &str) -> bool {
    const NAMES: &str = "discard clip abort printf TraceRay CallShader ReportHit IgnoreHit \
        AcceptHitAndEndSearch SetMeshOutputCounts";
    name.contains("Barrier") || NAMES.split(' ').any(|it| it == name)
}
