about: The parenthesis after an empty addressW is reported as its value.
source: StaticSampler(s0, addressW=)
expect:
  dxc: {id: dxc-bad-address-mode, message: "'\\)'"}
  clang: {id: err_hlsl_invalid_token, message: addressW}
