about: A static sampler takes mipLODBias once, even if both values agree.
source: StaticSampler(s0, mipLODBias=1, mipLODBias=1)
expect:
  dxc: {code: 4612, message: "Parameter 'mipLODBias' can be specified only once"}
  clang: {message: "same parameter 'mipLODBias'"}
