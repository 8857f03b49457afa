about: Only DXC 1.9 knows COMPARISON_NONE.
source: StaticSampler(s0, comparisonFunc=COMPARISON_NONE)
expect:
  dxc: {fields: {static_samplers: [{comparison_func: COMPARISON_NONE}]}}
  dxc-1.6: {id: dxc-bad-address-mode, message: "'COMPARISON_NONE'"}
  dxc-1.8: {id: dxc-bad-address-mode, message: "'COMPARISON_NONE'"}
  clang: {id: err_hlsl_invalid_token, message: comparisonFunc}
