//! The serialized form that Direct3D reads: little-endian words, with offsets from the start.
//!
//! | Part | Words |
//! |---|---|
//! | header | version, parameter count and offset, sampler count and offset, root flags |
//! | each parameter | type, visibility, offset of its payload |
//! | constants | register, space, count |
//! | root descriptor | register, space, flags (from 1.1) |
//! | table | range count, offset of the ranges, which follow immediately |
//! | range | type, count, register, space, flags (from 1.1), offset |
//! | each sampler | see [`StaticSampler::to_words`]; flags from 1.2 |

use bitflags::Flags;

use super::keyword::Field;
use super::words::{DecodeError, padded, records, slice, words};
use super::{
    AddressMode, BorderColor, Comparison, DescriptorKind, DescriptorRange, DescriptorTable, Filter,
    Parameter, RangeKind, RootConstants, RootDescriptor, Signature, StaticSampler, Version,
    Visibility,
};

const HEADER_SIZE: usize = 24;
const PARAMETER_SIZE: usize = 12;
const TABLE_HEADER_SIZE: usize = 8;
const TABLE: u32 = 0;
const CONSTANTS: u32 = 1;

/// The sizes in bytes that depend on the version.
struct RecordSizes {
    has_flags: bool,
    descriptor: usize,
    range: usize,
    sampler: usize,
}

impl RecordSizes {
    fn of(version: Version) -> Self {
        match version {
            Version::V1_0 => Self { has_flags: false, descriptor: 8, range: 20, sampler: 52 },
            Version::V1_1 => Self { has_flags: true, descriptor: 12, range: 24, sampler: 52 },
            Version::V1_2 => Self { has_flags: true, descriptor: 12, range: 24, sampler: 56 },
        }
    }

    fn payload(&self, parameter: &Parameter) -> usize {
        match parameter {
            Parameter::Constants(_) => 12,
            Parameter::Descriptor(_) => self.descriptor,
            Parameter::Table(table) => TABLE_HEADER_SIZE + table.ranges.len() * self.range,
        }
    }
}

/// The version number of data that looks like a blob, if it is a version that we do not know.
///
/// Data looks like a blob if its parameters start directly after the header, as every serializer has them.
/// No text has those bytes. A file that is cut short also counts if its first word is below 9 (a tab),
/// since no text starts that way.
#[cfg(feature = "cli")]
pub(crate) fn unknown_version(bytes: &[u8]) -> Option<u32> {
    let [version] = words(bytes, 0, "").ok()?;
    let has_header = words(bytes, 8, "").is_ok_and(|[offset]| offset == HEADER_SIZE as u32);
    let is_blob = has_header || (1..u32::from(b'\t')).contains(&version);
    let is_container = super::container::is_container(bytes);
    (is_blob && !is_container && Version::from_value(version).is_none()).then_some(version)
}

fn put<const N: usize>(blob: &mut Vec<u8>, words: [u32; N]) {
    blob.extend_from_slice(words.map(u32::to_le_bytes).as_flattened());
}

impl Signature {
    /// Serializes the signature as DXC does. Flags that its version cannot encode are omitted.
    ///
    /// ```
    /// use rootsig::{dxc, signature::Signature};
    ///
    /// let signature = dxc::parse("CBV(b3)", dxc::Options::default())?;
    /// let blob = signature.to_blob();
    /// assert_eq!(blob.len(), 48);
    /// assert_eq!(Signature::from_blob(&blob)?, signature);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_blob(&self) -> Vec<u8> {
        let sizes = RecordSizes::of(self.version);
        let mut payload_at = HEADER_SIZE + self.parameters.len() * PARAMETER_SIZE;
        let payloads: usize = self.parameters.iter().map(|each| sizes.payload(each)).sum();
        let samplers_at = payload_at + payloads;
        let mut blob = Vec::with_capacity(samplers_at + self.static_samplers.len() * sizes.sampler);

        put(
            &mut blob,
            [
                self.version.value(),
                self.parameters.len() as u32,
                HEADER_SIZE as u32,
                self.static_samplers.len() as u32,
                samplers_at as u32,
                self.flags.bits(),
            ],
        );
        for parameter in &self.parameters {
            let kind = match parameter {
                Parameter::Table(_) => TABLE,
                Parameter::Constants(_) => CONSTANTS,
                Parameter::Descriptor(descriptor) => descriptor.kind.value(),
            };
            put(&mut blob, [kind, parameter.visibility().value(), payload_at as u32]);
            payload_at += sizes.payload(parameter);
        }
        for parameter in &self.parameters {
            put_payload(&mut blob, parameter, &sizes);
        }
        for sampler in &self.static_samplers {
            let [words @ .., flags] = sampler.to_words();
            put(&mut blob, words);
            if self.version >= Version::V1_2 {
                put(&mut blob, [flags]);
            }
        }
        blob
    }

    /// Reads a serialized signature. It checks the format, and not the rules that compilers add.
    ///
    /// # Errors
    ///
    /// If the blob is truncated, or holds a value that is unknown or not finite.
    pub fn from_blob(blob: &[u8]) -> Result<Self, DecodeError> {
        let [version, parameters, parameters_at, samplers, samplers_at, flags] =
            words(blob, 0, "the header")?;
        let version = known(Version::from_value, version, "root signature version")?;
        let sizes = RecordSizes::of(version);
        let mut reader = Reader { blob, ranges_left: blob.len() / sizes.range, sizes };
        let flags = known_flags(flags, "root flags")?;
        let parameters =
            records(blob, parameters_at, parameters, PARAMETER_SIZE, "the parameters")?
                .map(|record| reader.parameter(padded(record)))
                .collect::<Result<_, _>>()?;
        let sampler_size = reader.sizes.sampler;
        let static_samplers = records(blob, samplers_at, samplers, sampler_size, "the samplers")?
            .map(|record| StaticSampler::from_words(padded(record)))
            .collect::<Result<_, _>>()?;
        Ok(Self { version, flags, parameters, static_samplers })
    }
}

