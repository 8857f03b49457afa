about: A static sampler takes maxLOD once, even if both values agree.
source: StaticSampler(s0, maxLOD=1, maxLOD=1)
expect:
  dxc: {code: 4612, message: "Parameter 'maxLOD' can be specified only once"}
  clang: {message: "same parameter 'maxLOD'"}
