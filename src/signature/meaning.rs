//! What a signature means to Direct3D, whichever compiler decoded it.

use super::{DescriptorFlags, Parameter, RangeFlags, Signature};

impl Signature {
    /// The most that Direct3D allows for the [`cost`](Self::cost) of a global signature.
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
        self.with_implied_flags() == other.with_implied_flags()
    }

    pub(crate) fn with_implied_flags(&self) -> Self {
        let mut filled = self.clone();
        for parameter in &mut filled.parameters {
            match parameter {
                Parameter::Descriptor(descriptor) if descriptor.flags.is_empty() => {
                    descriptor.flags = DescriptorFlags::implied(descriptor.kind, self.version);
                }
                Parameter::Table(table) => {
                    for range in table.ranges.iter_mut().filter(|range| range.flags.is_empty()) {
                        range.flags = RangeFlags::implied(range.kind, self.version);
                    }
                }
                Parameter::Descriptor(_) | Parameter::Constants(_) => {}
            }
        }
        filled
    }

    /// The size in DWORDs: one a constant, two a root descriptor and one a table.
    pub fn cost(&self) -> u64 {
        let cost = |parameter: &Parameter| match parameter {
            Parameter::Constants(constants) => u64::from(constants.num_32bit_constants),
            Parameter::Descriptor(_) => 2,
            Parameter::Table(_) => 1,
        };
        self.parameters.iter().map(cost).sum()
    }
}
