about: A comparison function's name lacks the FUNC that it has in Direct3D.
source: StaticSampler(s0, comparisonFunc=COMPARISON_FUNC_LESS)
expect:
  dxc: {id: dxc-bad-comparison, message: "'COMPARISON_FUNC_LESS'"}
  dxc-1.6: {id: dxc-bad-address-mode, message: "'COMPARISON_FUNC_LESS'"}
  dxc-1.8: {id: dxc-bad-address-mode, message: "'COMPARISON_FUNC_LESS'"}
  clang: {id: err_hlsl_invalid_token, message: comparisonFunc}
