about: A second exponent is a bad suffix in clang and a word in DXC.
source: StaticSampler(s0, minLOD=1e1e1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'e1'"}
  clang: {id: err_invalid_suffix_constant, message: "'e1'.*floating"}
