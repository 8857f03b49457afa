about: COMPARISON_GREATER is comparison function 5.
source: StaticSampler(s0, comparisonFunc=COMPARISON_GREATER)
expect:
  dxc: {fields: {static_samplers: [{comparison_func: COMPARISON_GREATER}]}}
  clang: {fields: {static_samplers: [{comparison_func: COMPARISON_GREATER}]}}
