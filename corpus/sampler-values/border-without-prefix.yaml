about: A border colour's name needs its prefix.
source: StaticSampler(s0, borderColor=OPAQUE_WHITE)
expect:
  dxc: {id: dxc-bad-border-color, message: "'OPAQUE_WHITE'"}
  dxc-1.6: {id: dxc-bad-address-mode, message: "'OPAQUE_WHITE'"}
  dxc-1.8: {id: dxc-bad-address-mode, message: "'OPAQUE_WHITE'"}
  clang: {id: err_hlsl_invalid_token, message: borderColor}
