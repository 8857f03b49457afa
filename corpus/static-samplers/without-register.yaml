about: A static sampler needs an s register.
source: StaticSampler(space=1)
expect:
  dxc: {code: 4616, message: "Sampler register s# must be defined for each static sampler"}
  clang: {message: "mandatory parameter 's register'"}
