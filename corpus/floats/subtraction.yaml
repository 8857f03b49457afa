about: A float is no expression.
source: StaticSampler(s0, minLOD=1.0-1)
expect:
  dxc: {code: 4612, message: "Unexpected token '-1'"}
  clang: {message: "invalid suffix '-1' on floating constant"}
