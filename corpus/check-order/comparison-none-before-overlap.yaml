about: DXC 1.9 checks a sampler's comparison function before it looks for an overlap.
source: StaticSampler(s0), StaticSampler(s0, filter=FILTER_COMPARISON_MIN_MAG_MIP_LINEAR, comparisonFunc=COMPARISON_NONE)
expect:
  dxc: {id: dxc-no-comparison}
  dxc-1.6: {id: dxc-bad-address-mode, message: "'COMPARISON_NONE'"}
  dxc-1.8: {id: dxc-bad-address-mode, message: "'COMPARISON_NONE'"}
  clang: {id: err_hlsl_invalid_token, message: comparisonFunc}
