about: A non-zero value that rounds to a double's zero is an error.
source: StaticSampler(s0, minLOD=1e-400)
expect:
  dxc: {code: 4612, message: "Expected float, found token '1e-400'"}
  clang: {message: "float literal has a magnitude that is too small"}
