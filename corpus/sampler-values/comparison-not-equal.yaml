about: COMPARISON_NOT_EQUAL is comparison function 6.
source: StaticSampler(s0, comparisonFunc=COMPARISON_NOT_EQUAL)
expect:
  dxc: {fields: {static_samplers: [{comparison_func: COMPARISON_NOT_EQUAL}]}}
  clang: {fields: {static_samplers: [{comparison_func: COMPARISON_NOT_EQUAL}]}}
