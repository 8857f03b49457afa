about: Only clang allows a trailing comma inside a static sampler.
source: StaticSampler(s0,)
expect:
  dxc: {id: dxc-unexpected-token, message: "'\\)'"}
  clang: accepted
