about: A static sampler takes filter once, even if both values agree.
source: StaticSampler(s0, filter=FILTER_ANISOTROPIC, filter=FILTER_ANISOTROPIC)
expect:
  dxc: {code: 4612, message: "Parameter 'filter' can be specified only once"}
  clang: {message: "same parameter 'filter'"}
