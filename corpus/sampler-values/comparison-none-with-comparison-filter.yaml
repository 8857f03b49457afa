about: Even DXC 1.9 refuses COMPARISON_NONE for a filter that compares.
source: StaticSampler(s0, filter=FILTER_COMPARISON_ANISOTROPIC, comparisonFunc=COMPARISON_NONE)
expect:
  dxc: {id: dxc-no-comparison}
  dxc-1.6: {id: dxc-bad-address-mode, message: "'COMPARISON_NONE'"}
  dxc-1.8: {id: dxc-bad-address-mode, message: "'COMPARISON_NONE'"}
  clang: {id: err_hlsl_invalid_token, message: comparisonFunc}
