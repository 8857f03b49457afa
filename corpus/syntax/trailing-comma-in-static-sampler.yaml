about: Only clang allows a trailing comma inside a static sampler.
source: StaticSampler(s0,)
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: accepted
