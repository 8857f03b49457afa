about: An integer must fit 32 bits even where a float is wanted.
source: StaticSampler(s0, minLOD=4294967296)
expect:
  dxc: {code: 4612, message: "Expected float, found token '4294967296'"}
  clang: {message: "integer literal is too large to be represented as a 32-bit signed integer type"}
