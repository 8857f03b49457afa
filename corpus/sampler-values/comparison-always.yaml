about: COMPARISON_ALWAYS is comparison function 8.
source: StaticSampler(s0, comparisonFunc=COMPARISON_ALWAYS)
expect:
  dxc: {fields: {static_samplers: [{comparison_func: COMPARISON_ALWAYS}]}}
  clang: {fields: {static_samplers: [{comparison_func: COMPARISON_ALWAYS}]}}
