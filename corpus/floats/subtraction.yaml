about: A float is no expression.
source: StaticSampler(s0, minLOD=1.0-1)
expect:
  dxc: {id: dxc-unexpected-token, message: "'-1'"}
  clang: {id: err_invalid_suffix_constant, message: "'-1'.*floating"}
