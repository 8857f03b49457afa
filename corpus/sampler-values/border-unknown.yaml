about: Before 1.9, DXC calls a bad border colour an address mode.
source: StaticSampler(s0, borderColor=NOPE)
expect:
  dxc: {id: dxc-bad-border-color, message: "'NOPE'"}
  dxc-1.6: {id: dxc-bad-address-mode, message: "'NOPE'"}
  dxc-1.8: {id: dxc-bad-address-mode, message: "'NOPE'"}
  clang: {id: err_hlsl_invalid_token, message: borderColor}
