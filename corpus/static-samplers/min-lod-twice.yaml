about: A static sampler takes minLOD once, even if both values agree.
source: StaticSampler(s0, minLOD=1, minLOD=1)
expect:
  dxc: {code: 4612, message: "Parameter 'minLOD' can be specified only once"}
  clang: {message: "same parameter 'minLOD'"}
