about: COMPARISON_NEVER is comparison function 1.
source: StaticSampler(s0, comparisonFunc=COMPARISON_NEVER)
expect:
  dxc: {fields: {static_samplers: [{comparison_func: COMPARISON_NEVER}]}}
  clang: {fields: {static_samplers: [{comparison_func: COMPARISON_NEVER}]}}
