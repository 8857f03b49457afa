about: The limit on a float's magnitude holds for negative values too.
source: StaticSampler(s0, minLOD=-1e39)
expect:
  dxc: {code: 4612, message: "Expected float, found token '-1e39'"}
  clang: {message: "float literal is too large"}
