about: A static sampler takes visibility once, even if both values agree.
source: StaticSampler(s0, visibility=SHADER_VISIBILITY_ALL, visibility=SHADER_VISIBILITY_ALL)
expect:
  dxc: {code: 4612, message: "Parameter 'visibility' can be specified only once"}
  clang: {message: "same parameter 'visibility'"}
