about: A static sampler takes maxAnisotropy once, even if both values agree.
source: StaticSampler(s0, maxAnisotropy=1, maxAnisotropy=1)
expect:
  dxc: {code: 4612, message: "Parameter 'maxAnisotropy' can be specified only once"}
  clang: {message: "same parameter 'maxAnisotropy'"}
