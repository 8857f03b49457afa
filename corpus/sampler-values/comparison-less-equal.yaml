about: COMPARISON_LESS_EQUAL is comparison function 4.
source: StaticSampler(s0, comparisonFunc=COMPARISON_LESS_EQUAL)
expect:
  dxc: {fields: {static_samplers: [{comparison_func: COMPARISON_LESS_EQUAL}]}}
  clang: {fields: {static_samplers: [{comparison_func: COMPARISON_LESS_EQUAL}]}}
