//! The filters of a static sampler.

named_enum! {
    /// How a sampler filters.
    #[non_exhaustive]
    pub enum Filter {
        MinMagMipPoint = 0x0 => "FILTER_MIN_MAG_MIP_POINT",
        MinMagPointMipLinear = 0x1 => "FILTER_MIN_MAG_POINT_MIP_LINEAR",
        MinPointMagLinearMipPoint = 0x4 => "FILTER_MIN_POINT_MAG_LINEAR_MIP_POINT",
        MinPointMagMipLinear = 0x5 => "FILTER_MIN_POINT_MAG_MIP_LINEAR",
        MinLinearMagMipPoint = 0x10 => "FILTER_MIN_LINEAR_MAG_MIP_POINT",
        MinLinearMagPointMipLinear = 0x11 => "FILTER_MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        MinMagLinearMipPoint = 0x14 => "FILTER_MIN_MAG_LINEAR_MIP_POINT",
        MinMagMipLinear = 0x15 => "FILTER_MIN_MAG_MIP_LINEAR",
        Anisotropic = 0x55 => "FILTER_ANISOTROPIC",
        ComparisonMinMagMipPoint = 0x80 => "FILTER_COMPARISON_MIN_MAG_MIP_POINT",
        ComparisonMinMagPointMipLinear = 0x81 => "FILTER_COMPARISON_MIN_MAG_POINT_MIP_LINEAR",
        ComparisonMinPointMagLinearMipPoint = 0x84 => "FILTER_COMPARISON_MIN_POINT_MAG_LINEAR_MIP_POINT",
        ComparisonMinPointMagMipLinear = 0x85 => "FILTER_COMPARISON_MIN_POINT_MAG_MIP_LINEAR",
        ComparisonMinLinearMagMipPoint = 0x90 => "FILTER_COMPARISON_MIN_LINEAR_MAG_MIP_POINT",
        ComparisonMinLinearMagPointMipLinear = 0x91 => "FILTER_COMPARISON_MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        ComparisonMinMagLinearMipPoint = 0x94 => "FILTER_COMPARISON_MIN_MAG_LINEAR_MIP_POINT",
        ComparisonMinMagMipLinear = 0x95 => "FILTER_COMPARISON_MIN_MAG_MIP_LINEAR",
        ComparisonAnisotropic = 0xd5 => "FILTER_COMPARISON_ANISOTROPIC",
        MinimumMinMagMipPoint = 0x100 => "FILTER_MINIMUM_MIN_MAG_MIP_POINT",
        MinimumMinMagPointMipLinear = 0x101 => "FILTER_MINIMUM_MIN_MAG_POINT_MIP_LINEAR",
        MinimumMinPointMagLinearMipPoint = 0x104 => "FILTER_MINIMUM_MIN_POINT_MAG_LINEAR_MIP_POINT",
        MinimumMinPointMagMipLinear = 0x105 => "FILTER_MINIMUM_MIN_POINT_MAG_MIP_LINEAR",
        MinimumMinLinearMagMipPoint = 0x110 => "FILTER_MINIMUM_MIN_LINEAR_MAG_MIP_POINT",
        MinimumMinLinearMagPointMipLinear = 0x111 => "FILTER_MINIMUM_MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        MinimumMinMagLinearMipPoint = 0x114 => "FILTER_MINIMUM_MIN_MAG_LINEAR_MIP_POINT",
        MinimumMinMagMipLinear = 0x115 => "FILTER_MINIMUM_MIN_MAG_MIP_LINEAR",
        MinimumAnisotropic = 0x155 => "FILTER_MINIMUM_ANISOTROPIC",
        MaximumMinMagMipPoint = 0x180 => "FILTER_MAXIMUM_MIN_MAG_MIP_POINT",
        MaximumMinMagPointMipLinear = 0x181 => "FILTER_MAXIMUM_MIN_MAG_POINT_MIP_LINEAR",
        MaximumMinPointMagLinearMipPoint = 0x184 => "FILTER_MAXIMUM_MIN_POINT_MAG_LINEAR_MIP_POINT",
        MaximumMinPointMagMipLinear = 0x185 => "FILTER_MAXIMUM_MIN_POINT_MAG_MIP_LINEAR",
        MaximumMinLinearMagMipPoint = 0x190 => "FILTER_MAXIMUM_MIN_LINEAR_MAG_MIP_POINT",
        MaximumMinLinearMagPointMipLinear = 0x191 => "FILTER_MAXIMUM_MIN_LINEAR_MAG_POINT_MIP_LINEAR",
        MaximumMinMagLinearMipPoint = 0x194 => "FILTER_MAXIMUM_MIN_MAG_LINEAR_MIP_POINT",
        MaximumMinMagMipLinear = 0x195 => "FILTER_MAXIMUM_MIN_MAG_MIP_LINEAR",
        MaximumAnisotropic = 0x1d5 => "FILTER_MAXIMUM_ANISOTROPIC",
    }
}

impl Filter {
    pub(crate) fn is_comparison(self) -> bool {
        self.value() & 0x180 == 0x80
    }
}
