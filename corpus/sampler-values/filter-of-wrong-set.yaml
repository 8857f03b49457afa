about: An enumerator of another set is no filter.
source: StaticSampler(s0, filter=TEXTURE_ADDRESS_WRAP)
expect:
  dxc: {id: dxc-bad-filter, message: "'TEXTURE_ADDRESS_WRAP'"}
  clang: {id: err_hlsl_invalid_token, message: filter}
