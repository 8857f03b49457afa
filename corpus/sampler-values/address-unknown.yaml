about: An address mode needs its TEXTURE_ADDRESS_ prefix.
source: StaticSampler(s0, addressV=WRAP)
expect:
  dxc: {id: dxc-bad-address-mode, message: "'WRAP'"}
  clang: {id: err_hlsl_invalid_token, message: addressV}
