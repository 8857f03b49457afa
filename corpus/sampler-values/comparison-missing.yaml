about: A comparison function that is left empty does not take the default.
source: StaticSampler(s0, comparisonFunc=)
expect:
  dxc: {id: dxc-bad-comparison, message: "'\\)'"}
  dxc-1.6: {id: dxc-bad-address-mode, message: "'\\)'"}
  dxc-1.8: {id: dxc-bad-address-mode, message: "'\\)'"}
  clang: {id: err_hlsl_invalid_token, message: comparisonFunc}
