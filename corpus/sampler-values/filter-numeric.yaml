about: A filter cannot be given by its number in Direct3D.
source: StaticSampler(s0, filter=21)
expect:
  dxc: {id: dxc-bad-filter, message: "'21'"}
  clang: {id: err_hlsl_invalid_token, message: filter}
