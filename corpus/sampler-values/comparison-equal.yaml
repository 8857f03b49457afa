about: COMPARISON_EQUAL is comparison function 3.
source: StaticSampler(s0, comparisonFunc=COMPARISON_EQUAL)
expect:
  dxc: {fields: {static_samplers: [{comparison_func: COMPARISON_EQUAL}]}}
  clang: {fields: {static_samplers: [{comparison_func: COMPARISON_EQUAL}]}}
