about: DXC trips on the parenthesis of an empty static sampler, where clang misses the register.
source: StaticSampler()
expect:
  dxc: {code: 4612, message: "Unexpected token '\\)'"}
  clang: {message: "mandatory parameter 's register'"}
