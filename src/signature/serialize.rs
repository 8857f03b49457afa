//! The serde implementations for signatures that cannot be derived.

use std::fmt;

use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize, Serializer};

use super::{
    DescriptorFlags, DescriptorKind, DescriptorRange, DescriptorTable, Parameter, RangeFlags,
    RootConstants, RootDescriptor, RootFlags, SamplerFlags, Visibility,
};
use crate::UnknownName;

macro_rules! as_list_of_names {
    ($($flags:ty),+) => {$(
        impl Serialize for $flags {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter_names().map(|(name, _)| name))
            }
        }

        impl<'de> Deserialize<'de> for $flags {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let known = || Self::all().iter_names().map(|(name, _)| name);
                let flag = |name: &String| {
                    Self::from_name(name)
                        .ok_or_else(|| de::Error::custom(UnknownName::new(name, known())))
                };
                Vec::<String>::deserialize(from)?.iter().map(flag).collect()
            }
        }
    )+};
}

as_list_of_names!(RootFlags, DescriptorFlags, RangeFlags, SamplerFlags);

/// Reads a number, or the name that stands for 4294967295.
struct NumberOr(&'static str);

impl de::Visitor<'_> for NumberOr {
    type Value = u32;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a 32-bit number or `{}`", self.0)
    }

    fn visit_u64<E: de::Error>(self, number: u64) -> Result<u32, E> {
        number.try_into().map_err(|_| E::invalid_value(de::Unexpected::Unsigned(number), &self))
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<u32, E> {
        if name == self.0 {
            Ok(u32::MAX)
        } else {
            Err(E::invalid_value(de::Unexpected::Str(name), &self))
        }
    }
}

macro_rules! number_or {
    ($($module:ident => $name:literal),+) => {$(
        pub(crate) mod $module {
            pub fn serialize<S: serde::Serializer>(number: &u32, to: S) -> Result<S::Ok, S::Error> {
                if *number == u32::MAX { to.serialize_str($name) } else { to.serialize_u32(*number) }
            }

            pub fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
                from.deserialize_any(super::NumberOr($name))
            }
        }
    )+};
}

number_or!(count => "unbounded", offset => "append");

named_enum! {
    /// The `type` of a parameter.
    pub(crate) enum ParameterType {
        Constants => "RootConstants",
        Cbv => "CBV",
        Srv => "SRV",
        Uav => "UAV",
        Table => "DescriptorTable",
    }
}

/// Every kind of parameter in one struct. A tagged enum would be buffered by serde, and errors
/// inside it would lose their line number.
#[derive(Serialize, Deserialize)]
struct FlatParameter {
    #[serde(rename = "type")]
    kind: ParameterType,
    #[serde(skip_serializing_if = "Option::is_none")]
    register: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    space: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    num_32bit_constants: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<DescriptorFlags>,
    visibility: Visibility,
    #[serde(skip_serializing_if = "Option::is_none")]
    ranges: Option<Vec<DescriptorRange>>,
}

impl Serialize for Parameter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut flat = FlatParameter {
            kind: ParameterType::Table,
            register: None,
            space: None,
            num_32bit_constants: None,
            flags: None,
            visibility: self.visibility(),
            ranges: None,
        };
        match self {
            Self::Constants(constants) => {
                flat.kind = ParameterType::Constants;
                flat.register = Some(constants.register);
                flat.space = Some(constants.space);
                flat.num_32bit_constants = Some(constants.num_32bit_constants);
            }
            Self::Descriptor(descriptor) => {
                flat.kind = match descriptor.kind {
                    DescriptorKind::Cbv => ParameterType::Cbv,
                    DescriptorKind::Srv => ParameterType::Srv,
                    DescriptorKind::Uav => ParameterType::Uav,
                };
                flat.register = Some(descriptor.register);
                flat.space = Some(descriptor.space);
                flat.flags = Some(descriptor.flags);
            }
            Self::Table(table) => flat.ranges = Some(table.ranges.clone()),
        }
        flat.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Parameter {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        fn required<T, E: de::Error>(value: Option<T>, name: &'static str) -> Result<T, E> {
            value.ok_or_else(|| E::missing_field(name))
        }

        let FlatParameter { kind, register, space, num_32bit_constants, flags, visibility, ranges } =
            FlatParameter::deserialize(from)?;
        let kind = match kind {
            ParameterType::Table => {
                let ranges = required(ranges, "ranges")?;
                return Ok(Self::Table(DescriptorTable { visibility, ranges }));
            }
            ParameterType::Constants => None,
            ParameterType::Cbv => Some(DescriptorKind::Cbv),
            ParameterType::Srv => Some(DescriptorKind::Srv),
            ParameterType::Uav => Some(DescriptorKind::Uav),
        };
        let register = required(register, "register")?;
        let space = required(space, "space")?;
        Ok(match kind {
            Some(kind) => {
                let flags = required(flags, "flags")?;
                Self::Descriptor(RootDescriptor { kind, register, space, flags, visibility })
            }
            None => {
                let num_32bit_constants = required(num_32bit_constants, "num_32bit_constants")?;
                Self::Constants(RootConstants { register, space, num_32bit_constants, visibility })
            }
        })
    }
}
