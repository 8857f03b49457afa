about: COMPARISON_LESS is comparison function 2.
source: StaticSampler(s0, comparisonFunc=COMPARISON_LESS)
expect:
  dxc: {fields: {static_samplers: [{comparison_func: COMPARISON_LESS}]}}
  clang: {fields: {static_samplers: [{comparison_func: COMPARISON_LESS}]}}
