//! The `fields` of a verdict: any subset of a signature's fields, type-checked.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::signature::serialize::{self, ParameterType};
use crate::signature::{
    AddressMode, BorderColor, Comparison, DescriptorFlags, Filter, RangeFlags, RangeKind,
    RootFlags, SamplerFlags, Signature, Version, Visibility,
};

macro_rules! optional_fields {
    ($($vis:vis struct $name:ident { $($field:ident: $type:ty,)+ })+) => {$(
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        $vis struct $name {$(
            // A key with a null value is an error, since it would check nothing.
            #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
            $field: Option<$type>,
        )+}
    )+};
}

fn present<'de, T: Deserialize<'de>, D: serde::Deserializer<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

optional_fields! {
    pub struct Fields {
        version: Version,
        flags: RootFlags,
        parameters: Vec<ParameterFields>,
        static_samplers: Vec<SamplerFields>,
    }

    struct ParameterFields {
        r#type: ParameterType,
        register: u32,
        space: u32,
        num_32bit_constants: u32,
        flags: DescriptorFlags,
        visibility: Visibility,
        ranges: Vec<RangeFields>,
    }

    struct RangeFields {
        r#type: RangeKind,
        register: u32,
        space: u32,
        num_descriptors: Count,
        offset: Offset,
        flags: RangeFlags,
    }

    struct SamplerFields {
        register: u32,
        space: u32,
        filter: Filter,
        address_u: AddressMode,
        address_v: AddressMode,
        address_w: AddressMode,
        mip_lod_bias: Float,
        max_anisotropy: u32,
        comparison_func: Comparison,
        border_color: BorderColor,
        min_lod: Float,
        max_lod: Float,
        flags: SamplerFlags,
        visibility: Visibility,
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Count(#[serde(with = "serialize::count")] u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct Offset(#[serde(with = "serialize::offset")] u32);

/// A float that compares by its bits, so that the sign of zero counts.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
struct Float(f32);

impl PartialEq for Float {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Fields {
    /// Every field of `signature`.
    pub fn all_of(signature: &Signature) -> Option<Self> {
        serde_json::from_value(serde_json::to_value(signature).ok()?).ok()
    }

    /// Fails with the first field of `signature` that does not match.
    pub fn check(&self, signature: &Signature) -> Result<(), String> {
        let wanted = serde_json::to_value(self).map_err(|error| error.to_string())?;
        let found = serde_json::to_value(signature).map_err(|error| error.to_string())?;
        check_subset(&wanted, &found, "signature")
    }
}

/// A map may have extra fields. A list must have the same length, or `[]` would match any list.
fn check_subset(wanted: &Value, found: &Value, path: &str) -> Result<(), String> {
    let shown = |value: &Value| match value.as_f64() {
        Some(float) if value.is_f64() => format!("{:?}", float as f32),
        _ => value.to_string(),
    };
    match (wanted, found) {
        (Value::Object(fields), _) => fields.iter().try_for_each(|(name, field)| {
            check_subset(field, &found[name], &format!("{path}.{name}"))
        }),
        (Value::Array(wanted), Value::Array(found))
            if wanted.iter().chain(found).any(Value::is_object) =>
        {
            if wanted.len() != found.len() {
                return Err(format!("{path} has {} entries, not {}", found.len(), wanted.len()));
            }
            let mut pairs = wanted.iter().zip(found).enumerate();
            pairs.try_for_each(|(index, (wanted, found))| {
                check_subset(wanted, found, &format!("{path}[{index}]"))
            })
        }
        _ if shown(wanted) == shown(found) => Ok(()),
        _ => Err(format!("{path} is {}, not {}", shown(found), shown(wanted))),
    }
}
