about: A value that rounds to a subnormal double underflows in both compilers.
source: StaticSampler(s0, minLOD=2.2250738585072011e-308)
expect:
  dxc: {code: 4612, message: "Expected float, found token '2\\.2250738585072011e-308'"}
  clang: {message: "float literal has a magnitude that is too small"}
excused:
  dxc-on-windows: the C library decides whether this number underflows
