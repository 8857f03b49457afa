about: An enumerator of another set is no filter.
source: StaticSampler(s0, filter=TEXTURE_ADDRESS_WRAP)
expect:
  dxc: {code: 4612, message: "filter value: 'TEXTURE_ADDRESS_WRAP'"}
  clang: {message: "invalid value of filter"}
