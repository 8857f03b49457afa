about: FILTER_MIN_LINEAR_MAG_POINT_MIP_LINEAR is 0x11, and its comparison, minimum and maximum forms add 0x80, 0x100 and 0x180.
source: StaticSampler(s0, filter=FILTER_MIN_LINEAR_MAG_POINT_MIP_LINEAR), StaticSampler(s1, filter=FILTER_COMPARISON_MIN_LINEAR_MAG_POINT_MIP_LINEAR), StaticSampler(s2, filter=FILTER_MINIMUM_MIN_LINEAR_MAG_POINT_MIP_LINEAR), StaticSampler(s3, filter=FILTER_MAXIMUM_MIN_LINEAR_MAG_POINT_MIP_LINEAR)
expect:
  dxc:
    fields:
      static_samplers:
      - {filter: FILTER_MIN_LINEAR_MAG_POINT_MIP_LINEAR}
      - {filter: FILTER_COMPARISON_MIN_LINEAR_MAG_POINT_MIP_LINEAR}
      - {filter: FILTER_MINIMUM_MIN_LINEAR_MAG_POINT_MIP_LINEAR}
      - {filter: FILTER_MAXIMUM_MIN_LINEAR_MAG_POINT_MIP_LINEAR}
  clang:
    fields:
      static_samplers:
      - {filter: FILTER_MIN_LINEAR_MAG_POINT_MIP_LINEAR}
      - {filter: FILTER_COMPARISON_MIN_LINEAR_MAG_POINT_MIP_LINEAR}
      - {filter: FILTER_MINIMUM_MIN_LINEAR_MAG_POINT_MIP_LINEAR}
      - {filter: FILTER_MAXIMUM_MIN_LINEAR_MAG_POINT_MIP_LINEAR}
