about: A static sampler's flags cannot be given by their numeric value.
source: StaticSampler(s0, flags=1)
version: "1.2"
expect:
  dxc: unsupported
  clang: {message: "flag value is neither a literal 0 nor a named value"}
