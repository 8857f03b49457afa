about: Only DXC 1.9 knows COMPARISON_NONE.
source: StaticSampler(s0, comparisonFunc=COMPARISON_NONE)
expect:
  dxc: {fields: {static_samplers: [{comparison_func: COMPARISON_NONE}]}}
  dxc-1.6: {code: 4612, message: "texture address mode value: 'COMPARISON_NONE'"}
  dxc-1.8: {code: 4612, message: "texture address mode value: 'COMPARISON_NONE'"}
  clang: {message: "invalid value of comparisonFunc"}
