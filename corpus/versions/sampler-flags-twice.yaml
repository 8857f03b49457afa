about: A static sampler takes flags once.
source: StaticSampler(s0, flags=0, flags=0)
version: "1.2"
expect:
  dxc: unsupported
  clang: {message: "same parameter 'flags'"}
