about: A float that overflows a double does not become infinity.
source: StaticSampler(s0, minLOD=1e999)
expect:
  dxc: {code: 4612, message: "Expected float, found token '1e999'"}
  clang: {message: "float literal is too large"}
