about: DXC 1.9 refuses COMPARISON_NONE for a comparison filter that is written after it.
source: StaticSampler(s0, comparisonFunc=COMPARISON_NONE, filter=FILTER_COMPARISON_MIN_MAG_MIP_POINT)
expect:
  dxc: {id: dxc-no-comparison}
  dxc-1.6: {id: dxc-bad-address-mode, message: "'COMPARISON_NONE'"}
  dxc-1.8: {id: dxc-bad-address-mode, message: "'COMPARISON_NONE'"}
  clang: {id: err_hlsl_invalid_token, message: comparisonFunc}
