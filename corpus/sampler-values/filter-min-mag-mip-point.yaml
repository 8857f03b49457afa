about: FILTER_MIN_MAG_MIP_POINT is 0x0, and its comparison, minimum and maximum forms add 0x80, 0x100 and 0x180.
source: StaticSampler(s0, filter=FILTER_MIN_MAG_MIP_POINT), StaticSampler(s1, filter=FILTER_COMPARISON_MIN_MAG_MIP_POINT), StaticSampler(s2, filter=FILTER_MINIMUM_MIN_MAG_MIP_POINT), StaticSampler(s3, filter=FILTER_MAXIMUM_MIN_MAG_MIP_POINT)
expect:
  dxc:
    fields:
      static_samplers:
      - {filter: FILTER_MIN_MAG_MIP_POINT}
      - {filter: FILTER_COMPARISON_MIN_MAG_MIP_POINT}
      - {filter: FILTER_MINIMUM_MIN_MAG_MIP_POINT}
      - {filter: FILTER_MAXIMUM_MIN_MAG_MIP_POINT}
  clang:
    fields:
      static_samplers:
      - {filter: FILTER_MIN_MAG_MIP_POINT}
      - {filter: FILTER_COMPARISON_MIN_MAG_MIP_POINT}
      - {filter: FILTER_MINIMUM_MIN_MAG_MIP_POINT}
      - {filter: FILTER_MAXIMUM_MIN_MAG_MIP_POINT}
