//! What a signature means to Direct3D, whichever compiler decoded it.

use super::{DescriptorFlags, DescriptorRange, DescriptorTable, Parameter, RangeFlags, Signature};

impl Signature {
    /// Direct3D's limit on the [`cost`](Self::cost) of a global signature.
    pub const MAX_COST: u64 = 64;

    /// Whether the two are equal once empty flags are replaced by Direct3D's defaults.
    ///
    /// ```
    /// use rootsig::{clang, dxc, signature::Version};
    ///
    /// let by_dxc = dxc::parse("CBV(b0)", dxc::Options::default())?;
    /// let by_clang = clang::parse("CBV(b0)", Version::V1_1)?;
    /// assert_ne!(by_dxc, by_clang);
    /// assert!(by_dxc.same_meaning(&by_clang));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn same_meaning(&self, other: &Self) -> bool {
        self.without_implied_flags() == other.without_implied_flags()
    }

    /// Replaces each descriptor's and range's flags with `map(flags, default flags)`.
    fn map_flags(&self, map: impl Fn(u32, u32) -> u32) -> Self {
        let mut mapped = self.clone();
        for parameter in &mut mapped.parameters {
            match parameter {
                Parameter::Descriptor(descriptor) => {
                    let implied = DescriptorFlags::implied(descriptor.kind, self.version);
                    descriptor.flags = DescriptorFlags::from_bits_retain(map(
                        descriptor.flags.bits(),
                        implied.bits(),
                    ));
                }
                Parameter::Table(table) => {
                    for range in &mut table.ranges {
                        let implied = RangeFlags::implied(range.kind, self.version);
                        range.flags =
                            RangeFlags::from_bits_retain(map(range.flags.bits(), implied.bits()));
                    }
                }
                Parameter::Constants(_) => {}
            }
        }
        mapped
    }

    /// An equivalent signature in which flags that equal Direct3D's defaults are cleared.
    pub(crate) fn without_implied_flags(&self) -> Self {
        self.map_flags(|flags, implied| if flags == implied { 0 } else { flags })
    }

    /// An equivalent signature in which empty flags are replaced by Direct3D's defaults.
    #[cfg(feature = "conformance")]
    pub(crate) fn with_implied_flags(&self) -> Self {
        self.map_flags(|flags, implied| if flags == 0 { implied } else { flags })
    }

    /// The size in DWORDs: one per constant, two per root descriptor and one per table.
    pub fn cost(&self) -> u64 {
        self.parameters.iter().map(Parameter::cost).sum()
    }
}

impl Parameter {
    /// Its share of [`Signature::cost`].
    pub fn cost(&self) -> u64 {
        match self {
            Self::Constants(constants) => constants.num_32bit_constants.into(),
            Self::Descriptor(_) => 2,
            Self::Table(_) => 1,
        }
    }
}

impl DescriptorTable {
    /// Where each range starts, in descriptors from the start of the table. It is `None` for one
    /// that is appended to an unbounded range, or past the last offset.
    ///
    /// ```
    /// use rootsig::{dxc, signature::Parameter};
    ///
    /// let text = "DescriptorTable(SRV(t0, numDescriptors=4), UAV(u0))";
    /// let signature = dxc::parse(text, dxc::Options::default())?;
    /// let Parameter::Table(table) = &signature.parameters[0] else { unreachable!() };
    /// assert!(table.offsets().eq([Some(0), Some(4)]));
    /// # Ok::<(), dxc::Error>(())
    /// ```
    pub fn offsets(&self) -> impl Iterator<Item = Option<u32>> {
        self.ranges.iter().scan(Some(0), |next: &mut Option<u32>, range| {
            let start = if range.appends() { *next } else { Some(range.offset) };
            let end = start.and_then(|start| start.checked_add(range.num_descriptors));
            *next = end.filter(|end| *end != DescriptorRange::APPEND);
            Some(start)
        })
    }
}
