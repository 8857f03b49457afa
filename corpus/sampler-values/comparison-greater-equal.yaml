about: COMPARISON_GREATER_EQUAL is comparison function 7.
source: StaticSampler(s0, comparisonFunc=COMPARISON_GREATER_EQUAL)
expect:
  dxc: {fields: {static_samplers: [{comparison_func: COMPARISON_GREATER_EQUAL}]}}
  clang: {fields: {static_samplers: [{comparison_func: COMPARISON_GREATER_EQUAL}]}}