fn put_payload(blob: &mut Vec<u8>, parameter: &Parameter, sizes: &RecordSizes) {
    match parameter {
        Parameter::Constants(constants) => {
            put(blob, [constants.register, constants.space, constants.num_32bit_constants]);
        }
        Parameter::Descriptor(descriptor) if sizes.has_flags => {
            put(blob, [descriptor.register, descriptor.space, descriptor.flags.bits()]);
        }
        Parameter::Descriptor(descriptor) => put(blob, [descriptor.register, descriptor.space]),
        Parameter::Table(table) => {
            let ranges_at = blob.len() + TABLE_HEADER_SIZE;
            put(blob, [table.ranges.len() as u32, ranges_at as u32]);
            for range in &table.ranges {
                let DescriptorRange { kind, register, space, num_descriptors, offset, flags } =
                    *range;
                if sizes.has_flags {
                    put(
                        blob,
                        [kind.value(), num_descriptors, register, space, flags.bits(), offset],
                    );
                } else {
                    put(blob, [kind.value(), num_descriptors, register, space, offset]);
                }
            }
        }
    }
}

struct Reader<'a> {
    blob: &'a [u8],
    sizes: RecordSizes,
    /// Bounds the output, which would be quadratic if all tables pointed at the same ranges.
    ranges_left: usize,
}

impl Reader<'_> {
    fn parameter(&mut self, [kind, visibility, at]: [u32; 3]) -> Result<Parameter, DecodeError> {
        let visibility = known(Visibility::from_value, visibility, "visibility")?;
        Ok(match kind {
            TABLE => Parameter::Table(DescriptorTable { visibility, ranges: self.ranges(at)? }),
            CONSTANTS => {
                let [register, space, num_32bit_constants] =
                    words(self.blob, at.into(), "root constants")?;
                Parameter::Constants(RootConstants {
                    register,
                    space,
                    num_32bit_constants,
                    visibility,
                })
            }
            _ => {
                let kind = known(DescriptorKind::from_value, kind, "parameter type")?;
                let size = self.sizes.descriptor as u64;
                let [register, space, flags] =
                    padded(slice(self.blob, at.into(), size, "a root descriptor")?);
                let flags = known_flags(flags, "descriptor flags")?;
                Parameter::Descriptor(RootDescriptor { kind, register, space, flags, visibility })
            }
        })
    }

    fn ranges(&mut self, table_at: u32) -> Result<Vec<DescriptorRange>, DecodeError> {
        let [count, at] = words(self.blob, table_at.into(), "a table")?;
        let ranges = records(self.blob, at, count, self.sizes.range, "a table's ranges")?;
        self.ranges_left = self.ranges_left.checked_sub(ranges.len()).ok_or_else(|| {
            DecodeError("corrupt: the tables hold more ranges than the blob has room for".into())
        })?;
        let range = |record| {
            let [kind, num_descriptors, register, space, fifth, sixth] = padded(record);
            let (flags, offset) = if self.sizes.has_flags { (fifth, sixth) } else { (0, fifth) };
            let kind = known(RangeKind::from_value, kind, "range type")?;
            let flags = known_flags(flags, "range flags")?;
            Ok(DescriptorRange { kind, register, space, num_descriptors, offset, flags })
        };
        ranges.map(range).collect()
    }
}

impl StaticSampler {
    pub(crate) fn to_words(self) -> [u32; 14] {
        [
            self.filter.value(),
            self.address_u.value(),
            self.address_v.value(),
            self.address_w.value(),
            self.mip_lod_bias.to_bits(),
            self.max_anisotropy,
            self.comparison_func.value(),
            self.border_color.value(),
            self.min_lod.to_bits(),
            self.max_lod.to_bits(),
            self.register,
            self.space,
            self.visibility.value(),
            self.flags.bits(),
        ]
    }

    /// The inverse of [`Self::to_words`].
    pub(crate) fn from_words(words: [u32; 14]) -> Result<Self, DecodeError> {
        let address = |word| known(AddressMode::from_value, word, "address mode");
        Ok(Self {
            filter: known(Filter::from_value, words[0], "filter")?,
            address_u: address(words[1])?,
            address_v: address(words[2])?,
            address_w: address(words[3])?,
            mip_lod_bias: finite(words[4], Field::MipLodBias)?,
            max_anisotropy: words[5],
            comparison_func: known(Comparison::from_value, words[6], "comparison function")?,
            border_color: known(BorderColor::from_value, words[7], "border colour")?,
            min_lod: finite(words[8], Field::MinLod)?,
            max_lod: finite(words[9], Field::MaxLod)?,
            register: words[10],
            space: words[11],
            visibility: known(Visibility::from_value, words[12], "visibility")?,
            flags: known_flags(words[13], "sampler flags")?,
        })
    }
}

fn known<T>(read: impl Fn(u32) -> Option<T>, word: u32, what: &str) -> Result<T, DecodeError> {
    read(word).ok_or_else(|| DecodeError(format!("unknown {what} {word:#x}")))
}

fn finite(word: u32, field: Field) -> Result<f32, DecodeError> {
    let value = f32::from_bits(word);
    if !value.is_finite() {
        return Err(DecodeError(format!("a sampler's {field} is not finite ({word:#x})")));
    }
    Ok(value)
}

fn known_flags<F: Flags<Bits = u32>>(word: u32, what: &str) -> Result<F, DecodeError> {
    known(F::from_bits, word, what)
}
