about: A border colour cannot be given as a number.
source: StaticSampler(s0, borderColor=1.0)
expect:
  dxc: {id: dxc-bad-border-color, message: "'1\\.0'"}
  dxc-1.6: {id: dxc-bad-address-mode, message: "'1\\.0'"}
  dxc-1.8: {id: dxc-bad-address-mode, message: "'1\\.0'"}
  clang: {id: err_hlsl_invalid_token, message: borderColor}
