about: An address mode cannot be given by its numeric value.
source: StaticSampler(s0, addressU=1)
expect:
  dxc: {id: dxc-bad-address-mode, message: "'1'"}
  clang: {id: err_hlsl_invalid_token, message: addressU}
