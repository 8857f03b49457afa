about: FILTER_ANISOTROPIC is 0x55, and its comparison, minimum and maximum forms add 0x80, 0x100 and 0x180.
source: StaticSampler(s0, filter=FILTER_ANISOTROPIC), StaticSampler(s1, filter=FILTER_COMPARISON_ANISOTROPIC), StaticSampler(s2, filter=FILTER_MINIMUM_ANISOTROPIC), StaticSampler(s3, filter=FILTER_MAXIMUM_ANISOTROPIC)
expect:
  dxc:
    fields:
      static_samplers:
      - {filter: FILTER_ANISOTROPIC}
      - {filter: FILTER_COMPARISON_ANISOTROPIC}
      - {filter: FILTER_MINIMUM_ANISOTROPIC}
      - {filter: FILTER_MAXIMUM_ANISOTROPIC}
  clang:
    fields:
      static_samplers:
      - {filter: FILTER_ANISOTROPIC}
      - {filter: FILTER_COMPARISON_ANISOTROPIC}
      - {filter: FILTER_MINIMUM_ANISOTROPIC}
      - {filter: FILTER_MAXIMUM_ANISOTROPIC}
